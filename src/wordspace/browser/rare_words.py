"""Finds the words of a whole set that a text means, so that a smaller vocabulary can keep them."""

from collections.abc import Iterable

import numpy as np

from wordspace.figures.scene import Scene
from wordspace.language.items import possible_items
from wordspace.language.ready_axes import ready_axes, ready_words
from wordspace.vectors.block import Block
from wordspace.vectors.forms import folded
from wordspace.vectors.lookup import find
from wordspace.vectors.table import Table


def words_meant(items: Iterable[str], table: Table) -> set[str]:
    """The table's words that the look-up takes these items for."""
    found = filter(None, map(table.resolve, items))
    return {word for each in found for word in table.words_in(each.item)}


def ranks_meant(items: Iterable[str], words: Iterable[str]) -> dict[str, int]:
    """The same among all of a set's words, which are read once and not kept. Ranks are from 0."""
    items = list(items)
    tried = _Spellings()
    for item in items:
        for text in {item, *item.split()}:
            find(text, tried)
    ranks = tried.ranks_among(words)
    if not ranks:
        return {}
    no_rows = np.empty((len(ranks), 0), np.int8)
    candidates = Table([Block(list(ranks), no_rows, list(ranks.values()))], "candidates")
    meant = words_meant(items, candidates)
    return {word: rank for word, rank in ranks.items() if word in meant}


def rare_words_in(scene: Scene, table: Table, size: int) -> list[str]:
    """The words past a table's first `size` that a scene reads or shows, in the table's order.

    With just these added to those first words, the scene's text gives the same answers.
    """
    named_axes = [name for name in ready_axes() if name in scene.text.lower()]
    items = {
        *possible_items(scene.text),
        *(word for name in named_axes for word in ready_words(name)),
    }
    answers = (
        word for answer in scene.answers for word, _ in [*answer.matches, *(answer.before or ())]
    )
    cells = (cell for sheet in scene.tables for row in sheet.rows for cell in row)
    used = {*words_meant(items, table), *scene.words, *answers, *cells}
    return [word for word in table.words[size:] if word in used]


class _Spellings:
    """A vocabulary with no words, which notes every spelling that the look-up asks it for."""

    def __init__(self) -> None:
        self._asked: set[object] = set()

    def __contains__(self, word: object) -> bool:
        self._asked.add(word)
        return False

    def unfolded(self, key: str) -> None:
        self._asked.add(key)

    def ranks_among(self, words: Iterable[str]) -> dict[str, int]:
        """Those that the look-up could have come to, each with its place."""
        asked = self._asked
        return {
            word: rank
            for rank, word in enumerate(words)
            if word in asked or (word.lower() if word.isascii() else folded(word)) in asked
        }
