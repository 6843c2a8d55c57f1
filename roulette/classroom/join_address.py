"""`JoinAddress`: the address that students are given. It follows the network and the teacher's choice."""

import math
import time
from urllib.parse import urlsplit

from roulette.classroom.addresses import network_addresses
from roulette.errors import refused
from roulette.store.chosen_address import ChosenAddress
from roulette.store.database import Database

LIST_EVERY_SECONDS = 5  # Windows takes a while to list its interfaces


class JoinAddress:
    """With `any_address` the server listens on every interface, so `url` may take the address of any."""

    def __init__(self, database: Database, url: str, any_address: bool) -> None:
        self.url = url
        self.offered: dict[str, str] = {}  # the name of each address's interface
        self.current: str | None = None
        self._chosen, self._given, self._any_address = ChosenAddress(database), url, any_address
        self._listed_at = -math.inf

    def refresh(self) -> bool:
        """Whether anything has changed."""
        if not self._any_address:
            return False
        before = self.current, self.offered
        if time.monotonic() - self._listed_at >= LIST_EVERY_SECONDS:
            self.offered, self._listed_at = network_addresses(), time.monotonic()
        self.current, given = self._chosen.among(self.offered), urlsplit(self._given)
        self.url = (
            given._replace(netloc=f"{self.current}:{given.port}").geturl() if self.current else self._given
        )
        return (self.current, self.offered) != before

    def choose(self, address: str) -> None:
        if address not in self.offered:
            raise refused("This computer no longer has that address.")
        self._chosen.save(address, self.offered[address])
