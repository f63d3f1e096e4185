"""A set of word vectors, and the questions that one can ask of it.

`Space` is built in layers, one to a file: space_base, space_vocabulary, space_edits, and this.
"""

from collections.abc import Iterable
from typing import TypeAlias

from wordspace.errors import InputError
from wordspace.geometry import arguments, association
from wordspace.geometry.alignment import ANCHORS, Alignment, shared_words, turned
from wordspace.geometry.arguments import Missing, Pair
from wordspace.geometry.association import Association
from wordspace.geometry.axes import Axis
from wordspace.geometry.changes import Changes, distances_between
from wordspace.geometry.linear import unit
from wordspace.geometry.missing import usable_lists, usable_pairs
from wordspace.geometry.recipe import FromLists, FromPairs
from wordspace.geometry.space_edits import Classes, SpaceEdits
from wordspace.geometry.space_vocabulary import Match
from wordspace.wording import worded

__all__ = ["Classes", "Matches", "Pair", "Space"]

Matches: TypeAlias = list[Match]


class Space(SpaceEdits):
    """Unit word vectors, less any subspace that has been steered away. It never changes.

    Parameters
    ----------
    embedding : Embedding
        Anything with `name`, `dimensions`, `resolve(text)` and `vectors(items)`. To make a space
        from a set, a file or a matrix, use `wordspace.load`.

    Attributes
    ----------
    removed : array of shape (k, dimensions)
        The orthonormal directions that have been removed.
    left_out : list of (str, str)
        The pairs that `steer` skipped, if it made this space.
    alignment : Alignment or None
        How `aligned_to` turned it, if it made this space.

    Examples
    --------
    >>> wordspace.load("gpt2")
    <Space GPT-2: 25,328 words, 100 dimensions>
    """

    alignment: Alignment | None = None

    def __repr__(self) -> str:
        facts = [f"{len(self):,} words" if self.can_search else "computed"]
        facts.append(f"{self.dimensions} dimensions")
        if len(self.removed):
            facts.append(f"{len(self.removed)} removed")
        if self.left_out:
            facts.append(f"{len(self.left_out)} left out")
        return f"<Space {self.name}: {', '.join(facts)}>"

    def axis(self, pairs: Iterable[Pair], seed: int = 0, missing: Missing = "raise") -> Axis:
        """An axis that points towards the first word of each pair: their mean unit difference.

        Parameters
        ----------
        pairs : list of (str, str), or a DataFrame of two columns
            A repeated pair counts once. One whose words have the same vector is left out.
        seed : int
            For the axis's resamples.
        missing : {"raise", "skip"}
            The error names every unknown word. With "skip", their pairs go to `left_out`.

        Examples
        --------
        >>> space.axis([("rich", "poor"), ("swanky", "basic")], missing="skip").left_out
        [('swanky', 'basic')]
        """
        if isinstance(seed, list | tuple):
            raise InputError("axis takes pairs. For two lists of words, use axis_between.")
        usable, left_out = usable_pairs(self.embedding, pairs, missing)
        recipe = FromPairs(usable)
        kept = []
        for pair, row in zip(usable, recipe.rows(self._vectors_of(recipe.words)), strict=True):
            if row.any():
                kept.append(pair)
            else:
                left_out.append(pair)
        if not kept:
            raise InputError(worded("space.pairs_cancel"))
        return Axis(FromPairs(kept), self, seed, left_out)

    def axis_between(
        self, high: Iterable[str], low: Iterable[str], seed: int = 0, missing: Missing = "raise"
    ) -> Axis:
        """An axis from the mean of `low` to the mean of `high`. The lists can differ in length.

        Where an axis of pairs resamples or drops a pair, this one does so with a word of each
        list. `seed` and `missing` are as in `axis`.

        Examples
        --------
        >>> space.axis_between(["rich", "wealthy", "affluent"], ["poor", "needy"])
        <Axis rich – poor: 3 words against 2 in GPT-2>
        """
        (first, second), left_out = usable_lists(self.embedding, [high, low], missing)
        if not (first and second):
            raise InputError("Give two lists, each with at least one word.")
        if shared := set(first) & set(second):
            raise InputError(f"“{min(shared)}” is in both lists. Keep it at one end of the axis.")
        return Axis(FromLists(first, second), self, seed, left_out)

    def weat(
        self,
        x: Iterable[str],
        y: Iterable[str],
        a: Iterable[str],
        b: Iterable[str],
        seed: int = 0,
        missing: Missing = "raise",
    ) -> Association:
        """Test whether `x` leans more towards `a`, and `y` towards `b`.

        Parameters
        ----------
        x, y, a, b : list of str
            Two lists of targets, then two of attributes. A word repeated in a list counts once.
        seed : int
            For the splits, when there are more than 13,000 and they are sampled.
        missing : {"raise", "skip"}
            With "skip", unknown words go to the result's `left_out`.

        Returns
        -------
        Association
            With `effect_size`, `gap`, a one-sided `p_value`, `is_exact` and `splits`.

        Examples
        --------
        >>> space.weat(["he", "man"], ["she", "woman"], ["king"], ["queen"])
        <Association: effect size 1.62, gap 0.376, p = 0.17 over all 6 splits>
        """
        lists, left_out = usable_lists(self.embedding, [x, y, a, b], missing)
        x_rows, y_rows, a_rows, b_rows = map(self._vectors_of, lists)
        seed = arguments.whole_number("seed", seed)
        result = association.weat(x_rows, y_rows, a_rows, b_rows, seed)
        result.left_out = left_out
        return result

    def aligned_to(self, earlier: "Space", anchors: Iterable[str] | None = None) -> "Space":
        """This space, turned into another's coordinates by orthogonal Procrustes.

        Cosines among its own words stay as they are, unless `earlier` has fewer dimensions.

        Parameters
        ----------
        earlier : Space
        anchors : list of str, optional
            Words taken to mean the same in both, of which those that both have are used. By
            default, the 10,000 most frequent that they share.

        Returns
        -------
        Space
            Its `alignment` has the rotation and its held-out `accuracy`.

        Examples
        --------
        >>> space.head(2000).aligned_to(space).alignment
        <Alignment on 2,000 words: 100% of 1,000 held out land nearest their twin>
        """
        if not isinstance(earlier, Space):
            raise InputError(f"Give another space, not {arguments.shown(earlier)}.")
        if anchors is None:
            shared = shared_words(self, earlier)[:ANCHORS]
        else:
            (known,), _ = usable_lists(self.embedding, [anchors], "skip")
            shared = [item for item in known if earlier.resolve(item)]
        alignment = Alignment(self, earlier, shared)
        rotation = alignment.rotation
        rows = self.table.matrix(
            lambda rows: unit(turned(self._steered(rows), rotation)), earlier.dimensions
        )
        # In fewer dimensions, what was removed is no longer a subspace that every word avoids.
        removed = self.removed if self.dimensions <= earlier.dimensions else self.removed[:0]
        moved = earlier._derived(self.table.with_rows(rows, self.table.name), removed @ rotation)
        moved.alignment = alignment
        return moved.named(self.name)

    def changes_from(self, earlier: "Space", n: int = 20, words: int | None = None) -> Changes:
        """The words whose vectors changed most, once this space is aligned to another.

        Parameters
        ----------
        earlier : Space
        n : int
            How many words to give.
        words : int, optional
            Compare only so many of the most frequent shared words. Rare words move most by chance.

        Returns
        -------
        Changes
            A list of (word, cosine distance), most changed first. It also has `noise_floor`, the
            distance that about one word would pass if none had changed, and `to_frame()`.

        Examples
        --------
        >>> changes = space.steer([("she", "he")]).changes_from(space, n=3)
        >>> [word for word, distance in changes if distance > changes.noise_floor]
        ['hers', 'herself', 'princess']
        """
        n = arguments.whole_number("n", n, least=1)
        if words is not None:
            words = arguments.whole_number("words", words, least=1)
        is_aligned = self.alignment is not None and self.alignment.target is earlier
        moved = self if is_aligned else self.aligned_to(earlier)
        compared = shared_words(self, earlier)[:words]
        return Changes(compared, distances_between(moved, earlier, compared), n)
