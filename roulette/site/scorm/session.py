"""`ScormSession`: the Python behind a package's page. It says what memory.js is to tell the platform."""

import textwrap
from collections.abc import Mapping
from typing import Literal

import msgspec

from roulette.errors import RouletteError, refused
from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.carriers.page_session import PageReply, PageSession
from roulette.lessons.document import Document
from roulette.lessons.questions.attempts import Step
from roulette.lessons.questions.question import Question
from roulette.lessons.seeds import Seeds
from roulette.site.scorm.suspend_data import pack, unpack
from roulette.text.messages import joined, message

LONGEST_RESPONSE = 255  # of an interaction, in UTF-16 units


class Launch(msgspec.Struct, frozen=True):
    """Who opened the package, and how. Nothing is kept of a preview, and a review changes nothing."""

    student: str = ""  # their id on the platform
    mode: Literal["normal", "review", "preview"] = "preview"


class Report(msgspec.Struct, frozen=True):
    """A student's work, in the platform's terms."""

    suspend_data: str
    percent: float | None  # None if the lesson has no exercise
    is_complete: bool
    writing: list[dict[str, str]]  # for each written answer, its pieces by the ids of their interactions
    mark: str  # a sentence for the student
    no_room: str  # and another, if anything did not fit


class ScormRequest(msgspec.Struct, frozen=True):
    """What memory.js asks, besides a `PageRequest`."""

    resume: str | None = None  # the platform's suspend data, to be turned into `save`
    report: bool = False  # on `saved`


class ScormReply(PageReply, frozen=True):
    report: Report | None = None


class ScormSession(PageSession):
    def __init__(self, document: Document, launch: Launch) -> None:
        super().__init__(document)
        self._launch = launch
        self.seeds = self.seeds_in({})

    @property
    def context(self) -> BlockContext:
        """As in a class, the mark is taken without Hand in."""
        return super().context._replace(class_mark=self._mark)

    def seeds_in(self, saved: Mapping[str, str]) -> Seeds:
        """A preview has other numbers, since a working that was seen there would not be remembered."""
        purpose = "preview" if self._launch.mode == "preview" else "platform"
        return Seeds(student=f"{purpose} {self._launch.student}")

    def record(self, step: Step) -> None:
        if self._launch.mode == "review":
            raise refused("The platform has opened this lesson for review, so answers cannot be changed.")
        super().record(step)

    def answer(self, sent: object) -> PageReply:
        request = msgspec.convert(sent, ScormRequest)
        if request.resume is not None:
            return self._resumed(request.resume)
        reply = super().answer(sent)
        return ScormReply(report=self._report()) if request.report and not reply.refusal else reply

    def _resumed(self, suspend_data: str) -> ScormReply:
        words = self.document.words
        try:
            saved, strangers = unpack(self.document, suspend_data, self.seeds) if suspend_data else ({}, 0)
        except RouletteError as error:
            advice = message("You can answer again. The score that it has will not go down.")
            return ScormReply(warning=words.of(joined([error.args[0], advice])))
        self.restore(saved)
        return ScormReply(
            save={name: msgspec.json.encode(answer).decode() for name, answer in self.saved().items()},
            report=self._report(),
            warning=self.questions_gone(strangers),
        )

    def _mark(self) -> tuple[int, int]:
        exercises = [question for question in self.document.key.questions if question.earns_mark]
        standings = (each.assess(each.attempts_in(self.context)).standing for each in exercises)
        return sum(standing.right for standing in standings), len(exercises)

    def _report(self) -> Report:
        words, (earned, out_of) = self.document.words, self._mark()
        packed = pack(self.document, self.attempts)
        writing = [
            each.attempts_in(self.context).last for each in self.document.key.questions if each.is_writing
        ]
        return Report(
            packed.text,
            round(100 * earned / out_of, 2) if out_of else None,
            # No sooner, since a platform may let a student only look at a lesson that is complete.
            is_complete=out_of > 0 and earned == out_of and all(writing),
            writing=[_pieces(number, text) for number, text in enumerate(writing, 1)],
            mark=words("Your mark is {earned} of {out_of}.", earned=earned, out_of=out_of) if out_of else "",
            no_room=words.of(self._no_room_for(packed.left_out)),
        )

    def _no_room_for(self, questions: list[Question]) -> str:
        in_lesson = self.document.key.by_id
        names = (
            each.label if each.id in in_lesson else message("some of More practice") for each in questions
        )
        said = message(
            "The platform has too little room to show you everything again. Next time these will be empty: "
            "{names}. Your score and your written answers are sent separately, and are not affected.",
            names=joined(dict.fromkeys(names), ", "),
        )
        return said if questions else ""


def _pieces(number: int, text: str) -> dict[str, str]:
    """A written answer, in as many interactions as it needs.

    >>> _pieces(2, "It evens\\n\\nout.")
    {'Explanation-2-part-1-of-1': 'It evens out.'}
    """
    units_each = 2 if any(ord(character) > 0xFFFF for character in text) else 1
    pieces = textwrap.wrap(" ".join(text.split()), LONGEST_RESPONSE // units_each, break_on_hyphens=False)
    return {f"Explanation-{number}-part-{at}-of-{len(pieces)}": piece for at, piece in enumerate(pieces, 1)}
