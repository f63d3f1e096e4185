"""Cuts typed or pasted text into words and operators, whatever keyboard it came from."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, cast

from wordspace.vectors.forms import plain

Kind = Literal["word", "tag", "weight", "-", "+", ":", "::", ",", "?", ">", "=", "("]

LINE_BREAK = re.compile(r"\r\n|\r|\n")

_WORD = r"""
    (?: [^\s,:+="?()\[\]{}∷-]
      | (?<=\d)[:](?=\d) | (?<=\d),(?=\d{3}\b)   # 10:30 and 1,000
      | (?<=[^\s,:+="?()\[\]{}∷-])-+(?=[^\s>,"'-])  # well-known
      | (?<=\w)\+\+                              # c++
    )+
"""
# Inside single quotes an apostrophe needs a letter on each side. That ends the search for a
# closing quote at the next opening one, and keeps the time linear.
_TOKEN = re.compile(
    rf"""
      (?P<skip> [\s\xad]+ | (?<!\S)\#(?!\w).* )
    | (?P<tag> (?<![^\s,])\#(?=\w) {_WORD} )
    | "(?P<double> [^"]* )" | '(?P<single> [^'\s] (?:[^']|(?<=\w)'(?=\w))* )'(?!\w)
    | (?P<weight> \d{{1,9}}(?:\.\d{{1,9}})? | \.\d{{1,9}} ) (?: \s{{1,9}}[*×] | [*×](?!\d) )
    | (?P<separator> -+> | , )
    | (?P<operator> :\s*: | ∷ | -+ | [+:?>=] )
    | (?P<bracket> [()\[\]{{}}] )
    | (?P<word> {_WORD} )
    | (?P<stray> . )
    """,
    re.VERBOSE,
)
_KINDS = {"tag": "tag", "weight": "weight", "separator": ",", "bracket": "("}
_LIST_MARK = re.compile(r"\s*(?:[-*◦▪‣●○\uf0b7]|\d{1,4}[.)])[\s,]+(?=[^\s\d,])")
_DASHED = re.compile(r"\s*-\s")
_HAS_PLUS = re.compile(r"(?<!\+)\+(?!\+)")
_BARE = re.compile(r"[^\W_]+(?:[-'._][^\W_]+)*")
_IN_THE_LANGUAGE = re.compile(r'\s*(?:["#>]|[^\s=]+\s*=)')
_ONE_WORD_TERMS = re.compile(r"[^\s,]+(?:(?: +(?:::|[-+:]) +|, *)[^\s,]+)+\s*")
_OPERATOR = re.compile(r" (?:::|[-+:]) ")
_ASKED = re.compile(r"\s*\?\s*")


class Token(NamedTuple):
    """`text` has plain forms of the look-alikes in `typed`. Lines and columns count from 1."""

    kind: Kind
    text: str
    line: int
    column: int
    typed: str

    @property
    def is_word(self) -> bool:
        """Whether it could name something in a vocabulary."""
        return self.kind in ("word", "tag")

    def reworded(self, word: str) -> "Token":
        """Another word at the same place."""
        return self._replace(text=word, typed=word)


def lines_of(text: str, whole_lines: bool = False) -> list[list[Token]]:
    """The tokens of each line that has any. With `whole_lines`, plain text makes one token."""
    parts = list(_parts(text))
    dashed = {part for part, _, _ in parts if _DASHED.match(plain(part))}
    is_dashed_list = not all(_HAS_PLUS.search(plain(part)) for part in dashed)
    lines = []
    for part, number, offset in parts:
        starts_with_minus = part in dashed and not is_dashed_list
        line = part if starts_with_minus else without_list_mark(part)
        scan = _scan_whole if whole_lines else _scan
        if tokens := list(scan(line, number, offset)):
            lines.append(tokens)
    return lines


def without_list_mark(text: str) -> str:
    """The text with a leading bullet or list number blanked out."""
    mark = _LIST_MARK.match(plain(text))
    return " " * mark.end() + text[mark.end() :] if mark else text


def trimmed(tokens: list[Token], kinds: Sequence[Kind]) -> list[Token]:
    """The tokens without those of these kinds at either end."""
    kept = [at for at, token in enumerate(tokens) if token.kind not in kinds]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def split_at(tokens: list[Token], kind: Kind) -> list[list[Token]]:
    """The runs of tokens between those of one kind."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == kind:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def as_item(text: str) -> str:
    """Text written so that the language reads it as one word or phrase."""
    if text.isalnum():
        return text
    text = " ".join(text.split())
    if _BARE.fullmatch(text):
        return text
    inner = plain(text).replace('"', "").strip(" ,")
    if inner:
        return f'"{inner}"'
    return "'\"'" if '"' in text else ""


def _parts(text: str) -> Iterator[tuple[str, int, int]]:
    """A word processor's soft break starts a statement, but not a new line of the text box."""
    for number, line in enumerate(LINE_BREAK.split(text), 1):
        offset = 0
        for part in line.splitlines(keepends=True):
            yield part, number, offset
            offset += len(part)


def _scan(line: str, number: int, offset: int) -> Iterator[Token]:
    for match in _TOKEN.finditer(plain(line)):
        group = match.lastgroup or "stray"
        text = match[group].strip()
        if group in ("skip", "stray") or not text:
            continue
        if group == "operator":
            kind = "::" if text == "∷" or text.count(":") == 2 else text[0]
        else:
            kind = _KINDS.get(group, "word")
        start, end = match.span(group)
        yield Token(cast(Kind, kind), text, number, offset + start + 1, line[start:end].strip())


def _scan_whole(line: str, number: int, offset: int) -> Iterator[Token]:
    """A sentence keeps its punctuation. The usual reading comes back with quotes, > or a setting,
    or where single words stand between operators.
    """
    asked = _ASKED.match(plain(line))
    start = asked.end() if asked else len(line) - len(line.lstrip())
    rest = plain(line)[start:]
    is_arithmetic = _OPERATOR.search(rest) and _ONE_WORD_TERMS.fullmatch(rest)
    if is_arithmetic or _IN_THE_LANGUAGE.match(rest):
        yield from _scan(line, number, offset)
        return
    if asked:
        yield Token("?", "?", number, offset + 1, "?")
    if sentence := line[start:].strip():
        yield Token("word", sentence, number, offset + start + 1, sentence)
