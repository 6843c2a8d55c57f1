"""The Windows Python that `.ci/windows` installs, run under Wine on this folder's source.

As a script it compiles the libraries that the tests import, and marks the installation as ready.
"""

import os
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

FOLDER = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "roulette-ci", "windows")
READY = FOLDER / "ready"
PYTHON = ["wine", FOLDER / "python" / "python.exe"]
PATIENCE_SECONDS = 240
_HERE = Path(__file__).parent
_IMPORTS = (
    "roulette.server.launcher, ipykernel.kernelapp, ipykernel.debugger, anywidget, plotly.graph_objects, "
    "scipy.stats, xlsxwriter"
)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def environment():
    """Nothing of this machine's Python. Windows then has the code page 1252, as in western Europe."""
    python = FOLDER / "python"
    return {
        "HOME": str(Path.home()),
        "PATH": os.environ["PATH"],
        "LC_ALL": "C.UTF-8",  # for the names of files
        "PYTHONPATH": ";".join(map(windows_path, (_HERE.parents[1], _HERE / "startup"))),
        "WINEPATH": ";".join(map(windows_path, (python, python / "Library" / "bin"))),
        "WINEPREFIX": str(FOLDER / "prefix"),
        "WINEDEBUG": "-all",
        # Microsoft's own C library, and no drive manager, which every look at a file would wait for.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mountmgr.sys=;mscoree=;mshtml=;winemenubuilder.exe=",
    }


@contextmanager
def running_wine():
    """One user at a time, since the end of it is the end of every Windows process."""
    import fcntl

    quiet = {"env": environment(), **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)}
    with (FOLDER / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            # Wine's services would otherwise start with each command, and hold its pipes open.
            subprocess.run(["wineserver", f"--persistent={PATIENCE_SECONDS}"], **quiet)
            subprocess.run(["wine", "cmd", "/c", "exit"], check=True, **quiet)
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], **quiet)
            subprocess.run(["wineserver", "--wait"], **quiet)


def python(*arguments, cwd=None):
    """What it prints. It must succeed."""
    done = subprocess.run(
        [*PYTHON, *map(str, arguments)],
        env=environment(),
        cwd=cwd,
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=2 * PATIENCE_SECONDS,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def pythons():
    """Every Windows Python that is running. To Linux, none is the child of another."""
    import psutil

    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.name() == "python.exe" and process.environ().get("WINEPREFIX") == str(
                FOLDER / "prefix"
            ):
                found.append(process)
    return found


if __name__ == "__main__":
    with running_wine():
        python("-c", f"import {_IMPORTS}")
    READY.touch()
