"""A model as one of a site's sets, and the pages that have to do without it."""

from functools import cached_property, partial
from math import ceil
from typing import get_args

from wordspace.browser.site import Download, ModelDownloads, ModelSet
from wordspace.errors import DownloadError, InputError
from wordspace.geometry.space import Space
from wordspace.models.sets import MODEL_SETS
from wordspace.models.shapes import GRAPH_FILE, TOKENIZER_FILE
from wordspace.site.content.page import Page
from wordspace.site.content.site import Site
from wordspace.site.files import SiteFiles
from wordspace.site.options import BuildOptions
from wordspace.site.vector_sets import About
from wordspace.sources.cache import cached_measure, digest
from wordspace.sources.models import ModelFiles, load_model_set, model_files, ready_model_files
from wordspace.terminal import say, warn
from wordspace.toolchain.deno import bundle
from wordspace.toolchain.model_runtime import FileName, runtime_file, runtime_key
from wordspace.vectors.packed import Description
from wordspace.wording import worded


class ModelVectors:
    """The counterpart of `ArticleVectors` for a name in `MODEL_SETS`."""

    def __init__(self, name: str) -> None:
        self._set = MODEL_SETS[name]
        self.manifest: Description = {
            "name": name,
            "title": self._set.title,
            "credit": self._set.credit,
        }
        self.source = name

    @cached_property
    def _model(self) -> ModelFiles:
        """Not fetched until it is needed, since marking opens every set and may use no model."""
        return model_files(self._set.model)

    @cached_property
    def digest(self) -> str:
        """A name for the model's contents."""
        return digest(self.source, [file.sha256 for file in self._model.files])

    @cached_property
    def space(self) -> Space:
        """Its vectors, computed on demand."""
        return load_model_set(self.manifest["name"])

    def ship(self, files: SiteFiles) -> ModelSet:
        """Adds the model to a site, and returns what the page needs to know of it."""
        model = self._ship_model(files)
        downloads = [model["tokenizer"], model["graph"], model["wasm"], *model["weights"].values()]
        megabytes = ceil(sum(file["bytes"] for file in downloads) / 1e6)
        label = worded("models.any_text", megabytes=megabytes)
        return {
            "name": self.manifest["name"],
            "title": self._set.title,
            "source": self.source,
            "dimensions": self._set.shape.width,
            "sizes": [{"size": 0, "label": label, "shards": [], "extras": None}],
            "initial": 0,
            "model": model,
        }

    def about(self) -> About:
        """For the article's prose. A model has no vocabulary, and so no count of words."""
        shape = self._set.shape
        return {**self.manifest, "dimensions": shape.width, "words": None, "all_words": None}

    def _ship_model(self, files: SiteFiles) -> ModelDownloads:
        weights = {}
        for file in self._model.files:
            read = (self._model.folder / file.name).read_bytes
            name = f"{self._set.model}-{file.name}"
            weights[file.name] = files.add_known(name, file.size, file.sha256, read)
        return {
            "title": self._set.shape.title,
            "writes": self._set.writes,
            "tokenizer": weights.pop(TOKENIZER_FILE),
            "graph": weights.pop(GRAPH_FILE),
            "weights": weights,
            "wasm": _ship_runtime_file("onnxruntime.wasm", files),
            "host": files.add_asset("model-host.js", host_script()),
            "worker": files.add_asset("model-worker.js", bundle("models/worker.js")["worker.js"]),
            "onnxruntime": _ship_runtime_file("onnxruntime.js", files)["url"],
            "tokenizers": _ship_runtime_file("tokenizers.js", files)["url"],
        }


def host_script() -> bytes:
    """What a page loads when one of its figures first needs a model."""
    return bundle("models/host.js")["host.js"]


def models_of(page: Page, options: BuildOptions) -> list[str]:
    """The names in `MODEL_SETS` that a page uses."""
    own = [options.vectors or page.front.vectors] if page.is_home else []
    return [name for name in MODEL_SETS if name in (*own, *page.outline.sets)]


def fetch_models(names: list[str]) -> None:
    """Gets all that these sets need into the cache. It raises a DownloadError if it cannot."""
    for name in names:
        model_files(MODEL_SETS[name].model)
    for file in get_args(FileName):
        _measured(file)


def with_models_at_hand(site: Site, options: BuildOptions) -> Site:
    """The site, less any page whose models are unwanted, put off, or out of reach."""
    return site.without([page.name for page in site.pages if not _can_have(page, options)])


def _can_have(page: Page, options: BuildOptions) -> bool:
    names = models_of(page, options)
    if not names:
        return True
    if page.is_home and options.models == "none":
        raise InputError(
            f"The first page uses {names[0]}, so --no-models cannot work.", file=page.path
        )
    if options.models == "none":
        say(f"Leaving out {page.file}, which uses a model.")
        return False
    if options.models == "if quick" and not page.is_home:
        was_built = (options.out / page.file).is_file()
        return was_built and all(ready_model_files(MODEL_SETS[name].model) for name in names)
    try:
        fetch_models(names)
    except DownloadError as error:
        if page.is_home or options.strict:
            raise
        warn(f"{error} The site is built without {page.file}. To mean that, pass --no-models.")
        return False
    return True


def _ship_runtime_file(name: FileName, files: SiteFiles) -> Download:
    return files.add_known(name, *_measured(name), partial(runtime_file, name))


def _measured(name: FileName) -> tuple[int, str]:
    key = digest(name, runtime_key(), "size")
    return cached_measure("model-runtime", key, partial(runtime_file, name))
