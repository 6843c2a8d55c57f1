"""`LessonDoor`: lets everybody in, and tells the teacher where the class should go."""

from dataclasses import replace
from urllib.parse import urlsplit

from roulette.server.addresses import EVERY_INTERFACE, network_addresses
from roulette.server.door import Door
from roulette.server.options import ServerOptions
from roulette.server.visitors import Visitors


class LessonDoor(Door):
    def __init__(self, options: ServerOptions) -> None:
        self._options = options

    def open(self, url: str, visitors: Visitors) -> str:
        print(self.directions(url), flush=True)
        return url

    def directions(self, url: str) -> str:
        options = self._options
        if options.loopback:
            return "Only this computer can open it. For a class, add --host 0.0.0.0"
        hosts = network_addresses() if options.host in EVERY_INTERFACE else [options.host]
        if not hosts:
            return "This computer is on no network, so no other can open the lesson."
        urls = [replace(options, host=host).url(urlsplit(url).port or options.port) for host in hosts]
        return f"Students open {' or '.join(urls)} (so can anyone else on the network)"
