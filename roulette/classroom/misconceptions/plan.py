"""`CheckPlan`: what makes a quiz one day's check, and which form each seat gets. It is stored as JSON."""

import msgspec

FIRST_DAY, LAST_DAY = 0, 1
FORMS = "A", "B"


class CheckPlan(msgspec.Struct, frozen=True):
    """It never changes, so a stored answer is always to the form that `form_of` gives."""

    day: int
    swapped: frozenset[int] = frozenset()  # seats of students who had their usual form from another seat

    def form_of(self, seat_id: int) -> int:
        """A place in `FORMS`. Seats take turns, and each has the other form on the last day.

        >>> [[CheckPlan(day).form_of(seat) for seat in (1, 2, 3)] for day in (FIRST_DAY, LAST_DAY)]
        [[1, 0, 1], [0, 1, 0]]
        """
        return (seat_id + self.day + (seat_id in self.swapped)) % len(FORMS)
