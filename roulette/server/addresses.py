"""The addresses at which other devices on the network can reach this machine."""

import re
import socket
from ipaddress import IPv4Address

import psutil

EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(
    "docker|veth|br-|virbr|vbox|virtual|vmnet|vmware|tun|tap|wg|tailscale|zt", re.IGNORECASE
)


def network_addresses() -> list[str]:
    """The likeliest first: a real interface before a virtual one, and a private network before any other."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (bool(_VIRTUAL.search(name)), IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda item: (item[0], item[1].is_link_local, not item[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]
