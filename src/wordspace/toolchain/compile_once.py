"""The `sitecustomize` of the Pyodide that runs `trim.py`, where compiling is most of the work.

An import from a zip compiles a module twice, and shipping it would compile it a third time.
"""

import zipimport
from importlib.machinery import SourceFileLoader
from types import CodeType

_compiled: dict[bytes, CodeType] = {}


def code_of(source: bytes) -> CodeType:
    if source not in _compiled:
        _compiled[source] = compile(source, "", "exec", dont_inherit=True, optimize=2)
    return _compiled[source]


if __name__ == "sitecustomize":
    setattr(zipimport, "_compile_source", lambda _path, source: code_of(source))  # noqa: B010
    setattr(SourceFileLoader, "source_to_code", lambda _, source, _path: code_of(source))  # noqa: B010
