"""Puts the runtime's many files together, and compresses them, as the worker expects."""

import hashlib
import io
import zipfile
from pathlib import Path

import zstandard

from wordspace.sources.cache import cached_bytes, digest, source_digest

# A fifth smaller than the gzip that is the best a static host offers. The shorter search takes
# about a third of the time of level 19's own, for 2% more bytes.
_SMALL = zstandard.ZstdCompressionParameters.from_level(
    19,
    chain_log=20,
    hash_log=21,
    search_log=4,
    target_length=48,
    strategy=zstandard.STRATEGY_BTOPT,
)
_QUICK_LEVEL = 6


def joined(files: dict[str, bytes]) -> bytes:
    """Each file after a line with its size and path, so that two such runs make one."""
    return b"".join(f"{len(data)} {path}\n".encode() + data for path, data in files.items())


def zipped(files: dict[str, bytes]) -> bytes:
    """Stored, not deflated, since the whole compresses better than its parts."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return buffer.getvalue()


def compressed(data: bytes) -> bytes:
    """For what a reader waits for on any link. It takes about a second, and so is cached."""
    key = digest(
        hashlib.sha256(data).hexdigest(), source_digest(Path(__file__)), zstandard.__version__
    )
    compressor = zstandard.ZstdCompressor(compression_params=_SMALL)
    return cached_bytes("runtime", key, lambda: compressor.compress(data))


def compressed_quickly(data: bytes) -> bytes:
    """For what no reader waits for on a slow link."""
    return zstandard.compress(data, _QUICK_LEVEL)
