"""The scripts with which a browser runs a model. Only a site that has a model fetches them."""

from pathlib import Path
from typing import Literal

from wordspace.paths import STATIC
from wordspace.sources.cache import cached_bytes, digest, source_digest
from wordspace.toolchain.deno import Packages, run_script

_PACKAGES = Packages(STATIC / "models" / "packages", cache="deno-models")

FileName = Literal["onnxruntime.js", "onnxruntime.wasm", "tokenizers.js", "apache-licence.txt"]

# Each as a package, and a path from the folder of that package's main script.
_SOURCES: dict[FileName, tuple[str, str]] = {
    "onnxruntime.js": ("onnxruntime-web", "ort.wasm.bundle.min.mjs"),
    "onnxruntime.wasm": ("onnxruntime-web", "ort-wasm-simd-threaded.wasm"),
    "tokenizers.js": ("@huggingface/tokenizers", "tokenizers.min.mjs"),
    "apache-licence.txt": ("@huggingface/tokenizers", "../LICENSE"),
}


def runtime_key() -> str:
    """Changes with the files."""
    return digest(source_digest(_PACKAGES.folder, Path(__file__)))


def runtime_file(name: FileName) -> bytes:
    """A file as its makers released it."""

    def read() -> bytes:
        package, path = _SOURCES[name]
        main = Path(run_script("locate", [package], _PACKAGES)[package])
        return (main.parent / path).read_bytes()

    return cached_bytes("model-runtime", digest(name, runtime_key()), read)
