"""Runs the JavaScript half of the build in Deno, which also fetches the pinned npm packages."""

import json
import os
import subprocess
import threading
from base64 import b64decode
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from deno import find_deno_bin

from wordspace.errors import DownloadError, InputError
from wordspace.paths import STATIC, cache_folder
from wordspace.sources.cache import cached_json, digest, read_entry, source_digest, write_entry


class Packages(NamedTuple):
    """A folder with a deno.json and its lock, and the cache's folder for what they name."""

    folder: Path
    cache: str


_EVERY_SITES = Packages(STATIC, cache="deno")
# With inlining, V8 optimizes Pyodide over and over, for longer than a build step runs.
_V8_FLAGS = "--no-wasm-inlining"
_installing = threading.Lock()


class Inventory(TypedDict):
    """The packages as they were just after an install. Deno itself never checks them again."""

    lock: str
    sizes: dict[str, int]


def run_script(name: str, payload: object = None, packages: Packages = _EVERY_SITES) -> Any:
    """Run `static/build/<name>.js` with JSON on standard input, and return the JSON it prints."""
    _install(packages, cache_folder(packages.cache))
    script = STATIC / "build" / f"{name}.js"
    arguments = ["--allow-all", f"--v8-flags={_V8_FLAGS}", str(script)]
    done = _deno(packages, "run", *arguments, stdin=json.dumps(payload).encode())
    if done.returncode:
        raise InputError(f"The build's {name} step failed.\n{_complaint(done)}")
    return json.loads(done.stdout)


def package_folder(name: str) -> Path:
    """Where a package named in `static/deno.json` is on disk, whole."""
    folder = cache_folder(_EVERY_SITES.cache)
    _install(_EVERY_SITES, folder)
    code = source_digest(Path(__file__), STATIC / "deno.lock", STATIC / "build")
    key = digest(code, str(folder), sorted(map(str, folder.glob("npm/*"))))
    # Some packages do not export their package.json, but each has a main file below it.
    main = Path(cached_json("packages", key, _locate_all)[name])
    return next(above for above in main.parents if (above / "package.json").is_file())


def _locate_all() -> object:
    return run_script("locate", list(json.loads((STATIC / "deno.json").read_bytes())["imports"]))


def bundle(entry: str) -> dict[str, bytes]:
    """A minified script or style sheet from `static/`, then the fonts it names, by file name."""
    return bundles(entry)[0]


def bundles(*entries: str) -> list[dict[str, bytes]]:
    """The same for several. Any that the cache lacks are made in one run."""

    @cache
    def made() -> dict[str, object]:
        paths = [str(STATIC / entry) for entry in entries]
        return dict(zip(entries, run_script("bundle", paths), strict=True))

    def files_of(entry: str) -> dict[str, bytes]:
        key = digest(entry, source_digest(STATIC), source_digest(Path(__file__)))
        files = cached_json("bundles", key, lambda: made()[entry])
        return {name: b64decode(data) for name, data in files}

    return list(map(files_of, entries))


def _install(packages: Packages, folder: Path) -> None:
    with _installing:
        _install_once(packages, folder)


@cache
def _install_once(packages: Packages, folder: Path) -> None:
    """Fetches what Deno's cache lacks, and everything afresh if part of it is lost or cut short."""
    lock = source_digest(packages.folder / "deno.lock")
    entry = read_entry(packages.cache, "inventory")
    inventory: Inventory | None = json.loads(entry) if entry else None
    is_whole = inventory is not None and inventory["sizes"].items() <= _sizes(folder).items()
    if inventory and is_whole and inventory["lock"] == lock:
        return
    done = _deno(packages, "install") if is_whole else _deno(packages, "install", "--reload")
    if done.returncode:
        raise DownloadError(
            f"The build needs the network, to get its JavaScript packages.\n{_complaint(done)}"
        )
    inventory = {"lock": lock, "sizes": _sizes(folder)}
    write_entry(packages.cache, "inventory", json.dumps(inventory).encode())


def _sizes(folder: Path) -> dict[str, int]:
    """Of every package's files. Deno's notes on each package's versions come and go."""
    return {
        f"{parent.removeprefix(str(folder))}/{name}": Path(parent, name).stat().st_size
        for parent, _, names in os.walk(folder / "npm")
        for name in names
        if name != "registry.json"
    }


def _deno(
    packages: Packages, command: str, *arguments: str, stdin: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    options = ["--frozen", "--quiet", "--config", str(packages.folder / "deno.json")]
    environment = {
        "DENO_TLS_CA_STORE": "mozilla,system",
        **os.environ,
        "DENO_DIR": str(cache_folder(packages.cache)),
        "DENO_NO_UPDATE_CHECK": "1",
        "NO_COLOR": "1",
    }
    return subprocess.run(
        [find_deno_bin(), command, *options, *arguments],
        input=stdin,
        capture_output=True,
        env=environment,
    )


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace").strip()
