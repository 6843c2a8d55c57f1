"""`OwnLessons`: the teacher's drafts, each with the steps that Undo goes back through.

Every change is saved at once, but a class is only ever given the draft that was last published.
"""

import hashlib
import time
import zlib
from collections.abc import Callable

from msgspec.structs import replace

from roulette.classroom.editor.changes import finished
from roulette.errors import refused
from roulette.lessons.authoring import MAX_TITLE
from roulette.lessons.drafts.draft import Draft
from roulette.lessons.our_texts import IN_ENGLISH
from roulette.store.database import Database
from roulette.store.own_lessons import EditStep, OwnLessonRecord, OwnLessonStore

MOST_UNDOS = 200
TYPING_SECONDS = 10  # what is typed in one field within this time is undone together


class OwnLessons:
    def __init__(self, database: Database) -> None:
        self._database, self._store = database, OwnLessonStore(database)

    def all(self) -> list[OwnLessonRecord]:
        return [record for record in self._store.lessons() if not record.set_aside]

    def find(self, name: str) -> OwnLessonRecord | None:
        record = self._store.lesson(name)
        return record if record and not record.set_aside else None

    def record(self, name: str) -> OwnLessonRecord:
        if record := self.find(name):
            return record
        raise refused("Your version of that lesson has been removed, on this console or another.")

    def draft(self, name: str) -> Draft:
        """As it was last typed, finished or not."""
        with self._database.reading():
            return self._unpacked(name, self._step(self.record(name)).draft)

    def published(self, name: str) -> Draft:
        with self._database.reading():
            return self._unpacked(name, self._store.published(self.record(name).name))

    def add(self, draft: Draft) -> None:
        """An earlier lesson of the same name, even one that was set aside, is one Undo away."""
        name = draft.lesson
        with self._database.writing():
            is_replacement = bool(self.find(name))
            record = self._store.lesson(name) or OwnLessonRecord(name, draft.title)
            self._store.save(record)
            packed = self._save_step(record, draft, EditStep(record.step + 1, "", "", time.time(), b""))
            if not is_replacement:
                self._store.save_published(name, packed, "")

    def change(
        self,
        name: str,
        change: Callable[[Draft], Draft],
        part: str = "",
        field: str = "",
        alone: bool = False,
    ) -> None:
        """Applies `change` to the draft as it is stored, so that another console's changes stay.

        Typing in a `field` joins the step before, unless it is to be undone `alone`.
        """
        with self._database.writing():
            record, before = self.record(name), self.draft(name)
            if (after := change(before)) == before:
                return
            step, now = self._step(record), time.time()
            same_field = field and not alone and (step.part, step.field) == (part, field)
            if not (same_field and 0 <= now - step.began < TYPING_SECONDS and not self.can_redo(name)):
                step = EditStep(record.step + 1, part, field, now, b"")
            self._save_step(record, after, step)

    def can_undo(self, name: str) -> bool:
        return bool(self._store.step(name, self.record(name).step - 1))

    def can_redo(self, name: str) -> bool:
        return bool(self._store.step(name, self.record(name).step + 1))

    def undo(self, name: str) -> str:
        """Returns the id of the part that it changed, if it changed one."""
        with self._database.writing():
            record = self.record(name)
            if not (earlier := self._store.step(name, record.step - 1)):
                raise refused("There is nothing to undo.")
            self._turn_to(record, earlier)
            return self._step(record).part

    def redo(self, name: str) -> str:
        with self._database.writing():
            record = self.record(name)
            if not (later := self._store.step(name, record.step + 1)):
                raise refused("There is nothing to redo.")
            self._turn_to(record, later)
            return later.part

    def ready(self, name: str) -> Draft:
        """What `publish` would give to classes."""
        return finished(self.draft(name), self.published(name))

    def publish(self, name: str) -> None:
        if not (record := self.record(name)).has_unpublished_changes:
            return
        ready = self.ready(name)  # which may take a while, and so holds no lock
        with self._database.writing():
            self._store.save_published(name, self._packed(self.record(name).name, ready), record.digest)
            self._delete_unused_pictures(name)

    def set_aside(self, name: str) -> None:
        with self._database.writing():
            self._store.save(self.record(name)._replace(set_aside=True))

    def delete(self, name: str) -> None:
        self._store.delete(name)

    def _step(self, record: OwnLessonRecord) -> EditStep:
        step = self._store.step(record.name, record.step)
        assert step
        return step

    def _save_step(self, record: OwnLessonRecord, draft: Draft, step: EditStep) -> bytes:
        step = step._replace(draft=self._packed(record.name, draft))
        self._store.save_last_step(record.name, step, MOST_UNDOS)
        self._turn_to(record, step)
        return step.draft

    def _turn_to(self, record: OwnLessonRecord, step: EditStep) -> None:
        draft = _without_pictures(step.draft)
        title = draft.our_title(IN_ENGLISH) or " ".join(draft.title.split())[:MAX_TITLE] or record.title
        self._store.save(
            record._replace(
                title=str(title),
                number=draft.number,
                step=step.number,
                digest=_digest(step.draft),
                set_aside=False,
            )
        )

    def _packed(self, name: str, draft: Draft) -> bytes:
        """Its pictures are stored apart, once for all the steps that have them."""
        digests = {picture: _digest(content.encode()) for picture, content in draft.pictures.items()}
        stored = self._store.picture_digests(name)
        new = {digest: draft.pictures[picture] for picture, digest in digests.items() if digest not in stored}
        self._store.add_pictures(name, new)
        return zlib.compress(replace(draft, pictures=digests).to_json().encode())

    def _unpacked(self, name: str, packed: bytes) -> Draft:
        draft = _without_pictures(packed)
        contents = self._store.pictures(name, draft.pictures.values())
        return replace(draft, pictures={picture: contents[each] for picture, each in draft.pictures.items()})

    def _delete_unused_pictures(self, name: str) -> None:
        if stored := self._store.picture_digests(name):
            drafts = [self._store.published(name), *(step.draft for step in self._store.steps(name))]
            used = {digest for packed in drafts for digest in _without_pictures(packed).pictures.values()}
            self._store.delete_pictures(name, stored - used)


def _without_pictures(packed: bytes) -> Draft:
    """Its `pictures` hold digests."""
    return Draft.from_json(zlib.decompress(packed))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
