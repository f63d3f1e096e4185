"""One of a site's vector sets in the browser, where its files arrive one at a time."""

import io
from collections.abc import Iterator

import numpy as np

from wordspace.browser.protocol import SharedLink
from wordspace.browser.rare_words import ranks_meant
from wordspace.browser.site import Download, Size, VectorSet
from wordspace.geometry.space import Space
from wordspace.language.items import typed_items
from wordspace.vectors import shard
from wordspace.vectors.block import Block
from wordspace.vectors.table import PartialTable, StillLoading, Table


class NeedsFiles(StillLoading):
    """Nothing can be answered until one of these files has arrived."""

    def __init__(self, files: list[Download]) -> None:
        super().__init__()
        self.files = files


class ArrivingSet:
    """Gives a space for each size of the set, from whatever has arrived."""

    def __init__(self, description: VectorSet) -> None:
        self.description = description
        self._sizes = {size["size"]: size for size in description["sizes"]}
        self._shards = description["sizes"][-1]["shards"]
        self._blocks: dict[str, Block] = {}
        self._word_list: bytes | None = None
        self._spaces: dict[tuple[int, frozenset[str] | None], Space] = {}
        self._link_ranks: dict[tuple[int, str, frozenset[str] | None], dict[str, int]] = {}

    def take(self, url: str, data: bytes) -> None:
        """Keeps a file, if it is one of this set's."""
        if url == self.description["word_list"]["url"]:
            self._word_list = data
        dimensions, bits = self.description["dimensions"], self.description["bits"]
        for file_url, ranks in self._ranks_by_file():
            if file_url == url:
                self._blocks[url] = shard.decode(data, dimensions, ranks, bits)

    def absent(self, size: int) -> list[Download]:
        """The files of a size that have yet to arrive."""
        extras = self._sizes[size]["extras"]
        files: list[Download] = [*self._sizes[size]["shards"], *([extras] if extras else [])]
        return [file for file in files if file["url"] not in self._blocks]

    def space(self, size: int) -> Space:
        """The set's first words, and the rare ones that the site uses."""
        return self._spaces.get((size, None)) or self._new_space(size, None)

    def space_so_far(self, size: int) -> Space:
        """The same, or until then a space of the words that have arrived. Only for rehearsals."""
        space = self.space(size)
        return Space(Table(space.table.blocks, space.name)) if self.absent(size) else space

    def linked_space(self, size: int, link: SharedLink, text: str) -> Space:
        """The same with a link's rare words, for the text that its reader has now.

        For the link's own text it has no others, since one of those could change an answer.
        """
        ranks = self._ranks_for(size, link)
        if "rare" not in link or text.strip() != link["text"].strip():
            ranks = ranks | self._extra_ranks(self._sizes[size])
        return self._spaces.get((size, frozenset(ranks))) or self._new_space(size, ranks)

    def _new_space(self, size: int, rare: dict[str, int] | None) -> Space:
        """`rare` takes the place of the site's own rare words."""
        files: list[Download] = [*self._sizes[size]["shards"]]
        extras = self._sizes[size]["extras"]
        if rare is None and extras:
            files.append(extras)
        blocks = [self._blocks[file["url"]] for file in files if file["url"] in self._blocks]
        is_whole = len(blocks) == len(files)
        if rare:
            blocks.append(self._block_of(rare))
        if not blocks:
            raise StillLoading
        if not is_whole:
            return Space(PartialTable(blocks, self.description["title"]))
        space = Space(Table(blocks, self.description["title"]))
        self._spaces[size, None if rare is None else frozenset(rare)] = space
        return space

    def _ranks_for(self, size: int, link: SharedLink) -> dict[str, int]:
        key = size, link["text"], frozenset(link["rare"]) if "rare" in link else None
        if key not in self._link_ranks:
            if "rare" in link:
                ranks = self._ranks_of(set(link["rare"]), self._sizes[size])
            else:
                space = self.space(size)
                lost = [item for item in typed_items(link["text"]) if not space.resolve(item)]
                ranks = ranks_meant(lost, self._all_words()) if lost else {}
            self._link_ranks[key] = {word: rank for word, rank in ranks.items() if rank >= size}
        return self._link_ranks[key]

    def _ranks_of(self, words: set[str], size: Size) -> dict[str, int]:
        at_hand = self._extra_ranks(size) if words else {}
        if words <= at_hand.keys():
            return {word: at_hand[word] for word in words}
        return {word: rank for rank, word in enumerate(self._all_words()) if word in words}

    def _extra_ranks(self, size: Size) -> dict[str, int]:
        if not size["extras"]:
            return {}
        block = self._blocks.get(size["extras"]["url"])
        if not block:
            raise StillLoading
        return dict(zip(block.words, block.ranks, strict=True))

    def _all_words(self) -> Iterator[str]:
        if self._word_list is None:
            raise NeedsFiles([self.description["word_list"]])
        return (line.removesuffix(b"\n").decode() for line in io.BytesIO(self._word_list))

    def _block_of(self, ranks: dict[str, int]) -> Block:
        """Rows from the site's extras where it has them, and otherwise from whole shards."""
        rows = {}
        for block in self._blocks.values():
            for word, rank in ranks.items():
                if rank in block.ranks:
                    rows[word] = block.rows[block.ranks.index(rank)]
        if lacking := [rank for word, rank in ranks.items() if word not in rows]:
            raise NeedsFiles(self._shards_holding(lacking))
        words = sorted(ranks, key=ranks.__getitem__)
        return Block(words, np.array([rows[word] for word in words]), sorted(ranks.values()))

    def _shards_holding(self, ranks: list[int]) -> list[Download]:
        return [
            file
            for file in self._shards
            if any(0 <= rank - file["start"] < file["words"] for rank in ranks)
        ]

    def _ranks_by_file(self) -> Iterator[tuple[str, range | list[int]]]:
        for file in self._shards:
            yield file["url"], range(file["start"], file["start"] + file["words"])
        for size in self._sizes.values():
            if size["extras"]:
                yield size["extras"]["url"], size["extras"]["ranks"]
