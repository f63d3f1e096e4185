"""Waits for what one visit leaves behind for the next."""

from playwright.sync_api import expect

QUESTION = "? man : woman :: king"


def saved_in_cache(*parts):
    """A promise of the site's cache, once it has a file with each of these in its address."""
    return f"""(async () => {{
        const cache = await caches.open(`wordspace ${{new URL(".", location.href)}}`);
        for (const part of {list(parts)}) {{
            while (!(await cache.keys()).some(({{ url }}) => url.includes(part))) {{
                await new Promise((resolve) => setTimeout(resolve, 50));
            }}
        }}
        return cache;
    }})()"""


# The worker stores these last.
PYTHON_SAVED = saved_in_cache("/pyodide-", "/worker-", "/snapshot-")


def answers_queen(page):
    expect(page.locator("#explore .matches li").first).to_contain_text("queen")


def wait_until_python_is_saved(page):
    page.evaluate(f"{PYTHON_SAVED}.then(() => {{}})")


def wait_until_saved(page):
    """After this a visit fetches nothing of its own accord."""
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    if page.workers:
        wait_until_python_is_saved(page)


def go_offline(page, server):
    """Once the site is saved, leaves the page with nothing but that copy."""
    wait_until_saved(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.faults[""] = "down"
