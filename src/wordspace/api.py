"""The functions behind `wordspace.load` and `wordspace.run`."""

import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from wordspace.drawn import Scene
from wordspace.errors import InputError
from wordspace.figures import registry
from wordspace.figures import run as figures
from wordspace.figures.request import FigureRequest, OptionValue
from wordspace.figures.view import View
from wordspace.geometry.arguments import flag, shown, whole_number, word_list
from wordspace.geometry.space import Pair, Space
from wordspace.language.ready_axes import ready_axes
from wordspace.models.sets import MODEL_SETS
from wordspace.vectors.formats.batches import checked, to_table
from wordspace.vectors.formats.objects import read_object
from wordspace.vectors.table import Table


def load(
    source: str | os.PathLike[str] | Any = "glove",
    words: int | None = None,
    *,
    keep: Iterable[str] = (),
    trust_pickle: bool = False,
) -> Space:
    """Read word vectors.

    Parameters
    ----------
    source
        A set's name ("glove", "gpt2", "minilm"); the path of a vectors file, a table, a NumPy file
        or a packed folder; a Hugging Face model's name or folder; `(words, matrix)`; a dict from
        words to vectors; a DataFrame; or gensim's KeyedVectors. Frequent words come first.
    words
        Keep only this many of the first words.
    keep
        Rarer words or phrases to have as well. Those that the source lacks are passed over.
    trust_pickle
        Open a pickle, such as gensim's .kv and .model files. A pickle can run any code.

    Returns
    -------
    Space
        The vectors at unit length. A row that is left out, such as a repeat, gives a warning.

    Examples
    --------
    >>> load("gpt2", words=5000, keep=["nurse"])
    <Space GPT-2: 5,001 words, 100 dimensions>
    >>> load({"owl": [1, 0], "fox": [3, 4]}).vector("fox").round(1)
    array([0.6, 0.8])
    """
    count = None if words is None else whole_number("words", words, least=1)
    rare = word_list([keep] if isinstance(keep, str) else keep)
    if isinstance(source, str) and source in MODEL_SETS:
        if count or rare:
            raise InputError(f"{source} computes its vectors, so it has no list of words to cut.")
        from wordspace.sources.models import load_model_set

        return load_model_set(source)
    table = _read(source, None if rare else count, flag("trust_pickle", trust_pickle))
    if count is None or not rare:
        return Space(table)
    from wordspace.browser.rare_words import words_meant

    return Space(table.head(count, words_meant(rare, table)))


def run(
    text: str, space: Space | Sequence[Space], view: str | View = "plot", **options: OptionValue
) -> Scene:
    """Work out text in the Explore language.

    Parameters
    ----------
    text
        Lines of the language. A mistake in one line spares the others, and is in `scene.errors`.
    space
        The vectors, or a list of spaces for the view "series".
    view
        The name of a built-in view, or one from `load_view`.
    **options
        The view's own options, and values for slots such as `{name}` in the text.

    Returns
    -------
    Scene
        The figure's numbers and notes. It can draw and save itself.

    Examples
    --------
    >>> run("? man : woman :: king", load("gpt2")).answers[0].matches[0][0]
    'queen'
    """
    from wordspace.sources.surveys import cached_survey

    spaces = list(space) if isinstance(space, list | tuple) else [space]
    checked_spaces = [each for each in spaces if isinstance(each, Space)]
    if not isinstance(text, str) or not spaces or len(checked_spaces) < len(spaces):
        raise InputError("Give the text first, then a space from wordspace.load.")
    if not isinstance(view, str | View):
        raise InputError("Give the view's name, or a view from wordspace.load_view.")
    first, *others = checked_spaces
    own_views = {view.name: view} if isinstance(view, View) else {}
    name = view.name if isinstance(view, View) else view
    request: FigureRequest = {"text": text, "view": name, "options": options}
    scene = figures.run(request, first, others=others, own_views=own_views, surveyor=cached_survey)
    return Scene(scene, checked_spaces)


def load_view(path: str | os.PathLike[str]) -> View:
    """Run a Python file that declares a view, such as content/views/lengths.py.

    Returns
    -------
    View
        To pass to `run` as its `view`.
    """
    try:
        source = Path(path).read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError, TypeError) as error:
        raise InputError(f"Cannot read a view from {path!r}: {error}") from error
    return registry.load_view(source, os.fspath(path))


def ready_pairs(name: str) -> list[Pair]:
    """The model-chosen pairs of a ready-made axis.

    Parameters
    ----------
    name
        "gender", "affluence", "education", "cultivation", "status", "morality" or "age".

    Returns
    -------
    list of (str, str)
        The first word of each pair lies towards the axis's high end.

    Examples
    --------
    >>> ready_pairs("affluence")[0]
    ('rich', 'poor')
    """
    axis = ready_axes().get(str(name).lower())
    if axis is None:
        raise InputError(f"The ready-made axes are {', '.join(ready_axes())}, not “{name}”.")
    return list(axis.pairs)


def _read(source: object, limit: int | None, trust_pickle: bool) -> Table:
    from wordspace.sources.source import Source

    if not isinstance(source, str | os.PathLike):
        name = "KeyedVectors" if hasattr(source, "index_to_key") else "your vectors"
        return to_table(checked(read_object(source, _warn), limit, _warn), name)
    try:
        if isinstance(source, os.PathLike) and Path(source).exists():
            # Path("./glove") reads as "glove", which is the name of a set.
            source = Path(source).absolute()
        return Source.typed_here(os.fspath(source), limit, trust_pickle).table(_warn)
    except OSError as error:
        raise InputError(f"Cannot load {shown(source)}: {error.strerror or error}.") from error


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)
