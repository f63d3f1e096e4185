"""Passages ranked against a query by cosine, beside the words that they share with it."""

from typing import TypedDict

from wordspace.figures.inputs import FigureInput, Unmet
from wordspace.figures.marks import Passage, Passages
from wordspace.figures.options import Text
from wordspace.figures.scene import Scene
from wordspace.figures.sheet import Cell, Sheet
from wordspace.figures.view import View
from wordspace.language.corpus import no_statements, words_in
from wordspace.language.notes import quoted
from wordspace.language.passages import check_count, passages_in, tidied
from wordspace.models.measures import word_overlap
from wordspace.wording import worded

_MOST_PASSAGES = 500
_MOST_DRAWN = 8
_QUERY = Text("query")


class Found(TypedDict):
    text: str
    cosine: float
    overlap: float


class Facts(TypedDict):
    """Every passage, the nearest first."""

    ranked: list[Found]


def _draw(given: FigureInput) -> Scene:
    query = tidied(given.option(_QUERY))
    texts = [passage.text for passage in passages_in(given.text)]
    if not given.space.reads_sentences:
        raise Unmet(worded("models.needs.sentence_vectors"))
    if not (query and texts):
        raise Unmet(worded("models.needs.query"))
    check_count(texts, _MOST_PASSAGES)
    vectors = given.space.vectors([query, *texts])
    found: list[Found] = [
        {"text": text, "cosine": cosine, "overlap": word_overlap(words_in(query), words_in(text))}
        for text, cosine in zip(texts, (vectors[1:] @ vectors[0]).round(4).tolist(), strict=True)
    ]
    ranked = sorted(found, key=lambda each: -each["cosine"])
    if len(ranked) > _MOST_DRAWN:
        given.note("info", worded("models.search.cut", shown=_MOST_DRAWN, all=len(ranked)))
    chart: Passages = {
        "kind": "passages",
        "title": worded("models.search.title", query=quoted(query)),
        "rows": [_row(each) for each in ranked[:_MOST_DRAWN]],
        "percent": False,
    }
    return Scene(charts=[chart], tables=[_sheet(ranked)], facts={"ranked": ranked})


def _row(found: Found) -> Passage:
    return {
        "texts": [found["text"]],
        "bars": [
            {"label": worded("columns.cosine"), "value": found["cosine"], "role": "word"},
            {"label": worded("models.search.overlap"), "value": found["overlap"], "role": "ghost"},
        ],
    }


def _sheet(ranked: list[Found]) -> Sheet:
    columns = ["models.search.passage", "columns.cosine", "models.search.overlap"]
    rows: list[list[Cell]] = [[f["text"], f["cosine"], round(f["overlap"], 4)] for f in ranked]
    return Sheet(worded("models.search.table"), list(map(worded, columns)), rows)


def _method(given: FigureInput) -> str:
    return worded("models.search.method", vectors=given.space.name)


VIEW = View(
    name="search",
    draw=_draw,
    method=_method,
    reads=(),
    options=(_QUERY,),
    facts=Facts,
    parse=no_statements,
)
