"""A plain web host on loopback, with the compression and caching of GitHub Pages."""

import gzip
import os
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import unquote, urlsplit

PREFIX = "/any/path/"
NO_PYODIDE = "Run `python -m tests.site.fetch_pyodide FOLDER`, and set ROULETTE_PYODIDE to that folder."


def pyodide_folder():
    return os.environ.get("ROULETTE_PYODIDE")


def build_site(folder, *arguments):
    command = [sys.executable, "-m", "roulette", "site", folder, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@cache
def _packed(path):
    return gzip.compress(path.read_bytes(), compresslevel=6)


class _Files(BaseHTTPRequestHandler):
    def do_GET(self):
        name = unquote(urlsplit(self.path).path)
        path = self.server.folder / name.removeprefix(PREFIX)
        path = path / "index.html" if path.is_dir() else path
        if not (name.startswith(PREFIX) and path.is_file()):
            self.server.missing.append(name)
            return self.send_error(404)
        content = _packed(path)
        self.server.sent += len(content)
        self.send_response(200)
        self.send_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(content))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        with suppress(ConnectionError):  # the page has left for another language
            self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    """Has the site's `url`, the bytes `sent`, and the addresses that were `missing`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Files) as host:
        host.folder, host.sent, host.missing = Path(folder), 0, []
        host.url = f"http://127.0.0.1:{host.server_port}{PREFIX}"
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()
