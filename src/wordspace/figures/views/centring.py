"""The cosines of one word's states through the layers, raw and centred."""

from wordspace.figures.inputs import FigureInput
from wordspace.figures.marks import Lines
from wordspace.figures.parts.pictures import lines_against_control
from wordspace.figures.parts.senses import SENSE_OPTIONS, Facts, Senses
from wordspace.figures.scene import Scene
from wordspace.figures.scene_data import Step
from wordspace.figures.view import View
from wordspace.language.corpus import no_statements
from wordspace.models.measures import Likeness
from wordspace.wording import worded


def _draw(given: FigureInput) -> Scene:
    senses = Senses(given)
    charts = [_chart(senses, at) for at, cosine in enumerate(senses.raw[0]) if cosine is not None]
    steps: list[Step] = [
        {"label": worded("models.layer", layer=layer), "caption": ""}
        for layer in range(len(senses.raw))
    ]
    return Scene(charts=charts, steps=steps, tables=[senses.sheet()], facts=senses.facts())


def _chart(senses: Senses, measure: int) -> Lines:
    def values(layers: list[Likeness]) -> list[float | None]:
        cosines = [layer[measure] for layer in layers]
        return [cosine and round(cosine, 4) for cosine in cosines]

    return lines_against_control(
        worded(f"models.senses.{Likeness._fields[measure]}"),
        (worded("models.senses.centred"), values(senses.centred)),
        (worded("models.senses.raw"), values(senses.raw)),
        ends=(worded("models.layer", layer=0), str(len(senses.raw) - 1)),
    )


def _method(_given: FigureInput) -> str:
    return worded("models.senses.method")


VIEW = View(
    name="centring",
    draw=_draw,
    method=_method,
    reads=(),
    options=SENSE_OPTIONS,
    facts=Facts,
    parse=no_statements,
)
