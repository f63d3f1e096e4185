"""Damage to what the toolchain has downloaded. The packages come from folders and loopback."""

import base64
import hashlib
import io
import json
import shutil
import tarfile

import pytest

from wordspace.errors import DownloadError
from wordspace.toolchain import deno
from wordspace.toolchain.numpy_wheel import NUMPY, numpy_wheel

TINY = {
    "package.json": b'{"name": "tiny", "version": "1.0.0", "type": "module", "main": "index.js"}',
    "index.js": b"export default 7;",
    "font.woff2": b"glyphs",
}


@pytest.mark.parametrize("left", [b"", b"PK"])
def test_a_damaged_numpy_wheel_is_fetched_again(tmp_path, monkeypatch, left):
    whole = shutil.copy(numpy_wheel(), tmp_path / NUMPY)
    monkeypatch.setenv("WORDSPACE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    numpy_wheel().write_bytes(left)
    assert numpy_wheel().read_bytes() == whole.read_bytes()


@pytest.fixture
def registry(tmp_path, monkeypatch, serve):
    """Makes Deno's side of the build one step, which needs one package from this server."""
    server = serve(tmp_path)
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, data in TINY.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    integrity = "sha512-" + base64.b64encode(hashlib.sha512(buffer.getvalue()).digest()).decode()
    release = {
        "version": "1.0.0",
        "dist": {"tarball": f"{server.url}tiny.tgz", "integrity": integrity},
    }
    lock = {
        "version": "5",
        "specifiers": {"npm:tiny@1.0.0": "1.0.0"},
        "npm": {"tiny@1.0.0": release["dist"]},
        "workspace": {"dependencies": ["npm:tiny@1.0.0"]},
    }
    files = {
        "tiny": {"name": "tiny", "versions": {"1.0.0": release}, "dist-tags": {}},
        "deno.json": {"imports": {"tiny": "npm:tiny@1.0.0"}, "nodeModulesDir": "none"},
        "deno.lock": lock,
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    (tmp_path / "tiny.tgz").write_bytes(buffer.getvalue())
    (tmp_path / "build").mkdir()
    (tmp_path / "build" / "seven.js").write_text('import seven from "tiny"; console.log(seven);')
    monkeypatch.setattr(deno, "STATIC", tmp_path)
    monkeypatch.setenv("WORDSPACE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", server.url)
    assert next_run() == 7
    return server


def next_run():
    deno._install_once.cache_clear()
    return deno.run_script("seven", packages=deno.Packages(deno.STATIC, cache="deno"))


DAMAGE = {
    "a script deleted": lambda package: (package / "index.js").unlink(),
    "a font emptied": lambda package: (package / "font.woff2").write_bytes(b""),
    "a package deleted": shutil.rmtree,
    "the inventory deleted too": lambda package: [
        path.unlink() for path in (package / "index.js", *package.parents[4].rglob("*.entry"))
    ],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_half_deleted_deno_cache_heals(registry, tmp_path, damage):
    (package,) = (tmp_path / "cache").rglob("tiny/1.0.0")
    DAMAGE[damage](package)
    assert next_run() == 7
    assert {name: (package / name).read_bytes() for name in TINY} == TINY


def test_only_a_damaged_cache_needs_the_network(registry, tmp_path):
    registry.faults[""] = "missing"
    assert next_run() == 7
    next((tmp_path / "cache").rglob("index.js")).unlink()
    with pytest.raises(DownloadError, match="needs the network"):
        next_run()
    registry.mend()
    assert next_run() == 7
