"""Each unpromised part of Voilà, Jupyter and Tornado that roulette/server/internals.py relies on."""

import ast
import asyncio
import inspect
import time
from pathlib import Path
from pkgutil import resolve_name

import pytest
from tornado.ioloop import PeriodicCallback

import roulette
from roulette.server import internals
from roulette.server.event_loop import steady_loop
from roulette.text.notebooks import NOTEBOOKS

# Where it is, what its source must still say, and what we do with that.
RELIED_ON = [
    ("voila.app:Voila.initialize", "self.load_config_file(", "a user's voila.json is ignored"),
    ("voila.app:Voila.start", "self.init_handlers()", "we take Voilà's routes"),
    ("voila.app:Voila.start", "self.listen()", "we listen in its place"),
    ("voila.app:Voila.start", "self.connection_dir =", "we remove the kernels' connection files"),
    ("voila.app:Voila.init_settings", "kernel_manager=self.kernel_manager", "we start and end kernels"),
    ("voila.app:Voila.init_handlers", "self.template_paths", "our page template comes first"),
    ("voila.handler:VoilaHandler.get_generator", "self.kernel_manager.start_kernel(", "kernels queue"),
    ("voila.handler:VoilaHandler.get_generator", "self.kernel_manager.get_kernel(", "kernels queue"),
    ("voila.notebook_renderer:NotebookRenderer", "ensure_async(kernel_future)", "a task stands for a kernel"),
    ("voila.notebook_renderer:NotebookRenderer", "= VoilaExporter(", "compiled templates are kept"),
    ("voila.notebook_renderer:NotebookRenderer", "self.notebook = returned_notebook", "a page has its own"),
    ("voila.notebook_renderer:NotebookRenderer", "= VoilaExecutor(", "a kernel is told of its visitor"),
    ("voila.notebook_renderer:NotebookRenderer", ".async_start_new_kernel_client()", "it is told in time"),
    ("voila.exporter:VoilaExporter", "def environment(", "compiled templates are kept"),
    ("jupyter_client.kernelspec:KernelSpecManager", "def _kernel_dirs_default(", "only our kernel runs"),
    ("jupyter_client.provisioning:LocalProvisioner", "self.process =", "kernels are watched and killed"),
    (
        "jupyter_server.services.kernels.websocket",
        "self.connection.handle_incoming_message(",
        "frames are checked",
    ),
    (
        "jupyter_server.services.kernels.connection.channels",
        "self.websocket_handler.write_message",
        "unsent bytes are counted",
    ),
    (
        "jupyter_server.services.kernels.kernelmanager",
        "kernel.execution_state =",
        "a busy kernel's queue is limited",
    ),
    ("tornado.ioloop:PeriodicCallback", "self.io_loop.time()", "timers ignore the wall clock"),
]
MOVED = "An upgrade has moved something that roulette/server/internals.py needs so that {why}: {what}"


@pytest.mark.parametrize(("place", "source", "why"), RELIED_ON, ids=[source for _, source, _ in RELIED_ON])
def test_the_part_is_where_it_was(place, source, why):
    try:
        found = source in inspect.getsource(resolve_name(place))
    except (AttributeError, ImportError):
        found = False
    assert found, MOVED.format(why=why, what=f"`{source}` in {place}")


def test_voila_has_no_route_that_we_have_not_seen():
    with internals.voila_parts(NOTEBOOKS / "app.ipynb", "/", Path(), {"advice": ""}) as voila:
        routes = [route[0] for route in voila.routes]
        assert voila.page_arguments["notebook_path"] == "app.ipynb"
    known = [f"/voila/{name}/(.*)" for name in ("templates", "static", "api/themes", "labextensions")]
    assert routes == known, MOVED.format(why="only scripts and styles are served", what=routes)


def test_no_other_module_imports_voila_or_jupyter():
    importers = set()
    for path in Path(roulette.__file__).parent.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if "voila" in text or "jupyter_" in text else ():
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                if module.split(".")[0] in ("voila", "jupyter_server", "jupyter_client"):
                    importers.add(path.name)
    assert importers == {"internals.py"}


def test_setting_the_clock_back_stalls_no_periodic_call(monkeypatch):
    async def five_calls():
        steady_loop()
        calls = asyncio.Queue()
        PeriodicCallback(lambda: calls.put_nowait(None), 5).start()
        an_hour_ago = time.time() - 3600
        monkeypatch.setattr(time, "time", lambda: an_hour_ago)
        return [await asyncio.wait_for(calls.get(), 10) for _ in range(5)]

    assert len(asyncio.run(five_calls())) == 5
