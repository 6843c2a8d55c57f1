"""All that leans on parts of Voilà, Jupyter and Tornado which they do not promise to keep.

tests/server/test_internals.py names each part, and fails if an upgrade has moved one.
"""

import asyncio
import logging
import mimetypes
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import jinja2
import nbformat
from jinja2.bccache import Bucket
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import Application
from traitlets.config import Config
from voila import notebook_renderer
from voila.app import Voila
from voila.exporter import VoilaExporter
from voila.tornado.handler import TornadoVoilaHandler

Route = tuple[Any, ...]
OUTPUT_SECONDS = 120  # from the end of a cell to the last of its output
_UNWANTED_ROUTES = "/(api/kernels|voila/api/shutdown|voila/files|login|logout)"


@contextmanager
def voila_parts(
    notebook: Path, base_url: str, templates: Path, resources: Mapping[str, Any]
) -> Iterator["VoilaParts"]:
    """Voilà, set up for one notebook.

    `templates` is searched before Voilà's own, and they find `resources` under that name.
    """
    notebook_renderer.VoilaExporter = _CachingExporter  # there is no setting for this class
    # Some Windows registries call these plain text, and a browser then refuses them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    voila = VoilaParts(config=_configuration(resources), notebook_path=str(notebook), log_level=logging.ERROR)
    voila.base_url, voila.server_url = base_url, "/"
    voila.initialize([])
    voila.template_paths.insert(0, str(templates))
    voila.start()
    try:
        yield voila
    finally:
        shutil.rmtree(voila.connection_dir, ignore_errors=True)


class VoilaParts(Voila):
    """Voilà set up, but not listening: an application's settings, routes and kernel manager."""

    app: Application
    routes: list[Route]  # for scripts and styles, without the base URL
    page_arguments: dict[str, Any]  # for a `NotebookHandler`

    def load_config_file(self, *_: Any, **__: Any) -> None:
        """Loads nothing. A user's voila.json could undo the settings that keep files private."""

    def init_handlers(self) -> list[Route]:
        *routes, (_, _, self.page_arguments) = super().init_handlers()
        self.routes = [route for route in routes if not re.match(_UNWANTED_ROUTES, route[0])]
        return []

    def listen(self) -> None:
        self.app.settings["server_url"] = self.base_url


class NotebookHandler(TornadoVoilaHandler):
    """Voilà's page. It has no hook for one kernel's environment, so it is given a stand-in manager."""

    kernel: asyncio.Task[Any] | None = None  # gives the kernel's own manager
    notebook: Mapping[str, Any] | None = None  # in place of the one that Voilà was started on

    def order_kernel(self, **details: Any) -> str:
        """Sets `kernel`, and returns the id that it will have."""
        raise NotImplementedError

    @property
    def kernel_manager(self) -> SimpleNamespace:
        return SimpleNamespace(start_kernel=self.order_kernel, get_kernel=lambda _: self.kernel)


class KernelSocketBase(KernelWebsocketHandler):
    """Jupyter's websocket. Voilà's subclass reads every binary frame as v1, and loops for ever on others."""

    @property
    def kernel_busy(self) -> bool:
        return bool(self.connection.kernel_manager.execution_state == "busy")

    def forward(self, frame: str | bytes) -> bool:
        """Sends a frame to the kernel. False if Jupyter cannot read it, for which it has no one error."""
        try:
            self.connection.handle_incoming_message(frame)
        except Exception:
            return False
        return True


def kill_kernels(kernel_manager: Any) -> None:
    """Ends every kernel's process. Jupyter's own shutdown fails on one that is starting or stopping."""
    for kernel_id in kernel_manager.list_kernel_ids():
        if process := kernel_manager.get_kernel(kernel_id).provisioner.process:
            process.kill()
            process.wait()


def _own_notebook(page: NotebookHandler, **_: Any) -> Any:
    """A copy of a page's notebook, since Voilà writes the outputs into it."""
    return page.notebook and nbformat.from_dict(page.notebook)


def _configuration(resources: Mapping[str, Any]) -> Config:
    config = Config()
    config.VoilaConfiguration.update(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=[
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
            "anywidget",
        ],
        file_allowlist=[],
        kernel_spec_manager_class=_OwnKernel,
        prelaunch_hook=_own_notebook,
        resources=dict(resources),
    )
    config.VoilaExecutor.update(
        cell_error_instruction=resources["advice"],
        cell_timeout_instruction=resources["advice"],
        # By default, output that a busy server has not read within 4 s is left off the page in silence.
        iopub_timeout=OUTPUT_SECONDS,
        raise_on_iopub_timeout=True,
    )
    config.KernelManager.autorestart = False  # a restarted kernel has no widgets; the page reloads instead
    if os.name == "posix":
        # A TCP port chosen for one kernel can be taken by another before it starts. Socket files cannot.
        config.KernelManager.transport = "ipc"
        config.Voila.connection_dir_root = "/tmp"  # macOS's own temporary path is too long for a socket
    # Typed passwords cross the kernels' sockets. On Windows those are ports, which other users can reach.
    config.KernelManager.transport_encryption = "auto"
    # Jupyter would drop messages past a rate, and leave the page's widgets out of step.
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    return config


class _OwnKernel(KernelSpecManager):
    """This Python's ipykernel, whatever `python3` kernel the user has installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class _InMemory(dict[str, bytes], jinja2.BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self[bucket.key] = bucket.bytecode_to_string()


class _CachingExporter(VoilaExporter):
    """An exporter that keeps its compiled templates.

    Voilà compiles its templates anew for every page, which is over half of the server's work for one.
    """

    _compiled = _InMemory()

    @property
    def environment(self) -> jinja2.Environment:
        environment: jinja2.Environment = super().environment
        environment.bytecode_cache = self._compiled
        return environment
