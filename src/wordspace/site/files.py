"""The files of a site, gathered before any is written."""

import hashlib
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wordspace.browser.site import Download
from wordspace.sources.cache import cached_bytes, digest, file_sha256

ASSETS = "assets/"

# Below this size, reading a file is quicker than looking its checksum up.
_SMALL_BYTES = 500_000


class Contents(NamedTuple):
    """What a file holds. A large one is read only if the site lacks it."""

    sha256: str
    read: Callable[[], bytes]


class SiteFiles(dict[str, Contents]):
    """Contents by their path in the site."""

    def add(self, path: str, data: bytes) -> None:
        """Add a file whose address stays the same when it changes."""
        self[path] = Contents(hashlib.sha256(data).hexdigest(), lambda: data)

    def add_copy(self, path: str, source: Path) -> None:
        """The same, for a file on disk."""
        self[path] = Contents(file_checksum(source), source.read_bytes)

    def add_made(self, path: str, key: str, make: Callable[[], str]) -> None:
        """The same, for a text that `key` determines. It is not made again if the site has it."""
        read = cache(lambda: make().encode())
        checksum = cached_bytes("checksums", key, lambda: hashlib.sha256(read()).digest())
        self[path] = Contents(checksum.hex(), read)

    def add_asset(self, name: str, data: bytes) -> str:
        """Add a file under a name that changes with its contents, and return its address."""
        return self.add_download(name, data)["url"]

    def add_download(self, name: str, data: bytes) -> Download:
        """Add an asset, and return what the worker needs to show its progress and check it."""
        return self.add_known(name, len(data), hashlib.sha256(data).hexdigest(), lambda: data)

    def add_known(self, name: str, size: int, sha256: str, read: Callable[[], bytes]) -> Download:
        """The same, for an asset whose checksum is known without reading it."""
        path = PurePosixPath(name)
        address = f"{ASSETS}{path.stem}-{sha256[:10]}{path.suffix}"
        self[address] = Contents(sha256, read)
        return {"url": address, "bytes": size, "sha256": b64encode(bytes.fromhex(sha256)).decode()}


def file_checksum(path: Path) -> str:
    """A file's SHA-256. That of a large one is remembered until the file is touched."""
    status = path.stat()
    if status.st_size < _SMALL_BYTES:
        return file_sha256(path)
    key = digest(str(path.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return cached_bytes("checksums", key, lambda: bytes.fromhex(file_sha256(path))).hex()
