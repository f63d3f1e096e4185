"""Builds the article from this checkout, or from an earlier one to compare it with."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from wordspace.paths import cache_folder

ROOT = Path(__file__).parents[1]
_DOWNLOADS = ("deno", "downloads", "sets")


def checkout_of(revision_or_folder, into):
    """A folder as it is, or else a git revision unpacked into another."""
    if Path(revision_or_folder).is_dir():
        return Path(revision_or_folder).resolve()
    archive = subprocess.check_output(["git", "archive", revision_or_folder], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(into, filter="data")
    return into


def build(checkout, out, *options, project=None, **environment):
    command = [sys.executable, "-c", "from wordspace.cli import main; main()", "build"]
    subprocess.run(
        [*command, "--vectors", "glove", "--out", out, *options],
        cwd=project or checkout,
        env={**os.environ, "PYTHONPATH": str(checkout / "src"), **environment},
        check=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


def first_page_alone(into):
    """A project with this checkout's article. Its other pages are there only to be linked to."""
    shutil.copytree(ROOT / "content", into / "content")
    for page in (into / "content").glob("*.md"):
        if page.name != "article.md":
            page.write_text(f"---\ntitle: {page.stem}\n---\n")
    return into


def first_build_seconds(checkout, *options, project=None):
    """With its downloads and packed vectors at hand, and nothing computed."""
    with tempfile.TemporaryDirectory() as cache:
        for name in _DOWNLOADS:
            Path(cache, name).symlink_to(cache_folder(name))
        start = time.perf_counter()
        build(checkout, Path(cache, "site"), *options, project=project, WORDSPACE_CACHE=cache)
        return time.perf_counter() - start
