"""`Coursework`: one class's lessons and its students' attempts at them, led from the front or not."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from roulette.classroom.marks.editions import Revision, after_edit
from roulette.classroom.room import Room
from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.document import AnswerKey
from roulette.lessons.older_keys import key_for
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.store.class_work import CourseworkStore, LessonRecord, StepRecord
from roulette.text.catalogues import ENGLISH
from roulette.text.words import Words

QUICK = "quick"  # the name of the lesson that holds a class's quick questions

Owner = TypeVar("Owner", bound=Hashable)


class UsedLesson(NamedTuple):
    """A lesson that a class has had, with the class's own copy of its key."""

    id: int
    key: AnswerKey
    first_used: float

    def in_words(self, words: Words) -> "UsedLesson":
        """For a reader. The class may have had the lesson in another language."""
        return self._replace(key=key_for(self.key, words))


class Coursework:
    """One class's lessons, and every step that its students have taken on their questions."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._store = CourseworkStore(room.database)

    def lessons(self) -> list[UsedLesson]:
        """The class's lessons, in order of first use."""
        return list(map(_used, self._store.lessons(self.room.id)))

    def lesson(self, name: str) -> UsedLesson | None:
        """The lesson with this name, as in `AnswerKey.lesson`, if the class has used it."""
        record = self._store.lesson(self.room.id, name)
        return _used(record) if record else None

    def has_current(self, key: AnswerKey) -> bool:
        """Whether the class's copy is of this very edition, in whatever language."""
        used = self.lesson(key.lesson)
        return bool(used and _edition(used.key) == _edition(key))

    def revision(self, key: AnswerKey) -> Revision:
        """What `use` would make of the class's copy. It changes nothing."""
        if not (before := self.lesson(key.lesson)):
            return Revision(key, {})
        if self.has_current(key):
            return Revision(before.key, {id_: id_ for id_ in before.key.by_id})
        return after_edit(before.key, key.current_edition, self._store.questions_answered(before.id))

    def use(self, key: AnswerKey) -> UsedLesson:
        """Stores a lesson's key, or its newer one. Answers follow their questions through an edit."""
        with self.room.database.writing():
            if not self.has_current(key):
                with self.room.changing():
                    before, revision = self.lesson(key.lesson), self.revision(key)
                    self._store.save_lesson(self.room.id, key.lesson, revision.key.to_json())
                    if before:
                        self._follow_edit(before, revision)
            used = self.lesson(key.lesson)
        assert used
        return used

    def keep_retired(self, lesson: UsedLesson, key: AnswerKey) -> UsedLesson:
        """Stores `key`, which is the class's own copy with more retired questions, if it has any more."""
        if key.retired != lesson.key.retired:
            self._store.save_lesson(self.room.id, key.lesson, key.to_json())
        return lesson._replace(key=key)

    def attempts(self, lesson: UsedLesson, question_id: str | None = None) -> dict[int, dict[str, Attempts]]:
        """All attempts, by seat and then by question. A seat that has done nothing gives an empty dict."""
        found: dict[int, dict[str, Attempts]] = defaultdict(dict)
        _add_up(lesson.key, self._store.steps(lesson.id, question_id), found)
        return found

    def attempts_of(
        self, lesson: UsedLesson, seat_id: int, question_id: str | None = None
    ) -> dict[str, Attempts]:
        """One seat's attempts, by question."""
        return self.attempts_by_owner(lesson, {seat_id: seat_id}, question_id)[seat_id]

    def attempts_by_owner(
        self, lesson: UsedLesson, owners: Mapping[int, Owner], question_id: str | None = None
    ) -> dict[Owner, dict[str, Attempts]]:
        """The attempts of each seat's owner. Seats are joined by time, so a second gives no second try."""
        found: dict[Owner, dict[str, Attempts]] = {owner: {} for owner in owners.values()}
        by_seat = {seat: found[owner] for seat, owner in owners.items()}
        _add_up(lesson.key, self._store.steps(lesson.id, question_id, owners), by_seat)
        return found

    def has_steps(self, lesson: UsedLesson) -> bool:
        """Whether anybody has taken a step. More practice is not in the key, and counts for nothing."""
        return self._store.has_steps(lesson.id, lesson.key.by_id, only_own_pace=False)

    def has_own_pace_steps(self, lesson: UsedLesson) -> bool:
        return self._store.has_steps(lesson.id, lesson.key.by_id, only_own_pace=True)

    def record(self, lesson: UsedLesson, seat_id: int, step: Step) -> None:
        """Stores a step, unless it changes nothing. One that only replaces an entry takes that one's row."""
        with self.room.changing():
            before = self.attempts_of(lesson, seat_id, step.question).get(step.question, Attempts())
            after = lesson.key.question(step.question).record(before, step)
            if after == before:
                return
            if step.entry is not None and not step.led and len(after.entries) <= len(before.entries):
                self._store.delete_last_own_pace_entry(lesson.id, step.question, seat_id)
            if step.draw:  # those were about the versions before, and would pile up without end
                self._store.delete_own_pace_reveals_and_draws(lesson.id, step.question, seat_id)
            self._store.add_steps(lesson.id, [(step.question, seat_id, step.entry, not step.led, step.draw)])

    def context_of(self, lesson: UsedLesson, seat_id: int, words: Words) -> BlockContext:
        """What a question may know of one student: their attempts at the lesson, and their seeds."""
        attempts = self.attempts_of(lesson, seat_id)
        return BlockContext(words, lesson.key, attempts, seeds=self.room.seeds(seat_id))

    def _follow_edit(self, before: UsedLesson, revision: Revision) -> None:
        for question in before.key.questions:
            if question.id not in revision.new_ids:
                self._store.forget_asking(before.id, question.id)
        self._store.change_question_ids(before.id, revision.new_ids)
        for old, new in revision.key.retired:
            self._store.move_bookmark(before.id, old, new)
        self._carry_reveals(before._replace(key=revision.key))

    def _carry_reveals(self, lesson: UsedLesson) -> None:
        """Shows a replacement's answer to those who saw it in the question that it replaced."""
        questions = lesson.key.by_id
        for old, new in lesson.key.retired:
            if (
                new in questions
                and new != old
                and questions[new].answer_text == questions[old].answer_text != ""
            ):
                for seat, own in self.attempts(lesson, old).items():
                    if own[old].shown or own[old].shown_first:
                        self.record(lesson, seat, Step(new, None, led=True))


def _add_up(key: AnswerKey, steps: Iterable[StepRecord], by_seat: Mapping[int, dict[str, Attempts]]) -> None:
    """Records each step in its seat's attempts, unless its question is not in the key."""

    @cache  # most students take the same steps
    def after(before: Attempts, question_id: str, entry: str | None, own_pace: bool, draw: int) -> Attempts:
        return questions[question_id].record(before, Step(question_id, entry, not own_pace, draw))

    questions, untried = key.by_id, Attempts()
    for question_id, seat, entry, own_pace, draw in steps:
        if question_id in questions:
            attempts = by_seat[seat]
            before = attempts.get(question_id, untried)
            attempts[question_id] = after(before, question_id, entry, own_pace, draw)


def _edition(key: AnswerKey) -> str:
    """As JSON, an exact 34 differs from 34.0."""
    return key.in_language(ENGLISH).current_edition.to_json()


def _used(record: LessonRecord) -> UsedLesson:
    return UsedLesson(record.id, _decoded(record.answer_key), record.first_used)


_decoded = lru_cache(maxsize=32)(AnswerKey.from_json)
