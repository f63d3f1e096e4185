"""Serves a built site on loopback, with a script in each page that follows the builds."""

import json
import re
import secrets
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from wordspace.errors import InputError
from wordspace.paths import STATIC

HOST = "127.0.0.1"

_SPARE_PORTS = 20
# An author may keep files in assets/ too, and revise them.
_HASHED = re.compile(r"/assets/.*-[0-9a-f]{10}\.")
# It is not bundled, so that it works even while no build does.
_RELOAD_SCRIPT = STATIC / "reload.js"
_RELOAD_TAG = '<script type="module" src="/.serve/reload.js?{}"></script></head>'
_NO_PAGE_YET = b"""<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>Wordspace</title></head><body><p>There is no page here yet.</p></body></html>"""


class Server(ThreadingHTTPServer):
    """Also tells each open page which build is the latest, and what stops the next."""

    build = ""
    error: str | None = None
    # A page asks for a dozen files at once.
    request_queue_size = 64

    def report(self, error: str | None) -> None:
        """Records that a build has ended, well or with this message."""
        if error is None:
            # Not a count, so that a page also reloads when the server was started again.
            self.build = secrets.token_hex(4)
        self.error = error


class _Handler(SimpleHTTPRequestHandler):
    server: Server
    # Windows takes these from the registry, where they are often wrong.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        is_local = self.headers.get("Host", "").rsplit(":", 1)[0] in (HOST, "localhost")
        if not is_local:
            self.send_error(403, "This server answers only on this machine")
        # That header counts whole seconds, and two saves can fall within one.
        del self.headers["If-Modified-Since"]
        return is_local

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        with suppress(ConnectionError):
            if path == "/.serve/state":
                state = {"build": self.server.build, "error": self.server.error}
                self._send(json.dumps(state).encode(), "application/json")
            elif path == "/.serve/reload.js":
                self._send(_RELOAD_SCRIPT.read_bytes(), "text/javascript")
            elif path == "/offline.js":
                # An offline copy on localhost would outlive this project and stand in for the next.
                self._send(b"", "text/javascript")
            elif path.endswith(("/", ".html")):
                self._send_page(Path(self.translate_path(path)), is_index=path.endswith("/"))
            else:
                super().do_GET()

    def end_headers(self) -> None:
        if not _HASHED.match(getattr(self, "path", "")):
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _send_page(self, file: Path, is_index: bool) -> None:
        tag = _RELOAD_TAG.format(self.server.build).encode()
        try:
            html, status = (file / "index.html" if is_index else file).read_bytes(), 200
        except (OSError, ValueError):
            html, status = _NO_PAGE_YET, 404
        self._send(html.replace(b"</head>", tag, 1), "text/html", status)

    def _send(self, data: bytes, kind: str, status: int = 200) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


def listen(folder: Path, port: int | None) -> Server:
    """A server for this folder, on the given port or on the first free one from 8000."""
    for candidate in range(8000, 8000 + _SPARE_PORTS) if port is None else [port]:
        with suppress(OSError, OverflowError):
            return Server((HOST, candidate), partial(_Handler, directory=str(folder)))
    raise InputError(f"Cannot listen on port {candidate}. Choose another with --port.")
