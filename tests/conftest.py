import pytest
from hypothesis import settings

from tests.harness import roulette_server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def serve(tmp_path):
    """`serve("class", "--seed", 1)` starts the command, with its data in tmp_path / "data"."""
    servers = []

    def start(*arguments, data=tmp_path / "data", port=0):
        servers.append(roulette_server(*arguments, data=data, port=port))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
        assert "Traceback" not in server.output, server.output
