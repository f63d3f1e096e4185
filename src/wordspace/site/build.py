"""The build, from top to bottom. Nothing is written until everything has been computed."""

import json
import os
import sys
from collections.abc import Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from wordspace.errors import InputError
from wordspace.site.authors_files import AuthorsFiles
from wordspace.site.chosen_sets import ChosenSets, named_sources, open_sets
from wordspace.site.content.mistakes import read_text
from wordspace.site.content.page import Page
from wordspace.site.content.schema import WHOLE_ADDRESS, is_whole_address
from wordspace.site.content.site import Site, open_site
from wordspace.site.files import SiteFiles
from wordspace.site.model_sets import ModelVectors, models_of, with_models_at_hand
from wordspace.site.options import BuildOptions
from wordspace.site.output import write_site
from wordspace.site.render.body import Body, BodyRenderer
from wordspace.site.render.layout import Layout
from wordspace.site.render.map_files import add_map_file
from wordspace.site.render.templates import Templates
from wordspace.site.runtime import ship_engine
from wordspace.site.theme import Theme, service_worker, ship_theme
from wordspace.sources.cache import digest
from wordspace.terminal import say, warn
from wordspace.toolchain.deno import bundles
from wordspace.toolchain.model_runtime import runtime_file
from wordspace.toolchain.needs import needs
from wordspace.toolchain.notices import package_notices
from wordspace.toolchain.preview import Preview, link_preview
from wordspace.toolchain.runtime import BrowserPython

# What the build writes beside the pages, which they may link to but no author's file may replace.
_OTHER_FILES = ("404.html", "licences.txt", "offline.js", "version.json")


def build(options: BuildOptions) -> None:
    """Builds a project's site. A mistake is raised as an `InputError`, and writes nothing."""
    if options.out.resolve().is_relative_to(options.content.resolve()):
        raise InputError("The site cannot go inside content/. Choose another --out.")
    if options.url and not is_whole_address(options.url):
        raise InputError(f"--url needs {WHOLE_ADDRESS}.")
    with open_site(options.content) as written, ThreadPoolExecutor(initializer=_give_way) as pool:
        # A first build leaves this to other processes, while it reads vectors and draws figures.
        prepared = pool.submit(_prepare_scripts)
        site = with_models_at_hand(written, options)
        # Both threads need this, and would each work it out.
        needs()
        python = pool.submit(BrowserPython, site.own_views.uses)
        sets = open_sets(site, options)
        files = _make_files(site, sets, options, python, prepared)
        write_site(files, options.out)
    about = sets.main.about()
    size = f"{about['words']:,} words of " if about["words"] else ""
    say(f"Built {options.out} on {size}{about['title']} ({about['name']}).")


def models_put_off(options: BuildOptions) -> list[str]:
    """The models of the pages that the last build did not write."""
    with open_site(options.content) as site:
        absent = [page for page in site.pages if not (options.out / page.file).is_file()]
    return sorted({name for page in absent for name in models_of(page, options)})


def vector_files(options: BuildOptions) -> list[Path]:
    """The files and folders whose change would change a site's vectors."""
    with open_site(options.content) as site:
        sources = named_sources(site, options)
    return [path for source in sources for path in source.watched()]


def _give_way() -> None:
    """Lets the figures go first, so that this thread's work fills what they leave of the cores.

    Only Linux gives a thread a priority of its own, which the processes that it starts inherit.
    """
    if sys.platform == "linux":
        os.nice(5)


def _prepare_scripts() -> tuple[Theme, SiteFiles]:
    """The theme with its files. The rest is only put in the cache, for when it is asked for."""
    bundles("styles/page.css", "head.js", "page.js", "worker.js", "offline.js")
    package_notices()
    files = SiteFiles()
    return ship_theme(files), files


def _make_files(
    site: Site,
    sets: ChosenSets,
    options: BuildOptions,
    python: Future[BrowserPython],
    prepared: Future[tuple[Theme, SiteFiles]],
) -> SiteFiles:
    files = SiteFiles()
    shipped_sets = [vectors.ship(files) for vectors in sets.all]
    templates = Templates(site.folder / "templates")
    renderer = BodyRenderer(site, sets, templates, shipped_sets)
    bodies = {page: renderer.body(page) for page in site.pages}
    previews = {page: link_preview(body.preview) for page, body in bodies.items()}
    theme, theme_files = prepared.result()
    files.update(theme_files)
    engine = ship_engine(files, python.result(), shipped_sets, site.own_views, theme)

    authors_files = _follow_addresses(site, bodies, templates)
    url = (options.url or site.home.front.url).rstrip("/")
    root = f"{url}/" if url else ""
    layout = Layout(site, sets, templates, theme, engine, root, authors_files.add_style())
    _report(bodies, previews, options.strict)

    pages = _add_pages(files, layout, bodies, previews)
    files.add("licences.txt", _licences(site, sets, templates).encode())
    files.add("version.json", json.dumps({"version": engine.version}).encode())
    authors_files.ship(files)
    files.add(".nojekyll", b"")
    needed = {*pages, *authors_files.loaded}
    files.add("offline.js", service_worker(files, theme, needed, authors_files.paths))
    return files


def _follow_addresses(
    site: Site, bodies: Mapping[Page, Body], templates: Templates
) -> AuthorsFiles:
    built: dict[str, Collection[str] | None] = dict.fromkeys(_OTHER_FILES)
    if site.explore_page:
        built |= dict.fromkeys(("explore.html", "embed.html"))
    in_templates = templates.addresses
    common_anchors = [name for addresses in in_templates.values() for name in addresses.anchors]
    built |= {page.file: body.anchors + common_anchors for page, body in bodies.items()}

    authors_files = AuthorsFiles(site.folder, built)
    for page, body in bodies.items():
        authors_files.follow(body.mentions, page.path, page.file)
    for path, addresses in in_templates.items():
        authors_files.follow(addresses.mentions, path)
    return authors_files


def _add_pages(
    files: SiteFiles, layout: Layout, bodies: Mapping[Page, Body], previews: Mapping[Page, Preview]
) -> list[str]:
    """Returns the files that a reader can open offline."""
    names = [page.file for page in bodies]
    for page, body in bodies.items():
        names += [add_map_file(files, bulk) for bulk in body.map_files]
        preview = files.add_asset("preview.png", previews[page].png)
        key = digest(layout.digest, body.digest, preview)
        files.add_made(page.file, key, partial(layout.page, page, body, preview))
        for name, html in layout.lone_pages(page, body, preview).items():
            files.add(name, html.encode())
            names.append(name)
    files.add("404.html", layout.not_found().encode())
    return names


def _licences(site: Site, sets: ChosenSets, templates: Templates) -> str:
    credits = {vectors.manifest["title"]: vectors.manifest["credit"] for vectors in sets.all}
    own = site.folder / "licences.txt"
    has_models = any(isinstance(vectors, ModelVectors) for vectors in sets.all)
    return templates.render(
        "licences.txt",
        credits=credits,
        notices=package_notices(),
        own_notices=read_text(own) if own.is_file() else "",
        apache_licence=runtime_file("apache-licence.txt").decode() if has_models else None,
    )


def _report(bodies: Mapping[Page, Body], previews: Mapping[Page, Preview], strict: bool) -> None:
    warnings = []
    for page, body in bodies.items():
        warnings += [f"{page.path}, line {line}: {message}." for line, message in body.warnings]
        if previews[page].warning:
            warnings.append(f"{page.path}: {previews[page].warning}")
    for warning in warnings:
        warn(warning)
    if strict and warnings:
        raise InputError("--strict allows no warnings, so nothing was written.")
