"""Reads a figure's fence, and checks its settings against its text and its view."""

import re
from collections.abc import Mapping
from dataclasses import fields

from wordspace.errors import InputError
from wordspace.figures.registry import find_view, view_names
from wordspace.figures.view import View
from wordspace.language.parse import parse
from wordspace.language.slots import fill_slots, slots_in
from wordspace.language.statements import PairsLine, RankLine
from wordspace.site.content.fences import Fence, FenceSettings
from wordspace.site.content.mistakes import lines_before, nearest
from wordspace.site.content.settings import YamlText

_DASHES = re.compile(r"^---[ \t]*\n", re.MULTILINE)


def read_fence(
    name: str, content: str, line: int, lists: Mapping[str, str], own_views: Mapping[str, View]
) -> Fence:
    """Checks a fence whose opening backticks are on this line of its page."""
    if not name.isidentifier():
        message = "Name the figure with letters, digits and _, as in ```figure royals"
        raise InputError(message, line=line)
    dashes = _DASHES.search(content)
    first_key = content.lstrip().partition(":")[0]
    if not dashes and ":" in content and first_key in {one.name for one in fields(FenceSettings)}:
        # Without this, the setting would be drawn as a named group of words.
        message = f"Put a line of --- after the settings, or before a group named “{first_key}”."
        raise InputError(message, line=line + 1)
    header_end, text_start = dashes.span() if dashes else (0, 0)
    header = YamlText(content[:header_end], line + 1, lambda value: fill_slots(value, lists))
    settings = header.validate(FenceSettings)

    first_line = line + 1 + lines_before(content, text_start)
    written = enumerate(content[text_start:].rstrip().split("\n"), first_line)
    lines = {number: fill_slots(text, lists) for number, text in written}
    fence = Fence(name, settings, _view(settings.view, header, own_views), header, line, lines)
    _check_inputs(fence)
    _check_slots(fence, lists)
    _check_options(fence)
    _check_map(fence)
    _check_exercise(fence)
    return fence


def _view(name: str, header: YamlText, own_views: Mapping[str, View]) -> View:
    try:
        return find_view(name, own_views)
    except InputError:
        message = f"There is no view “{name}”. {nearest(name, [*view_names(), *own_views])}"
        raise InputError(message, line=header.line("view")) from None


def _check_inputs(fence: Fence) -> None:
    line = fence.header.line
    unused = [name for name in ("controls", "options", "compare") if fence.header.has(name)]
    if fence.is_explore and unused:
        raise InputError(f"The Explore box takes no “{unused[0]}”.", line=line(unused[0]))
    if fence.header.has("examples") and not fence.is_explore:
        raise InputError("Examples need the setting explore: true.", line=line("examples"))
    if (fence.controls or fence.is_explore) and not fence.view.in_browser:
        message = f"The view “{fence.view.name}” runs only in the build, so it takes no controls."
        raise InputError(message, line=line("explore" if fence.is_explore else "controls"))

    taken = set(fence.settings.options)
    for at, control in enumerate(fence.controls):
        if control.name in taken:
            message = f"There is already a control or option named “{control.name}”."
            raise InputError(message, line=line("controls", at, "name"))
        taken.add(control.name)


def _check_slots(fence: Fence, lists: Mapping[str, str]) -> None:
    known = [*fence.places, *lists]
    for line, text in fence.lines.items():
        if unknown := [slot.name for slot in slots_in(text) if slot.name not in fence.places]:
            message = f"No control, option or list fills {{{unknown[0]}}}."
            raise InputError(f"{message} {nearest(unknown[0], known)}", line=line)

    for name, place in fence.places.items():
        for value in _possible_values(fence, name):
            if isinstance(value, str) and (slots := slots_in(value)):
                message = f"lists.yaml has no “{slots[0].name}”. {nearest(slots[0].name, lists)}"
                raise InputError(message, line=fence.header.line(*place))


def _check_options(fence: Fence) -> None:
    """Each control and option must fill a slot, or be an option that the view accepts."""
    slots = [slot.name for slot in slots_in(fence.text)]
    for name, place in fence.places.items():
        line = fence.header.line(*place)
        if name in fence.view.option_names:
            try:
                for value in _possible_values(fence, name):
                    fence.view.check_option(name, value)
            except InputError as error:
                raise InputError(error.message, line=line) from None
        elif name not in slots:
            message = f"“{name}” is no slot in the text, and no option of “{fence.view.name}”."
            advice = nearest(name, [*fence.view.option_names, *slots])
            raise InputError(f"{message} {advice}", line=line)


def _check_map(fence: Fence) -> None:
    if fence.view.picture != "map":
        return
    steering = [text for text in fence.lines.values() if _steers(text, fence)]
    fixed = {"words", *(slot.name for text in steering for slot in slots_in(text))}
    for at, control in enumerate(fence.controls):
        if control.name in fixed:
            message = (
                "A map is laid out in the build, so no control can change its words or steering."
            )
            raise InputError(message, line=fence.header.line("controls", at))


def _steers(text: str, fence: Fence) -> bool:
    statements = parse(fill_slots(text, fence.request["options"]))
    return any(isinstance(statement, PairsLine | RankLine) for statement in statements)


def _check_exercise(fence: Fence) -> None:
    exercise, line = fence.settings.exercise, fence.header.line
    if not exercise:
        return
    if not fence.controls:
        raise InputError("An exercise needs controls to answer with.", line=line("exercise"))
    if fence.settings.compare:
        raise InputError("An exercise is checked on one set of vectors.", line=line("compare"))
    known = [control.name for control in fence.controls]
    for at, solution in enumerate(exercise.solutions):
        if unknown := [name for name in solution if name not in known]:
            message = f"No control is named “{unknown[0]}”. {nearest(unknown[0], known)}"
            raise InputError(message, line=line("exercise", "solutions", at, unknown[0]))


def _possible_values(fence: Fence, name: str) -> list[str | int | list[str]]:
    """An option's value, or the values of a control that can be known beforehand."""
    for control in fence.controls:
        if control.name == name:
            return control.possible_values
    return [fence.settings.options[name]]
