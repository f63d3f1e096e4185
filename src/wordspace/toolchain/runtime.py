"""The Python that readers download: Pyodide, NumPy and this package, trimmed to what is used."""

import hashlib
import json
import os
import sys
import tempfile
import zipfile
from base64 import b64decode
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict

from wordspace.paths import PACKAGE, STATIC
from wordspace.sources.cache import cached_bytes, cached_json, digest, source_digest
from wordspace.terminal import say
from wordspace.toolchain import imports, stand_ins
from wordspace.toolchain.archives import compressed, compressed_quickly, joined, zipped
from wordspace.toolchain.deno import package_folder, run_script
from wordspace.toolchain.imports import Use
from wordspace.toolchain.needs import needs, shipped_path
from wordspace.toolchain.numpy_wheel import NUMPY, numpy_wheel
from wordspace.toolchain.snapshot import take_snapshot
from wordspace.toolchain.unused_exports import without_unused_exports

if TYPE_CHECKING:
    from wordspace.toolchain.trim import Libraries

FileName = Literal[
    "pyodide.js",
    "wasm.zst",
    "stdlib.zst",
    "packages.zst",
    "later.zst",
    "models.zst",
    "snapshot.zst",
]

_TRIM = Path(__file__).with_name("trim.py")
_COMPILE_ONCE = Path(__file__).with_name("compile_once.py")
_UNUSED_TABLES = Path(__file__).with_name("unused_tables.py")


class Measure(TypedDict):
    """Of a file. The checksum is in hexadecimal."""

    size: int
    sha256: str


class Contents(TypedDict):
    """What a build has to know of the runtime, short of reading its files."""

    sent: dict[FileName, Measure]
    platform: dict[str, str]
    not_importable: list[str]
    numpy_names: dict[str, list[str]]


class BrowserPython:
    """The runtime's files, and what can be imported in it.

    `also` names what an author's own code uses. Its standard modules are shipped too.
    """

    def __init__(self, also: Iterable[Use] = ()) -> None:
        every = sorted({*needs()["standard_modules"], *imports.standard_modules(also)})
        self._modules = [needs()["first_standard_modules"], every]
        own_code = source_digest(*(PACKAGE.parent / path for path in needs()["files"]))
        self._key = digest(NUMPY, self._modules, _toolchain_digest(), needs(), own_code)
        self.contents: Contents = cached_json("runtime", self._key, self._describe)

    def read(self, name: FileName) -> bytes:
        """One of the runtime's files, as it is sent."""
        if name == "snapshot.zst":
            return cached_bytes("runtime", digest(self._key, name), self._snapshot)
        parts = self._parts[name]
        return b"".join(parts if name == "pyodide.js" else map(compressed, parts))

    def has(self, use: Use) -> bool:
        """Whether a name from `also`, or one that Wordspace uses, works in the browser."""
        if use.package == "numpy":
            return self._has_in_numpy(use.name)
        if use.package == PACKAGE.name:
            innermost = imports.files_on_the_way(use.name, PACKAGE.parent)[-1]
            in_every_site = {*needs()["files"]} - {*needs()["model_files"]}
            return use.name == PACKAGE.name or shipped_path(innermost) in in_every_site
        if use.package not in sys.stdlib_module_names:
            return False
        is_replaced = {f"{use.package}.py", f"{use.package}/__init__.py"} & {*stand_ins.FOR_STDLIB}
        is_importable = imports.standard_module(use) not in self.contents["not_importable"]
        return is_importable and not is_replaced

    def _has_in_numpy(self, name: str) -> bool:
        modules = self.contents["numpy_names"]
        module, *parts = name.split(".")
        for part in parts:
            if f"{module}.{part}" not in modules:
                return part in modules[module]
            module = f"{module}.{part}"
        return True

    def _describe(self) -> Contents:
        libraries, _ = self._trimmed
        names: list[FileName] = [*self._parts, "snapshot.zst"]
        # One core is left to the figures, which are being worked out meanwhile.
        with ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1)) as pool:
            sent = dict(zip(names, pool.map(self.read, names), strict=True))
        return {
            "sent": {name: _measured(data) for name, data in sent.items()},
            "platform": _platform(),
            "not_importable": libraries["not_importable"],
            "numpy_names": libraries["numpy_names"],
        }

    @cached_property
    def _parts(self) -> dict[FileName, list[bytes]]:
        """Wordspace's own code changes far more often than the rest, so it is packed apart."""
        libraries, unused_tables = self._trimmed
        bytecode = _decoded(libraries["own"])
        wasm, script = _pyodide_for(libraries)
        first = _taken_from(bytecode, [*needs()["first_files"], *stand_ins.FOR_WORDSPACE])
        models = _taken_from(bytecode, needs()["model_files"])
        return {
            "pyodide.js": [script],
            "wasm.zst": [_blanked(wasm, unused_tables)],
            "stdlib.zst": [zipped(_decoded(libraries["at_boot"]))],
            "packages.zst": [joined(_decoded(libraries["first"])), joined(first)],
            "later.zst": [joined(_decoded(libraries["later"])), joined(bytecode)],
            "models.zst": [joined(models)],
        }

    def _snapshot(self) -> bytes:
        needed: dict[str, FileName] = {
            "glue": "pyodide.js",
            "wasm": "wasm.zst",
            "stdlib": "stdlib.zst",
            "packages": "packages.zst",
        }
        files = {part: b"".join(self._parts[name]) for part, name in needed.items()}
        return compressed_quickly(joined(take_snapshot(files, _platform())))

    @cached_property
    def _trimmed(self) -> tuple["Libraries", list[str]]:
        """The libraries, and the tables in the WebAssembly that none of them reads."""
        libraries, tables = cached_json("runtime", digest(self._key, "trimmed"), self._trim)
        return libraries, tables

    def _trim(self) -> object:
        say("Preparing Python for the browser, which is done only once.")
        own = {path: (PACKAGE.parent / path).read_text("utf-8") for path in needs()["files"]}
        own |= stand_ins.sources_of(stand_ins.FOR_WORDSPACE)
        for_numpy = stand_ins.sources_of(stand_ins.FOR_NUMPY)
        calls = [
            _call(_TRIM, "trim_libraries", *self._modules, "/numpy.whl", for_numpy, own),
            _call(_UNUSED_TABLES, "unused_tables"),
        ]
        with tempfile.TemporaryDirectory() as folder:
            stdlib = Path(folder) / "stdlib.zip"
            _write_stdlib(stdlib)
            files = {"/numpy.whl": str(numpy_wheel())}
            return run_script("runtime", {"calls": calls, "stdlib": str(stdlib), "files": files})


def _pyodide_for(libraries: "Libraries") -> tuple[bytes, bytes]:
    """Its WebAssembly and its script."""
    names = ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")
    wasm, script, loader = ((package_folder("pyodide") / name).read_bytes() for name in names)
    linked = [b64decode(data) for path, data in libraries["first"].items() if path.endswith(".so")]
    return without_unused_exports(wasm, script, loader, linked)


def _blanked(wasm: bytes, tables: list[str]) -> bytes:
    """With zeros in place of each table that it holds just once."""
    blanked = bytearray(wasm)
    for encoded in tables:
        # The file leaves out runs of zeros, and so any that a table starts or ends with.
        table = b64decode(encoded).strip(b"\0")
        start = wasm.find(table)
        if start >= 0 and wasm.find(table, start + 1) < 0:
            blanked[start : start + len(table)] = bytes(len(table))
    return bytes(blanked)


def _platform() -> dict[str, str]:
    lock = json.loads((package_folder("pyodide") / "pyodide-lock.json").read_bytes())
    platform: dict[str, str] = lock["info"]
    return platform


def _taken_from(bytecode: dict[str, bytes], sources: list[str]) -> dict[str, bytes]:
    return {f"{path}c": bytecode.pop(f"{path}c") for path in sources}


def _measured(data: bytes) -> Measure:
    return {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()}


def _toolchain_digest() -> str:
    """With the tools' versions, since the checksums of what they make are cached."""
    code = [Path(__file__).parent, STATIC / "deno.lock", STATIC / "build", STATIC / "worker"]
    return digest(source_digest(*code), version("deno"), version("zstandard"))


def _call(script: Path, function: str, *arguments: object) -> dict[str, object]:
    return {"script": script.read_text("utf-8"), "name": function, "arguments": arguments}


def _write_stdlib(path: Path) -> None:
    replacements = stand_ins.sources_of(stand_ins.FOR_STDLIB)
    original = package_folder("pyodide") / "python_stdlib.zip"
    with zipfile.ZipFile(original) as library, zipfile.ZipFile(path, "w") as copy:
        copy.writestr("sitecustomize.py", _COMPILE_ONCE.read_bytes())
        copy.writestr("_colorize_itself.py", library.read("_colorize.py"))
        for name in library.namelist():
            copy.writestr(name, replacements.get(name) or library.read(name))


def _decoded(files: dict[str, str]) -> dict[str, bytes]:
    return {path: b64decode(encoded) for path, encoded in files.items()}
