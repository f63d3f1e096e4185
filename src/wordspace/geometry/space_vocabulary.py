"""The second layer of `Space`: all that needs a list of words."""

from collections.abc import Iterable
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import numpy as np

from wordspace.errors import InputError
from wordspace.geometry import arguments, subspace
from wordspace.geometry.frames import Rows
from wordspace.geometry.linear import unit
from wordspace.geometry.missing import items_by_word, usable_lists
from wordspace.geometry.search import Search
from wordspace.geometry.space_base import SpaceBase
from wordspace.vectors.block import Floats
from wordspace.vectors.embedding import Embedding
from wordspace.vectors.table import Table
from wordspace.wording import worded

if TYPE_CHECKING:
    from wordspace.geometry.accuracy import AnalogyAccuracy, Questions

Match: TypeAlias = tuple[str, float]


class SpaceVocabulary(SpaceBase):
    """Searches, and reads of every word at once. Without a vocabulary, each is an InputError."""

    def __init__(self, embedding: Embedding) -> None:
        super().__init__(embedding)
        self._table = embedding if isinstance(embedding, Table) else None

    @property
    def can_search(self) -> bool:
        """Whether there is a vocabulary. `among` gives one to a space of computed vectors."""
        return self._table is not None

    @property
    def table(self) -> Table:
        """The words that are searched, with their rows before any steering."""
        if self._table is None:
            raise InputError(worded("space.no_vocabulary", name=self.name))
        return self._table

    @property
    def words(self) -> list[str]:
        """The vocabulary, most frequent first, in a list that cannot be changed."""
        return self.table.words

    def __bool__(self) -> bool:
        # Otherwise Python asks for the length, which is unknown until every word has loaded.
        return True

    def __len__(self) -> int:
        return len(self.table)

    def __contains__(self, word: object) -> bool:
        """Whether this is one of `words`, exactly; or with no vocabulary, has a vector."""
        if not isinstance(word, str):
            return False
        return word in self.table if self.can_search else self.resolve(word) is not None

    def head(self, n: int) -> Self:
        """The same space with only its `n` most frequent words."""
        table = self.table.head(arguments.whole_number("n", n, least=1))
        # After `among`, words outside the table can still be asked about.
        embedding = table if self.table is self.embedding else self.embedding
        space = self._derived(embedding, self.removed)
        space._table = table
        return space

    def among(self, items: Iterable[str]) -> Self:
        """The same space, with only these items to search. Any word can still be asked about.

        Examples
        --------
        >>> space.among(["piano", "tennis", "soup"]).neighbours("violin", n=1)[0][0]
        'piano'
        """
        (distinct,), _ = usable_lists(self.embedding, [items], "raise")
        if not distinct:
            raise InputError("Give at least one item to search among.")
        space = self._derived(self.embedding, self.removed)
        rows = SpaceBase(self.embedding)._vectors_of(distinct)
        space._table = Table.from_unit_rows(distinct, rows, self.name)
        return space

    def nearest(self, vector: Floats, n: int = 5, exclude: Iterable[str] = ()) -> Rows[Match]:
        """The words closest to any vector.

        Parameters
        ----------
        vector : array of shape (dimensions,)
        n : int
            How many words to give.
        exclude : str or list of str
            Words to leave out of the answer.

        Returns
        -------
        list of (word, cosine)
            Best first; a tie goes to the more frequent word. The list has `to_frame()`.
        """
        vector = arguments.finite_vectors(vector, self.dimensions)
        words = [exclude] if isinstance(exclude, str) else arguments.word_list(exclude)
        items = items_by_word(self.embedding, words, "skip").values()
        # Scaling a huge vector down keeps its squared length finite.
        return self._nearest(vector / max(abs(vector).max(), 1), n, items)

    def nearest_to_sum(
        self, terms: Iterable[tuple[float, str]], n: int = 5, allow_inputs: bool = False
    ) -> Rows[Match]:
        """The `n` words closest to a weighted sum, but for its own unless `allow_inputs`.

        Examples
        --------
        >>> space.nearest_to_sum([(1, "cat"), (2, "dog")], n=1)[0][0]
        'pet'
        """
        weights, words = self._weights_and_words(terms)
        items = self._items_for(words)
        exclude = [] if arguments.flag("allow_inputs", allow_inputs) else items
        largest = max(1, *map(abs, weights))
        total = self._weighted_sum([weight / largest for weight in weights], items)
        return self._nearest(total, n, exclude)

    def neighbours(self, word: str, n: int = 5) -> Rows[Match]:
        """The `n` other words closest to a word, as (word, cosine), best first.

        Examples
        --------
        >>> [(word, round(cosine, 2)) for word, cosine in space.neighbours("violin", n=1)]
        [('piano', 0.71)]
        """
        return self.nearest_to_sum([(1, word)], n)

    def analogy(
        self, a: str, b: str, c: str, n: int = 5, allow_inputs: bool = False
    ) -> Rows[Match]:
        """a is to b as c is to what? The `n` words closest to c − a + b, as (word, cosine).

        The answer leaves out a, b and c unless `allow_inputs`.

        Examples
        --------
        >>> space.analogy("man", "woman", "king")[0][0]
        'queen'
        """
        return self.nearest_to_sum([(-1, a), (1, b), (1, c)], n, allow_inputs)

    def analogy_accuracy(
        self, questions: "Questions" = None, allow_inputs: bool = False
    ) -> "AnalogyAccuracy":
        """Score many analogies at once.

        Parameters
        ----------
        questions : list of (a, b, c, d), or a path
            By default, the 19,544 of Mikolov et al. (2013). A file has their format: four words
            a line, under headings such as ": family".
        allow_inputs : bool
            Whether a, b and c compete with d.

        Returns
        -------
        AnalogyAccuracy
            With `accuracy`, `right`, `asked`, `skipped`, `sections` and `to_frame()`.

        Examples
        --------
        >>> space.analogy_accuracy([("man", "woman", "king", "queen")])
        <AnalogyAccuracy: 100.0% of 1 right, 0 skipped>
        """
        from wordspace.geometry.accuracy import benchmark_of

        allow_inputs = arguments.flag("allow_inputs", allow_inputs)
        return benchmark_of(questions).score(self.table, self.matrix(), allow_inputs)

    def matrix(self) -> Floats:
        """A copy of every word's vector as float32, in the order of `words`."""
        removed = self.removed.astype(np.float32)
        return self.table.matrix(lambda rows: subspace.steer(rows, removed))

    def coordinates(self, directions: Floats) -> Floats:
        """`matrix() @ directions.T`, for one vector or for rows, without building the matrix."""
        directions = arguments.finite_vectors(directions, self.dimensions, allow_rows=True)
        products = self.table.dot(subspace.project_out(directions, self.removed))
        if not len(self.removed):
            return products
        inside = self.table.dot(self.removed)
        stretches = subspace.stretches(1 - np.vecdot(inside, inside))
        return (products.T * stretches).T

    def to_keyed_vectors(self) -> Any:
        """A copy as gensim's KeyedVectors, without words that have no direction left."""
        from wordspace.vectors.formats.keyed import to_keyed_vectors

        return to_keyed_vectors(*self._with_direction())

    def save_word2vec(self, path: str | PathLike[str]) -> None:
        """Write word2vec text, with _ for spaces, without words that have no direction left."""
        from wordspace.vectors.formats.text import write_text

        if not isinstance(path, str | PathLike):
            raise InputError(f"Give a path, not {arguments.shown(path)}.")
        try:
            write_text(path, *self._with_direction())
        except OSError as error:
            raise InputError(f"Cannot write this file: {error.strerror}.", file=path) from error

    @cached_property
    def _search(self) -> Search:
        return Search(self.table, self.removed)

    def _nearest(self, vector: Floats, n: int, excluded_items: Iterable[str]) -> Rows[Match]:
        n = arguments.whole_number("n", n, least=1)
        query = unit(subspace.project_out(vector, self.removed))
        if not query.any():
            raise InputError(worded("space.words_cancel"))
        matches = self._search.nearest(query, n, self._entries_for(excluded_items))
        return Rows(["word", "cosine"], matches)

    def _entries_for(self, items: Iterable[str]) -> set[str]:
        """What stands for these items in a search. A phrase's mean stands for its words too."""
        entries = set()
        for item in items:
            entries.add(item)
            if " " in item and (found := self.resolve(item)) and found.how == "mean":
                entries.update(item.split())
        return entries

    def _with_direction(self) -> tuple[list[str], Floats]:
        matrix = self.matrix()
        kept = np.flatnonzero(matrix.any(axis=1))
        return [self.words[at] for at in kept], matrix[kept]

    def _derived(self, embedding: Embedding, removed: Floats) -> Self:
        space = super()._derived(embedding, removed)
        if embedding is self.embedding:
            space._table = self._table
        return space
