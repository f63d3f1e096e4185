"""Reads a small corpus of plain sentences."""

import re
import unicodedata

from wordspace.language.statements import Statement
from wordspace.vectors.forms import plain

_SENTENCE_END = re.compile(r"[.!?\n。।]")


def sentences_in(text: str) -> list[list[str]]:
    """The words of each sentence, in lower case."""
    lowered = plain(unicodedata.normalize("NFC", text)).lower()
    # Hindi's and Arabic's vowel signs are part of a word, and \w does not match them.
    marks = "".join({char for char in lowered if unicodedata.category(char).startswith("M")})
    letters = rf"[\w{marks}]+"
    word = re.compile(rf"{letters}(?:['-]{letters})*")
    return [words for part in _SENTENCE_END.split(lowered) if (words := word.findall(part))]


def words_in(text: str) -> list[str]:
    """The words of all its sentences, in order."""
    return [word for sentence in sentences_in(text) for word in sentence]


def kinds_in(text: str) -> dict[str, str]:
    """Each word's kind, from lines such as `Animals: cat dog`. A line may be its own name."""
    kinds: dict[str, str] = {}
    for line in text.splitlines():
        name, _, listed = plain(line).rpartition(":")
        words = words_in(listed)
        kinds |= dict.fromkeys(words, name.strip() or " ".join(words))
    return kinds


def no_statements(_text: str, _whole_lines: bool) -> list[Statement]:
    """The parser of a view whose text is a corpus, and not the language."""
    return []
