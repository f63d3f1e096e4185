"""Checks on what callers pass, so that each mistake is an InputError that names its cause."""

from collections.abc import Iterable, Mapping, Set
from math import isfinite
from numbers import Integral, Real
from typing import Literal, TypeAlias

import numpy as np

from wordspace.errors import InputError
from wordspace.vectors.block import Floats

Pair: TypeAlias = tuple[str, str]
Missing: TypeAlias = Literal["raise", "skip"]

_LONGEST_SHOWN = 60

# The usual types come first, since a check against an abstract one is many times slower.
_WHOLE = (int, Integral)
_REAL = (int, float, Real)
_ITERABLE = (list, tuple, Iterable)


def whole_number(name: str, value: object, least: int | None = None) -> int:
    """A Python or NumPy integer, and not a bool or a float."""
    if isinstance(value, bool) or not isinstance(value, _WHOLE):
        raise InputError(f"{name} must be a whole number, not {shown(value)}.")
    if least is not None and int(value) < least:
        raise InputError(f"{name} must be at least {least}, not {value}.")
    return int(value)


def finite_number(name: str, value: object) -> float:
    """A real number that is neither NaN nor infinite."""
    if not isinstance(value, _REAL) or not isfinite(value):
        raise InputError(f"{name} must be a finite number, not {shown(value)}.")
    return float(value)


def flag(name: str, value: object) -> bool:
    """True or False, since text such as "no" would count as true."""
    if not isinstance(value, (bool, np.bool_)):
        raise InputError(f"{name} must be True or False, not {shown(value)}.")
    return bool(value)


def confidence_level(value: object) -> float:
    """A share strictly between 0 and 1."""
    level = finite_number("level", value)
    if not 0 < level < 1:
        raise InputError(f"level must lie between 0 and 1, such as 0.95, not {value}.")
    return level


def skips(missing: object) -> bool:
    """Whether `missing` asks to go on without unknown words."""
    if not isinstance(missing, str) or missing not in ("raise", "skip"):
        raise InputError(f'missing must be "raise" or "skip", not {shown(missing)}.')
    return missing == "skip"


def text(value: object) -> str:
    """One word or phrase."""
    if not isinstance(value, str):
        raise InputError(f"A word must be text, not {shown(value)}.")
    return str(value)


def word_list(words: object) -> list[str]:
    """Any flat collection of words, such as a list or a column of a DataFrame."""
    if isinstance(words, str):
        raise InputError(f"Give a list of words, such as [{shown(words)}], not one string.")
    if not isinstance(words, _ITERABLE) or getattr(words, "ndim", 1) != 1:
        raise InputError(f"Give a list of words, not {shown(words)}.")
    return [text(word) for word in words]


def tuples(rows: object, size: int, wanted: str) -> list[tuple[object, ...]]:
    """Rows of one size, from a list, an array, a DataFrame, or the items of a dict or a Series."""
    if getattr(rows, "ndim", None) == 2:
        rows = np.asarray(rows, object).tolist()
    elif hasattr(rows, "items"):
        rows = rows.items()
    if isinstance(rows, str) or not isinstance(rows, _ITERABLE):
        raise InputError(f"Give {wanted}, not {shown(rows)}.")
    found = []
    for row in rows:
        cells = row if isinstance(row, tuple) else _cells_of(row)
        if len(cells) != size:
            raise InputError(f"Give {wanted}. One of them is {shown(row)}.")
        found.append(cells)
    if not found:
        raise InputError(f"Give {wanted}.")
    return found


def _cells_of(row: object) -> tuple[object, ...]:
    """Nothing, unless the row has an order."""
    if isinstance(row, Iterable) and not isinstance(row, str | Set | Mapping):
        return tuple(row)
    return ()


def pair_list(pairs: object) -> list[Pair]:
    """One or more pairs of words."""
    rows = tuples(pairs, 2, 'one or more pairs of words, such as [("she", "he")]')
    return [(text(first), text(second)) for first, second in rows]


def finite_vectors(values: object, dimensions: int, allow_rows: bool = False) -> Floats:
    """One vector as floats or, if allowed, a matrix with a vector in each row."""
    refusal = f"Give a vector{', or rows,' if allow_rows else ''} of {dimensions} finite numbers."
    try:
        numbers = np.asarray(values, float)
    except (TypeError, ValueError) as error:
        raise InputError(refusal) from error
    fits = numbers.shape[-1:] == (dimensions,) and numbers.ndim <= (2 if allow_rows else 1)
    if not (fits and np.isfinite(numbers).all()):
        raise InputError(refusal)
    return numbers


def shown(value: object) -> str:
    """A value as a message quotes it: itself if it is short, or else its type."""
    written = repr(value)
    is_short = len(written) <= _LONGEST_SHOWN and "\n" not in written
    return written if is_short else f"this {type(value).__name__}"
