"""The systems that the Lab compares, with their names and habits in words."""

from typing import NamedTuple

from roulette.errors import is_collection, quoted, refused
from roulette.play.spread import bet_text
from roulette.play.system import System
from roulette.text.messages import message

MAX_WRITTEN = 12
CLASSICS = {
    "Flat": (message("Flat"), message("always one unit")),
    "Martingale": (message("Martingale"), message("doubles after a loss")),
    "Paroli": (message("Paroli"), message("doubles after a win, up to three wins")),
    "DAlembert": (message("d’Alembert"), message("one unit more after a loss, one less after a win")),
    "Fibonacci": (message("Fibonacci"), message("climbs 1, 1, 2, 3, 5… with each loss")),
    "Labouchere": (message("Labouchère"), message("adds the two ends of the line 1-2-3-4")),
    "OscarsGrind": (message("Oscar’s Grind"), message("one unit more after a win, until it is one ahead")),
    "Bold": (message("Bold"), message("aims to reach the goal in one win")),
    "Proportional": (message("Proportional"), message("a fixed share of the cash")),
}
YOUR_OWN = (message("Your own"), message("a system that you make, with no code"))


class ComparisonEntry(NamedTuple):
    title: str
    habit: str
    system: System
    written: bool = False

    @property
    def bet(self) -> str:
        """The system's bet.

        Empty for a system in Python that names no bet, since its `stake` may choose any.
        """
        return "" if self.written and self.system.bet == System.bet else bet_text(self.system.bet)


def written_entries(systems: object) -> list[ComparisonEntry]:
    """Systems written in Python. One whose name is taken gets a number."""
    taken = {*CLASSICS, YOUR_OWN[0]}
    entries: list[ComparisonEntry] = []
    for system in systems if is_collection(systems) else [systems]:
        if not isinstance(system, System):
            raise refused(
                "Give `systems` as a list, such as [Mine()]. {given} is not a system.", given=quoted(system)
            )
        if len(entries) == MAX_WRITTEN:
            raise refused("The Lab takes up to {most} systems of your own.", most=MAX_WRITTEN)
        names = [system.name, *(f"{system.name} {number}" for number in range(2, MAX_WRITTEN + 2))]
        taken.add(title := next(name for name in names if name not in taken))
        entries.append(ComparisonEntry(title, message("written in Python"), system, written=True))
    return entries
