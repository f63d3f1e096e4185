"""Words at their true angles to an axis, and the shadow of each in turn."""

from wordspace.figures.inputs import FigureInput
from wordspace.figures.marks import Dial
from wordspace.figures.parts import method
from wordspace.figures.parts.scores import ScoreFacts, Scores
from wordspace.figures.scene import Scene
from wordspace.figures.scene_data import Step
from wordspace.figures.view import View
from wordspace.language.notes import signed
from wordspace.wording import worded


def _draw(given: FigureInput) -> Scene:
    scores = Scores(given, given.program.grouped_words)
    first = scores.axes[0]
    ranked = sorted(zip(first.values, scores.words, strict=True))
    chart: Dial = {
        "kind": "dial",
        "title": first.named.label,
        "poles": list(first.named.poles),
        "words": [word for _, word in ranked],
        "scores": [score for score, _ in ranked],
    }
    steps: list[Step] = [
        {"label": word, "caption": worded("dial.shadow", score=signed(score))}
        for score, word in ranked
    ]
    facts: ScoreFacts = {"axes": scores.facts()}
    return Scene(
        words=scores.words,
        charts=[chart],
        steps=steps,
        tables=[scores.sheet(), scores.pairs_sheet()],
        findings=scores.findings(),
        facts=facts,
    )


VIEW = View(
    name="dial",
    draw=_draw,
    method=method.of_scores,
    reads=("groups", "axes", "pairs", "k"),
    facts=ScoreFacts,
)
