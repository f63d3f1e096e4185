"""Vectors being learned: GloVe's loss, fitted to a small corpus in two dimensions."""

from collections.abc import Mapping
from typing import TypedDict

import numpy as np

from wordspace.figures.inputs import FigureInput, Unmet
from wordspace.figures.marks import Frame, Lines, Plot, Point, rounded
from wordspace.figures.options import Text, WholeNumber
from wordspace.figures.parts.corpus import WINDOW, counted_corpus
from wordspace.figures.parts.pictures import flat_plot
from wordspace.figures.parts.sheets import titled_sheet
from wordspace.figures.scene import Scene, sheet_data
from wordspace.figures.scene_data import Step
from wordspace.figures.sheet import Cell, Sheet
from wordspace.figures.view import View
from wordspace.geometry.training import Snapshot, train
from wordspace.language.corpus import kinds_in, no_statements
from wordspace.language.notes import decimal, listed
from wordspace.wording import worded

_MOST_WORDS = 40
# Most of the movement comes early, so the stops lie ever further apart.
_STOPS = (0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512)
_SEED = WholeNumber("seed", default=1, least=0, most=1_000_000)
_KINDS = Text("kinds")


class Facts(TypedDict):
    """`losses` has one entry for each stop, and `nearest` each word's neighbour at the last."""

    steps: int
    losses: list[float]
    nearest: dict[str, str]


def _draw(given: FigureInput) -> Scene:
    words, counts = counted_corpus(given, _MOST_WORDS)
    meets_another = counts.sum(axis=1) > counts.diagonal()
    if not meets_another.any():
        raise Unmet(worded("teach.training.needs_neighbours"))
    if alone := [word for word, meets in zip(words, meets_another, strict=True) if not meets]:
        given.note("info", worded("teach.training.alone", words=listed(alone)))
    words = [word for word in words if word not in alone]
    snapshots = train(counts[meets_another][:, meets_another], _STOPS, given.option(_SEED))
    kinds = kinds_in(given.option(_KINDS))
    losses = [round(snapshot.loss, 6) for snapshot in snapshots]
    facts: Facts = {
        "steps": _STOPS[-1],
        "losses": losses,
        "nearest": _nearest(words, snapshots[-1]),
    }
    rows: list[list[Cell]] = [[step, loss] for step, loss in zip(_STOPS, losses, strict=True)]
    columns = [worded("teach.training.step_column"), worded("teach.training.loss")]
    loss_table = Sheet(worded("teach.training.loss_table"), columns, rows)
    return Scene(
        words=words,
        plot=_plot(words, kinds, snapshots),
        charts=[_loss_chart(losses)],
        steps=[_step(words, kinds, snapshot, loss_table) for snapshot in snapshots],
        findings=_findings(words, kinds, snapshots[-1]),
        tables=[_places(words, snapshots[-1]), loss_table],
        facts=facts,
    )


def _plot(words: list[str], kinds: Mapping[str, str], snapshots: list[Snapshot]) -> Plot:
    points: list[Point] = [{"key": f"word {word}", "role": "word", "word": word} for word in words]
    for point in points:
        if point["word"] in kinds:
            point["group"] = kinds[point["word"]]
    frames: list[Frame] = [
        {"at": rounded(snapshot.vectors @ np.eye(2, 3)), "hidden": [], "layout": "toy"}
        for snapshot in snapshots
    ]
    plot = flat_plot(points, [], frames)
    plot["groups"] = list(dict.fromkeys(kind for word, kind in kinds.items() if word in words))
    return plot


def _loss_chart(losses: list[float]) -> Lines:
    return {
        "kind": "lines",
        "title": worded("teach.training.loss_title"),
        "series": [
            {"label": worded("teach.training.loss"), "role": "direction", "values": [*losses]}
        ],
        "ends": (str(_STOPS[0]), str(_STOPS[-1])),
        "percent": False,
    }


def _step(words: list[str], kinds: Mapping[str, str], snapshot: Snapshot, losses: Sheet) -> Step:
    caption = "teach.training.caption" if snapshot.step else "teach.training.start_caption"
    return {
        "label": worded("teach.training.step", number=snapshot.step),
        "caption": worded(caption, loss=decimal(snapshot.loss, 3)),
        "instead": {
            "findings": _findings(words, kinds, snapshot),
            "tables": [sheet_data(_places(words, snapshot)), sheet_data(losses)],
        },
    }


def _findings(words: list[str], kinds: Mapping[str, str], snapshot: Snapshot) -> list[str]:
    coloured = [word for word in words if word in kinds]
    if not coloured:
        return []
    nearest = _nearest(words, snapshot)
    gathered = sum(kinds.get(nearest[word]) == kinds[word] for word in coloured)
    return [worded("teach.training.gathered", gathered=gathered, all=len(coloured))]


def _nearest(words: list[str], snapshot: Snapshot) -> dict[str, str]:
    distances = np.linalg.norm(snapshot.vectors[:, None] - snapshot.vectors, axis=2)
    distances[np.eye(len(words), dtype=bool)] = np.inf
    # Rounded, so that every platform breaks a tie in the same way.
    closest = distances.round(8).argmin(axis=1).tolist()
    return {word: words[at] for word, at in zip(words, closest, strict=True)}


def _places(words: list[str], snapshot: Snapshot) -> Sheet:
    places = zip(words, rounded(snapshot.vectors), strict=True)
    return titled_sheet("words", ["word", "x", "y"], [[word, *place] for word, place in places])


def _method(given: FigureInput) -> str:
    window, seed = given.option(WINDOW), given.option(_SEED)
    return worded("teach.training.method", window=window, steps=_STOPS[-1], seed=str(seed))


VIEW = View(
    name="training",
    draw=_draw,
    method=_method,
    reads=(),
    options=(WINDOW, _SEED, _KINDS),
    facts=Facts,
    picture="plot",
    parse=no_statements,
)
