"""`Roster`: a class's students, as a school's platform knows them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from roulette.names import any_order_key, name_key
from roulette.text.messages import message

MAX_STUDENTS = 2000


class Role(StrEnum):
    """What one of a file's columns holds. The values are stored, and so never change."""

    NAME = "name"
    FIRST_NAME = "first name"
    LAST_NAME = "last name"
    ID = "id"  # a number, a login or an email address, which no other student has
    DETAIL = "detail"  # such as a section: it goes back with the marks, but tells nobody apart
    LEFT_OUT = "left out"


NAME_ROLES = (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME)
ROLE_TITLES = {
    Role.NAME: message("Full name"),
    Role.FIRST_NAME: message("First name"),
    Role.LAST_NAME: message("Last name"),
    Role.ID: message("Id or email"),
    Role.DETAIL: message("Other, to keep"),
    Role.LEFT_OUT: message("Leave out"),
}


class Enrolled(NamedTuple):
    """One student on a roster. No two on the same roster are equal."""

    name: str  # to show
    ids: tuple[str, ...]  # numbers, logins and email addresses, as text
    cells: tuple[str, ...]  # one for each of the roster's headings, exactly as it came


@dataclass(frozen=True)
class Roster:
    """Students in their file's order, with its identifying columns and no others."""

    headings: tuple[str, ...]
    students: tuple[Enrolled, ...]
    roles: tuple[Role, ...] = ()  # one for each heading

    @property
    def is_from_canvas(self) -> bool:
        """Whether its columns are those that Canvas's importer asks for."""
        start = self.headings[:2] == ("Student", "ID") or self.headings[:3] == ("LastName", "FirstName", "ID")
        return start and "Section" in self.headings

    def has_id(self, student: Enrolled) -> bool:
        """Whether a student's row has something in a column of ids."""
        return any(cell for cell, role in zip(student.cells, self.roles, strict=False) if role is Role.ID)

    def added_without_id(self) -> list[Enrolled]:
        """Those who were added by name to the end of a roster that has ids."""
        last = list(takewhile(lambda student: not self.has_id(student), reversed(self.students)))
        return last[::-1] if len(last) < len(self.students) else []

    def matching(self, typed: str) -> list[Enrolled]:
        """The students whom a typed id or name could mean. A name may have its parts in either order.

        The closest kind of match wins, so 7123 means 007123 only if nobody has 7123 itself.
        """
        for key, index in self._indexes:
            if found := index.get(key(typed)):
                return list(found)
        return []

    def label(self, student: Enrolled) -> str:
        """A student's name, with an id if somebody else has that name too."""
        shared = len(self._by_name.get(any_order_key(student.name), ())) > 1
        return f"{student.name} ({student.ids[0]})" if shared and student.ids else student.name

    @cached_property
    def _by_name(self) -> dict[str, list[Enrolled]]:
        return self._index(any_order_key, lambda student: [student.name])

    @cached_property
    def _indexes(self) -> list[tuple[Callable[[str], str], dict[str, list[Enrolled]]]]:
        return [
            (name_key, self._index(name_key, lambda student: student.ids)),
            (any_order_key, self._by_name),
            (unpadded, self._index(unpadded, lambda student: student.ids)),
        ]

    def _index(
        self, key: Callable[[str], str], texts: Callable[[Enrolled], Iterable[str]]
    ) -> dict[str, list[Enrolled]]:
        index = defaultdict(list)
        for student in self.students:
            for each in set(map(key, texts(student))) - {""}:
                index[each].append(student)
        return dict(index)


def unpadded(an_id: str) -> str:
    """An id's `name_key` without the leading zeros, which a spreadsheet or a student may drop."""
    return name_key(an_id).lstrip("0")
