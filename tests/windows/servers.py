"""The `roulette` command on the Windows Python."""

import json
import subprocess

from tests import patched_command
from tests.harness import Server, wait_until
from tests.windows import wine


class WindowsServer(Server):
    """`roulette ARGUMENTS` on loopback, one at a time. `constants` are as for `roulette_server`."""

    START_SECONDS = STOP_SECONDS = wine.PATIENCE_SECONDS

    def __init__(self, *arguments, data, port=0, constants=None):
        script = wine.windows_path(patched_command.__file__)
        patches = {patched_command.VARIABLE: json.dumps(constants), "PYTHONSTARTUP": script}
        flags = ["--host", "127.0.0.1", "--port", port, "--no-browser", "--data", wine.windows_path(data)]
        super().__init__(
            [*wine.PYTHON, *(["-P", script] if constants else ["-m", "roulette"]), *arguments, *flags],
            env=wine.environment() | (patches if constants else {}),
            stdin=subprocess.PIPE,
        )

    def kill(self):
        """As the Task Manager does: only the server. Its other processes must end by themselves."""
        self.process.kill()
        self.process.wait()
        wait_until(lambda: not wine.pythons(), wine.PATIENCE_SECONDS)
