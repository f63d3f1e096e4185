"""Reads the language line by line, with no vocabulary. A line that fails spares the others."""

from wordspace.errors import InputError
from wordspace.language.limits import check_limit
from wordspace.language.notes import Fix, Note, quoted
from wordspace.language.statements import (
    PLOT_AXES,
    AxisByNameLine,
    AxisLine,
    GroupLine,
    HashtagLine,
    PairedDirectionLine,
    PairsLine,
    QuestionLine,
    RankLine,
    SequenceLine,
    Statement,
    TokenPair,
)
from wordspace.language.tokens import Token, lines_of, split_at, trimmed
from wordspace.wording import worded

_LONGEST_LABEL = 60


def parse(text: str, whole_lines: bool = False) -> list[Statement]:
    """The statements of a text. With `whole_lines`, a line of plain text is one item."""
    check_limit("characters", len(text))
    lines = lines_of(text, whole_lines)
    check_limit("words", sum(token.is_word for line in lines for token in line))
    return [statement for tokens in lines for statement in _line(tokens)]


def split_label(tokens: list[Token]) -> tuple[str | None, list[Token]]:
    """The text before a colon, if there is any, and the tokens after it."""
    kinds = _kinds(tokens)
    if ":" not in kinds:
        return None, tokens
    colon = kinds.index(":")
    label = " ".join(token.typed for token in tokens[:colon])
    return label[:_LONGEST_LABEL] or None, tokens[colon + 1 :]


def _line(tokens: list[Token]) -> list[Statement]:
    tags = [token for token in tokens if token.kind == "tag"]
    if tags:
        as_words = [
            token._replace(kind="word") if token.kind == "tag" else token for token in tokens
        ]
        before_tags = tokens[: tokens.index(tags[0])]
        return [HashtagLine(tags[0].line, tags, _line(as_words), _line(before_tags))]
    try:
        return _statement(trimmed(tokens, (",",)))
    except InputError as error:
        return [Note("error", error.message, error.line, error.column)]


def _statement(tokens: list[Token]) -> list[Statement]:
    if not tokens:
        return []
    first, kinds = tokens[0], _kinds(tokens)
    if kinds[:2] == ["word", "="]:
        return _setting(first, tokens[2:])
    if first.kind == ">":
        return [_direction(first, tokens[1:])]
    if first.kind == "=":
        raise _error(first, worded("parse.starts_with_equals"))
    if "::" in kinds or (first.kind == "?" and ":" in kinds):
        return [_analogy(first, trimmed(tokens, (",", "?", ":", "=")))]
    has_several_minuses = kinds.count("-") > 1 and "," not in kinds
    if first.kind == "?" or "+" in kinds or "weight" in kinds or has_several_minuses:
        return [_sum(first, trimmed(tokens, (",", "?", "="))), *_leading_minus(first)]
    if "-" in kinds:
        return [PairsLine(first.line, _pairs(tokens))]
    return _group(tokens)


def _group(tokens: list[Token]) -> list[Statement]:
    line = tokens[0].line
    if _kinds(tokens) == ["word", ":", "word"] and not _is_name(*tokens):
        raise _error(tokens[1], worded("parse.half_analogy", form=worded("parse.forms.analogy")))
    name, tokens = split_label(tokens)
    words = _words(tokens)
    if name and not words:
        return [Note("info", worded("parse.empty_group", name=quoted(name)), line)]
    if not words:
        return []
    return [GroupLine(line, name, words), *_unquoted_phrases(tokens)]


def _is_name(name: Token, colon: Token, word: Token) -> bool:
    """`Pets: cat` is written as a heading is, and `man : woman` and `man:woman` are not."""
    return name.column + len(name.typed) == colon.column and colon.column + 1 < word.column


def _unquoted_phrases(tokens: list[Token]) -> list[Note]:
    """Two words between commas were probably meant as one item."""
    parts = split_at(tokens, ",")
    if len(parts) < 2:
        return []
    notes = []
    for part in parts:
        if _kinds(part) == ["word", "word"]:
            phrase = " ".join(token.typed for token in part)
            text = worded("parse.two_words", phrase=quoted(phrase))
            fix = Fix(phrase, f'"{phrase}"')
            notes.append(Note("changed", text, part[0].line, part[0].column, (fix,)))
    return notes


def _analogy(start: Token, tokens: list[Token]) -> QuestionLine:
    _expect(start, tokens, ["word", ":", "word", "::", "word"], "analogy")
    a, b, c = tokens[::2]
    return QuestionLine(start.line, [(-1, a), (1, b), (1, c)], is_analogy=True)


def _sum(start: Token, tokens: list[Token]) -> QuestionLine:
    if not tokens or tokens[0].kind not in ("+", "-"):
        tokens = [start._replace(kind="+"), *tokens]
    starts = [at for at, token in enumerate(tokens) if token.kind in ("+", "-")]
    ends = [*starts[1:], len(tokens)]
    terms = [_term(tokens[at], tokens[at + 1 : end]) for at, end in zip(starts, ends, strict=True)]
    return QuestionLine(start.line, terms, is_analogy=False)


def _term(sign: Token, tokens: list[Token]) -> tuple[float, Token]:
    is_weighted = _kinds(tokens[:1]) == ["weight"]
    _expect(sign, tokens, ["weight", "word"] if is_weighted else ["word"], "sum")
    weight = float(tokens[0].text) if is_weighted else 1
    return -weight if sign.kind == "-" else weight, tokens[-1]


def _leading_minus(first: Token) -> list[Note]:
    """The same dash could have been a bullet."""
    if first.kind != "-":
        return []
    fix = Fix(first.typed, "?")
    return [Note("changed", worded("parse.leading_minus"), first.line, first.column, (fix,))]


def _direction(start: Token, tokens: list[Token]) -> PairedDirectionLine | SequenceLine:
    label, tokens = split_label(tokens)
    if len(tokens) < 2:
        raise _error(start, worded("parse.forms.direction"))
    if "-" in _kinds(tokens):
        return PairedDirectionLine(start.line, label, _pairs(tokens))
    return SequenceLine(start.line, label, _words(tokens))


def _setting(name: Token, tokens: list[Token]) -> list[Statement]:
    target = name.text.lower()
    if target == "k":
        return [_rank(name, tokens)]
    # A form's menu leaves `y =` where the reader chooses no axis.
    if not tokens and target in PLOT_AXES:
        return []
    label, tokens = split_label(tokens)
    if _kinds(tokens) == ["word"]:
        return [AxisByNameLine(name.line, target, tokens[0])]
    if not tokens:
        raise _error(name, worded("parse.stops_short", form=worded("parse.forms.pair")))
    return [AxisLine(name.line, target, label, _pairs(tokens))]


def _rank(name: Token, tokens: list[Token]) -> RankLine:
    digits = tokens[0].text.removesuffix(".") if len(tokens) == 1 else ""
    if not (digits.isdecimal() and len(digits) < 6):
        raise _error(name, worded("parse.forms.k"))
    return RankLine(name.line, int(digits))


def _words(tokens: list[Token]) -> list[Token]:
    for token in tokens:
        if token.kind not in ("word", ",", "(", "?"):
            raise _error(token, worded("parse.not_a_word", found=quoted(token.text)))
    return [token for token in tokens if token.kind == "word"]


def _pairs(tokens: list[Token]) -> list[TokenPair]:
    parts = split_at(tokens, ",")
    for part in parts:
        _expect(part[0], part, ["word", "-", "word"], "pair")
    return [(first, second) for first, _, second in parts]


def _expect(start: Token, tokens: list[Token], kinds: list[str], form: str) -> None:
    """Raises at the first token that is out of place, and shows the right form."""
    if _kinds(tokens) == kinds:
        return
    example = worded(f"parse.forms.{form}")
    for at, token in enumerate(tokens):
        if at >= len(kinds) or token.kind != kinds[at]:
            raise _error(token, worded("parse.unexpected", found=quoted(token.text), form=example))
    raise _error(tokens[-1] if tokens else start, worded("parse.stops_short", form=example))


def _kinds(tokens: list[Token]) -> list[str]:
    return [token.kind for token in tokens]


def _error(token: Token, message: str) -> InputError:
    return InputError(message, line=token.line, column=token.column)
