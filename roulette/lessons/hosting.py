"""`Host`: how a program that runs a lesson's notebook reaches the `Lesson` which that notebook makes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol

from roulette.lessons.marking import Work
from roulette.lessons.questions import AnyQuestion


class Keeper(Protocol):
    """Where one student's answers last longer than their page."""

    def save(self, question: AnyQuestion, work: Work) -> Work:
        """Called with all of a page's work on a question, whenever it changes. Returns what is now kept."""

    def recall(self, question: AnyQuestion, restore: Callable[[Work], None]) -> None:
        """Called as a question is put on the page. Calls `restore`, now or later, if it has work for it."""

    def mark(self) -> tuple[int, int] | None:
        """The student's mark and what it is out of, if those depend on more than this page."""


@dataclass(frozen=True)
class Host:
    keeper: Keeper | None = None  # in place of the browser's memory, and of Hand in
    # Collects each `Lesson` and then its pieces, for a page that is not a student's.
    made: list[Any] | None = None
    questions_only: bool = False  # games and explorers are left empty


_hosts = [Host()]


def current_host() -> Host:
    return _hosts[-1]


def keep_answers_with(keeper: Keeper) -> None:
    """For a cell that runs before a served lesson's own."""
    _hosts.append(Host(keeper))


@contextmanager
def hosted_by(host: Host) -> Iterator[None]:
    _hosts.append(host)
    try:
        yield
    finally:
        _hosts.pop()
