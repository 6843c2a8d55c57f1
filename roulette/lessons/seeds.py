"""`Seeds`: what chooses one student's numbers."""

from typing import NamedTuple, Self

from roulette.names import any_order_key


class Seeds(NamedTuple):
    """With none of them, a page has practice numbers, which are the same for everybody and earn nothing."""

    student: str = ""
    room: str = ""  # in a class, of the versions that are led from the front
    name: str = ""  # outside a class, the name or id that `student` comes from

    @classmethod
    def of_name(cls, name: str) -> Self:
        """The same in any letter case, and with the family name first or last."""
        return cls(student=f"name {any_order_key(name)}", name=name)
