"""The geometry of word embeddings: analogies, subspaces, steering and cultural axes."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordspace.api import load, load_view, ready_pairs, run
from wordspace.drawn import Scene
from wordspace.errors import InputError, MissingWords
from wordspace.geometry.axes import Axis
from wordspace.geometry.space import Space
from wordspace.vectors.embedding import Embedding, Found

if TYPE_CHECKING:
    from wordspace.models.language_model import LanguageModel
    from wordspace.models.steering import Direction
    from wordspace.sources.models import load_model

# Most programs use no model, so these are imported when they are first asked for.
_FOR_MODELS = {
    "Direction": "wordspace.models.steering",
    "LanguageModel": "wordspace.models.language_model",
    "load_model": "wordspace.sources.models",
}

__all__ = [
    "Axis",
    "Direction",
    "Embedding",
    "Found",
    "InputError",
    "LanguageModel",
    "MissingWords",
    "Scene",
    "Space",
    "load",
    "load_model",
    "load_view",
    "ready_pairs",
    "run",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _FOR_MODELS:
            raise AttributeError(f"module 'wordspace' has no attribute {name!r}")
        return getattr(import_module(_FOR_MODELS[name]), name)
