"""The systems that the Lab compares, with their names and habits in words."""

from typing import NamedTuple

from roulette.errors import is_collection, quoted, refused
from roulette.play.own_system import OwnSystem
from roulette.play.spread import bet_text
from roulette.play.system import System
from roulette.play.systems import CLASSIC, Bold
from roulette.text.messages import joined, message

MAX_WRITTEN = 12
_HABITS = {
    "Flat": message("always one unit"),
    "Martingale": message("doubles after a loss"),
    "Paroli": message("doubles after a win, up to three wins"),
    "DAlembert": message("one unit more after a loss, one less after a win"),
    "Fibonacci": message("climbs 1, 1, 2, 3, 5… with each loss"),
    "Labouchere": message("adds the two ends of the line 1-2-3-4"),
    "OscarsGrind": message("one unit more after a win, until it is one ahead"),
    "Bold": message("aims to reach the goal in one win"),
    "Proportional": message("a fixed share of the cash"),
}
CLASSICS = {name: (kind().title, _HABITS[name]) for name, kind in CLASSIC.items()}
YOUR_OWN = (OwnSystem.title, message("a system that you make, with no code"))


class ComparisonEntry(NamedTuple):
    title: str
    habit: str
    system: System
    written: bool = False

    @property
    def name_in_files(self) -> str:
        """Other programs look for Bold play's rows under "Bold"."""
        return self.system.name if type(self.system) is Bold and not self.written else self.title

    @property
    def bet(self) -> str:
        """The system's bet.

        Empty for a system in Python that names no bet, since its `stake` may choose any.
        """
        return "" if self.written and self.system.bet == System.bet else bet_text(self.system.bet)


def written_entries(systems: object) -> list[ComparisonEntry]:
    """Systems written in Python. One whose name is taken gets a number."""
    titles = (title for title, _ in CLASSICS.values())
    taken = {name.casefold() for name in (*CLASSICS, *titles, YOUR_OWN[0])}
    entries: list[ComparisonEntry] = []
    for system in systems if is_collection(systems) else [systems]:
        if not isinstance(system, System):
            raise refused(
                "Give `systems` as a list, such as [Mine()]. {given} is not a system.", given=quoted(system)
            )
        if len(entries) == MAX_WRITTEN:
            raise refused("The Lab takes up to {most} systems of your own.", most=MAX_WRITTEN)
        own = str(system.title)
        names = [own, *(joined([own, number]) for number in range(2, MAX_WRITTEN + 2))]
        title = next(name for name in names if name.casefold() not in taken)
        taken.add(title.casefold())
        entries.append(ComparisonEntry(title, message("written in Python"), system, written=True))
    return entries
