"""Adds the browser's Python to a site, with the vectors and the wording that it runs on."""

import json
import re
from collections.abc import Sequence
from functools import partial

from wordspace import wording
from wordspace.browser.site import Download, ModelSet, Runtime, Setup, Site, VectorSet
from wordspace.site.chosen_sets import AnyVectors
from wordspace.site.files import SiteFiles
from wordspace.site.model_sets import host_script
from wordspace.site.own_views import OwnViews
from wordspace.site.theme import Theme
from wordspace.sources.cache import digest
from wordspace.toolchain.deno import bundle
from wordspace.toolchain.fonts import label_metrics
from wordspace.toolchain.runtime import BrowserPython, FileName

# A key of the wording as a script writes it, or the start of one in a template.
_KEY = re.compile(r"""["'`]([a-z_]+\.[\w.]*)""")


class ShippedEngine:
    """What all of a site's pages share."""

    def __init__(self, shared: Site) -> None:
        self._shared = shared
        self.version = shared["version"]

    def for_page(self, main: AnyVectors, live: Sequence[AnyVectors]) -> Site:
        """What one page is told, given its default set and the set of each live figure."""
        main_name = main.manifest["name"]
        names = dict.fromkeys(vectors.manifest["name"] for vectors in live)
        return {
            **self._shared,
            "live": bool(live),
            "sets": sorted(self._shared["sets"], key=lambda each: each["name"] != main_name),
            "preload": sorted(names, key=lambda name: name != main_name),
        }


def ship_engine(
    files: SiteFiles,
    python: BrowserPython,
    shipped_sets: list[VectorSet | ModelSet],
    own_views: OwnViews,
    theme: Theme,
) -> ShippedEngine:
    """Adds the worker and Python to a site that has its theme and its vectors."""
    script = files[theme.script].read()
    has_models = any("model" in each for each in shipped_sets)
    if has_models:
        script += host_script()
    shared: Site = {
        "version": "",
        "live": False,
        "worker": files.add_asset("worker.js", bundle("worker.js")["worker.js"]),
        "runtime": _ship_runtime(files, python, own_views, has_models),
        "sets": shipped_sets,
        "preload": [],
        "font": theme.label_font,
        "metrics": label_metrics(),
        "wording": wording_used_by(script + bundle("head.js")["head.js"]),
    }
    return ShippedEngine({**shared, "version": digest(shared, script.decode())})


def wording_used_by(script: bytes) -> dict[str, str]:
    """The entries that a script can ask for."""
    starts = tuple(set(_KEY.findall(script.decode())))
    return {key: text for key, text in wording.current().items() if key.startswith(starts)}


def _ship_runtime(
    files: SiteFiles, python: BrowserPython, own_views: OwnViews, has_models: bool
) -> Runtime:
    def ship(name: FileName) -> Download:
        sent = python.contents["sent"][name]
        return files.add_known(name, sent["size"], sent["sha256"], partial(python.read, name))

    def ship_compressed(name: FileName) -> Download:
        return {**ship(name), "is_zstd": True}

    later = ship_compressed("later.zst")
    models = ship_compressed("models.zst") if has_models else None
    setup: Setup = {
        "wording": dict(wording.current()),
        "views": own_views.for_browser,
        "later_code": later,
        "model_code": models,
    }
    return {
        "glue": ship("pyodide.js")["url"],
        "wasm": ship_compressed("wasm.zst"),
        "stdlib": ship_compressed("stdlib.zst"),
        "packages": ship_compressed("packages.zst"),
        "snapshot": ship_compressed("snapshot.zst"),
        "later": later,
        "models": models,
        "setup": files.add_download("setup.json", json.dumps(setup).encode()),
        "platform": python.contents["platform"],
    }
