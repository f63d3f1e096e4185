"""What the browser's Python holds, which follows from imports."""

import io

import numpy as np
import pytest
import zstandard

from wordspace.paths import PACKAGE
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


def paths_in(name):
    archive = zstandard.open(io.BytesIO(BrowserPython().read(name))).read()
    paths = set()
    while archive:
        line, _, archive = archive.partition(b"\n")
        size, path = line.decode().split()
        paths.add(path)
        archive = archive[int(size) :]
    return paths


def test_lazy_imports_are_shipped_later_and_the_builder_is_not():
    first, later = paths_in("packages.zst"), paths_in("later.zst")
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
    def wasm_of(python):
        return zstandard.decompress(python.read("wasm.zst"))

    released = (package_folder("pyodide") / "pyodide.asm.wasm").read_bytes()
    assert wasm_of(BrowserPython(uses_in('"猫".encode("shift_jis")'))) == released
    before, after = (np.frombuffer(each, np.uint8) for each in (released, wasm_of(BrowserPython())))
    assert 400_000 < (before != after).sum() < 700_000
    assert not after[before != after].any()


def test_the_snapshot_is_the_same_on_any_machine(monkeypatch):
    python = BrowserPython()
    shipped = python.read("snapshot.zst")
    for name, value in {"TZ": "Pacific/Auckland", "LANG": "tr_TR.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("wordspace.toolchain.runtime.cached_bytes", lambda _, __, make: make())
    assert python.read("snapshot.zst") == shipped
    assert str(PACKAGE).encode() not in zstandard.decompress(shipped)
