"""`Progress`: where one student stands with one part of a problem, and which of their versions they have."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.questions.attempts import MOST_DRAWS
from roulette.lessons.questions.drawn.entries import DrawnEntry, earning_entry
from roulette.lessons.questions.exercise import Exercise
from roulette.lessons.seeds import Seeds

if TYPE_CHECKING:
    from roulette.lessons.questions.drawn.question import DrawnQuestion

LOOK_AHEAD, LOOK_BACK = 12, 8  # how many versions are compared, in search of one with fresh answers


class Progress:
    """A student's versions are numbered from 1. A problem's unsolved parts are all on the same one."""

    def __init__(self, question: "DrawnQuestion", context: BlockContext) -> None:
        self.question, self._context = question, context
        self.attempts = question.attempts_in(context)
        self.entries = question.entries_of(self.attempts)
        self.earned = earning_entry(self.entries)

    @cached_property
    def parts(self) -> list["Progress"]:
        """With each part of the problem that the lesson has, in order."""
        return [Progress(part, self._context) for part in self.question.parts_in(self._context.key)]

    @cached_property
    def draw(self) -> int:
        return self.attempts.draw or fresh_draw(self.question, self._context.seeds, 0)

    @cached_property
    def seed(self) -> str:
        """Of the version on their page. A solved part stays on the one in which it was solved."""
        return self.earned.seed if self.earned else self.question.seed_for(self._context.seeds, self.draw)

    @property
    def version(self) -> Exercise:
        return self.question.version(self.seed)

    @property
    def last(self) -> DrawnEntry | None:
        """Their answer to the version on their page."""
        return self.earned or self.last_in(self.seed)

    def last_in(self, seed: str) -> DrawnEntry | None:
        return next((entry for entry in reversed(self.entries) if entry.seed == seed), None)

    @property
    def is_used_up(self) -> bool:
        """Whether only another version can now earn the mark."""
        return not self.earned and (self.attempts.shown or bool(self.last and self.version.guessable))

    @property
    def may_try_another(self) -> bool:
        return not self.earned and bool(self.last or self.attempts.shown)

    @property
    def working_gives_away(self) -> bool:
        """Whether an earlier part can still earn its mark on this version, whose working has its answer."""
        earlier = (part for part in self.parts if part.question.part < self.question.part)
        return any(not (part.earned or part.is_used_up) and part.seed == self.seed for part in earlier)

    @property
    def repeats_setting(self) -> bool:
        """Whether an earlier part on their page is of the same version."""
        return any(part.question.part < self.question.part and part.seed == self.seed for part in self.parts)

    def given_earlier(self, seed: str) -> tuple[str, ...]:
        """Their last entry for each earlier part of one version, or "" where they made none."""
        made = {part.question.part: part.last_in(seed) for part in self.parts}
        given = tuple(
            entry.given if (entry := made.get(place)) else "" for place in range(self.question.part)
        )
        return given if any(given) else ()

    def next_draw(self) -> int:
        return fresh_draw(self.question, self._context.seeds, max(part.draw for part in self.parts))


@lru_cache(maxsize=2**15)  # every view of a student's first version asks again
def fresh_draw(question: "DrawnQuestion", seeds: Seeds, latest: int) -> int:
    """The first after `latest` whose answers neither the room's version nor their recent ones give away."""
    seen = [question.seed_for(seeds, draw) for draw in range(max(1, latest - LOOK_BACK + 1), latest + 1)]
    seen += [question.seed_for(seeds, 0)] if seeds.room else []
    given_away = {}
    for draw in range(latest + 1, latest + 1 + LOOK_AHEAD):
        fresh = question.problem(question.seed_for(seeds, draw)).questions
        given_away[draw] = sum(
            old.gives_away(new)
            for seed in seen
            for old, new in zip(question.problem(seed).questions, fresh, strict=True)
        )
        if not given_away[draw]:
            break
    return min(min(given_away, key=given_away.__getitem__), MOST_DRAWS)
