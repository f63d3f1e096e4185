"""One word in several sentences: a dot that splits as the layers go by."""

from wordspace.figures.inputs import FigureInput
from wordspace.figures.marks import Frame, Point, rounded
from wordspace.figures.parts.pictures import flat_plot
from wordspace.figures.parts.senses import SENSE_OPTIONS, Facts, Senses
from wordspace.figures.scene import Scene
from wordspace.figures.scene_data import Step
from wordspace.figures.view import View
from wordspace.geometry.linear import unit
from wordspace.language.corpus import no_statements
from wordspace.language.notes import decimal
from wordspace.models.measures import Likeness, flat_layers
from wordspace.vectors.block import Floats
from wordspace.wording import worded


def _draw(given: FigureInput) -> Scene:
    senses = Senses(given)
    pictures = flat_layers(unit(senses.centred_states))
    points = [_point(text, heading) for text, heading in senses.headings.items()]
    plot = flat_plot(points, [], [_frame(places) for places, _ in pictures])
    plot["groups"] = [heading for heading in dict.fromkeys(senses.headings.values()) if heading]
    findings = [
        _findings(measured, share)
        for measured, (_, share) in zip(senses.centred, pictures, strict=True)
    ]
    steps: list[Step] = [
        {"label": worded("models.layer", layer=at), "caption": "", "instead": {"findings": found}}
        for at, found in enumerate(findings)
    ]
    return Scene(
        words=list(senses.headings),
        plot=plot,
        steps=steps,
        findings=findings[-1],
        tables=[senses.sheet()],
        facts=senses.facts(),
    )


def _point(text: str, heading: str | None) -> Point:
    point: Point = {"key": text, "role": "word", "word": text}
    return {**point, "group": heading} if heading else point


def _frame(places: Floats) -> Frame:
    return {"at": [[x, y, 0.0] for x, y in rounded(places)], "hidden": [], "layout": "mds"}


def _findings(measured: Likeness, share: float) -> list[str]:
    findings = [
        worded(f"models.senses.{measure}_finding", cosine=decimal(cosine))
        for measure, cosine in measured._asdict().items()
        if cosine is not None
    ]
    return [*findings, worded("models.senses.share", share=f"{share:.0%}")] if share else findings


def _method(_given: FigureInput) -> str:
    return f"{worded('models.senses.method')} {worded('models.senses.picture_method')}"


VIEW = View(
    name="senses",
    draw=_draw,
    method=_method,
    reads=(),
    options=SENSE_OPTIONS,
    facts=Facts,
    picture="plot",
    parse=no_statements,
)
