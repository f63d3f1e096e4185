"""One markdown file of a site."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.utils import EnvType

from wordspace.errors import InputError
from wordspace.figures.view import View
from wordspace.site.caching import cached
from wordspace.site.content import markup
from wordspace.site.content.fence_reader import read_fence
from wordspace.site.content.fences import Fence
from wordspace.site.content.file_names import site_name
from wordspace.site.content.guesses import read_guesses
from wordspace.site.content.mistakes import errors_in, read_text
from wordspace.site.content.schema import SITE_SETTINGS, FrontMatter
from wordspace.site.content.settings import YamlText
from wordspace.site.content.structure import check_structure
from wordspace.sources.cache import digest
from wordspace.wording import worded

HOME_PAGE = "article.md"

_LATE_FRONT_MATTER = re.compile(r"\s*---|(?:\s*<!--(?:(?!-->).)*-->)+\s*---\s*\w+:", re.DOTALL)


@dataclass(frozen=True)
class Commons:
    """What every page's fences can use."""

    lists: Mapping[str, str]
    own_views: Mapping[str, View]
    # Changes with these, with the wording, and with the builder's code.
    digest: str


@dataclass(frozen=True)
class Document:
    """A page, parsed. A figure's token has the type "figure", and its name as `info`."""

    front: FrontMatter
    header: YamlText
    tokens: list[Token]
    fences: dict[str, Fence]
    markdown: MarkdownIt
    # markdown-it keeps link definitions here, for paragraphs that are parsed again.
    definitions: EnvType


@dataclass(frozen=True)
class Outline:
    """What the rest of the site needs to know of a page."""

    front: FrontMatter
    # Where the page names words: its figures, and the words marked in its prose.
    texts: list[str]
    # The sets of vectors that its figures name, each with a line that does.
    sets: dict[str, int]
    has_explore: bool


class Page:
    """A markdown file, which is parsed only if the cache does not know it as it stands."""

    def __init__(self, path: Path, commons: Commons) -> None:
        self.path = path
        self.name = site_name(path, path.parent)
        self.is_home = self.name == HOME_PAGE
        self.file = output_name(self.name)
        self.address = quote(self.file)
        self._commons = commons
        self._source = read_text(path)
        self.digest = digest(self.name, self._source, commons.digest)
        self.outline = cached("outlines", self.digest, self._outline)
        self.front = self.outline.front

    def __repr__(self) -> str:
        return f"<Page {self.name}: {self.front.title}>"

    @cached_property
    def document(self) -> Document:
        """The page's tokens and figures."""
        markdown = markup.parser(worded("site.quotes"))
        definitions: EnvType = {}
        tokens = markdown.parse(self._source, definitions)
        with errors_in(self.path):
            header = self._take_header(tokens)
            front = self._read_front(header)
            if not front.title.strip():
                front = replace(front, title=self._take_title(tokens))
            check_structure(tokens)
            read_guesses(tokens, markdown, definitions)
            fences = self._read_fences(tokens)
        return Document(front, header, tokens, fences, markdown, definitions)

    def _take_header(self, tokens: list[Token]) -> YamlText:
        if tokens and tokens[0].type == "front_matter":
            return YamlText(tokens.pop(0).content, first_line=2)
        if _LATE_FRONT_MATTER.match(self._source):
            message = "Front matter starts with --- on the very first line, and ends with ---."
            raise InputError(message, line=1)
        return YamlText("")

    def _take_title(self, tokens: list[Token]) -> str:
        """The first heading, or else the file's name. A `# Title` at the top leaves the prose."""
        headings = [text for start, text in pairwise(tokens) if start.type == "heading_open"]
        title = markup.plain_text(headings[0]) if headings else ""
        if title and tokens[0].tag == "h1":
            del tokens[:3]
        if not title and self.is_home:
            raise InputError("Start the page with ---, a line title: …, and --- again.", line=1)
        return title or Path(self.name).stem

    def _read_front(self, header: YamlText) -> FrontMatter:
        front = header.validate(FrontMatter)
        misplaced = [name for name in SITE_SETTINGS if header.has(name)]
        if misplaced and not self.is_home:
            message = f"“{misplaced[0]}” holds for the whole site, so it belongs in {HOME_PAGE}."
            raise InputError(message, line=header.line(misplaced[0]))
        return front

    def _read_fences(self, tokens: list[Token]) -> dict[str, Fence]:
        fences: dict[str, Fence] = {}
        lists, own_views = self._commons.lists, self._commons.own_views
        for token in tokens:
            kind, *name = token.info.split() or [""]
            if token.type != "fence" or kind != "figure":
                continue
            line = markup.first_line(token)
            fence = read_fence(" ".join(name), token.content, line, lists, own_views)
            if fence.name in fences:
                raise InputError(f"There is already a figure named “{fence.name}”.", line=line)
            if fence.is_explore and any(other.is_explore for other in fences.values()):
                raise InputError("A page can have only one Explore box.", line=line)
            fences[fence.name] = fence
            token.type, token.info = "figure", fence.name
        return fences

    def _outline(self) -> Outline:
        fences = self.document.fences.values()
        inline = [child for token in self.document.tokens for child in token.children or ()]
        marked = [markup.word_in(token) for token in inline if token.type == "word"]
        return Outline(
            front=self.document.front,
            texts=[fence.reachable_text for fence in fences] + marked,
            sets={name: line for fence in fences for name, line in fence.named_sets.items()},
            has_explore=any(fence.is_explore for fence in fences),
        )


def output_name(markdown_name: str) -> str:
    """The file that a page becomes."""
    return "index.html" if markdown_name == HOME_PAGE else f"{Path(markdown_name).stem}.html"
