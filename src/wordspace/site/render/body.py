"""Works out all that is particular to one page. An unchanged page is taken from the cache."""

from dataclasses import asdict, dataclass

from threadpoolctl import threadpool_limits

from wordspace.browser.site import ModelSet, VectorSet
from wordspace.errors import InputError
from wordspace.site.caching import cached
from wordspace.site.chosen_sets import ChosenSets
from wordspace.site.content.mistakes import errors_in
from wordspace.site.content.page import Page
from wordspace.site.content.schema import Reference
from wordspace.site.content.site import Site
from wordspace.site.render.addresses import Mention
from wordspace.site.render.direction import direction_of
from wordspace.site.render.exercises import try_exercises, with_hand_in
from wordspace.site.render.exhibits import Exhibits
from wordspace.site.render.figures import Figure, compute_fence, twin_names
from wordspace.site.render.prose import Prose, Section
from wordspace.site.render.templates import Templates
from wordspace.site.render.values import Values
from wordspace.sources.cache import digest
from wordspace.toolchain.painter import PreviewJob


@dataclass(frozen=True)
class LoneExplore:
    """The Explore box as HTML, for explore.html and embed.html, and the name of its vectors."""

    html: str
    vectors: str


@dataclass(frozen=True)
class Body:
    """A rendered page, less what surrounds every page."""

    # Changes with anything that went into it.
    digest: str
    sections: list[Section]
    cited: dict[str, Reference]
    anchors: list[str]
    mentions: list[Mention]
    # Each with its line.
    warnings: list[tuple[int, str]]
    # The names of the sets that its figures are drawn from, and of those that its live ones use.
    sets: list[str]
    live_sets: list[str]
    lone: LoneExplore | None
    # Not the image, which also depends on the machine's fonts.
    preview: PreviewJob
    # What its maps fetch.
    map_files: list[bytes]


class BodyRenderer:
    """Renders the pages of one site."""

    def __init__(
        self,
        site: Site,
        sets: ChosenSets,
        templates: Templates,
        shipped_sets: list[VectorSet | ModelSet],
    ) -> None:
        self._site = site
        self._sets = sets
        self._templates = templates
        self._shipped_sets = shipped_sets
        self._digest = digest(
            {key: asdict(entry) for key, entry in site.references.items()},
            [vectors.digest for vectors in sets.all],
            {name: vectors.manifest["name"] for name, vectors in sets.named.items()},
            shipped_sets,
            templates.digest,
            site.explore_page and site.explore_page.name,
            sorted(site.left_out),
        )

    def body(self, page: Page) -> Body:
        """A page's body. A mistake in it is raised as an `InputError`, with file and line."""
        key = digest(page.digest, self._site.language_of(page), self._digest)
        with errors_in(page.path):
            return cached("pages", key, lambda: self._render(page, key))

    def _render(self, page: Page, key: str) -> Body:
        site, fences = self._site, page.document.fences
        warnings: list[tuple[int, str]] = []

        def warn(message: str, line: int) -> None:
            warnings.append((line, message))

        # Between small products BLAS's idle threads spin, on cores that the build has work for.
        with threadpool_limits(1, "blas"):
            twins = {
                name: compute_fence(fence, self._sets, site.own_views, warn)
                for name, fence in fences.items()
            }
        figures = [figure for group in twins.values() for figure in group]
        try_exercises(figures, site.own_views, warn)
        values = Values(
            self._names(page, figures),
            {figure.name: figure.is_complete for figure in figures},
            warn,
            is_right_to_left=direction_of(site.language_of(page)) == "rtl",
        )
        exhibits = Exhibits(twins, self._templates, self._shipped_sets, bool(site.explore_page))
        prose = Prose(site, page.document, self._templates, warn)
        sections = prose.render(values, exhibits.html, _figure_ids(figures))
        leading = [group[0] for group in twins.values()]
        return Body(
            digest=key,
            sections=with_hand_in(sections, page.name, figures, self._templates),
            cited=prose.cited,
            anchors=sorted(prose.addresses.anchors),
            mentions=prose.addresses.mentions,
            warnings=warnings,
            sets=_set_names(figures),
            live_sets=_set_names([figure for figure in leading if figure.fence.is_live]),
            lone=_lone(leading, exhibits) if page is site.explore_page else None,
            map_files=[figure.split.bulk for figure in figures if figure.split],
            preview=_preview(page.front.title, leading),
        )

    def _names(self, page: Page, figures: list[Figure]) -> dict[str, object]:
        """What the prose can use. A twin on the figure's own set is not drawn, and is none."""
        fences = page.document.fences
        names: dict[str, object] = {"vectors": self._sets.main.about()}
        names["left_out"] = sorted(self._site.left_out)
        names |= {name: None for fence in fences.values() for name in twin_names(fence)}
        if taken := [fence for fence in fences.values() if fence.name in names]:
            message = f"The name “{taken[0].name}” is already in use. Give the figure another."
            raise InputError(message, line=taken[0].line)
        return names | {figure.name: figure.values for figure in figures}


def _figure_ids(figures: list[Figure]) -> list[str]:
    explore = ["explore" for figure in figures if figure.fence.is_explore]
    return [f"figure-{figure.name}" for figure in figures] + explore


def _set_names(figures: list[Figure]) -> list[str]:
    used = [vectors for figure in figures for vectors in (figure.vectors, *figure.others)]
    return list(dict.fromkeys(vectors.manifest["name"] for vectors in used))


def _preview(title: str, figures: list[Figure]) -> PreviewJob:
    """A link to a page shows its title beside its first word plot or map."""
    job: PreviewJob = {"title": title}
    if figure := next((each for each in figures if each.scene["plot"] or each.is_map), None):
        job["picture"] = {**figure.drawing, "vectors": figure.vectors.manifest["title"], "page": {}}
    return job


def _lone(figures: list[Figure], exhibits: Exhibits) -> LoneExplore:
    figure = next(figure for figure in figures if figure.fence.is_explore)
    return LoneExplore(
        html=exhibits.html(figure.name, None, "lone"),
        vectors=figure.vectors.manifest["name"],
    )
