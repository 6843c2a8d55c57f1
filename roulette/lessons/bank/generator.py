"""`Generator`: one question of the bank. Each lesson has its own, in the modules of units/NAME/bank/."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib import import_module
from pkgutil import iter_modules

from roulette.errors import quoted, refused
from roulette.lessons.bank.problem import Problem
from roulette.lessons.bank.readers_numbers import in_readers_numbers
from roulette.lessons.bank.version import Version
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.entry import CatalogueEntry
from roulette.rules.table import Rules
from roulette.text.messages import Message

MOST_REMEMBERED = 4096  # problems


@dataclass(frozen=True, eq=False)
class Generator:
    """Students' answers are stored under its name and a seed, so a released one never changes its numbers.

    Every version has the same parts, of the same kinds and with the same marks.
    """

    title: Message
    function: Callable[[Version], Problem]
    needs_explorer: bool = False  # whether it cannot be answered without its lesson's, which a quiz lacks

    @cached_property
    def name(self) -> str:
        """Its lesson's folder and its function, such as "long-run/relative-frequency"."""
        folder = self.function.__module__.split(".")[-3]
        return f"{folder}/{self.function.__name__}".replace("_", "-")

    @cached_property
    def sample(self) -> Problem:
        """A version that nobody is asked, for a preview and for what all versions share."""
        return self.draw("sample")

    def draw(self, seed: str, table: Rules | None = None) -> Problem:
        return _drawn(self, seed, table)


def generator(
    title: Message, *, needs_explorer: bool = False
) -> Callable[[Callable[[Version], Problem]], Generator]:
    """Puts a function in the bank. The `title` is for a teacher's lists, and gives no answer away."""
    return lambda function: Generator(title, function, needs_explorer)


@cache
def generators_of(lesson: CatalogueEntry) -> Mapping[str, Generator]:
    """A lesson's part of the bank, by name."""
    package = import_module(f"{lesson.package}.bank")
    modules = (import_module(f"{package.__name__}.{each.name}") for each in iter_modules(package.__path__))
    found = (value for module in modules for value in vars(module).values() if isinstance(value, Generator))
    return {each.name: each for each in found if each.name.startswith(f"{lesson.slug}/")}


def find_generator(name: object) -> Generator:
    for lesson in LESSONS:
        if isinstance(name, str) and name.partition("/")[0] == lesson.slug:
            if name in (found := generators_of(lesson)):
                return found[name]
            raise refused(
                "The bank has no question {name}. Choose {names}.", name=quoted(name), names=", ".join(found)
            )
    starts = ", ".join(f"{lesson.slug}/" for lesson in LESSONS)
    raise refused(
        "The bank has no question {name}. Each name begins with one of {starts}.",
        name=quoted(name),
        starts=starts,
    )


@lru_cache(maxsize=MOST_REMEMBERED)
def _drawn(generator: Generator, seed: str, table: Rules | None) -> Problem:
    return in_readers_numbers(generator.function(Version(f"{generator.name}/{seed}", table)))
