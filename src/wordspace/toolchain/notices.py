"""What `licences.txt` takes from the packages that a built site carries."""

import json
import zipfile
from pathlib import Path
from typing import TypedDict

from wordspace.paths import STATIC
from wordspace.sources.cache import cached_json, digest, source_digest
from wordspace.toolchain import stand_ins
from wordspace.toolchain.deno import package_folder
from wordspace.toolchain.numpy_wheel import NUMPY, numpy_wheel


class StandIn(TypedDict):
    """A stand-in's source, and the files that it replaces."""

    paths: list[str]
    source: str


class Notices(TypedDict):
    """The packages' own licence texts, and what has to be said of the changes made to them."""

    pyodide_version: str
    python_version: str
    stand_ins: list[StandIn]
    numpy: str
    katex: str
    comlink: str
    d3_array: str
    d3_contour: str
    zstddec: str
    open_font_licence: str


def package_notices() -> Notices:
    """For the template."""
    code = source_digest(Path(__file__), Path(stand_ins.__file__).parent, STATIC / "deno.lock")
    notices: Notices = cached_json("notices", digest(NUMPY, code), _collect)
    return notices


def _collect() -> Notices:
    pyodide = package_folder("pyodide")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    # Its first paragraph names one font's holder. The template names them all, as the fonts do.
    _, _, open_font_licence = _licence_of("@fontsource/inter").partition("\n\n")
    return {
        "pyodide_version": json.loads((pyodide / "package.json").read_bytes())["version"],
        "python_version": lock["info"]["python"],
        "stand_ins": _stand_ins(),
        "numpy": _numpy_licences(),
        "katex": _licence_of("katex"),
        "comlink": _licence_of("comlink"),
        "d3_array": _licence_of("d3-array"),
        "d3_contour": _licence_of("d3-contour"),
        "zstddec": _licence_of("zstddec"),
        "open_font_licence": open_font_licence,
    }


def _licence_of(package: str) -> str:
    return (package_folder(package) / "LICENSE").read_text("utf-8").strip()


def _numpy_licences() -> str:
    with zipfile.ZipFile(numpy_wheel()) as wheel:
        names = [name for name in wheel.namelist() if "/licenses/" in name and name[-1] != "/"]
        shipped = [name for name in names if "/random/" not in name and "/fft/" not in name]
        return "\n\n".join(wheel.read(name).decode() for name in shipped)


def _stand_ins() -> list[StandIn]:
    paths_by_source: dict[str, list[str]] = {}
    for path, source in stand_ins.sources_of(stand_ins.FOR_STDLIB | stand_ins.FOR_NUMPY).items():
        paths_by_source.setdefault(source, []).append(path)
    return [{"paths": paths, "source": source} for source, paths in paths_by_source.items()]
