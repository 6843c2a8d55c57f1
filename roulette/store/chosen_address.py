"""Which of this computer's addresses the teacher wants students to be given."""

from collections.abc import Mapping

from roulette.store.queries import Queries


class ChosenAddress(Queries):
    def save(self, address: str, interface: str) -> None:
        self._write("INSERT OR REPLACE INTO chosen_address VALUES (1, ?, ?)", address, interface)

    def among(self, addresses: Mapping[str, str]) -> str | None:
        """The address to give out, given each one's interface: the chosen one, or its interface's new one, or
        else the first.
        """
        (chosen, interface), *_ = self._read("SELECT address, interface FROM chosen_address") or [("", "")]
        return min(addresses, key=lambda each: (each != chosen, addresses[each] != interface), default=None)
