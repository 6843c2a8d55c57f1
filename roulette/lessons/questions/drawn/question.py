"""`DrawnQuestion`: one part of a problem of the bank, as a block of a lesson."""

from contextlib import suppress
from functools import lru_cache
from string import ascii_lowercase
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from roulette.errors import RouletteError, refused
from roulette.lessons.bank.generator import Generator, find_generator
from roulette.lessons.bank.problem import Problem
from roulette.lessons.blocks.block import Action, Block, BlockContext, Change, unknown_action
from roulette.lessons.questions.attempts import MOST_ENTRIES, Assessment, Attempts, Step, Verdict
from roulette.lessons.questions.drawn import card
from roulette.lessons.questions.drawn.entries import DrawnEntry, earning_entry, standing_of, tally_after
from roulette.lessons.questions.drawn.progress import Progress
from roulette.lessons.questions.drawn.stored_text import StoredText
from roulette.lessons.questions.exercise import Exercise
from roulette.lessons.questions.question import Question, digest_of, fingerprint_of
from roulette.lessons.seeds import Seeds
from roulette.rules.table import Rules, stored_rules
from roulette.text.markup import Markup
from roulette.text.messages import message
from roulette.text.words import Words

if TYPE_CHECKING:
    from roulette.lessons.document import AnswerKey


class DrawnQuestion(Question, frozen=True, kw_only=True, tag="drawn"):
    """It holds no numbers and no answer. Its `text` is a title, and its entries are each a `DrawnEntry`."""

    source: str  # the name of its generator
    part: int = 0  # its place in the problem
    practice: bool = False  # More practice has other versions than the exercise, or it would give that away
    table: str = ""  # as JSON, if a teacher chose one

    earns_mark = True
    has_own_numbers = True
    label_for = staticmethod(Exercise.label_for)

    @classmethod
    def parts_of(
        cls, generator: Generator, words: Words, *, practice: bool = False, table: Rules | None = None
    ) -> dict[str, Self]:
        """One for each part that can be marked, by its letter. They still need their labels."""
        parts, found = generator.sample.questions, {}
        for place, (letter, part) in enumerate(zip(ascii_lowercase, parts, strict=False)):
            title = message("{title} ({part})", title=generator.title, part=letter)
            wording = fingerprint_of("practice" if practice else "drawn", generator.name, letter)
            if part.earns_mark:
                found[letter] = cls(
                    id=wording,
                    wording=wording,
                    text=title if parts[1:] else generator.title,
                    source=generator.name,
                    part=place,
                    practice=practice,
                    table=table.to_json() if table else "",
                ).remembering(words)
        return found

    @property
    def truth(self) -> object:
        return self.source, self.part, self.practice

    # Its versions.

    def seed_for(self, seeds: Seeds, draw: int) -> str:
        """Of the student's own version with this number, or for 0 of the room's."""
        whose = seeds.student if draw else seeds.room
        return digest_of(whose, self.source, str(self.practice), self.table, str(draw))

    def problem(self, seed: str) -> Problem:
        return find_generator(self.source).draw(seed, stored_rules(self.table) if self.table else None)

    def version(self, seed: str) -> Exercise:
        question = self.problem(seed).questions[self.part]
        assert isinstance(question, Exercise)
        return question

    def shared_version(self, seeds: Seeds) -> Question:
        return _in_its_place(self, self.seed_for(seeds, 0))

    def own_version(self, context: BlockContext) -> Question:
        return Progress(self, context).version

    def version_of(self, entry: str) -> Question:
        return self.version(DrawnEntry.read(entry).seed)

    def version_id(self, entry: str) -> str:
        return DrawnEntry.read(entry).seed

    def parts_in(self, key: "AnswerKey") -> list["DrawnQuestion"]:
        return sorted(filter(None, map(self._as_part, key.current_questions)), key=lambda each: each.part)

    @property
    def may_follow_through(self) -> bool:
        return bool(find_generator(self.source).sample.parts[self.part].follows)

    def is_affected_by(self, other: Block, context: BlockContext) -> bool:
        """Once it is answered, an earlier part decides whether its working shows."""
        part = self._as_part(other)
        is_later = part is not None and part.part < self.part
        return self.id == other.id or (is_later and bool(self.attempts_in(context).entries))

    def _as_part(self, other: Block) -> "DrawnQuestion | None":
        """The block, if it is a part of the same problem."""
        if isinstance(other, DrawnQuestion) and (other.source, other.practice) == (
            self.source,
            self.practice,
        ):
            return other
        return None

    # Marking.

    def judge(self, entry: str) -> Verdict:
        if verdict := self.verdict_of(DrawnEntry.read(entry)):
            return verdict
        raise unknown_action()

    def verdict_of(self, entry: DrawnEntry) -> Verdict | None:
        """Its stored verdict, with texts that `Words.of` can say in any language."""
        if not (verdict := entry.verdict):
            return None
        is_option = entry.given.isdecimal() and verdict.answer != entry.given
        if not (is_option or verdict.slip):
            return verdict

        def afresh() -> Verdict:
            return self.version(entry.seed).judge(entry.given)

        return verdict._replace(
            answer=StoredText.of(verdict.answer, lambda: afresh().answer) if is_option else verdict.answer,
            slip=verdict.slip and StoredText.of(verdict.slip, lambda: afresh().slip),
        )

    def stored_entry(self, given: str, context: BlockContext, led: bool = False) -> str:
        progress = Progress(self, context)
        if progress.is_used_up and not led:
            raise refused("This one can no longer earn the mark. Press “Try another”.")
        draw = 0 if led else progress.draw
        seed = self.seed_for(context.seeds, draw)
        entry = self._judged(DrawnEntry(seed, given, draw, progress.given_earlier(seed)), context.words)
        if self.version(seed).guessable and not led:
            entry = replace(entry, tally=tally_after(progress.entries, entry.is_right))
        return entry.written()

    def record(self, attempts: Attempts, step: Step) -> Attempts:
        """A reveal in the room changes nothing, since that version is nobody's own."""
        if not step.led and earning_entry(self.entries_of(attempts)):
            return attempts
        if step.draw:
            return attempts._replace(draw=step.draw, shown=False)
        if step.entry is None:
            return attempts if step.led else attempts._replace(shown=True)
        if attempts.entries[-1:] == (step.entry,):
            return attempts
        return attempts._replace(entries=(*attempts.entries[: MOST_ENTRIES - 1], step.entry))

    def assess(self, attempts: Attempts) -> Assessment:
        entries = self.entries_of(attempts)
        verdicts = tuple(filter(None, map(self.verdict_of, entries)))
        return Assessment(standing_of(entries, attempts.shown), verdicts)

    def entries_of(self, attempts: Attempts) -> list[DrawnEntry]:
        return list(map(DrawnEntry.read, attempts.entries))

    def saved(self, attempts: Attempts) -> Attempts:
        entries = (entry.with_verdict(None).written() for entry in self.entries_of(attempts))
        return attempts._replace(entries=tuple(entries))

    def restored(self, attempts: Attempts, seeds: Seeds, words: Words) -> Attempts:
        """Answers to anybody else's numbers are left out. Verdicts and tallies are worked out again."""
        entries: list[DrawnEntry] = []
        for written in attempts.entries:
            with suppress(RouletteError):
                entry = DrawnEntry.read(written)
                if entry.draw and entry.seed == self.seed_for(seeds, entry.draw):
                    entries.append(self._tallied(self._judged(entry, words), entries))
        kept = tuple(entry.written() for entry in entries)
        return attempts._replace(entries=kept) if kept or not attempts.entries else Attempts()

    def without_seed(self, entry: str) -> str:
        return replace(DrawnEntry.read(entry), seed="").written()

    def with_seed(self, entry: str, seeds: Seeds) -> str:
        read = DrawnEntry.read(entry)
        return replace(read, seed=self.seed_for(seeds, read.draw)).written()

    def _tallied(self, entry: DrawnEntry, before: list[DrawnEntry]) -> DrawnEntry:
        if not self.version(entry.seed).guessable:
            return replace(entry, tally=None)
        if len(before) == MOST_ENTRIES - 1 and entry.tally is not None:
            return entry  # it may have taken the place of other choices, which only its tally remembers
        return replace(entry, tally=tally_after(before, entry.is_right))

    def _judged(self, entry: DrawnEntry, words: Words) -> DrawnEntry:
        """In English, so that a class's slips add up whatever languages they were made in."""
        verdict, words = (
            self.problem(entry.seed).judge(self.part, entry.given, entry.earlier),
            words.for_files,
        )
        return entry.with_verdict(
            verdict._replace(answer=words.of(verdict.answer), slip=words.of(verdict.slip))
        )

    # At the student's own pace.

    def start(self, seed: str) -> card.CardState:
        return card.CardState()

    def update(self, state: card.CardState, action: Action, context: BlockContext) -> Change:
        return card.update(Progress(self, context), state, action, context)

    def view(self, state: card.CardState, context: BlockContext) -> Markup:
        return card.view(Progress(self, context), state, context)

    def slow_part(self, seed: str, context: BlockContext) -> Markup:
        return card.simulation_view(Progress(self, context), seed, context)


@lru_cache(maxsize=64)  # a question remembers its verdicts, which a hall's bars need at every change
def _in_its_place(question: DrawnQuestion, seed: str) -> Question:
    return replace(question.version(seed), id=question.id, label=question.label, wording=question.wording)
