"""Every word that a reader sees, by key. A site can put its own words in place of the English."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TypeAlias

# By dotted key. One that counts things has the two entries KEY.one and KEY.other.
Wording: TypeAlias = Mapping[str, str]

ENGLISH_FILE = Path(__file__).with_name("english.toml")

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_in_use: list[Wording] = []


def worded(key: str, /, **values: object) -> str:
    """The text for a key, with each `{name}` filled in. A value named `count` picks the plural."""
    wording = current()
    if key not in wording:
        key += ".one" if values.get("count") == 1 else ".other"
    text = wording[key]
    if "{" not in text:
        return text
    return _PLACEHOLDER.sub(lambda found: _written(values[found[1]]), text)


def grouped(count: int) -> str:
    """A whole number with its thousands set apart, as the wording in use does it."""
    return f"{count:,}".replace(",", current()["site.thousands"])


def current() -> Wording:
    """The wording in use."""
    return _in_use[-1] if _in_use else english()


@contextmanager
def using(wording: Wording) -> Iterator[None]:
    """Puts a complete wording in use for the length of a `with` block."""
    _in_use.append(wording)
    try:
        yield
    finally:
        _in_use.pop()


@cache
def english() -> Wording:
    """Wordspace's own wording."""
    return read(ENGLISH_FILE.read_text("utf-8"))


def read(toml: str) -> dict[str, str]:
    """The entries of a wording file, by dotted key."""
    import tomllib  # The browser is handed its wording, and ships no TOML reader.

    return dict(_flattened(tomllib.loads(toml), ""))


def _flattened(table: Mapping[str, object], prefix: str) -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from _flattened(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, str(entry)


def _written(value: object) -> str:
    return grouped(value) if isinstance(value, int) else str(value)
