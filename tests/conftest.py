import sys
from contextlib import contextmanager
from functools import cache

import pytest
from hypothesis import settings

from roulette.text.words import LANGUAGE_VARIABLE
from tests.harness import roulette_server
from tests.lessons.bank.toy import toy_bank as toy_bank
from tests.text.pseudo import write_pseudo_catalogue

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run kills, crowds and most browser tests")


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(config, items):
    for item in filter(is_slow, items):
        item.add_marker("slow")
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = [item for item in items if not is_slow(item)]


def is_slow(item):
    in_a_browser = item.path.parent.name == "browser"
    return bool(item.get_closest_marker("slow") or (in_a_browser and not item.get_closest_marker("quick")))


@pytest.fixture(scope="session")
def pseudo_catalogue(tmp_path_factory):
    return write_pseudo_catalogue(tmp_path_factory.mktemp("locale") / "pseudo.po")


@pytest.fixture
def pseudo_locale(pseudo_catalogue, monkeypatch):
    """Every `Words`, here and in servers that the test starts, writes our messages in Greek letters."""
    monkeypatch.setenv(LANGUAGE_VARIABLE, str(pseudo_catalogue))
    _forget_worded_views()
    yield
    _forget_worded_views()


def _forget_worded_views():
    """The product caches views by their `Words`, since only a test changes its catalogue half-way."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("roulette.lessons", "roulette.classroom")):
            for value in vars(module).values():
                if isinstance(value, type(cache(id))):
                    value.cache_clear()


@contextmanager
def servers(folder):
    started = []

    def start(*arguments, data=folder / "data", **options):
        started.append(roulette_server(*arguments, data=data, **options))
        started[-1].data = data
        return started[-1]

    yield start
    for server in started:
        server.stop()
    for server in started:
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def serve(tmp_path):
    """`serve("class", "--seed", 1)` starts the command, with its data in tmp_path / "data".

    `constants={"roulette.server.visitors.GRACE_SECONDS": 1}` shortens a wait.
    """
    with servers(tmp_path) as start:
        yield start


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """As `serve`, but a file's tests that give the same arguments get one server. `.data` is its folder."""
    running = {}
    with servers(tmp_path_factory.getbasetemp()) as start:

        def share(*arguments, **options):
            key = repr((arguments, options))
            if key not in running:
                running[key] = start(*arguments, data=tmp_path_factory.mktemp("data"), **options)
            return running[key]

        yield share
