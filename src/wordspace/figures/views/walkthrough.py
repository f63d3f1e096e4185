"""Steering, step by step, in a two-dimensional toy cut from the real vectors."""

import numpy as np

from wordspace.figures.inputs import FigureInput, Unmet
from wordspace.figures.marks import Frame, Link, Point, rounded
from wordspace.figures.parts import method
from wordspace.figures.parts.pictures import flat_plot
from wordspace.figures.parts.sheets import titled_sheet
from wordspace.figures.scene import Scene
from wordspace.figures.scene_data import Step
from wordspace.figures.sheet import Cell
from wordspace.figures.view import View
from wordspace.geometry import subspace
from wordspace.geometry.pictures import flattened_along
from wordspace.vectors.block import Floats
from wordspace.wording import worded

# Each step, with the roles that it leaves out.
_STEPS = {
    "pairs": ["direction", "guide", "ghost", "trail"],
    "differences": ["direction", "guide", "ghost", "trail"],
    "direction": ["ghost", "trail"],
    "project": ["pair"],
    "renormalize": ["pair"],
}
_LINE_LENGTH = 1.15


def _draw(given: FigureInput) -> Scene:
    paired = [word for pair in given.program.pairs for word in pair]
    words = list(dict.fromkeys(paired + given.program.grouped_words))
    flat = flattened_along(given.space.vectors(words), given.subspace.basis[:1])
    ends = flat[[words.index(word) for word in paired]]
    tips, tails = ends[0::2], ends[1::2]
    shared = subspace.of_differences(tips - tails).basis[:1]
    if not len(shared):
        raise Unmet(worded("needs.flat_direction"))
    projected, steered = subspace.project_out(flat, shared), subspace.steer(flat, shared)
    word_places = [flat, flat, flat, projected, steered]
    frames = _frames(word_places, tails, tips, shared[0])
    points, links = _marks(words, paired)
    plot = flat_plot(points, links, frames)
    steps: list[Step] = [
        {"label": worded(f"walkthrough.{name}"), "caption": worded(f"walkthrough.{name}_caption")}
        for name in _STEPS
    ]
    places = rounded(np.column_stack([flat, projected, steered]))
    rows: list[list[Cell]] = [[word, *place] for word, place in zip(words, places, strict=True)]
    columns = ["word", "x", "y", "x_projected", "y_projected", "x_renormalized", "y_renormalized"]
    return Scene(words=words, plot=plot, steps=steps, tables=[titled_sheet("words", columns, rows)])


def _frames(word_places: list[Floats], tails: Floats, tips: Floats, along: Floats) -> list[Frame]:
    """Ghosts stay where the words began. After the first step, the arrows share one origin."""
    in_place = np.concatenate([tails, tips])
    gathered = np.concatenate([np.zeros_like(tails), tips - tails])
    arrow_places = [in_place, gathered, gathered, gathered, gathered]
    return [
        _frame([now, word_places[0], arrows, _line_ends(along)], hidden)
        for now, arrows, hidden in zip(word_places, arrow_places, _STEPS.values(), strict=True)
    ]


def _line_ends(along: Floats) -> Floats:
    """Of the shared direction, and then of the line at right angles to it."""
    across = np.array([-along[1], along[0]])
    ends: Floats = _LINE_LENGTH * np.array([-along, along, -across, across])
    return ends


def _frame(places: list[Floats], hidden: list[str]) -> Frame:
    in_three = np.concatenate(places) @ np.eye(2, 3)
    return {"at": rounded(in_three), "hidden": hidden, "layout": "circle"}


def _marks(words: list[str], paired: list[str]) -> tuple[list[Point], list[Link]]:
    """In the order of a frame: words, ghosts, arrow tails, arrow tips, and two lines' ends."""
    count, pairs = len(words), len(paired) // 2
    points: list[Point] = [
        {"key": f"word {word}", "role": "paired" if word in paired else "word", "word": word}
        for word in words
    ]
    points += [{"key": f"ghost {word}", "role": "ghost"} for word in words]
    points += [{"key": f"end {at}", "role": "anchor"} for at in range(2 * pairs + 4)]
    links: list[Link] = [
        {"role": "trail", "source": count + at, "target": at} for at in range(count)
    ]
    tails = range(2 * count, 2 * count + pairs)
    links += [{"role": "pair", "source": tail, "target": tail + pairs} for tail in tails]
    lines = len(points) - 4
    label = worded("walkthrough.shared_direction")
    links.append({"role": "direction", "source": lines, "target": lines + 1, "label": label})
    links.append({"role": "guide", "source": lines + 2, "target": lines + 3})
    return points, links


def _method(given: FigureInput) -> str:
    return method.sentence(given, worded("walkthrough.method"))


VIEW = View(
    name="walkthrough", draw=_draw, method=_method, reads=("pairs", "groups"), picture="plot"
)
