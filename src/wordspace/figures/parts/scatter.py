"""Scores on one axis against ratings, with the fitted line."""

from collections.abc import Mapping

from wordspace.figures.marks import Frame, Link, Plot, PlotAxis, Point
from wordspace.figures.parts.diagram import word_point
from wordspace.figures.parts.pictures import flat_plot
from wordspace.figures.parts.scores import Scores
from wordspace.geometry.validation import Validation


def rating_scatter(
    scores: Scores, ratings: Mapping[str, float], name: str, check: Validation | None
) -> Plot:
    """Only the words that have a rating are drawn, each at its own."""
    (scored,) = scores.axes
    rated = [(at, word) for at, word in enumerate(scores.words) if word in ratings]
    points: list[Point] = [word_point(word, "word", scores.space) for _, word in rated]
    places = [[round(scored.values[at], 4), ratings[word], 0.0] for at, word in rated]
    links: list[Link] = []
    if check:
        links.append({"role": "fit", "source": len(points), "target": len(points) + 1})
        across = [x for x, _, _ in places]
        for end, x in (("low", min(across)), ("high", max(across))):
            points.append({"key": f"fit {end}", "role": "anchor"})
            places.append([x, check.slope * x + check.intercept, 0.0])
    frame: Frame = {
        "at": places,
        "hidden": [],
        "layout": "axes",
        "intervals": [[scored.intervals[at]] for at, _ in rated],
    }
    axes: list[PlotAxis] = [
        {"label": scored.named.label, "poles": list(scored.named.poles)},
        {"label": name, "poles": None},
    ]
    return flat_plot(points, links, [frame], axes)
