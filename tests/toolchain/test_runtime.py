"""What the browser's Python holds, which follows from imports."""

import hashlib
import io
import subprocess

import numpy as np
import pytest
import zstandard
from deno import find_deno_bin

from wordspace.paths import PACKAGE
from wordspace.toolchain.archives import compressed_quickly
from wordspace.toolchain.deno import package_folder
from wordspace.toolchain.imports import Use, standard_modules, uses_in
from wordspace.toolchain.needs import needs
from wordspace.toolchain.runtime import BrowserPython

SOURCE = """\
import os.path
from typing import TYPE_CHECKING
import numpy as np
from numpy import linalg as la
if TYPE_CHECKING:
    import pandas
def read(data):
    from xml.dom import minidom
    return np.ones(3).sum(), la.svd, data.decode("UTF-16"), data.size
"""


def test_uses_are_found_with_their_lines():
    assert uses_in(SOURCE) == [
        ("os.path", 1),
        ("typing.TYPE_CHECKING", 2),
        ("numpy", 3),
        ("numpy.linalg", 4),
        ("xml.dom.minidom", 8),
        ("encodings.utf_16", 9),
        ("numpy.linalg.svd", 9),
        ("numpy.ones", 9),
    ]
    assert standard_modules(uses_in(SOURCE)) == [
        "encodings.utf_16",
        "os",
        "typing",
        "xml.dom.minidom",
    ]


def files_in(name):
    archive = zstandard.open(io.BytesIO(BrowserPython().read(name))).read()
    files = {}
    while archive:
        line, _, archive = archive.partition(b"\n")
        size, path = line.decode().split()
        files[path] = archive[: int(size)]
        archive = archive[int(size) :]
    return files


def test_lazy_imports_are_shipped_later_and_the_builder_is_not():
    first, later = {*files_in("packages.zst")}, {*files_in("later.zst")}
    assert {"numpy/__init__.pyc", "wordspace/figures/views/plot.pyc"} <= first
    assert {"csv.pyc", "zipfile/__init__.pyc", "wordspace/vectors/formats/text.pyc"} <= later
    assert "wordspace/figures/views/weat.pyc" in later
    paths = first | later
    assert not {"wordspace/figures/views/price.pyc", "wordspace/geometry/accuracy.pyc"} & paths
    builder = tuple(
        f"wordspace/{part}" for part in ("site", "sources", "toolchain", "api", "models")
    )
    assert not [path for path in paths if path.startswith(builder)]


def test_shipped_code_uses_nothing_that_is_trimmed_from_numpy():
    python = BrowserPython()
    trimmed = [
        (path, use)
        for path in needs()["files"]
        for use in uses_in((PACKAGE.parent / path).read_text("utf-8"))
        if use.package == "numpy"
        and not python.has(use)
        # In the browser, the reader of files turns NumPy's own away before it comes to these.
        and not use.name.startswith("numpy.lib.format.")
    ]
    assert trimmed == []


@pytest.mark.parametrize(
    ("name", "is_there"),
    [
        ("numpy.linalg.svd", True),
        ("numpy.add.reduceat", True),
        ("numpy.loadtxt", True),
        ("numpy.median", False),
        ("numpy.random.default_rng", False),
        ("numpy.lib.mixins.NDArrayOperatorsMixin", False),
        ("math.tau", True),
        ("pickle.dumps", False),
        ("asyncio", False),
        ("scipy.stats", False),
        ("wordspace.geometry.space.Space", True),
        ("wordspace.sources.cache", False),
        ("wordspace.load", False),
    ],
)
def test_what_the_browser_has(name, is_there):
    assert BrowserPython().has(Use(name, 1)) == is_there


def test_east_asian_tables_are_left_out_unless_a_view_names_such_an_encoding():
    before, after = (
        np.frombuffer(zstandard.decompress(python.read("wasm.zst")), np.uint8)
        for python in (BrowserPython(uses_in('"猫".encode("shift_jis")')), BrowserPython())
    )
    released = (package_folder("pyodide") / "pyodide.asm.wasm").read_bytes()
    # The code and the data come last.
    assert before.tobytes().endswith(released[-9_000_000:])
    assert 400_000 < (before != after).sum() < 700_000
    assert not after[before != after].any()


def test_pyodide_keeps_every_export_that_numpy_imports_and_loses_most_others(tmp_path):
    def names(kind, wasm):
        (tmp_path / "module").write_bytes(wasm)
        module = "new WebAssembly.Module(Deno.readFileSync('module'))"
        script = f"for (const {{ name }} of WebAssembly.Module.{kind}({module})) console.log(name)"
        return set(subprocess.check_output([find_deno_bin(), "eval", script], cwd=tmp_path).split())

    released = names("exports", (package_folder("pyodide") / "pyodide.asm.wasm").read_bytes())
    kept = names("exports", zstandard.decompress(BrowserPython().read("wasm.zst")))
    libraries = [data for path, data in files_in("packages.zst").items() if path.endswith(".so")]
    imported = released & {name for library in libraries for name in names("imports", library)}
    assert len(imported) > 400
    assert imported < kept < released
    assert len(kept) < len(released) / 7


def test_the_snapshot_is_the_same_on_any_machine(monkeypatch):
    python = BrowserPython()
    shipped = python.read("snapshot.zst")
    for name, value in {"TZ": "Pacific/Auckland", "LANG": "tr_TR.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("wordspace.toolchain.runtime.cached_bytes", lambda _, __, make: make())
    assert python.read("snapshot.zst") == shipped
    assert str(PACKAGE).encode() not in zstandard.decompress(shipped)


def test_checksums_follow_an_upgrade_of_the_compressor(monkeypatch):
    before = BrowserPython().contents["sent"]["wasm.zst"]
    monkeypatch.setattr("wordspace.toolchain.runtime.version", lambda name: f"a later {name}")
    monkeypatch.setattr("wordspace.toolchain.runtime.compressed", compressed_quickly)
    python = BrowserPython()
    checksum = hashlib.sha256(python.read("wasm.zst")).hexdigest()
    assert checksum == python.contents["sent"]["wasm.zst"]["sha256"] != before["sha256"]
