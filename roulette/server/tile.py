"""The dashboard as a tile in JupyterLab's launcher, which jupyter-server-proxy starts for each user.

Other users of the machine could reach a port, so it listens on a socket file in a private folder. Windows
has none, so every request must also carry a key that only the user's own Jupyter server knows.
"""

import os
import secrets
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from roulette.languages import words_of_flags

KEY_HEADER = "X-Roulette-Key"
KEY_VARIABLE, SOCKET_VARIABLE = "ROULETTE_TILE_KEY", "ROULETTE_TILE_SOCKET"
FLAGS_VARIABLE = "ROULETTE_TILE_FLAGS"  # an administrator's, such as --neutral


@dataclass(frozen=True)
class Tile:
    key: str
    socket: str  # a path, or empty for a port

    @classmethod
    def from_environment(cls) -> "Tile | None":
        key = os.environ.get(KEY_VARIABLE)
        return cls(key, os.environ.get(SOCKET_VARIABLE, "")) if key else None


def server_process() -> dict[str, Any]:
    """The entry point. jupyter-server-proxy fills in the braces."""
    key, flags = secrets.token_urlsafe(32), shlex.split(os.environ.get(FLAGS_VARIABLE, ""))
    words, _ = words_of_flags(flags)  # the command itself says what is wrong with them
    # Without -P, a student's own roulette.py in the working folder would run in our place.
    command = [sys.executable, "-P", "-m", "roulette", *flags, "--no-browser", "--host", "127.0.0.1"]
    return {
        "command": [*command, "--port", "{port}", "--base-url", "{base_url}roulette/"],
        "unix_socket": os.name == "posix",
        "environment": {KEY_VARIABLE: key, SOCKET_VARIABLE: "{unix_socket}"},
        "request_headers_override": {KEY_HEADER: key},
        "timeout": 120,  # a whole class may click at once
        "launcher_entry": {
            "title": words("Roulette"),
            "icon_path": str(Path(__file__).with_name("pages") / "tile.svg"),
        },
    }
