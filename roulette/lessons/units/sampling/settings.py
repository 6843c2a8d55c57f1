"""`SampleSettings`: what the student has chosen to sample, as they typed it."""

from functools import lru_cache
from typing import NamedTuple

from roulette.errors import whole_number
from roulette.lessons.units.sampling.sampler import LARGEST_SAMPLE, Sampler, Samples
from roulette.lessons.units.sampling.tickets import bet_tickets, typed_tickets
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui.typed import typed_number

FIRST_BET = "red"


class Statistic(NamedTuple):
    name: str
    axis: str
    of_bet: bool = False
    wins: bool = False
    summed: bool = False


STATISTICS = (
    Statistic(
        message("A bet's proportion of wins"), message("Proportion of wins in a sample"), True, wins=True
    ),
    Statistic(message("A bet's mean net"), message("Mean net in a sample"), True),
    Statistic(message("Mean of tickets from a box"), message("Mean of a sample")),
    Statistic(message("Sum of tickets from a box"), message("Sum of a sample"), summed=True),
)


class SampleSettings(NamedTuple):
    size: str
    statistic_place: int = 0
    bet: str = FIRST_BET
    tickets: str = "1 2 3 4 5 6"
    words: Words = Words()  # of the page on which these were typed

    @property
    def statistic(self) -> Statistic:
        return STATISTICS[self.statistic_place]


# Each move of the cut-off needs these two again. Few are kept, because one can take megabytes.
@lru_cache(maxsize=16)
def sampler_for(settings: SampleSettings) -> Sampler:
    """The sampler that the settings describe, or a refusal that says what is wrong with them."""
    statistic, what = settings.statistic, message("The sample size")
    if statistic.of_bet:
        tickets = bet_tickets(settings.bet, wins=statistic.wins)
    else:
        tickets = typed_tickets(settings.tickets, settings.words.number_format)
    size = whole_number(typed_number(settings.size, what, settings.words), what, 1, LARGEST_SAMPLE)
    return Sampler(tickets, size, summed=statistic.summed)


@lru_cache(maxsize=16)
def samples_from(settings: SampleSettings, count: int, seed: str) -> Samples:
    return sampler_for(settings).draw(count, seed)
