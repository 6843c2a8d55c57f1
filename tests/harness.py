"""Starts the real command and a real Chromium, for tests, benchmarks and screenshots."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

import psutil

from tests import patched_command
from tests.kernels import pages_kernels

DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
NO_CHROMIUM = (
    "No Chromium found. Install chromium, set ROULETTE_CHROMIUM, or run `playwright install chromium`."
)
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def find_chromium(playwright):
    names = [os.environ.get("ROULETTE_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    paths = (shutil.which(name) for name in [*names, playwright.chromium.executable_path] if name)
    return next(filter(None, paths), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET_FLAGS)


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still not so after {seconds} s")
        time.sleep(0.1)
    return result


class Server:
    """A command that prints a loopback address. `url` is the first that it prints."""

    START_SECONDS, STOP_SECONDS = 60, 30

    def __init__(self, command, **popen):
        self.output = ""
        self.process = subprocess.Popen(
            [str(part) for part in command],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **popen,
        )
        threading.Thread(target=self._read, daemon=True).start()
        try:
            address = r"http://(127\.0\.0\.1|localhost):\d+/([\w%@.~+=-]+/)*"
            self.url = self.printed(address, self.START_SECONDS)[0]
        except BaseException:
            self.kill()
            raise
        self.port = urlsplit(self.url).port

    def _read(self):
        for line in self.process.stdout:
            self.output += line

    def printed(self, pattern, seconds=60):
        """The first match in the command's output, once there is one."""
        with suppress(TimeoutError):
            wait_until(lambda: re.search(pattern, self.output) or self.process.poll() is not None, seconds)
        found = re.search(pattern, self.output)
        assert found, f"No {pattern!r} in:\n{self.output}"
        return found

    def kernels(self):
        """Those that pages have, and not the spare."""
        return pages_kernels(self)

    def stop(self):
        """Ctrl-C. Returns the exit code."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
            try:
                self.process.wait(self.STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self.kill()
        return self.process.returncode

    def kill(self):
        """A crash: the server and its kernels end at once."""
        with suppress(psutil.NoSuchProcess):
            server = psutil.Process(self.process.pid)
            for process in (server, *server.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def roulette_server(*arguments, data, port=0, constants=None):
    """`roulette ARGUMENTS` on loopback. `constants` replaces values by dotted name, there and in kernels."""
    flags = ["--host", "127.0.0.1", "--port", port, "--no-browser", "--data", data]
    if not constants:
        return Server([sys.executable, "-m", "roulette", *arguments, *flags])
    script = patched_command.__file__
    patches = {patched_command.VARIABLE: json.dumps(constants), "PYTHONSTARTUP": script}
    return Server([sys.executable, "-P", script, *arguments, *flags], env=os.environ | patches)


def stock_voila(notebook, *more_flags):
    """Voilà with none of our settings. Its page asks a CDN for stylesheets, which callers must block."""
    flags = ["--no-browser", f"--port={free_port()}", "--Voila.ip=127.0.0.1"]
    return Server([sys.executable, "-m", "voila", notebook, *flags, *more_flags])


def jupyter_lab(folder):
    """JupyterLab on `folder`, with its settings there too, and its checks for news and updates off."""
    flags = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--port={free_port()}",
        "--IdentityProvider.token=",
        "--expose-app-in-browser",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    settings = {name: str(folder / ".jupyter") for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR")}
    command = [sys.executable, "-m", "jupyterlab", *flags, "--ServerApp.answer_yes=True"]
    return Server(command, cwd=folder, env=os.environ | settings)


def run_all_cells(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
