"""The addresses at which other devices on the network can reach this machine."""

import re
import socket
from ipaddress import IPv4Address

import psutil

_VIRTUAL = re.compile(
    "docker|veth|br-|bridge|virbr|lx[cd]|podman|vbox|virtual|vmnet|vmware|vnic|vpn|ppp|tun|tap|wg|tailscale|zt",
    re.IGNORECASE,
)
_WIRELESS = re.compile("^wl|wi-?fi|wireless", re.IGNORECASE)


def network_addresses() -> dict[str, str]:
    """Each address with the name of its interface, the likeliest first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (IPv4Address(entry.address), name)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: _doubts(*pair))
    return {str(address): name for address, name in found if not address.is_loopback}


def _doubts(address: IPv4Address, interface: str) -> tuple[bool, ...]:
    """Reasons to think that phones cannot reach an address, the strongest first."""
    return (
        address.is_link_local,
        bool(_VIRTUAL.search(interface)),
        # A computer is number 1 on a network of its own making, as for a virtual machine, whatever its name.
        address.packed[-1] == 1,
        not _WIRELESS.search(interface),
        not address.is_private,
    )
