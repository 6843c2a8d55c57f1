import socket
from types import SimpleNamespace as Entry

import psutil
import pytest


@pytest.fixture
def interfaces(monkeypatch):
    """Stands in for this machine's interfaces: each name with its address. "unplugged" is down."""
    listed = {}
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: Entry(isup=name != "unplugged") for name in listed}
    )
    monkeypatch.setattr(
        psutil,
        "net_if_addrs",
        lambda: {name: [Entry(family=socket.AF_INET, address=address)] for name, address in listed.items()},
    )
    return listed
