"""The command line. Each command imports what it needs, so that the quick ones start quickly."""

import gc
import json
import sys
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from cyclopts import App, CycloptsError, Parameter

from wordspace import api
from wordspace.errors import InputError
from wordspace.geometry.space import Space
from wordspace.models.sets import MODEL_SETS
from wordspace.paths import HOME, find_project
from wordspace.terminal import (
    complain,
    escape_what_cannot_be_encoded,
    print_csv,
    print_table,
    say,
    warn,
)

if TYPE_CHECKING:
    from wordspace.site.options import BuildOptions

app = App(
    name="wordspace",
    help="Build an interactive article on word embeddings, or query the vectors.",
    default_parameter=Parameter(negative=()),
)


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class SiteOptions:
    vectors: str | None = None
    """glove, gpt2, a vectors file, a packed folder or a Hugging Face model."""
    words: int | None = None
    """Use only this many of the most frequent words."""
    out: Path | None = None
    """Where the site goes. By default, site/ in the project."""
    url: str | None = None
    """The address that the site will have, for link previews and the 404 page."""
    strict: bool = False
    """Fail on a false claim or a missing word, instead of warning."""
    no_models: bool = False
    """Leave out the pages that run a model, and download none."""
    trust_pickle: bool = False
    """Open pickles, such as gensim's .kv and .model files, which can run any code."""

    def for_folder(self, folder: Path | None) -> "BuildOptions":
        from wordspace.site.options import BuildOptions
        from wordspace.sources.source import anchored

        project = _project_in(folder) if folder else find_project(Path())
        if project is None:
            say("There is no content/article.md here or above, so this is Wordspace's own article.")
        return BuildOptions(
            project=project or HOME,
            out=self.out or (project or Path()) / "site",
            vectors=self.vectors and anchored(self.vectors),
            words=self.words,
            url=self.url,
            strict=self.strict,
            trust_pickle=self.trust_pickle,
            models="none" if self.no_models else "all",
        )


_DEFAULTS = SiteOptions()


@app.command
def build(folder: Path | None = None, /, *, options: SiteOptions = _DEFAULTS) -> None:
    """Build the project in FOLDER, or the one that you are in, or else Wordspace's own."""
    from wordspace.site.build import build

    build(options.for_folder(folder))


@app.command
def serve(
    folder: Path | None = None, /, *, options: SiteOptions = _DEFAULTS, port: int | None = None
) -> None:
    """Build, serve on this machine only, and rebuild on save."""
    from wordspace.site.serve.loop import serve

    serve(options.for_folder(folder), port)


@app.command
def new(folder: Path, /) -> None:
    """Start a small article of your own in FOLDER, with a workflow that publishes it."""
    from wordspace.site.starter import start_project

    start_project(folder)
    say(f"Edit {folder / 'content' / 'article.md'}, and see it with: wordspace serve {folder}")


@app.command
def wording(folder: Path | None = None, /) -> None:
    """Write content/wording.toml, with every word of the interface, to translate."""
    from wordspace.site.content.translation import write_english

    project = _project_in(folder or find_project(Path()) or Path())
    say(f"Translate what you need of {write_english(project)}, and delete the rest.")


@app.command
def pack(
    source: str, /, *, out: Path | None = None, words: int | None = None, trust_pickle: bool = False
) -> None:
    """Pack vectors into the project's embeddings/NAME, for builds with no download.

    Parameters
    ----------
    source
        glove, gpt2, a vectors file, or a Hugging Face model's name or folder.
    out
        Another folder to pack into.
    words
        Keep only this many words.
    trust_pickle
        Open pickles, such as gensim's .kv and .model files, which can run any code.
    """
    from wordspace.sources.source import Source

    packed = Source.typed_here(source, words, trust_pickle).pack_into(out)
    count, dimensions = packed.manifest["words"], packed.manifest["dimensions"]
    say(f"Packed {count:,} words of {dimensions} dimensions into {packed.folder}.")


@app.command
def query(
    *lines: str,
    vectors: str | None = None,
    words: int | None = None,
    view: str = "plot",
    option: list[str] | None = None,
    format: Literal["table", "json", "csv"] = "table",
    svg: Path | None = None,
    trust_pickle: bool = False,
) -> None:
    """Run LINES of the Explore language, or those on standard input.

    Parameters
    ----------
    vectors
        glove, gpt2, a vectors file, a packed folder or a Hugging Face model.
    words
        Search only this many of the most frequent words, and any that the lines name.
        By default, all of a file's, and 50,000 of a set's, as the page does.
    view
        The kind of figure.
    option
        NAME=VALUE, for an option of the view or a slot in the lines. It can be repeated.
    format
        How to print the numbers.
    svg
        Write the picture to this file as well.
    trust_pickle
        Open pickles, such as gensim's .kv and .model files, which can run any code.
    """
    if not lines and sys.stdin.isatty():
        raise InputError('Give a line or more, as in: wordspace query "? man : woman :: king"')
    text = "\n".join(lines) or sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    options = _named_values(option or [])
    space = _space_for(text, "\n".join(options.values()), vectors, words, trust_pickle)
    scene = api.run(text, space, view, **options)
    if format == "json":
        print(json.dumps(scene.to_dict()))
    for table in scene.tables[:1]:
        if format == "csv":
            print_csv(table.to_csv())
        elif format == "table":
            print_table(table.columns, table.rows)
    if svg and scene.tables:
        svg.write_text(scene.to_svg(), "utf-8")
    for note in scene.notes:
        (say if note.level in ("info", "changed") else warn)(str(note))
    for finding in scene.findings:
        say(finding)
    if scene.errors or not scene.tables:
        sys.exit(1)


@app.command
def mark(
    *files: Path,
    vectors: str | None = None,
    words: int | None = None,
    format: Literal["table", "csv"] = "table",
    trust_pickle: bool = False,
) -> None:
    """Check the FILES of answers that students handed in, against this project's exercises.

    Parameters
    ----------
    vectors
        The vectors that the site was built on, if the build named any.
    words
        The number of words that the site was built on, if the build gave one.
    format
        How to print the marks.
    trust_pickle
        Open pickles, such as gensim's .kv and .model files, which can run any code.
    """
    from wordspace.site.marking import mark

    if not files:
        raise InputError("Name a file or more, as in: wordspace mark answers/*.json")
    site = SiteOptions(vectors=vectors, words=words, trust_pickle=trust_pickle)
    marks, refusals = mark(files, site.for_folder(None))
    if format == "csv":
        print_csv(marks.to_csv())
    elif marks.rows:
        print_table(marks.columns, marks.rows)
    for refusal in refusals:
        complain(refusal)
    if refusals:
        sys.exit(1)


def _project_in(folder: Path) -> Path:
    """A project can be named by its own folder, or by anything in its content/."""
    project = find_project(folder) if folder.exists() else None
    if project == folder:
        return folder
    if project is None or not folder.resolve().is_relative_to(project / "content"):
        place = "here" if folder == Path() else f"in {folder}"
        raise InputError(f"There is no content/article.md {place}. Try: wordspace new DIR")
    return project


def _named_values(settings: list[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        name = name.strip()
        if not (name and equals):
            raise InputError(f"Give an option as NAME=VALUE, not “{setting}”.")
        if name in values:
            raise InputError(f"The option {name} is given twice.")
        if name in ("text", "space", "view"):
            raise InputError(f"An option or a slot cannot be called “{name}” here.")
        values[name] = value
    return values


def _space_for(
    text: str, option_values: str, vectors: str | None, words: int | None, trust_pickle: bool
) -> Space:
    """Rarer words are read only if the text or an option may name one."""
    from wordspace.language.items import possible_items, typed_items
    from wordspace.language.ready_axes import ready_axes, ready_words
    from wordspace.sources.source import Source, default_name
    from wordspace.vectors.packed import SIZES

    name = vectors or default_name(find_project(Path()) or Path())
    if name in MODEL_SETS:
        return api.load(name, words)
    if words is None and Source.typed_here(name).is_set:
        words = SIZES[-1]
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: warn(str(message))
        space = api.load(name, words, trust_pickle=trust_pickle)
        named = typed_items(text) | possible_items(option_values)
        for axis in ready_axes().keys() & {item.lower() for item in named}:
            named.update(ready_words(axis))
        if len(space) != words or all(item in space for item in named):
            return space
        rare = named | possible_items(text)
        return api.load(name, words, keep=rare, trust_pickle=trust_pickle)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. A mistake in what it was given ends it with a message, and no traceback."""
    # Most of what a command allocates is imported code, which the collector would scan in vain.
    gc.set_threshold(100_000)
    escape_what_cannot_be_encoded()
    try:
        app(arguments, print_error=False, exit_on_error=False)
    except (InputError, OSError, CycloptsError) as error:
        complain(error)
        sys.exit(1)
