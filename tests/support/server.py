"""A loopback server for a site under /repo/, which can be told to misbehave."""

import mimetypes
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}/repo/"
        self.requests = []
        # By a part of the path: missing, cut, corrupt, slow, stalled, held, mistyped, down or
        # overloaded.
        self.faults = {}
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def mend(self):
        self.faults.clear()
        self.released.set()

    def __exit__(self, *_):
        self.mend()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = unquote(urlsplit(self.path).path).removeprefix("/repo/") or "index.html"
        self.server.requests.append(name)
        faults = dict(self.server.faults)
        fault = next((fault for part, fault in faults.items() if part in name), None)
        path = self.server.folder / name
        with suppress(ConnectionError):
            if fault == "held":
                self.server.released.wait(120)
            if fault == "down":
                return
            if fault == "overloaded":
                self.send_error(503)
                return
            if fault == "missing" or not path.is_file():
                self.send_error(404)
                return
            data = path.read_bytes()
            kind = "text/plain" if fault == "mistyped" else mimetypes.guess_type(name)[0]
            self.send_response(200)
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            half = len(data) // 2
            if fault == "corrupt":
                data = data[:half] + b"\0}" * 8 + data[half + 16 :]
            if fault == "slow":
                time.sleep(1)
            self.wfile.write(data[:half] if fault in ("cut", "stalled") else data)
            if fault == "stalled":
                self.server.released.wait(120)

    def log_message(self, *_):
        pass
