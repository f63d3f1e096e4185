"""What the build tells the page and its worker, as JSON. `static/worker/protocol.js` mirrors it."""

from typing import NotRequired, TypedDict


class Download(TypedDict):
    """A file that the worker fetches and checks. The checksum is in base64.

    One that `is_zstd` is unpacked for use. Its size and checksum are those of what is sent.
    """

    url: str
    bytes: int
    sha256: str
    is_zstd: NotRequired[bool]


class Shard(Download):
    """A run of words and their rows, from the rank `start` on."""

    start: int
    words: int


class Extras(Download):
    """The words that the site's pages use, and that are too rare for a size's shards."""

    ranks: list[int]


class Size(TypedDict):
    """A vocabulary that readers can choose: a set's first `size` words, and the site's own."""

    size: int
    label: str
    shards: list[Shard]
    extras: Extras | None


class VectorSet(TypedDict):
    """`source` is what `wordspace.load` takes, and `initial` is an index into `sizes`.

    The word list has every word as a line, so that a rare one is found without its shard.
    """

    name: str
    title: str
    source: str
    dimensions: int
    bits: int
    sizes: list[Size]
    initial: int
    word_list: Download


class ModelDownloads(TypedDict):
    """What a browser fetches to run a model, once the reader has agreed.

    The graph names its `weights`. The last four are the addresses of scripts.
    """

    title: str
    writes: bool
    tokenizer: Download
    graph: Download
    weights: dict[str, Download]
    wasm: Download
    host: str
    worker: str
    onnxruntime: str
    tokenizers: str


class ModelSet(TypedDict):
    """A set whose vectors a model computes. Its one size has no shards."""

    name: str
    title: str
    source: str
    dimensions: int
    sizes: list[Size]
    initial: int
    model: ModelDownloads


class Runtime(TypedDict):
    """Python's files. `glue` is the address of Emscripten's script, and `setup` holds a Setup.

    `packages` has what a word plot needs, `models` what only a model does, and `later` the rest.
    `snapshot` is the memory of a Python that has started from these.
    """

    glue: str
    wasm: Download
    stdlib: Download
    packages: Download
    snapshot: Download
    later: Download
    models: Download | None
    setup: Download
    platform: dict[str, str]


class ViewFile(TypedDict):
    """An author's own view."""

    filename: str
    source: str


class Setup(TypedDict):
    """What only Python needs of a site, which is kept out of its pages. Views go by name."""

    wording: dict[str, str]
    views: dict[str, ViewFile]
    later_code: Download
    model_code: Download | None


class Site(TypedDict):
    """In each page's head. The first of `sets` is the page's default.

    On a `live` page Python starts at once, and fetches the sets named in `preload`.
    """

    version: str
    live: bool
    worker: str
    runtime: Runtime
    sets: list[VectorSet | ModelSet]
    preload: list[str]
    font: str
    metrics: dict[str, float]
    wording: dict[str, str]
