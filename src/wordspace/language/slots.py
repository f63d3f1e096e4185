"""Fills a text's slots with a form's values, and points notes back at the fields."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wordspace.language.limits import check_limit
from wordspace.language.notes import Note
from wordspace.language.pair_list import Piece, read_pairs
from wordspace.language.tokens import LINE_BREAK, as_item

_SLOT = re.compile(r"\{(\w+)(?::(word|pairs))?\}")


class Slot(NamedTuple):
    """A `{name}` in a text."""

    name: str
    line: int


class _Span(NamedTuple):
    """A stretch of a filled line, and the line of the field that it came from."""

    first_column: int
    last_column: int
    field: str
    field_line: int
    is_verbatim: bool


def slots_in(text: str) -> list[Slot]:
    """Every slot, in order."""
    if "{" not in text:
        return []
    lines = enumerate(LINE_BREAK.split(text), 1)
    return [Slot(found[1], number) for number, line in lines for found in _SLOT.finditer(line)]


def fill_slots(text: str, values: Mapping[str, object]) -> str:
    """Fills `{name}` as it is, `{name:word}` as one item, and `{name:pairs}` as pairs."""
    return FilledText(text, values).text


class FilledText:
    """A text with its slots filled, which remembers where each part came from.

    `errors` has the lines of fields that could not be used. `empty_fields` has, by line of the
    filled text, the fields that gave it nothing.
    """

    def __init__(self, template: str, values: Mapping[str, object]) -> None:
        sizes = {name: len(_as_text(value)) for name, value in values.items()}
        check_limit("characters", sum(sizes.get(slot.name, 0) for slot in slots_in(template)))
        self.errors: list[Note] = []
        self.empty_fields: dict[int, list[str]] = {}
        self._lines: list[str] = []
        self._template_lines: list[int] = []
        self._spans: list[list[_Span]] = []
        for number, line in enumerate(LINE_BREAK.split(template), 1):
            self._start_line(number)
            self._fill_line(line, values)
        self.text = "\n".join(self._lines)

    def relocated(self, note: Note) -> Note:
        """A note on the filled text, placed in its field or else in the template."""
        if note.line is None or note.field is not None:
            return note
        spans = self._spans[note.line - 1]
        column = note.column or 1
        for span in spans:
            if span.first_column <= column <= span.last_column:
                offset = column - span.first_column + 1
                within = offset if span.is_verbatim and note.column else None
                return note._replace(field=span.field, line=span.field_line, column=within)
        line = self._template_lines[note.line - 1]
        return note._replace(line=line, column=None if spans else note.column)

    def _start_line(self, template_line: int) -> None:
        self._lines.append("")
        self._template_lines.append(template_line)
        self._spans.append([])

    def _fill_line(self, line: str, values: Mapping[str, object]) -> None:
        done = 0
        for slot in _SLOT.finditer(line):
            name, form = slot.groups()
            if name in values:
                self._lines[-1] += line[done : slot.start()]
                self._fill_slot(name, form, _as_text(values[name]))
                done = slot.end()
        self._lines[-1] += line[done:]

    def _fill_slot(self, field: str, form: str | None, value: str) -> None:
        if form == "word":
            pieces = [Piece(as_item(value), 1)]
        elif form == "pairs":
            pieces, errors = read_pairs(value)
            self.errors += [error._replace(field=field) for error in errors]
        else:
            pieces = [Piece(text, line) for line, text in enumerate(LINE_BREAK.split(value), 1)]
        if not any(piece.text.strip() for piece in pieces):
            self.empty_fields.setdefault(len(self._lines), []).append(field)
        is_verbatim = form is None
        for text, field_line in pieces:
            if is_verbatim and field_line > 1:
                self._start_line(self._template_lines[-1])
            start = len(self._lines[-1])
            self._lines[-1] += text
            span = _Span(start + 1, start + len(text), field, field_line, is_verbatim)
            self._spans[-1].append(span)


def _as_text(value: object) -> str:
    """A list is what a set of tick boxes gives."""
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
