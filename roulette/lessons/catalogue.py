"""The lessons: each folder in units/ offers one, as `ENTRY`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from roulette.errors import quoted, refused
from roulette.lessons import units
from roulette.lessons.entry import CatalogueEntry

if TYPE_CHECKING:
    from roulette.lessons.explorers.explorer import Explorer

DEFAULT_TABLE = "american"


def _discovered() -> list[CatalogueEntry]:
    return [import_module(f"{units.__name__}.{found.name}").ENTRY for found in iter_modules(units.__path__)]


LESSONS = tuple(sorted(_discovered(), key=lambda entry: entry.number))


def find(number: object) -> CatalogueEntry:
    for entry in LESSONS:
        if str(number).strip() == str(entry.number):
            return entry
    raise refused(
        "There is no lesson {number}. They are numbered 1 to {last}.",
        number=quoted(number),
        last=LESSONS[-1].number,
    )


def find_explorer(name: object) -> "Explorer[Any]":
    for entry in LESSONS:
        if isinstance(name, str) and name in entry.explorers:
            explorer: Explorer[Any] = entry.part("explorers", entry.explorers[name])
            return explorer
    names = ", ".join(explorer for entry in LESSONS for explorer in entry.explorers)
    raise refused("There is no explorer {name}. Choose {names}.", name=quoted(name), names=names)
