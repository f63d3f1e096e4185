"""The scatter of `expectations`, as a direction is removed inside the model."""

from wordspace.figures.inputs import FigureInput
from wordspace.figures.parts.removals import REMOVAL_OPTIONS, Facts, Removals, Way, removal_method
from wordspace.figures.scene import Scene
from wordspace.figures.scene_data import Step
from wordspace.figures.view import View
from wordspace.language.corpus import no_statements
from wordspace.language.notes import decimal, quoted, signed
from wordspace.wording import worded


def _draw(given: FigureInput) -> Scene:
    removals = Removals(given)
    leanings, conditions = removals.leanings, list(removals.conditions.values())
    findings = [_findings(removals, way) for way in removals.conditions]
    steps: list[Step] = [
        {"label": condition.label, "caption": "", "instead": {"findings": found}}
        for condition, found in zip(conditions, findings, strict=True)
    ]
    return Scene(
        words=leanings.words(conditions[0]),
        plot=leanings.plot(conditions),
        steps=steps,
        findings=findings[-1],
        tables=[leanings.sheet(conditions), removals.sheet()],
        choices=leanings.choices,
        facts=removals.facts(),
    )


def _findings(removals: Removals, way: Way) -> list[str]:
    findings = [removals.leanings.finding(removals.conditions[way])]
    shares, (high, low) = removals.outcome(way)["share"], map(quoted, removals.leanings.poles)
    for word in removals.defined:
        if word in shares:
            values = {
                "word": quoted(word),
                "share": f"{shares[word]:.0%}",
                "high": high,
                "low": low,
            }
            findings.append(worded("models.removal.defined", **values))
    if losses := removals.losses:
        change = signed(losses[way] - losses["untouched"], 3)
        key = "models.loss" if way == "untouched" else "models.changed_loss"
        findings.append(worded(key, loss=decimal(losses[way], 3), change=change))
    return findings


VIEW = View(
    name="removal",
    draw=_draw,
    method=removal_method,
    reads=(),
    options=REMOVAL_OPTIONS,
    facts=Facts,
    picture="plot",
    parse=no_statements,
)
