"""Scores a space on many analogy questions at once."""

from collections.abc import Iterable, Iterator
from functools import cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordspace.errors import InputError
from wordspace.geometry import arguments
from wordspace.geometry.frames import DataFrame, to_frame
from wordspace.vectors.block import Floats
from wordspace.vectors.table import Table

IN_BROWSER = False

# The words a, b, c and d of "a is to b as c is to d".
Analogy: TypeAlias = tuple[str, str, str, str]
Questions: TypeAlias = Iterable[Analogy] | str | PathLike[str] | None
Indices: TypeAlias = NDArray[np.intp]

_GOOGLE = Path(__file__).parent / "data" / "questions-words.txt"
_UNNAMED_SECTION = "questions"
# Candidates are scanned in slices, and questions in batches, that fit the processor's cache.
_SLICE = 512
_BATCH = 128


class Section(NamedTuple):
    """How one section of the questions went. Those with an unknown word are `skipped`."""

    name: str
    right: int
    asked: int
    skipped: int


class AnalogyAccuracy:
    """How many analogy questions a space answers rightly.

    Attributes
    ----------
    accuracy : float
        `right` / `asked`, or NaN if no question could be asked.
    right, asked, skipped : int
        A question is skipped if one of its four words is not in the vocabulary.
    sections : list of Section
        The same counts for each section of the questions.
    """

    def __init__(self, sections: list[Section]) -> None:
        self.sections = sections
        self.right = sum(section.right for section in sections)
        self.asked = sum(section.asked for section in sections)
        self.skipped = sum(section.skipped for section in sections)
        self.accuracy = self.right / self.asked if self.asked else float("nan")

    def to_frame(self) -> DataFrame:
        """A DataFrame with one row for each section."""
        frame = to_frame(["section", "right", "asked", "skipped"], self.sections)
        return frame.assign(accuracy=frame["right"] / frame["asked"])

    def __repr__(self) -> str:
        score = f"{self.accuracy:.1%} of {self.asked:,} right" if self.asked else "none asked"
        return f"<AnalogyAccuracy: {score}, {self.skipped:,} skipped>"


class Benchmark:
    """Questions in named sections, as indices into the few distinct words that they use."""

    def __init__(self, sections: dict[str, list[Analogy]]) -> None:
        indices: dict[str, int] = {}
        numbered = [
            [indices.setdefault(word, len(indices)) for word in analogy]
            for analogies in sections.values()
            for analogy in analogies
        ]
        self._words = list(indices)
        self._questions = np.array(numbered)
        self._section_names = list(sections)
        self._sections = np.repeat(range(len(sections)), list(map(len, sections.values())))

    def score(self, table: Table, matrix: Floats, allow_inputs: bool) -> AnalogyAccuracy:
        """The results for a table's words, which have the unit rows of `matrix`."""
        positions = np.array([_position(table, word) for word in self._words])[self._questions]
        is_asked = (positions >= 0).all(axis=1)
        is_right = is_asked.copy()
        if is_asked.any():
            is_right[is_asked] = _answered_rightly(matrix, positions[is_asked], allow_inputs)
        counts = [
            np.bincount(self._sections[chosen], minlength=len(self._section_names)).tolist()
            for chosen in (is_right, is_asked, ~is_asked)
        ]
        return AnalogyAccuracy(list(map(Section, self._section_names, *counts)))


def benchmark_of(questions: Questions) -> Benchmark:
    """Google's questions for None, those of a file in the same format, or those given."""
    if questions is None:
        return _google()
    if isinstance(questions, str | PathLike):
        return _read(Path(questions))
    rows = arguments.tuples(questions, 4, "one or more questions of four words each")
    analogies = [(a, b, c, d) for a, b, c, d in map(arguments.word_list, rows)]
    return Benchmark({_UNNAMED_SECTION: analogies})


@cache
def _google() -> Benchmark:
    return _read(_GOOGLE)


def _read(path: Path) -> Benchmark:
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise InputError(f"Could not read the questions: {error}", file=path) from error
    sections: dict[str, list[Analogy]] = {}
    name = _UNNAMED_SECTION
    for number, line in enumerate(lines, 1):
        words = line.split()
        if line.lstrip().startswith(":"):
            name = line.strip(": \t")
        elif len(words) == 4:
            a, b, c, d = words
            sections.setdefault(name, []).append((a, b, c, d))
        elif words:
            message = f"A question has four words, and this has {len(words)}."
            raise InputError(message, file=path, line=number)
    if not sections:
        raise InputError("There are no questions in this file.", file=path)
    return Benchmark(sections)


def _position(table: Table, word: str) -> int:
    """−1 for a word that has no row of its own."""
    found = table.resolve(word)
    return table.position(found.item) if found and found.how != "mean" else -1


def _answered_rightly(matrix: Floats, questions: Indices, allow_inputs: bool) -> NDArray[np.bool_]:
    """For each row of positions (a, b, c, d), whether no word is nearer than d to c − a + b.

    Questions share few words, so the products for each c and each b − a are found once.
    """
    used, indices = np.unique(questions, return_inverse=True)
    questions = indices.reshape(questions.shape)
    vectors = matrix[used]
    to_beat, is_best_so_far = _among_own_words(vectors, questions, allow_inputs)
    a, b, c, _ = questions.T
    starts, start_of = np.unique(a * len(used) + b, return_inverse=True)
    firsts, seconds = np.divmod(starts, len(used))
    thirds, third_of = np.unique(c, return_inverse=True)
    offset_vectors, third_vectors = vectors[seconds] - vectors[firsts], vectors[thirds]
    others = np.delete(np.arange(len(matrix)), used)
    for start in range(0, len(others), _SLICE):
        rivals = matrix[others[start : start + _SLICE]].T
        cosines, offsets = third_vectors @ rivals, offset_vectors @ rivals
        # No word of the slice can do better than the best for c plus the best for b − a.
        ceilings = cosines.max(axis=1)[third_of] + offsets.max(axis=1)[start_of]
        for some in _batches(np.flatnonzero(is_best_so_far & (ceilings > to_beat))):
            scores = cosines[third_of[some]]
            scores += offsets[start_of[some]]
            is_best_so_far[some] = scores.max(axis=1) <= to_beat[some]
    return is_best_so_far


def _among_own_words(
    vectors: Floats, questions: Indices, allow_inputs: bool
) -> tuple[Floats, NDArray[np.bool_]]:
    """Each expected answer's score, and whether it is the best of the words that questions use."""
    cosines = vectors @ vectors.T
    to_beat = np.empty(len(questions), cosines.dtype)
    best = np.empty_like(to_beat)
    for some in _batches(np.arange(len(questions))):
        each = np.arange(len(some))
        a, b, c, d = questions[some].T
        scores = cosines[c] - cosines[a] + cosines[b]
        if not allow_inputs:
            scores[each, a] = scores[each, b] = scores[each, c] = -np.inf
        to_beat[some], best[some] = scores[each, d], scores.max(axis=1)
    return to_beat, (best <= to_beat) & (to_beat > -np.inf)


def _batches(indices: Indices) -> Iterator[Indices]:
    return (indices[at : at + _BATCH] for at in range(0, len(indices), _BATCH))
