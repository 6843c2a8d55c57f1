"""Where a server listens, for how many, and the addresses that lead to it."""

import ipaddress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from roulette.classroom.addresses import network_addresses
from roulette.server.capacity import default_kernel_pages
from roulette.server.tile import Tile

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = ("0.0.0.0", "::", "")


@dataclass(frozen=True)
class ServerOptions:
    host: str = LOOPBACK
    port: int = 8866  # 0 picks a free one
    open_browser: bool = True
    max_visitors: int = field(default_factory=default_kernel_pages)
    base_url: str = "/"  # the path that every route is under. It starts and ends with a slash
    public_url: str | None = None  # where a proxy offers that path. It ends with `base_url`
    tile: Tile | None = None  # if JupyterLab started this server for one user

    @property
    def public_origin(self) -> str:
        return (self.public_url or "").removesuffix(self.base_url)

    @property
    def public_host(self) -> str | None:
        return urlsplit(self.public_origin).hostname

    @property
    def loopback(self) -> bool:
        """Whether only this machine can connect, proxies aside."""
        return is_loopback(self.host)

    def url(self, port: int) -> str:
        """The address for a browser on this machine."""
        host = {"0.0.0.0": LOOPBACK, "::": "::1", "": LOOPBACK}.get(self.host, self.host)
        return self._url(host, port)

    def shared_urls(self, port: int) -> list[str]:
        """The addresses to give to other devices, the likeliest first. Empty if none can connect."""
        if self.public_url:
            return [self.public_url]
        hosts = list(network_addresses()) if self.host in EVERY_INTERFACE else [self.host]
        return [self._url(host, port) for host in hosts if not is_loopback(host)]

    def _url(self, host: str, port: int) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{port}{self.base_url}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
