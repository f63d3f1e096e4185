"""Runs inside Pyodide, and finds the tables of CPython's Chinese, Japanese and Korean codecs.

They take 180 kB of the compressed WebAssembly. A site ships none of the modules that read them,
unless an author's view names such an encoding, so the build fills them with zeros.
"""

import importlib
import struct
import sys
from base64 import b64encode
from collections.abc import Iterator
from typing import Any

_MODULES = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
# As in CPython's Modules/cjkcodecs/cjkcodecs.h. A map has a name and two indexes. Each row of an
# index points at the two-byte entries for a range of characters.
_MAP = struct.Struct("<III")
_ROW = struct.Struct("<IBBxx")
_ROWS = 256


def unused_tables() -> list[str]:
    """Their bytes in base64, or nothing if a module that has been imported reads them."""
    if any(name in sys.modules for name in _MODULES):
        return []
    emscripten = importlib.import_module("pyodide_js")._module
    tables = []
    for capsule in _maps():
        address = emscripten._PyCapsule_GetPointer(
            id(capsule), emscripten._PyCapsule_GetName(id(capsule))
        )
        _, *indexes = _MAP.unpack(_read(emscripten, address, address + _MAP.size))
        tables += [_table(emscripten, index) for index in indexes if index]
    return [b64encode(table).decode() for table in tables]


def _maps() -> Iterator[object]:
    for module in map(importlib.import_module, _MODULES):
        for name, capsule in vars(module).items():
            # The small map of pairs of characters has another layout.
            if name.startswith("__map_") and not name.endswith("_pair"):
                yield capsule


def _table(emscripten: Any, index: int) -> bytes:
    rows = _ROW.iter_unpack(_read(emscripten, index, index + _ROWS * _ROW.size))
    spans = [(start, start + 2 * (last - first + 1)) for start, first, last in rows if start]
    return _read(emscripten, min(spans)[0], max(spans)[1])


def _read(emscripten: Any, start: int, end: int) -> bytes:
    data: bytes = emscripten.HEAPU8.subarray(start, end).to_bytes()
    return data
