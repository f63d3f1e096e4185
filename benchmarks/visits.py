"""A reader's visit in Chromium, and the printing of what was measured."""

import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
BOX = "#explore textarea"
READY = "document.documentElement.dataset.engine === 'ready'"
DESK = {"width": 1280, "height": 900}
PHONE = {"width": 390, "height": 844}


def report(name, value, note=""):
    print(f"{name:<52}{value:>16}   {note}", flush=True)


def spread(values, unit="ms"):
    return f"{median(values):,.0f} {unit} ({min(values):,.0f} to {max(values):,.0f})"


@contextmanager
def visit(playwright, profile, url, viewport=DESK, slowdown=1, probe=HERE / "probe.js"):
    """A new browser process each time, so that only the profile carries over."""
    browser = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        viewport=viewport,
        args=["--enable-blink-features=ForceEagerMeasureMemory"],
    )
    browser.set_default_timeout(120_000)
    browser.add_init_script(f"{{{probe.read_text()}}}")
    page = browser.pages[0]
    if slowdown > 1:
        browser.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    time.sleep(1)  # The browser's own start-up is not part of a visit.
    page.goto(url, wait_until="domcontentloaded")
    yield page
    browser.close()


def enter(page, text, selector=BOX):
    """Milliseconds to the paint: from the typing as `paint`, and from the address as `at`."""
    return page.evaluate("([selector, text]) => enter(selector, text)", [selector, text])
