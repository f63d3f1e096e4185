"""Results kept on disk under a digest of everything that went into them, code included.

Each entry starts with its own checksum, so a damaged one counts as absent and is made again.
"""

import hashlib
import json
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from wordspace.paths import cache_folder, cache_root

_CHECKSUM_BYTES = 32


def digest(*parts: object) -> str:
    """A name for JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


@cache
def source_digest(*paths: Path) -> str:
    """A name for the contents of these files, and of all files below these folders."""
    state = hashlib.sha256()
    for path in paths:
        for file in _source_files(path):
            state.update(file.name.encode() + file.read_bytes())
    return state.hexdigest()


def _source_files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir() and path.name != "__pycache__":
        for name in sorted(entry.name for entry in path.iterdir()):
            yield from _source_files(path / name)


def cached_bytes(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """The entry under `key` in the cache's folder `kind`, from `make` if there is no whole one."""
    data = read_entry(kind, key)
    if data is None:
        data = make()
        write_entry(kind, key, data)
    return data


def cached_json(kind: str, key: str, make: Callable[[], Any]) -> Any:
    """Like `cached_bytes`, for a value that JSON can hold."""
    return json.loads(cached_bytes(kind, key, lambda: json.dumps(make()).encode()))


def cached_measure(kind: str, key: str, read: Callable[[], bytes]) -> tuple[int, str]:
    """The size and checksum of data that `key` determines, which is read only the first time."""

    def measure() -> tuple[int, str]:
        data = read()
        return len(data), hashlib.sha256(data).hexdigest()

    size, checksum = cached_json(kind, key, measure)
    return size, checksum


def file_sha256(path: Path) -> str:
    """The file's checksum, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_entry(kind: str, key: str) -> bytes | None:
    """What `write_entry` stored, or None if it is absent or damaged."""
    try:
        stored = cache_root().joinpath(kind, _entry_name(key)).read_bytes()
    except FileNotFoundError:
        return None
    checksum, data = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return data if hashlib.sha256(data).digest() == checksum else None


def write_entry(kind: str, key: str, data: bytes) -> None:
    """Store data in place of any earlier entry."""
    write_whole(cache_folder(kind) / _entry_name(key), hashlib.sha256(data).digest() + data)


def write_whole(path: Path, data: bytes) -> None:
    """Write so that an interruption leaves the old file or the new one, never a part."""
    _remove_partials_once(path.parent)
    partial = path.with_name(f".{path.name}.{threading.get_native_id()}.partial")
    try:
        while True:
            partial.write_bytes(data)
            # Another run that starts just now takes the file for a leftover.
            with suppress(FileNotFoundError):
                partial.replace(path)
                return
    finally:
        partial.unlink(missing_ok=True)


def remove_partials(folder: Path) -> None:
    """Remove what `write_whole` left in a folder when its process was killed."""
    for partial in folder.glob(".*.[0-9]*.partial"):
        with suppress(OSError):
            partial.unlink()


_remove_partials_once = cache(remove_partials)


def _entry_name(key: str) -> str:
    return f"{key}.entry"
