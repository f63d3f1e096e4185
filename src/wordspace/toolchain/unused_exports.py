"""Takes out of Pyodide the exports that nothing here uses, which are nine in ten.

As Python starts, the linker would give each one an object, an address and a name in a table.
"""

import re
from collections.abc import Iterable, Iterator

_HEADER_BYTES = 8
_IMPORTS, _EXPORTS = 2, 7
# How Emscripten's script gives an export a variable, and the list that declares them all.
_BINDING = re.compile(rb'(?<=[;{])_(\w+)=Module\["_\1"\]=wasmExports\["\1"\](?:\.value>>>0)?;')
_DECLARED = re.compile(rb"(?<=[;}]var )_[\w,]+(?=;function assignWasmExports)")


def without_unused_exports(
    wasm: bytes, script: bytes, loader: bytes, libraries: Iterable[bytes]
) -> tuple[bytes, bytes]:
    """Pyodide's WebAssembly and its script, given the loader and the libraries that use them."""
    imported = b"".join(dict(_sections(library))[_IMPORTS] for library in libraries)
    named = set(re.findall(rb"\w+", _DECLARED.sub(b"", _BINDING.sub(b"", script)) + loader))
    sections = dict(_sections(wasm))
    exports = dict(_exports(sections[_EXPORTS]))
    unused = {name for name in exports if not ({name, b"_" + name} & named or name in imported)}
    kept = [export for name, export in exports.items() if name not in unused]
    sections[_EXPORTS] = _number(len(kept)) + b"".join(kept)
    parts = (bytes([kind]) + _number(len(content)) + content for kind, content in sections.items())
    return wasm[:_HEADER_BYTES] + b"".join(parts), _script_without(unused, script)


def _script_without(unused: set[bytes], script: bytes) -> bytes:
    def still_declared(declared: re.Match[bytes]) -> bytes:
        return b",".join(name for name in declared[0].split(b",") if name[1:] not in unused)

    script = _BINDING.sub(lambda binding: b"" if binding[1] in unused else binding[0], script)
    return _DECLARED.sub(still_declared, script)


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each one's name, and the whole of it: that name, a byte for its kind, and an index."""
    _, start = _read_number(section, 0)
    while start < len(section):
        length, name_start = _read_number(section, start)
        _, end = _read_number(section, name_start + length + 1)
        yield section[name_start : name_start + length], section[start:end]
        start = end


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = _HEADER_BYTES
    while at < len(wasm):
        length, start = _read_number(wasm, at + 1)
        yield wasm[at], wasm[start : start + length]
        at = start + length


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """A number in LEB128, and where it ends."""
    if data[at] < 128:
        return data[at], at + 1
    rest, end = _read_number(data, at + 1)
    return data[at] % 128 + 128 * rest, end


def _number(value: int) -> bytes:
    rest, low = divmod(value, 128)
    return bytes([low + 128]) + _number(rest) if rest else bytes([low])
