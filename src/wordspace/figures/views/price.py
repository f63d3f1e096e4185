"""What each further direction removes, beside as many random ones."""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, TypedDict

import numpy as np

from wordspace.figures.inputs import INPUTS, FigureInput, Unmet
from wordspace.figures.marks import Lines
from wordspace.figures.parts import method
from wordspace.figures.parts.association import association_lists
from wordspace.figures.parts.pictures import lines_against_control
from wordspace.figures.scene import Scene
from wordspace.figures.scene_data import Step
from wordspace.figures.sheet import Cell, Sheet
from wordspace.figures.view import View
from wordspace.geometry.arrows import share_of_scatter
from wordspace.geometry.space import Pair, Space
from wordspace.wording import worded

Measure = Literal["share", "length", "accuracy", "effect_size", "gap", "p_value"]
_MEASURES: tuple[Measure, ...] = ("share", "length", "accuracy", "effect_size", "gap", "p_value")
# Each takes a copy of all the vectors.
_MOST_SPACES_AT_ONCE = 4


class State(TypedDict):
    """The space after k directions. `share` is the last one's part of the pairs' scatter."""

    share: float | None
    length: float
    accuracy: float
    effect_size: float
    gap: float
    p_value: float
    answers: list[str]


class Facts(TypedDict):
    """`pairs` and `random` have a state for each k from 0."""

    pairs: list[State]
    random: list[State]
    questions: int
    accuracy_with_inputs: float


def _draw(given: FigureInput) -> Scene:
    space, basis = given.space, given.basis
    analogies = [question for question in given.program.questions if question.is_analogy]
    has_room = len(space.removed) + len(basis) < space.dimensions
    with_inputs = space.analogy_accuracy(allow_inputs=True)
    if not (analogies and with_inputs.asked and has_room):
        raise Unmet(worded("needs.analogy_and_benchmark"))
    a, b, _ = analogies[0].words
    counts = range(1, len(basis) + 1)
    spaces = [space, *(space.without(basis[:k]) for k in counts)]
    spaces += [space.steer_at_random(k) for k in counts]
    untouched, *steered = (
        _measure(given, each, (b, a), accuracy)
        for each, accuracy in zip(spaces, _accuracies(spaces), strict=True)
    )
    facts: Facts = {
        "pairs": [untouched, *steered[: len(basis)]],
        "random": [untouched, *steered[len(basis) :]],
        "questions": with_inputs.asked,
        "accuracy_with_inputs": with_inputs.accuracy,
    }
    titles = {measure: worded(f"price.{measure}", high=b, low=a) for measure in _MEASURES}
    asked = [str(question) for question in given.program.questions]
    return Scene(
        charts=[_chart(measure, title, facts) for measure, title in titles.items()],
        steps=_steps(asked, facts),
        tables=[_sheet([*titles.values(), *asked], facts)],
        facts=facts,
    )


def _accuracies(spaces: list[Space]) -> list[float]:
    """Nearly all of the work. Whole spaces keep the cores busier than BLAS's own threads do."""
    from threadpoolctl import threadpool_limits

    threads = min(_MOST_SPACES_AT_ONCE, os.cpu_count() or 1)
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(threads) as pool:
        return [score.accuracy for score in pool.map(Space.analogy_accuracy, spaces)]


def _measure(given: FigureInput, space: Space, pair: Pair, accuracy: float) -> State:
    newest = space.removed[len(given.space.removed) :][-1:]
    share = share_of_scatter(given.space.differences(given.program.pairs), newest)
    x, y, a, b = association_lists(given)
    association = space.weat(x, y, a, b)
    return {
        "share": round(share, 6) if len(newest) else None,
        "length": round(float(np.linalg.norm(space.differences([pair]))), 6),
        "accuracy": round(accuracy, 6),
        "effect_size": round(association.effect_size, 6),
        "gap": round(association.gap, 6),
        "p_value": round(association.p_value, 6),
        "answers": [given.ask(question, space)[0][0] for question in given.program.questions],
    }


def _chart(measure: Measure, title: str, facts: Facts) -> Lines:
    return lines_against_control(
        title,
        (worded("price.pairs"), [state[measure] for state in facts["pairs"]]),
        (worded("price.random"), [state[measure] for state in facts["random"]]),
        ends=("k = 0", str(len(facts["pairs"]) - 1)),
        percent=measure in ("share", "accuracy"),
    )


def _steps(asked: list[str], facts: Facts) -> list[Step]:
    steps: list[Step] = []
    for k, (ours, control) in enumerate(zip(facts["pairs"], facts["random"], strict=True)):
        answers = zip(asked, ours["answers"], control["answers"], strict=True)
        lines = [
            worded("price.answer", asked=question, answer=answer, control=other)
            for question, answer, other in answers
        ]
        steps.append({"label": f"k = {k}", "caption": "\n" + "\n".join(lines)})
    return steps


def _sheet(columns: list[str], facts: Facts) -> Sheet:
    rows: list[list[Cell]] = []
    for name, states in (("pairs", facts["pairs"]), ("random", facts["random"])):
        for k, state in enumerate(states):
            measures = [state[measure] for measure in _MEASURES]
            rows.append([worded(f"price.{name}_row"), k, *measures, *state["answers"]])
    return Sheet(worded("tables.sweep"), [worded("columns.subspace"), "k", *columns], rows)


def _method(given: FigureInput) -> str:
    return method.sentence(given, worded("price.method"))


VIEW = View(
    name="price",
    draw=_draw,
    method=_method,
    reads=("pairs", "k", "questions", "groups"),
    options=(INPUTS,),
    facts=Facts,
    in_browser=False,
)
