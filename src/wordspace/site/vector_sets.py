"""A packed set as one site uses it: its vocabulary sizes, each with the site's own rare words."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, TypedDict

from wordspace.browser.rare_words import ranks_meant
from wordspace.browser.site import Download, Extras, Shard, Size, VectorSet
from wordspace.geometry.space import Space
from wordspace.language.items import possible_items
from wordspace.language.ready_axes import ready_axes, ready_words
from wordspace.site.files import SiteFiles
from wordspace.sources.cache import cached_bytes, cached_json, cached_measure, digest, source_digest
from wordspace.toolchain.needs import engine_digest
from wordspace.vectors import shard
from wordspace.vectors.packed import SIZES, PackedSet
from wordspace.vectors.table import Table
from wordspace.wording import worded


class RareWord(NamedTuple):
    """A word that the site uses and the smallest vocabulary lacks. Its row is in hexadecimal."""

    rank: int
    word: str
    row: str


class About(TypedDict):
    """What prose can say of a set. `words` counts the vocabulary that figures start with."""

    name: str
    title: str
    credit: str
    dimensions: int
    words: int | None
    all_words: int | None


class ArticleVectors:
    """`source` is what `wordspace.load` takes, and `texts` hold every word that the site uses."""

    def __init__(self, packed: PackedSet, source: str, texts: Iterable[str]) -> None:
        self.packed = packed
        self.manifest = manifest = packed.manifest
        self.source = source
        self.sizes = [size for size in SIZES if size < manifest["words"]] + [manifest["words"]]
        self.size = min(SIZES[1], manifest["words"])
        self._key = digest(manifest["shards"], engine_digest(), source_digest(Path(__file__)))
        texts = sorted({*texts, *(" ".join(ready_words(name)) for name in ready_axes())})
        found = cached_json("extras", digest(self._key, texts), lambda: self._find(texts))
        self._rare = [RareWord(*entry) for entry in found]
        self.digest = digest(manifest, self._rare_past(self.size))

    @cached_property
    def space(self) -> Space:
        """The vocabulary that figures start with."""
        blocks = self.packed.table(self.size).blocks
        if rare := self._rare_past(self.size):
            ranks = [each.rank for each in rare]
            dimensions, bits = self.manifest["dimensions"], self.packed.bits
            blocks.append(shard.decode(_as_shard(rare), dimensions, ranks, bits))
        return Space(Table(blocks, self.manifest["title"]))

    def ship(self, files: SiteFiles) -> VectorSet:
        """Adds the set's files to a site, and returns what the page needs to know of them."""
        return {
            "name": self.manifest["name"],
            "title": self.manifest["title"],
            "source": self.source,
            "dimensions": self.manifest["dimensions"],
            "bits": self.packed.bits,
            "sizes": [self._ship_size(size, files) for size in self.sizes],
            "initial": self.sizes.index(self.size),
            "word_list": self._ship_word_list(files),
        }

    def about(self) -> About:
        """For the article's prose."""
        return {
            "name": self.manifest["name"],
            "title": self.manifest["title"],
            "credit": self.manifest["credit"],
            "dimensions": self.manifest["dimensions"],
            "words": self.size + len(self._rare_past(self.size)),
            "all_words": self.sizes[-1],
        }

    def _ship_size(self, size: int, files: SiteFiles) -> Size:
        name = self.manifest["name"]
        shards: list[Shard] = []
        for entry, ranks in self.packed.shards(size):
            read = partial(self.packed.read, entry)
            file = files.add_known(f"{name}.bin", entry["bytes"], entry["sha256"], read)
            shards.append({**file, "start": ranks.start, "words": len(ranks)})
        total = sum(file["bytes"] for file in shards)
        extras: Extras | None = None
        if rare := self._rare_past(size):
            file = files.add_download(f"{name}-extras.bin", _as_shard(rare))
            extras = {**file, "ranks": [each.rank for each in rare]}
            total += file["bytes"]
        label = worded("engine.size", count=size + len(rare), megabytes=f"{total / 1e6:.1f}")
        return {"size": size, "label": label, "shards": shards, "extras": extras}

    def _ship_word_list(self, files: SiteFiles) -> Download:
        size, checksum = cached_measure(
            "word-lists", digest(self._key, "measured"), self._word_list
        )
        return files.add_known(
            f"words-{self.manifest['name']}.txt", size, checksum, self._word_list
        )

    def _word_list(self) -> bytes:
        return cached_bytes("word-lists", self._key, lambda: "\n".join(self._words()).encode())

    def _words(self) -> Iterator[str]:
        for entry, ranks in self.packed.shards():
            data = self.packed.read(entry)
            yield from shard.split(data, self.manifest["dimensions"], len(ranks), self.packed.bits)[
                0
            ]

    def _rare_past(self, size: int) -> list[RareWord]:
        return [each for each in self._rare if each.rank >= size]

    def _find(self, texts: list[str]) -> list[RareWord]:
        items = {item for text in texts for item in possible_items(text)}
        meant = ranks_meant(items, self._word_list().decode().split("\n"))
        found = []
        for entry, ranks in self.packed.shards():
            here = {word: rank for word, rank in meant.items() if rank in ranks}
            if here and ranks.start >= SIZES[0]:
                data = self.packed.read(entry)
                _, rows = shard.split(
                    data, self.manifest["dimensions"], len(ranks), self.packed.bits
                )
                for word, rank in here.items():
                    found.append(RareWord(rank, word, rows[rank - ranks.start].tobytes().hex()))
        return found


def _as_shard(rare: list[RareWord]) -> bytes:
    rows = bytes.fromhex("".join(each.row for each in rare))
    return shard.encode([each.word for each in rare], rows)
