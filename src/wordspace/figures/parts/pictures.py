"""Plots and charts that several views share."""

from collections.abc import Sequence

from wordspace.figures.marks import Frame, Lines, Link, Plot, PlotAxis, Point


def flat_plot(
    points: list[Point], links: list[Link], frames: list[Frame], axes: Sequence[PlotAxis] = ()
) -> Plot:
    """A plot that is always in two dimensions, and claims no share of the variance."""
    return {
        "points": points,
        "links": links,
        "frames": frames,
        "shares": [],
        "axes": list(axes),
        "parallels": [],
        "fixed_dimensions": 2,
    }


def lines_against_control(
    title: str,
    measured: tuple[str, Sequence[float | None]],
    control: tuple[str, Sequence[float | None]],
    ends: tuple[str, str],
    percent: bool = False,
) -> Lines:
    """Each line is a label, and a value for each step of the scene."""
    return {
        "kind": "lines",
        "title": title,
        "series": [
            {"label": measured[0], "role": "direction", "values": list(measured[1])},
            {"label": control[0], "role": "ghost", "values": list(control[1])},
        ],
        "ends": ends,
        "percent": percent,
    }
