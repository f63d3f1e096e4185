"""The cosine within each pair of sentences, in each of several sets of vectors."""

from typing import TypedDict

from wordspace.figures.inputs import FigureInput, Unmet
from wordspace.figures.marks import Passage, PassageBar, Passages
from wordspace.figures.scene import Scene
from wordspace.figures.sheet import Cell, Sheet
from wordspace.figures.view import View
from wordspace.geometry.space import Space
from wordspace.language.corpus import no_statements, words_in
from wordspace.language.notes import listed
from wordspace.language.passages import TextPair, check_count, text_pairs_in
from wordspace.wording import worded


class Facts(TypedDict):
    """For each pair, its cosine in each set. That is None where a set lacks all of a side."""

    cosines: list[list[float | None]]


def _draw(given: FigureInput) -> Scene:
    pairs, errors = text_pairs_in(given.text)
    given.notes += errors
    if not pairs:
        raise Unmet(worded("models.needs.pairs"))
    check_count(pairs)
    labels = [_label(space) for space in given.spaces]
    by_space = [_cosines(given, space, pairs) for space in given.spaces]
    cosines = [list(each) for each in zip(*by_space, strict=True)]
    chart: Passages = {
        "kind": "passages",
        "title": worded("models.likeness.title"),
        "rows": [_row(given, *each) for each in zip(pairs, cosines, strict=True)],
        "percent": False,
    }
    columns = [worded("models.likeness.first"), worded("models.likeness.second"), *labels]
    rows: list[list[Cell]] = [
        [pair.first, pair.second, *each] for pair, each in zip(pairs, cosines, strict=True)
    ]
    table = Sheet(worded("models.likeness.title"), columns, rows)
    return Scene(charts=[chart], tables=[table], facts={"cosines": cosines})


def _label(space: Space) -> str:
    return space.name if space.reads_sentences else worded("models.likeness.mean", set=space.name)


def _cosines(given: FigureInput, space: Space, pairs: list[TextPair]) -> list[float | None]:
    texts = [text for pair in pairs for text in (pair.first, pair.second)]
    if space.reads_sentences:
        vectors = list(space.vectors(texts))
    else:
        vectors = [space.vectors(words).sum(axis=0) for words in _known_words(given, space, texts)]
    cosines: list[float | None] = []
    for first, second in zip(vectors[0::2], vectors[1::2], strict=True):
        lengths = float((first @ first) * (second @ second)) ** 0.5
        cosines.append(round(float(first @ second) / lengths, 4) if lengths else None)
    return cosines


def _known_words(given: FigureInput, space: Space, texts: list[str]) -> list[list[str]]:
    """A table of words leaves out of each mean the words that it lacks, and says so."""
    by_text = list(map(words_in, texts))
    unknown = {word: None for words in by_text for word in words if not space.resolve(word)}
    if unknown:
        note = worded("models.likeness.left_out", set=space.name, words=listed(unknown))
        given.note("missing", note)
    return [[word for word in words if word not in unknown] for words in by_text]


def _row(given: FigureInput, pair: TextPair, cosines: list[float | None]) -> Passage:
    bars: list[PassageBar] = [
        {
            "label": _label(space),
            "value": cosine,
            "role": "word" if space.reads_sentences else "ghost",
        }
        for space, cosine in zip(given.spaces, cosines, strict=True)
        if cosine is not None
    ]
    row: Passage = {"texts": [pair.first, pair.second], "bars": bars}
    return {**row, "title": pair.heading} if pair.heading else row


def _method(_given: FigureInput) -> str:
    return worded("models.likeness.method")


VIEW = View(
    name="likeness",
    draw=_draw,
    method=_method,
    reads=(),
    facts=Facts,
    is_series=True,
    parse=no_statements,
)
