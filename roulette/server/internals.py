"""All that leans on parts of Voilà, Jupyter and Tornado which they do not promise to keep.

tests/server/test_internals.py names each part, and fails if an upgrade has moved one.
"""

import asyncio
import json
import logging
import mimetypes
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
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
from voila.execute import VoilaExecutor
from voila.exporter import VoilaExporter
from voila.tornado.handler import TornadoVoilaHandler

Route = tuple[Any, ...]
OUTPUT_SECONDS = 120  # from the end of a cell to the last of its output
_WIDGET_EXTENSIONS = (
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
)
_UNWANTED_ROUTES = "/(api/kernels|voila/api/shutdown|voila/files|login|logout)"


@contextmanager
def voila_parts(
    notebook: Path, base_url: str, templates: Path, resources: Mapping[str, Any]
) -> Iterator["VoilaParts"]:
    """Voilà, set up for one notebook.

    `templates` is searched before Voilà's own, and they find `resources` under that name.
    """
    # There is no setting for either class.
    notebook_renderer.VoilaExporter, notebook_renderer.VoilaExecutor = _CachingExporter, _TellingExecutor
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

    def front_end_pieces(self) -> list[Path]:
        """The webpack chunks that voila.js names, and those of the widgets' extensions."""
        static = _first_found(self.static_paths, "voila.js").parent
        named = sorted(set(re.findall(r"\.e\((\d+)\)", (static / "voila.js").read_text(encoding="utf-8"))))
        pieces = [static / f"{number}.voila.js" for number in named]
        for name in _WIDGET_EXTENSIONS:
            pieces += sorted(_first_found(self.labextensions_path, name).glob("static/[0-9]*.js"))
        return [piece for piece in pieces if piece.is_file()]


def _first_found(folders: Sequence[str], name: str) -> Path:
    """`name` in the first of `folders` that has it, which is the one that Voilà serves."""
    places = [Path(folder, name) for folder in folders]
    return next((place for place in places if place.exists()), places[0])


class NotebookHandler(TornadoVoilaHandler):
    """Voilà's page. It has no hook for one kernel's environment, so it is given a stand-in manager."""

    kernel: asyncio.Task[Any] | None = None  # gives the kernel's own manager
    notebook: Mapping[str, Any] | None = None  # in place of the one that Voilà was started on
    for_template: Mapping[str, str] = {}  # which finds it as `nb.metadata.page`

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


def is_running(kernel_manager: Any, kernel_id: str) -> bool:
    """Jupyter's `is_alive`, for a caller that must not let another page in between."""
    process = kernel_manager.get_kernel(kernel_id).provisioner.process
    return process is not None and process.poll() is None


def tell_before_cells(kernel: Any, environment: Mapping[str, str]) -> None:
    """Has `environment` added to the kernel's own, just before Voilà runs the notebook in it."""
    kernel.visitors_environment = json.dumps(environment)


def _own_notebook(page: NotebookHandler, notebook: Mapping[str, Any], **_: Any) -> Any:
    """A copy of a page's notebook, since Voilà writes the outputs into it."""
    own = nbformat.from_dict(page.notebook or notebook)
    own.metadata.page = page.for_template
    return own


def _configuration(resources: Mapping[str, Any]) -> Config:
    config = Config()
    config.VoilaConfiguration.update(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=list(_WIDGET_EXTENSIONS),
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


class _TellingExecutor(VoilaExecutor):
    """Tells a kernel who its visitor is. If that fails, no cell is run."""

    async def async_start_new_kernel_client(self) -> Any:
        client = await super().async_start_new_kernel_client()
        # A request that is not silent is echoed to the page's websocket, invite code and all.
        code = f"import json, os; os.environ.update(json.loads({self.km.visitors_environment!a}))"
        reply = await self.async_wait_for_reply(client.execute(code, silent=True))
        if not reply or reply["content"]["status"] != "ok":
            await self.km.shutdown_kernel(now=True)  # which is how the page learns of it
            raise RuntimeError("The kernel could not be told about its visitor.")
        return client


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
