"""Puts off the import of NumPy's readers and writers of files until one is called."""

from collections.abc import Callable
from importlib import import_module

__all__: list[str] = []


def __getattr__(name: str) -> Callable[..., object]:
    if name.startswith("__"):
        raise AttributeError(name)

    def call(*arguments: object, **named: object) -> object:
        return getattr(import_module(f"{__name__}_itself"), name)(*arguments, **named)

    return call
