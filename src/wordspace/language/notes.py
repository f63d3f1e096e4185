"""What a scene tells its reader about their input."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from wordspace.wording import worded

Level = Literal["error", "missing", "changed", "info"]

_LONGEST_QUOTE = 60


class Fix(NamedTuple):
    """An edit that the reader can accept with one click."""

    old: str
    new: str


class Note(NamedTuple):
    """One remark on the input. Lines and columns count from 1.

    `level` is "error" for a line that could not be read, "missing" for something left out,
    "changed" for something read in another form, and otherwise "info". With a `field`, the line is
    one of that option's text.
    """

    level: Level
    text: str
    line: int | None = None
    column: int | None = None
    fixes: tuple[Fix, ...] = ()
    field: str | None = None

    def __str__(self) -> str:
        text = self.text
        if self.level == "error" and self.line and self.column:
            text = worded("notes.placed", line=str(self.line), column=str(self.column), text=text)
        if self.fixes:
            offers = worded("notes.or").join(_offer(fix.new) for fix in self.fixes)
            text = worded("notes.offered", text=text, offers=offers)
        return text


def quoted(text: str) -> str:
    """The reader's own text, in quotation marks and cut to a readable length."""
    shown = f"{text[:_LONGEST_QUOTE]}…" if len(text) > _LONGEST_QUOTE else text
    return worded("notes.quoted", text=shown)


def listed(texts: Iterable[str]) -> str:
    """Several of the reader's texts, each quoted."""
    return worded("notes.and").join(map(quoted, texts))


def decimal(value: float, digits: int = 2) -> str:
    """A number with a true minus sign, and none on zero."""
    return f"{value:z.{digits}f}".replace("-", "−")


def signed(value: float, digits: int = 2) -> str:
    """The same, with a plus sign where it has no minus."""
    return f"{value:+z.{digits}f}".replace("-", "−")


def _offer(text: str) -> str:
    """Bare punctuation would be taken for that of the sentence around it."""
    return text if any(map(str.isalnum, text)) else quoted(text)
