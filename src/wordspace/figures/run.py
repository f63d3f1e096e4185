"""Text in, scene out: the one way in for the build, the page, the API and the command line."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import TYPE_CHECKING, TypedDict

from wordspace.errors import InputError
from wordspace.figures.inputs import FigureInput, Unmet
from wordspace.figures.memo import Memo
from wordspace.figures.receipt import receipt
from wordspace.figures.registry import blamed_on, find_view
from wordspace.figures.request import FigureRequest
from wordspace.figures.scene import Scene
from wordspace.figures.view import View
from wordspace.geometry.space import Space
from wordspace.language.limits import check_limit
from wordspace.language.lookup import Lookup
from wordspace.language.resolve import resolve
from wordspace.language.slots import FilledText, slots_in
from wordspace.vectors.embedding import WaitsForModel
from wordspace.vectors.table import StillLoading

if TYPE_CHECKING:
    from wordspace.geometry.survey import Surveyor


class Separation(TypedDict):
    """Between two words, in the full space."""

    distance: float
    cosine: float


def run(
    request: FigureRequest,
    space: Space,
    *,
    others: Sequence[Space] = (),
    own_views: Mapping[str, View] = {},
    memo: Memo | None = None,
    surveyor: "Surveyor | None" = None,
) -> Scene:
    """Mistakes in single lines become notes. Bad options, and too much input, are refused whole.

    `others` are the further spaces of a series. A `memo` carries results from one run to the next.
    Without a `surveyor`, a map has no ground.
    """
    view = find_view(request["view"], own_views)
    filled = _filled(request, view)
    given = _input(request, filled, view, [space, *others], memo)
    given.surveyor = surveyor
    unmet = None
    try:
        scene = _draw_own(view, given) if view.name in own_views else view.draw(given)
        view.check_facts(scene.facts)
    except Unmet as reason:
        scene, unmet = Scene(choices=reason.choices), str(reason)
    notes = [*given.lookup.notes(), *given.notes, *scene.notes]
    scene.notes = receipt(notes, unmet, filled, request.get("labels"))
    scene.text = scene.text or filled.text
    return scene


def method_of(request: FigureRequest, space: Space, own_views: Mapping[str, View] = {}) -> str:
    """A sentence on how the figure's numbers are found."""
    view = find_view(request["view"], own_views)
    if isinstance(view.method, str):
        return view.method
    return view.method(read_input(request, space, own_views))


def read_input(
    request: FigureRequest,
    space: Space,
    own_views: Mapping[str, View] = {},
    memo: Memo | None = None,
) -> FigureInput:
    """What the figure's view is given to draw."""
    view = find_view(request["view"], own_views)
    return _input(request, _filled(request, view), view, [space], memo)


def understands(text: str, space: Space) -> bool:
    """Whether a text of the language has no mistakes, and the space has all its words."""
    request: FigureRequest = {"text": text, "view": "plot", "options": {}}
    given = read_input(request, space)
    notes = [*given.lookup.notes(), *given.notes]
    return all(note.level not in ("missing", "error") for note in notes)


def separations(text: str, words: Sequence[str], space: Space, memo: Memo) -> list[Separation]:
    """Between two words, before the text's steering and, if it has any, after."""
    request: FigureRequest = {"text": text, "view": "plot", "options": {}}
    given = read_input(request, space, memo=memo)
    found: list[Separation] = []
    for state in given.states:
        a, b = state.vectors(words)
        found.append({"distance": float((a - b) @ (a - b)) ** 0.5, "cosine": float(a @ b)})
    return found


def _filled(request: FigureRequest, view: View) -> FilledText:
    text, options = request["text"], request["options"]
    check_limit("characters", len(text) + sum(len(str(value)) for value in options.values()))
    slots = {slot.name for slot in slots_in(text)}
    for name, value in options.items():
        if name in view.option_names or name not in slots:
            view.check_option(name, value)
        elif not _can_fill_a_slot(value):
            raise InputError(f"The slot {{{name}}} takes text, a number or a list, not {value!r}.")
    return FilledText(text, options)


def _can_fill_a_slot(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(isinstance(item, str | int) for item in value)
    return isfinite(value) if isinstance(value, float) else isinstance(value, str | int)


def _input(
    request: FigureRequest, filled: FilledText, view: View, spaces: list[Space], memo: Memo | None
) -> FigureInput:
    if len(spaces) > 1 and not view.is_series:
        raise InputError(f"The view {view.name} takes one space. For several, use view='series'.")
    lookup = Lookup(spaces)
    program = resolve(view.parse(filled.text, spaces[0].reads_sentences), lookup, view.reads)
    return FigureInput(request, filled.text, program, lookup, spaces, memo or Memo())


def _draw_own(view: View, given: FigureInput) -> Scene:
    """A fault in an author's view is a mistake in their input, with a file and a line."""
    filename = getattr(getattr(view.draw, "__code__", None), "co_filename", view.name)
    try:
        scene = view.draw(given)
    except (Unmet, StillLoading, WaitsForModel):
        raise
    except Exception as error:
        raise blamed_on(filename, error) from error
    if not isinstance(scene, Scene):
        raise InputError("A view's draw function must return a Scene.", file=filename)
    return scene
