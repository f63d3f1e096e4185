"""The third layer of `Space`: ways to take a concept out, and to test whether it is gone."""

from collections.abc import Iterable, Sequence
from typing import Self, TypeAlias

import numpy as np

from wordspace.errors import InputError
from wordspace.geometry import arguments, erasure, probes, subspace
from wordspace.geometry.arguments import Missing, Pair
from wordspace.geometry.linear import unit
from wordspace.geometry.missing import usable_lists, usable_pairs
from wordspace.geometry.probes import ProbeScores
from wordspace.geometry.randomness import random_directions
from wordspace.geometry.space_vocabulary import SpaceVocabulary
from wordspace.geometry.subspace import Subspace
from wordspace.vectors.block import Floats
from wordspace.vectors.embedding import Embedding
from wordspace.wording import worded

Classes: TypeAlias = tuple[Sequence[str], Sequence[str]]


class SpaceEdits(SpaceVocabulary):
    """Steering and erasers. Each gives another space, and leaves this one as it is."""

    def __init__(self, embedding: Embedding) -> None:
        super().__init__(embedding)
        self.left_out: list[Pair] = []

    def subspace(self, pairs: Iterable[Pair]) -> Subspace:
        """The directions that the pairs' differences span. A pair counts once, either way round.

        Returns
        -------
        Subspace
            With `basis`, strongest first, `eigenvalues`, `shares` and `rank`.

        Examples
        --------
        >>> space.subspace([("she", "he"), ("woman", "man")])
        <Subspace: rank 2 in 100 dimensions>
        """
        distinct, _ = usable_pairs(self.embedding, pairs, "raise")
        return self._subspace_of(distinct)

    def steer(
        self, pairs: Iterable[Pair], k: int | None = None, missing: Missing = "raise"
    ) -> Self:
        """Remove the pairs' strongest directions from every word, and restore its length.

        Parameters
        ----------
        pairs : list of (str, str)
        k : int, optional
            How many directions to remove. By default, and at most, all that the pairs span.
        missing : {"raise", "skip"}
            With "skip", pairs with an unknown word go to the new space's `left_out`.

        Examples
        --------
        >>> round(space.steer([("she", "he")]).similarity("she", "he"), 6)
        1.0
        """
        if k is not None:
            k = arguments.whole_number("k", k, least=0)
        usable, left_out = usable_pairs(self.embedding, pairs, missing)
        steered = self.without(self._subspace_of(usable).basis[:k])
        steered.left_out = left_out
        return steered

    def without(self, directions: Floats) -> Self:
        """Remove whatever a vector, or some rows, span. An axis's `direction` is such a vector."""
        rows = np.atleast_2d(arguments.finite_vectors(directions, self.dimensions, allow_rows=True))
        return self._derived(self.embedding, subspace.extended(self.removed, rows))

    def steer_at_random(self, k: int, seed: int = 0) -> Self:
        """The control for steering: remove `k` more directions that mean nothing.

        For one seed, a larger `k` removes the directions of a smaller one, and others.

        Examples
        --------
        >>> space.steer_at_random(3).steer_at_random(3)
        <Space GPT-2: 25,328 words, 100 dimensions, 6 removed>
        """
        k = arguments.whole_number("k", k, least=0)
        if k > self._room:
            raise InputError(worded("space.too_many_directions", room=self._room, k=k))
        # This seed may have removed its first directions already, so there are some to spare.
        wanted = len(self.removed) + k
        drawn = random_directions(wanted, self.dimensions, arguments.whole_number("seed", seed))
        return self._derived(self.embedding, subspace.extended(self.removed, drawn)[:wanted])

    def inlp(self, classes: Classes, rounds: int = 10) -> Self:
        """Remove the directions that linear classifiers use to tell two lists of words apart.

        Parameters
        ----------
        classes : (list of str, list of str)
        rounds : int
            The most directions to remove, one for each classifier. One is always left.
        """
        rounds = arguments.whole_number("rounds", rounds, least=0)
        rows, labels = self._labelled(self._two_lists(classes))
        return self.without(erasure.inlp(rows, labels, rounds, len(self.removed)))

    def leace(self, classes: Classes) -> Self:
        """Give two lists of words the same mean, by the smallest affine edit, and renormalize.

        Parameters
        ----------
        classes : (list of str, list of str)

        Examples
        --------
        >>> space.leace((["cat", "dog"], ["red", "blue"]))
        <Space GPT-2 after LEACE: 25,328 words, 100 dimensions>
        """
        eraser = erasure.leace(*self._labelled(self._two_lists(classes)))
        rows = self.table.matrix(lambda rows: unit(eraser.apply(self._steered(rows))))
        # Nothing else shows that these are no longer the source's vectors, to a figure or a link.
        name = worded("space.after_leace", name=self.name)
        return self._derived(self.table.with_rows(rows, name), self.removed).named(name)

    def probe(self, train: Classes, test: Classes) -> ProbeScores:
        """How well classifiers that learn from `train` can sort the words of `test`.

        Parameters
        ----------
        train, test : (list of str, list of str)
            They must share no word.

        Returns
        -------
        ProbeScores
            The accuracy of logistic regression (`linear`), and of a vote of the nearest 11
            `neighbours`. The vote is smaller if a class has fewer than 11 words to train on.

        Examples
        --------
        >>> space.probe((["cat", "dog"], ["red", "blue"]), (["horse"], ["green"]))
        ProbeScores(linear=1.0, neighbours=1.0)
        """
        taught, tested = self._two_lists(train), self._two_lists(test)
        if shared := {*taught[0], *taught[1]} & {*tested[0], *tested[1]}:
            raise InputError(f"Test words must be held out, but “{min(shared)}” is trained on.")
        as_it_is = erasure.projection(np.empty((0, self.dimensions)))
        return probes.probe_scores(self._labelled(taught), self._labelled(tested), [as_it_is])[0]

    @property
    def _room(self) -> int:
        return self.dimensions - len(self.removed)

    def _subspace_of(self, pairs: list[Pair]) -> Subspace:
        """For pairs of resolved items."""
        distinct: dict[frozenset[str], Pair] = {}
        for pair in pairs:
            distinct.setdefault(frozenset(pair), pair)
        rows = self._vectors_of([item for pair in distinct.values() for item in pair])
        return subspace.of_differences(rows[0::2] - rows[1::2])

    def _two_lists(self, classes: object) -> Classes:
        refusal = InputError("Give two lists of words, one for each class.")
        if not isinstance(classes, Sequence) or len(classes) != 2:
            raise refusal
        (first, second), _ = usable_lists(self.embedding, classes, "raise")
        if not (first and second):
            raise refusal
        return first, second

    def _labelled(self, classes: Classes) -> probes.Labelled:
        return probes.labelled(*map(self._vectors_of, classes))
