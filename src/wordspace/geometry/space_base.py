"""The first layer of `Space`: from text to vectors."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self

import numpy as np

from wordspace.errors import InputError
from wordspace.geometry import arguments, subspace
from wordspace.geometry.arguments import Pair
from wordspace.geometry.linear import unit
from wordspace.geometry.missing import items_by_word
from wordspace.vectors import spelling
from wordspace.vectors.block import Floats
from wordspace.vectors.embedding import Embedding, Found
from wordspace.vectors.table import Table
from wordspace.wording import worded

# Packing leaves a vector at least this close to itself, and another training never does.
_SAME_VECTOR = 0.999


class SpaceBase:
    """An embedding's vectors at length 1, less any directions that have been removed."""

    def __init__(self, embedding: Embedding) -> None:
        if not isinstance(embedding, Table | Embedding):
            raise InputError(
                "An embedding has name, dimensions, resolve(text) and vectors(items). "
                f"To make a space from {arguments.shown(embedding)}, use wordspace.load."
            )
        self.embedding = embedding
        self._name = embedding.name
        self.removed: Floats = np.empty((0, embedding.dimensions))
        # The embedding whose coordinates these are, even after an edit or an alignment.
        self._origin = embedding

    @property
    def name(self) -> str:
        """What messages and figures call these vectors."""
        return self._name

    def named(self, name: str) -> Self:
        """The same space under another name, such as "1990s" for one of a series."""
        if not isinstance(name, str):
            raise InputError(f"A name must be text, not {arguments.shown(name)}.")
        space = copy(self)
        space._name = name
        return space

    @property
    def dimensions(self) -> int:
        """How many numbers a vector has."""
        return self.embedding.dimensions

    @property
    def reads_sentences(self) -> bool:
        """Whether an item can be a whole sentence, which an embedding says by this attribute."""
        return bool(getattr(self.embedding, "reads_sentences", False))

    def resolve(self, text: str) -> Found | None:
        """Look text up, as every other method and the language do.

        It is tried as typed, then in another case, without punctuation at its ends, and without
        accents. A phrase gets its own entry if there is one, or else the mean of its words.

        Returns
        -------
        Found or None
            The `item` that stands for the text, and `how` it was found. None if it has no vector.

        Examples
        --------
        >>> space.resolve("Jake")
        Found(item='jake', how='respelled')
        >>> space.resolve("docter") is None
        True
        """
        return self.embedding.resolve(arguments.text(text))

    def suggest(self, text: str) -> list[str]:
        """Up to three spellings that the vocabulary has, tagged forms such as king_NOUN first.

        Examples
        --------
        >>> space.suggest("recieve")[0]
        'receive'
        """
        if not isinstance(self.embedding, Table):
            return []
        return spelling.suggest(self.embedding, arguments.text(text))

    def complete(self, prefix: str) -> list[str]:
        """Up to six of the most frequent words that start with the prefix."""
        if not isinstance(self.embedding, Table):
            return []
        return spelling.complete(self.embedding, arguments.text(prefix))

    def rank(self, item: str) -> int | None:
        """A word's place by frequency, from 1. None for whatever has no entry of its own."""
        found = self.resolve(item)
        if found is None or found.how == "mean" or not isinstance(self.embedding, Table):
            return None
        return self.embedding.rank(found.item)

    def vector(self, word: str) -> Floats:
        """The vector of one word or phrase, at length 1.

        Examples
        --------
        >>> space.vector("king").shape
        (100,)
        """
        return self.sum([(1, word)])

    def vectors(self, words: Iterable[str]) -> Floats:
        """One unit row for each word. One that lies wholly inside the removed subspace gets zeros.

        Raises
        ------
        MissingWords
            An InputError that names every unknown word.
        """
        return self._vectors_of(self._items_for(arguments.word_list(words)))

    def sum(self, terms: Iterable[tuple[float, str]]) -> Floats:
        """Unit vectors added with weights, as in [(1, "king"), (-1, "man"), (1, "woman")]."""
        weights, words = self._weights_and_words(terms)
        return self._weighted_sum(weights, self._items_for(words))

    def similarity(self, first: str, second: str) -> float:
        """The cosine between two words or phrases, from −1 to 1.

        Examples
        --------
        >>> round(space.similarity("cat", "dog"), 2)
        0.59
        """
        a, b = self._vectors_with_direction(self._items_for(arguments.word_list([first, second])))
        return max(-1.0, min(1.0, float(a @ b)))

    def differences(self, pairs: Iterable[Pair]) -> Floats:
        """One row, a − b, for each pair (a, b)."""
        rows = self.vectors([word for pair in arguments.pair_list(pairs) for word in pair])
        return rows[0::2] - rows[1::2]

    def _weights_and_words(self, terms: object) -> tuple[list[float], list[str]]:
        rows = arguments.tuples(terms, 2, 'one or more weighted words, such as [(1, "king")]')
        weights = [arguments.finite_number("A weight", weight) for weight, _ in rows]
        return weights, [arguments.text(word) for _, word in rows]

    def _items_for(self, words: list[str]) -> list[str]:
        items = items_by_word(self.embedding, words, "raise")
        return [items[word] for word in words]

    def _weighted_sum(self, weights: list[float], items: list[str]) -> Floats:
        total: Floats = np.array(weights) @ self._vectors_with_direction(items)
        return total

    def _vectors_with_direction(self, items: list[str]) -> Floats:
        rows = self._vectors_of(items)
        for item, squared_length in zip(items, np.vecdot(rows, rows).tolist(), strict=True):
            if not squared_length:
                raise InputError(worded("space.inside_subspace", word=item))
        return rows

    def _vectors_of(self, items: Sequence[str]) -> Floats:
        """The same as `vectors`, for items that are already resolved."""
        return self._steered(_unit_vectors(self.embedding, items))

    def _steered(self, rows: Floats) -> Floats:
        return subspace.steer(rows, self.removed) if len(self.removed) else rows

    def _derived(self, embedding: Embedding, removed: Floats) -> Self:
        """Another space in the same coordinates."""
        space = type(self)(embedding)
        space.removed = removed
        space.removed.flags.writeable = False
        space._name, space._origin = self._name, self._origin
        return space

    def _shares_coordinates(self, other: "SpaceBase", words: Iterable[str]) -> bool:
        """Whether both come from one embedding. Some words tell if it was loaded twice."""
        ours, theirs = self._origin, other._origin
        if ours is theirs:
            return True
        found = [(ours.resolve(word), theirs.resolve(word)) for word in words]
        shared = [one.item for one, twin in found if one and twin and one.item == twin.item]
        if not shared or ours.dimensions != theirs.dimensions:
            return False
        cosines = np.vecdot(_unit_vectors(ours, shared), _unit_vectors(theirs, shared))
        return bool(cosines.min() > _SAME_VECTOR)


def _unit_vectors(embedding: Embedding, items: Sequence[str]) -> Floats:
    if not items:
        return np.empty((0, embedding.dimensions))
    if isinstance(embedding, Table):
        return embedding.vectors(items)
    rows = np.asarray(embedding.vectors(items), float)
    if rows.shape != (len(items), embedding.dimensions) or not np.isfinite(rows).all():
        raise InputError(
            f"{embedding.name} must give one row of {embedding.dimensions} finite numbers an item."
        )
    return unit(rows)
