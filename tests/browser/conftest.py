import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.reader import wait_until
from support.small_site import build_small_site

# Only a test that is going to fail waits so long. A busy machine can need most of it for a model.
PATIENCE = 120_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, names)), None),
            # A key pressed while the last scroll still glides moves the page by a wrong amount.
            args=["--disable-smooth-scrolling"],
        )


@pytest.fixture
def open_page(browser):
    """Opens an address in a new profile. Any script error or outside request fails the test."""
    contexts, problems = [], []

    def open_page(url, width=1280, ready=True, script=None, **options):
        options = {"reduced_motion": "reduce", **options}
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, **options))
        contexts[-1].set_default_timeout(PATIENCE)
        own = ("blob:", "data:", url.split("/repo/")[0])
        contexts[-1].on(
            "request", lambda request: request.url.startswith(own) or problems.append(request.url)
        )
        contexts[-1].add_init_script(script or "")
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on(
            "console",
            lambda line: (
                re.search("Content Security|Traceback", line.text) and problems.append(line.text)
            ),
        )
        page.goto(url)
        if ready:
            wait_until(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def server(serve, gpt2_site):
    return serve(gpt2_site)


@pytest.fixture
def article(open_page, server):
    return open_page(server.url)


@pytest.fixture
def page(open_page, server):
    """Explore on its own page."""
    return open_page(server.url + "explore.html")


@pytest.fixture
def small_server(serve, once):
    return serve(once("small", build_small_site) / "site")


@pytest.fixture
def small(open_page, small_server):
    """The home page of support/small_site.py."""
    return open_page(small_server.url)
