"""Waits for what one visit leaves behind for the next."""

from playwright.sync_api import expect

QUESTION = "? man : woman :: king"

# A promise of the site's cache and the snapshot's key in it, once there is one.
SNAPSHOT = """(async () => {
    const cache = await caches.open(`wordspace ${new URL(".", location.href)}`);
    while (true) {
        const key = (await cache.keys()).find(({ url }) => url.includes("?snapshot="));
        if (key) return { cache, key };
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
})()"""
# Rewrites one of Python's strings in the kept snapshot. A Python that starts from it draws STAMP
# as a pole of STAMPED_AXIS. `isWhole` gives it a checksum to match, and `old` stamps another place.
STAMP, STAMPED_AXIS = "restored", "cat dog\nx = gender"
STAMP_SNAPSHOT = f"""(async (isWhole, old = "feminine") => {{
    const {{ cache, key }} = await {SNAPSHOT};
    const kept = await cache.match(key), headers = new Headers(kept.headers);
    const memory = new Uint8Array(await kept.arrayBuffer());
    for (const {{ index }} of new TextDecoder("latin1").decode(memory).matchAll(old)) {{
        memory.set(new TextEncoder().encode("{STAMP}"), index);
    }}
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
    if (isWhole) headers.set("wordspace-checksum", btoa(String.fromCharCode(...digest)));
    headers.set("stamped", "1");
    await cache.put(key, new Response(memory, {{ headers }}));
}})"""


def answers_queen(page):
    expect(page.locator("#explore .matches li").first).to_contain_text("queen")


def wait_for_snapshot(page):
    page.evaluate(f"{SNAPSHOT}.then(() => {{}})")


def wait_until_saved(page):
    """After this a visit fetches nothing of its own accord."""
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    if page.workers:
        wait_for_snapshot(page)


def go_offline(page, server):
    """Once the site is saved, leaves the page with nothing but that copy."""
    wait_until_saved(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.faults[""] = "down"
