"""`Survey`: a group whose members are counted by two things that they may do."""

from collections.abc import Mapping
from typing import NamedTuple

from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import first_fitting
from roulette.lessons.units.conditional.bank.events import Event, Experiment
from roulette.lessons.units.conditional.bank.pairs import Pair
from roulette.text.messages import message, message_in


class Trait(NamedTuple):
    """What some members of a group do: as a short heading, and as words that follow a count or "they"."""

    name: str
    opposite_name: str
    verb: str  # of several
    does: str  # of one, which English says in the same words
    does_not: str


GROUPS = (
    (
        message("students"),
        Trait(
            message("French"),
            message("No French"),
            message("study French"),
            message_in("of one person", "study French"),
            message_in("of one person", "do not study French"),
        ),
        Trait(
            message("Art"),
            message("No art"),
            message("study art"),
            message_in("of one person", "study art"),
            message_in("of one person", "do not study art"),
        ),
    ),
    (
        message("families"),
        Trait(
            message("Cat"),
            message("No cat"),
            message("have a cat"),
            message_in("of one person", "have a cat"),
            message_in("of one person", "do not have a cat"),
        ),
        Trait(
            message("Dog"),
            message("No dog"),
            message("have a dog"),
            message_in("of one person", "have a dog"),
            message_in("of one person", "do not have a dog"),
        ),
    ),
    (
        message("customers"),
        Trait(
            message("Tea"),
            message("No tea"),
            message("order tea"),
            message_in("of one person", "order tea"),
            message_in("of one person", "do not order tea"),
        ),
        Trait(
            message("Cake"),
            message("No cake"),
            message("order cake"),
            message_in("of one person", "order cake"),
            message_in("of one person", "do not order cake"),
        ),
    ),
    (
        message("teenagers"),
        Trait(
            message("Tennis"),
            message("No tennis"),
            message("play tennis"),
            message_in("of one person", "play tennis"),
            message_in("of one person", "do not play tennis"),
        ),
        Trait(
            message("Chess"),
            message("No chess"),
            message("play chess"),
            message_in("of one person", "play chess"),
            message_in("of one person", "do not play chess"),
        ),
    ),
)


class Survey(NamedTuple):
    members: str  # such as "students"
    first: Trait
    second: Trait
    first_only: int
    second_only: int
    both: int
    neither: int

    @property
    def counts(self) -> Mapping[str, int]:
        """The numbers that the questions and their workings name."""
        first, second = self.first_only + self.both, self.second_only + self.both
        total = first + self.second_only + self.neither
        return {
            "first_only": self.first_only,
            "second_only": self.second_only,
            "both": self.both,
            "neither": self.neither,
            "first": first,
            "second": second,
            "not_first": total - first,
            "not_second": total - second,
            "total": total,
        }

    @property
    def setting(self) -> str:
        return message(
            "In a group of {total} {members}, {first} {do_first} and {second} {do_second}. "
            "These numbers include {both} who do both.",
            members=self.members,
            do_first=self.first.verb,
            do_second=self.second.verb,
            **self.counts,
        )

    def pair(self, with_second: bool = True) -> Pair:
        """The first trait as an event, and the second or its opposite as the clue."""
        regions = {name: self.counts[name] for name in ("first_only", "second_only", "both", "neither")}
        verb = self.second.does if with_second else self.second.does_not
        clue = {"second_only", "both"} if with_second else {"first_only", "neither"}
        return Pair(
            Experiment(self.setting, regions, ()),
            Event(message("they {do}", do=self.first.does), frozenset({"first_only", "both"})),
            Event(message("they {do}", do=verb), frozenset(clue)),
        )


def draw_survey(version: Version) -> Survey:
    """No two of its numbers are equal, so a right answer cannot come from the wrong place."""
    members, *traits = version.pick(GROUPS)
    first, second = version.shuffled(traits)

    def draw() -> Survey:
        return Survey(members, first, second, *(version.between(4, 35) for _ in range(4)))

    def fits(survey: Survey) -> bool:
        return survey.counts["total"] % 5 == 0 and len(set(survey.counts.values())) == len(survey.counts)

    return first_fitting(draw, fits)
