"""Models that are ready to run: made from their published files once, and kept in the cache."""

import hashlib
import json
import os
from pathlib import Path
from typing import NamedTuple

from wordspace.errors import InputError
from wordspace.geometry.space import Space
from wordspace.models.language_model import LanguageModel
from wordspace.models.native import NativeRuntime
from wordspace.models.sets import MODEL_SETS
from wordspace.models.shapes import TOKENIZER_FILE
from wordspace.models.spaces import model_space
from wordspace.paths import PACKAGE, cache_folder
from wordspace.sources.cache import (
    digest,
    file_sha256,
    read_entry,
    source_digest,
    write_entry,
    write_whole,
)
from wordspace.sources.releases import RELEASES, WEIGHTS_FILE, published_file
from wordspace.terminal import say


class ModelFile(NamedTuple):
    name: str
    size: int
    sha256: str
    # When it was written. While this is unchanged, the file need not be read to be trusted.
    modified: int


class ModelFiles(NamedTuple):
    """A model that is ready to run: its tokenizer, graph and weights."""

    folder: Path
    files: list[ModelFile]


def load_model(name: str | os.PathLike[str] = "gpt2") -> LanguageModel:
    """A language model that can be run and steered. The first use downloads 550 MB.

    Parameters
    ----------
    name : str or path
        "gpt2", or a folder with GPT-2's `model.safetensors` and `tokenizer.json`.

    Examples
    --------
    >>> model = wordspace.load_model("gpt2")
    >>> model.next_tokens("The Eiffel Tower is in the city of", n=1)[0][0]
    ' Paris'
    """
    if name in ("gpt2", RELEASES["gpt2"].repository):
        folder = None
    elif isinstance(name, str | os.PathLike) and (Path(name) / WEIGHTS_FILE).is_file():
        folder = Path(name)
        published_file("gpt2", WEIGHTS_FILE, folder)  # The cache must not answer for another model.
    else:
        raise InputError(
            f"The language model is “gpt2”, or a folder with its {WEIGHTS_FILE}, not “{name}”. "
            'For sentence vectors, use wordspace.load("minilm").'
        )
    return LanguageModel(NativeRuntime(model_files("gpt2", folder).folder))


def load_model_set(name: str) -> Space:
    """The space for a name in `MODEL_SETS`."""
    return model_space(name, NativeRuntime(model_files(MODEL_SETS[name].model).folder))


def model_files(name: str, folder: Path | None = None) -> ModelFiles:
    """The files of a model in `RELEASES`. They are made if the cache has no whole copy.

    The published weights come from `folder`, from $WORDSPACE_MODELS/NAME, or from the hub.
    """
    return ready_model_files(name) or _make(name, folder)


def ready_model_files(name: str) -> ModelFiles | None:
    """The same, but None where that would mean a wait."""
    listed = read_entry("models", _key(name))
    if listed is None:
        return None
    model = ModelFiles(_cache(name), [ModelFile(*entry) for entry in json.loads(listed)])
    return model if all(_is_whole(model.folder, file) for file in model.files) else None


def _make(name: str, folder: Path | None) -> ModelFiles:
    from wordspace.models.graphs.convert import convert

    release = RELEASES[name]
    say(f"Preparing {release.title} from {release.megabytes} MB of weights, which is done once.")
    tokenizer = published_file(name, TOKENIZER_FILE, folder)
    contents = convert(name, published_file(name, WEIGHTS_FILE, folder), tokenizer)
    target = _cache(name)
    target.mkdir(exist_ok=True)
    files = []
    for file, data in contents.items():
        write_whole(target / file, data)
        modified = (target / file).stat().st_mtime_ns
        files.append(ModelFile(file, len(data), hashlib.sha256(data).hexdigest(), modified))
    write_entry("models", _key(name), json.dumps(files).encode())
    return ModelFiles(target, files)


def _key(name: str) -> str:
    code = source_digest(PACKAGE / "models" / "graphs", PACKAGE / "models" / "shapes.py")
    return f"{name}-{digest(RELEASES[name].sha256, code)}"


def _cache(name: str) -> Path:
    return cache_folder("models") / _key(name)


def _is_whole(folder: Path, file: ModelFile) -> bool:
    path = folder / file.name
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    return path.stat().st_mtime_ns == file.modified or file_sha256(path) == file.sha256
