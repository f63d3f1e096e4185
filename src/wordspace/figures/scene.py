"""A figure as plain data: marks, numbers and notes, with no pixels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordspace.errors import InputError
from wordspace.figures.map_marks import WordMap
from wordspace.figures.marks import Chart, Choice, Plot
from wordspace.figures.scene_data import AnswerData, NoteData, SceneData, SheetData, Step
from wordspace.figures.sheet import Sheet
from wordspace.geometry.frames import DataFrame
from wordspace.geometry.space import Matches
from wordspace.language.notes import Note


class Answer(NamedTuple):
    """A question's best (word, cosine) matches, and in a scene that steers, those `before`."""

    question: str
    matches: Matches
    before: Matches | None = None


class Scene:
    """What a view makes of a text. All its numbers are those of its last step.

    Attributes
    ----------
    words : list of str
        The words that it shows.
    plot : Plot or None
    map : WordMap or None
    charts : list of Chart
        The picture is the map, or else the plot with any charts below it.
    tables : list of Sheet
        Its numbers, the main table first.
    answers : list of Answer
    steps : list of Step
        The stops of its slider.
    findings : list of str
        Sentences that stand beside the picture.
    choices : list of Choice
        How an input was read, each with the option that changes it.
    facts : dict
        The values that its view offers to an article's prose.
    notes : list of Note
        What was left out, changed or not understood.
    text : str
        The same figure in the Explore language.
    """

    def __init__(
        self,
        *,
        words: Sequence[str] = (),
        plot: Plot | None = None,
        map: WordMap | None = None,
        charts: Sequence[Chart] = (),
        tables: Sequence[Sheet] = (),
        answers: Sequence[Answer] = (),
        steps: Sequence[Step] = (),
        findings: Sequence[str] = (),
        choices: Sequence[Choice] = (),
        facts: Mapping[str, object] = {},
        notes: Sequence[Note] = (),
        text: str = "",
    ) -> None:
        self.words = list(words)
        self.plot = plot
        self.map = map
        self.charts = list(charts)
        self.tables = list(tables)
        self.answers = list(answers)
        self.steps = list(steps)
        self.findings = list(findings)
        self.choices = list(choices)
        self.facts: Mapping[str, object] = dict(facts)
        self.notes = list(notes)
        self.text = text

    def __repr__(self) -> str:
        counts = {
            "words": len(self.words),
            "answers": len(self.answers),
            "tables": len(self.tables),
            "notes": len(self.notes),
        }
        held = ", ".join(f"{name}: {count:,}" for name, count in counts.items() if count)
        return f"<Scene ({held or 'empty'})>"

    @property
    def errors(self) -> list[Note]:
        """The notes on what could not be read."""
        return [note for note in self.notes if note.level == "error"]

    def to_frame(self) -> DataFrame:
        """The first table as a pandas DataFrame. Raises InputError if nothing was drawn."""
        if not self.tables:
            raise InputError(" ".join(["This scene has no table.", *map(str, self.notes)]))
        return self.tables[0].to_frame()

    def to_dict(self) -> SceneData:
        """The scene without its facts, ready for JSON."""
        data: SceneData = {
            "text": self.text,
            "words": self.words,
            "plot": self.plot,
            "charts": self.charts,
            "steps": self.steps,
            "answers": list(map(answer_data, self.answers)),
            "findings": self.findings,
            "tables": list(map(sheet_data, self.tables)),
            "notes": list(map(_note_data, self.notes)),
            "choices": self.choices,
        }
        if self.map:
            data["map"] = self.map
        return data


def answer_data(answer: Answer) -> AnswerData:
    """An answer as JSON."""
    return {"question": answer.question, "matches": answer.matches, "before": answer.before}


def sheet_data(sheet: Sheet) -> SheetData:
    """A table as JSON."""
    return {"title": sheet.title, "columns": sheet.columns, "rows": sheet.rows}


def _note_data(note: Note) -> NoteData:
    data: NoteData = {
        "level": note.level,
        "text": note.text,
        "line": note.line,
        "column": note.column,
        "fixes": list(note.fixes),
    }
    if note.field is not None:
        data["field"] = note.field
    return data
