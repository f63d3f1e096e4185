"""The models' published files: pinned, checked, and from the Hugging Face hub or a folder."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from wordspace.errors import DownloadError, InputError
from wordspace.models.shapes import GPT2, MINILM, TOKENIZER_FILE
from wordspace.sources.cache import file_sha256

WEIGHTS_FILE = "model.safetensors"


class Release(NamedTuple):
    """A model's files on the Hugging Face hub, at one commit."""

    title: str
    repository: str
    revision: str
    megabytes: int
    sha256: Mapping[str, str]


RELEASES = {
    "gpt2": Release(
        GPT2.title,
        "openai-community/gpt2",
        "607a30d783dfa663caf39e06633721c8d4cfcd7e",
        550,
        {
            TOKENIZER_FILE: "8414cab924d8b9b33013f0d221c5862f365ee9be39c5c2bfae8a5a9e970478a6",
            WEIGHTS_FILE: "248dfc3911869ec493c76e65bf2fcf7f615828b0254c12b473182f0f81d3a707",
        },
    ),
    "minilm": Release(
        MINILM.title,
        "sentence-transformers/all-MiniLM-L6-v2",
        "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        91,
        {
            TOKENIZER_FILE: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
            WEIGHTS_FILE: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
        },
    ),
}


def published_file(name: str, file: str, folder: Path | None = None) -> Path:
    """A verified copy of one of a release's files."""
    release = RELEASES[name]
    if folder is None and (chosen := os.environ.get("WORDSPACE_MODELS")):
        folder = Path(chosen) / name
    if folder is None:
        return _from_hub(release, file)
    path = folder / file
    if not path.is_file():
        raise InputError(f"There is no such file. Copy it from {release.repository}.", file=path)
    if file_sha256(path) != release.sha256[file]:
        problem = f"This is not the {file} of {release.repository}: its checksum differs."
        raise InputError(problem, file=path)
    return path


def _from_hub(release: Release, file: str) -> Path:
    import huggingface_hub as hub

    repository, revision = release.repository, release.revision
    kept = hub.try_to_load_from_cache(repository, file, revision=revision)
    if isinstance(kept, str) and file_sha256(Path(kept)) == release.sha256[file]:
        return Path(kept)
    try:
        # This fails at once without a network, where the download would retry for half a minute.
        hub.get_hf_file_metadata(hub.hf_hub_url(repository, file, revision=revision))
        path = Path(hub.hf_hub_download(repository, file, revision=revision, force_download=True))
    except Exception as error:  # Its HTTP client's errors share no class with its own.
        raise DownloadError(
            f"Could not download {release.title} from Hugging Face ({type(error).__name__}). "
            "Go online, or set WORDSPACE_MODELS to a folder with a copy."
        ) from error
    if file_sha256(path) != release.sha256[file]:
        raise DownloadError(f"The download of {repository}/{file} does not match its checksum.")
    return path
