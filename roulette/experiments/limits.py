"""How much work the exact engine takes on. Limits are counts, not seconds, so all machines agree."""

import math
from typing import NamedTuple

from roulette.errors import RouletteError
from roulette.text.messages import joined, message

TOLERANCE = 1e-10  # the chance that an answer with no last spin may leave out, if the limits allow


class Budget(NamedTuple):
    positions: int = 1_000_000  # pairs of cash and memory
    memories: int = 16_000  # states of the system itself
    decisions: int = 250_000  # positions at which the system has to be asked
    settlements: int = 3_000_000  # of one spot on one pocket, to learn where those decisions lead
    transitions: int = 3_000_000_000  # branches followed, over all the spins or iterations
    effort: int = 5_500_000  # spent before it is known that there will be an answer; see `Effort`


FULL = Budget()
_ADVICE = message("Use .simulate(), or ask about fewer spins or less cash.")


class Effort:
    """Counts the work on one question, so that a refusal comes within a few seconds.

    Work may pass the limit only once it is `committed`, on a forecast that it will end in an answer.
    The unit is what the search takes to follow one branch: about half a microsecond.
    """

    def __init__(self, limit: float = math.inf) -> None:
        self.left = limit
        self.committed = False

    def spend(self, work: float) -> None:
        self.left -= work

    @property
    def exhausted(self) -> bool:
        return self.left < 0 and not self.committed


class TooBig(RouletteError):
    """The exact answer is out of reach, though a simulated one is not. `reason` leaves out the advice."""

    def __init__(self, reason: str, advice: str = _ADVICE) -> None:
        super().__init__(joined([reason, advice]))
        self.reason, self._advice = reason, advice

    def __reduce__(self) -> tuple[type["TooBig"], tuple[str, str]]:
        return TooBig, (self.reason, self._advice)
