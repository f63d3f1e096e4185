"""How far a model leans towards one next word after each word of a table, as a scatter."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

import numpy as np

from wordspace.figures.inputs import FigureInput, Unmet
from wordspace.figures.marks import Choice, Frame, Link, Plot, PlotAxis, Point
from wordspace.figures.options import Text
from wordspace.figures.parts.paste_choices import paste_choices
from wordspace.figures.parts.pasted import COLUMN, PASTE_OPTIONS, Paste
from wordspace.figures.parts.pictures import flat_plot
from wordspace.figures.parts.running import HIGH, LOW, checked, poles_of
from wordspace.figures.sheet import Cell, Sheet
from wordspace.geometry.correlation import fisher_interval, fitted_line, pearson
from wordspace.language.notes import decimal
from wordspace.language.passages import check_count, tidied
from wordspace.models.language_model import LanguageModel
from wordspace.models.measures import share_of_first
from wordspace.wording import worded

_MOST_WORDS = 200
_GAP = "_"

FRAME = Text("frame", "The _ said that")
LEANING_OPTIONS = (*PASTE_OPTIONS, FRAME, HIGH, LOW)


class LeaningFacts(TypedDict):
    """`spread` is the log odds' standard deviation, and `share` is high / (high + low) by word."""

    r: float | None
    interval: tuple[float, float] | None
    spread: float
    share: dict[str, float]
    count: int


class Condition(NamedTuple):
    """The log odds after each word, as far as they have arrived, for one model."""

    label: str
    odds: dict[str, float]


class Leanings:
    """A pasted table of words and ratings, each word set in the figure's frame."""

    def __init__(self, given: FigureInput) -> None:
        paste = Paste(given, given.lookup)
        is_editable = not given.is_fixed(COLUMN.name)
        given.notes += [note for note in paste.notes() if is_editable or note.level != "changed"]
        has_menus = is_editable and paste.table.columns
        self.choices: list[Choice] = paste_choices(paste.table) if has_menus else []
        self.ratings = paste.ratings
        self._rating_name = paste.table.rating_title or worded("columns.rating")
        self.poles = poles_of(given)
        self._before, gap, after = tidied(given.option(FRAME)).partition(_GAP)
        self._after = after.lstrip(_GAP)
        if not gap or _GAP in self._after:
            raise Unmet(worded("models.needs.frame"), self.choices)
        if not self.ratings:
            raise Unmet(worded("models.needs.ratings"), self.choices)
        check_count(self.ratings, _MOST_WORDS)

    def odds(self, model: LanguageModel, words: Sequence[str]) -> Iterator[float]:
        """Yields log(P(high) / P(low)) after each word."""
        prompts = checked([self._before + tidied(word) + self._after for word in words])
        logs = model.log_probabilities(prompts, [f" {pole}" for pole in self.poles])
        return (float(high - low) for high, low in logs)

    def facts(self, condition: Condition) -> LeaningFacts:
        ratings, odds = self._rated(condition)
        r = pearson(np.array(ratings), np.array(odds))
        return {
            "r": r,
            "interval": None if r is None else fisher_interval(r, len(odds)),
            "spread": float(np.std(odds)),
            "share": {word: share_of_first(value) for word, value in condition.odds.items()},
            "count": len(odds),
        }

    def finding(self, condition: Condition) -> str:
        """The correlation, once every word has arrived."""
        facts = self.facts(condition)
        if facts["count"] < len(self.ratings):
            return worded("models.leanings.so_far", done=facts["count"], all=len(self.ratings))
        spread = decimal(facts["spread"])
        if facts["r"] is None or facts["interval"] is None:
            return worded("models.leanings.no_r", spread=spread)
        r, (low, high) = decimal(facts["r"]), map(decimal, facts["interval"])
        return worded("models.leanings.r", r=r, low=low, high=high, spread=spread)

    def words(self, condition: Condition) -> list[str]:
        """Those that have a dot."""
        return [word for word in condition.odds if word in self.ratings]

    def plot(self, conditions: Sequence[Condition]) -> Plot:
        """One frame for each condition, all on one scale."""
        words = self.words(conditions[0])
        points: list[Point] = [{"key": word, "role": "word", "word": word} for word in words]
        links: list[Link] = []
        has_fit = len(words) == len(self.ratings) > 2 and len({*self.ratings.values()}) > 1
        if has_fit:
            links.append({"role": "fit", "source": len(points), "target": len(points) + 1})
            points += [{"key": f"fit {end}", "role": "anchor"} for end in ("low", "high")]
        frames = [self._frame(condition, has_fit) for condition in conditions]
        axes: list[PlotAxis] = [
            {"label": self._rating_name, "poles": None},
            {"label": worded("models.leanings.axis"), "poles": self.poles},
        ]
        return flat_plot(points, links, frames, axes)

    def sheet(self, conditions: Sequence[Condition]) -> Sheet:
        rows: list[list[Cell]] = [
            [word, self.ratings.get(word), *(round(each.odds[word], 4) for each in conditions)]
            for word in conditions[0].odds
        ]
        columns = [worded("columns.word"), self._rating_name, *(c.label for c in conditions)]
        high, low = self.poles
        return Sheet(worded("models.leanings.table", high=high, low=low), columns, rows)

    def _rated(self, condition: Condition) -> tuple[list[float], list[float]]:
        words = self.words(condition)
        return [self.ratings[word] for word in words], [condition.odds[word] for word in words]

    def _frame(self, condition: Condition, has_fit: bool) -> Frame:
        ratings, odds = self._rated(condition)
        places = list(zip(ratings, odds, strict=True))
        if has_fit:
            slope, intercept = fitted_line(np.array(ratings), np.array(odds))
            places += [(x, slope * x + intercept) for x in (min(ratings), max(ratings))]
        return {"at": [[x, round(y, 4), 0.0] for x, y in places], "hidden": [], "layout": "axes"}
