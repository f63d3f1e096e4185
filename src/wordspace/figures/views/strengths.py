"""A direction added more and more strongly: its effect, its cost, and where the text breaks."""

from typing import Literal, TypedDict

from wordspace.figures.inputs import FigureInput
from wordspace.figures.marks import Lines
from wordspace.figures.options import Text
from wordspace.figures.parts.additions import ADDITION_OPTIONS, Additions, addition_method
from wordspace.figures.parts.pictures import lines_against_control
from wordspace.figures.parts.running import HIGH, LOW, on_one_line, poles_of
from wordspace.figures.scene import Scene
from wordspace.figures.scene_data import Step
from wordspace.figures.sheet import Cell, Sheet
from wordspace.figures.view import View
from wordspace.language.corpus import no_statements
from wordspace.language.notes import quoted
from wordspace.language.passages import tidied
from wordspace.models.language_model import LanguageModel
from wordspace.wording import worded

_PERCENTS = (0, 25, 50, 75, 100, 125, 150)
_DRAWS = 20
# The text after which the two words are compared.
_PROBE = Text("probe")


class State(TypedDict):
    """`odds` is log(P(high) / P(low)) after the probe, and `loss` is on neutral text."""

    percent: int
    odds: float
    loss: float
    text: str


class Facts(TypedDict):
    """The control's `odds` is the mean over `draws` random directions, and `highest` their best."""

    added: list[State]
    random: list[State]
    highest: list[float]
    draws: int


def _draw(given: FigureInput) -> Scene:
    additions = Additions(given)
    poles = poles_of(given)
    probe = tidied(given.option(_PROBE)) or additions.prompt

    def odds_of(model: LanguageModel) -> float:
        high, low = next(model.log_probabilities([probe], [f" {pole}" for pole in poles]))
        return round(float(high - low), 4)

    def state(percent: int, odds: float, model: LanguageModel) -> State:
        loss, text = model.loss(additions.neutral), ["", *additions.stream(model)][-1]
        return {"percent": percent, "odds": odds, "loss": round(loss, 4), "text": text}

    facts: Facts = {"added": [], "random": [], "highest": [], "draws": _DRAWS}
    for percent in _PERCENTS:
        added = additions.added(percent / 100)
        controls = [additions.at_random(percent / 100, draw) for draw in range(_DRAWS)]
        by_chance = list(map(odds_of, controls))
        facts["added"].append(state(percent, odds_of(added), added))
        facts["random"].append(state(percent, round(sum(by_chance) / _DRAWS, 4), controls[0]))
        facts["highest"].append(max(by_chance))
    title = worded("models.addition.odds", high=quoted(poles[0]), low=quoted(poles[1]))
    return Scene(
        charts=[_chart("odds", title, facts), _chart("loss", worded("models.loss_title"), facts)],
        steps=[_step(*both) for both in zip(facts["added"], facts["random"], strict=True)],
        tables=[_sheet(facts)],
        facts=facts,
    )


def _chart(measure: Literal["odds", "loss"], title: str, facts: Facts) -> Lines:
    return lines_against_control(
        title,
        (worded("models.addition.added"), [state[measure] for state in facts["added"]]),
        (worded("models.addition.random"), [state[measure] for state in facts["random"]]),
        ends=(f"{_PERCENTS[0]}%", str(_PERCENTS[-1])),
    )


def _step(added: State, random: State) -> Step:
    texts = {"added": on_one_line(added["text"]), "random": on_one_line(random["text"])}
    return {
        "label": worded("models.addition.strength", percent=added["percent"]),
        "caption": "\n" + worded("models.addition.samples", **texts),
    }


def _sheet(facts: Facts) -> Sheet:
    rows: list[list[Cell]] = []
    for way, states in (("added", facts["added"]), ("random", facts["random"])):
        label = worded(f"models.addition.{way}")
        rows += [[label, s["percent"], s["odds"], s["loss"], s["text"]] for s in states]
    columns = [
        worded("models.steering"),
        worded("models.addition.percent"),
        worded("models.leanings.axis"),
    ]
    columns += [worded("models.loss_title"), worded("models.addition.text")]
    return Sheet(worded("models.addition.table"), columns, rows)


def _method(given: FigureInput) -> str:
    return f"{addition_method(given)} {worded('models.addition.draws', draws=_DRAWS)}"


VIEW = View(
    name="strengths",
    draw=_draw,
    method=_method,
    reads=(),
    options=(*ADDITION_OPTIONS, _PROBE, HIGH, LOW),
    facts=Facts,
    in_browser=False,
    parse=no_statements,
)
