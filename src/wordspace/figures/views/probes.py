"""Can a classifier still find the concept after each way of erasing it?"""

from typing import TypedDict

from wordspace.figures.inputs import FigureInput, Unmet
from wordspace.figures.marks import Bars
from wordspace.figures.parts import method
from wordspace.figures.parts.sheets import titled_sheet
from wordspace.figures.scene import Scene
from wordspace.figures.sheet import Cell
from wordspace.figures.view import View
from wordspace.geometry.erasure import inlp, leace, projection
from wordspace.geometry.probes import ends_in_thirds, labelled, probe_scores
from wordspace.geometry.subspace import steer
from wordspace.vectors.block import COMMON_WORDS
from wordspace.wording import worded

_WORDS_AT_EACH_END = 2500
_FEWEST_AT_EACH_END = 30
_INLP_ROUNDS = 10


class Accuracies(TypedDict):
    linear: float
    neighbours: float


class Facts(TypedDict):
    """By eraser. `count` words at each end of the axis were labelled."""

    none: Accuracies
    random: Accuracies
    pairs: Accuracies
    inlp: Accuracies
    leace: Accuracies
    count: int


def _draw(given: FigureInput) -> Scene:
    basis = given.basis
    common = given.space.head(COMMON_WORDS)
    count = min(_WORDS_AT_EACH_END, len(common) // 10)
    if not given.axes or count < _FEWEST_AT_EACH_END:
        raise Unmet(worded("needs.axis_and_vocabulary", words=10 * _FEWEST_AT_EACH_END))
    _, axis = given.axes[0]
    erase, train, test = (
        labelled(*(steer(common.table.take_at(end), common.removed) for end in ends))
        for ends in ends_in_thirds(common.coordinates(axis.direction), count)
    )
    removed = len(common.removed)
    erased = {
        "none": projection(basis[:0]),
        "random": projection(common.steer_at_random(len(basis)).removed[removed:]),
        "pairs": projection(basis),
        "inlp": projection(inlp(*erase, _INLP_ROUNDS, removed)),
        "leace": leace(*erase),
    }
    results = dict(zip(erased, probe_scores(train, test, list(erased.values())), strict=True))
    labels = {name: worded(f"probes.{name}", k=len(basis), rounds=_INLP_ROUNDS) for name in erased}
    chart: Bars = {
        "kind": "bars",
        "title": worded("probes.title"),
        "rows": [{"label": labels[name], "values": list(results[name])} for name in erased],
        "series": [
            {"label": worded("columns.linear_probe"), "role": "direction"},
            {"label": worded("columns.nearest_neighbours"), "role": "word"},
        ],
        "percent": True,
        "reach": 1,
        "reference": (worded("probes.chance"), 0.5),
    }
    rows: list[list[Cell]] = [
        [labels[name], round(linear, 4), round(neighbours, 4)]
        for name, (linear, neighbours) in results.items()
    ]
    table = titled_sheet("probes", ["eraser", "linear_probe", "nearest_neighbours"], rows)
    facts = {name: scores._asdict() for name, scores in results.items()}
    return Scene(charts=[chart], tables=[table], facts={**facts, "count": count})


def _method(given: FigureInput) -> str:
    return method.sentence(given, worded("probes.method"))


VIEW = View(name="probes", draw=_draw, method=_method, reads=("pairs", "k", "axes"), facts=Facts)
