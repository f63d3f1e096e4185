"""Changes to a built site that decide, and show, whether Python starts from the snapshot."""

import hashlib
from base64 import b64encode

import zstandard

# A Python that starts from a stamped snapshot draws STAMP as a pole of STAMPED_AXIS.
STAMP, STAMPED_AXIS = "restored", "cat dog\nx = gender"
FAST, SLOW = 10, 5000


def edit_snapshot(folder, old=b"feminine", new=b"restored"):
    """Stamps it, or replaces other bytes, and gives the pages its new size and checksum."""
    (path,) = folder.glob("assets/snapshot-*.zst")
    before = path.read_bytes()
    after = zstandard.compress(zstandard.decompress(before).replace(old, new))
    path.write_bytes(after)
    for page in folder.glob("*.html"):
        page.write_bytes(page.read_bytes().replace(described(before), described(after)))


def described(data):
    return b'"bytes":%d,"sha256":"%s"' % (len(data), b64encode(hashlib.sha256(data).digest()))


def prefix_worker(folder, script):
    (worker,) = folder.glob("assets/worker-*.js")
    worker.write_text(script + worker.read_text("utf-8"), "utf-8")


def time_downloads(folder, milliseconds):
    """Makes every download seem to take this long, whatever the load on the machine."""
    getter = f"get() {{ return this.responseStart + {milliseconds}; }}"
    timing = "PerformanceResourceTiming.prototype"
    prefix_worker(folder, f"Object.defineProperty({timing}, 'responseEnd', {{ {getter} }});")
