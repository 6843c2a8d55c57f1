"""`PageSession`: the Python behind one open lesson page, on a server or in a browser's worker."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Annotated, Any

import msgspec

from roulette.errors import RouletteError
from roulette.lessons.blocks.block import Block, BlockContext, unknown_action
from roulette.lessons.document import Document
from roulette.lessons.hand_in import student_name
from roulette.lessons.saved_answers import SavedAnswer, attempts_from
from roulette.lessons.seeds import Seeds
from roulette.lessons.student_copy import Reply, StudentCopy
from roulette.play.streams import fresh_seed
from roulette.text.messages import plural

MOST_BYTES = 500_000  # of a request as JSON. The page sends no more, and a socket need take no more
MOST_SAVED = 2000
STUDENT = "student"  # among what is saved, the name that chose their numbers


class SlowPart(msgspec.Struct, frozen=True):
    """What a `controls.slow_part` stands for."""

    question: str  # its id
    seed: Annotated[str, msgspec.Meta(max_length=100)]


class PageRequest(msgspec.Struct, frozen=True):
    """What page.js asks. With nothing but `saved`, it asks which blocks that bears on."""

    # The browser keeps the answers, so each request brings them: a `SavedAnswer` as JSON, by fingerprint.
    saved: Annotated[dict[str, str], msgspec.Meta(max_length=MOST_SAVED)] = {}
    action: Any = None  # an `ActionMessage`
    show: str = ""  # a block's id
    slow_part: SlowPart | None = None  # any session can draw one, since it depends on no block's state


class PageReply(Reply, frozen=True):
    save: Mapping[str, str | None] = {}  # changes to `saved`, where None removes an answer
    answered: tuple[str, ...] = ()  # the ids of blocks that no longer look as the page first drew them
    slow_part: str = ""  # as HTML
    warning: str = ""  # about earlier answers that cannot be shown


def first_state(block: Block, first_seed: str) -> Any:
    """The state in which a page's HTML shows the block."""
    return block.start(f"{first_seed}/{block.id}")


class PageSession(StudentCopy):
    """It holds only the blocks' states, so losing it loses no answer. `first_seed` is the page's."""

    def __init__(self, document: Document, first_seed: str = "") -> None:
        seed = fresh_seed() if document.seed is None else f"{document.seed}/{first_seed}"
        draws = count()
        super().__init__(document, lambda: f"{seed}/{next(draws)}")
        self._first_seed = first_seed

    @property
    def context(self) -> BlockContext:
        return super().context._replace(leaves_slow_parts=True)

    def answer(self, sent: object) -> PageReply:
        """Takes a `PageRequest` as a browser sent it."""
        try:
            return self._answer(msgspec.convert(sent, PageRequest))
        except (msgspec.ValidationError, UnicodeError):
            return PageReply(refusal=self.document.words.of(unknown_action()))
        except RouletteError as error:
            return PageReply(refusal=self.document.words.of(error))

    def state_of(self, block: Block) -> Any:
        """Many visitors get the same HTML. Where that does not show the seed, each has their own secrets."""
        if block.id not in self.states:
            drawn, own = first_state(block, self._first_seed), block.start(self.new_seed())
            alike = own == drawn or block.view(own, self.context) == block.view(drawn, self.context)
            self.states[block.id] = own if alike else drawn
        return self.states[block.id]

    def seeds_in(self, saved: Mapping[str, str]) -> Seeds:
        """Those of the name that the browser has kept, or else the practice numbers."""
        with suppress(RouletteError):
            return Seeds.of_name(student_name(saved.get(STUDENT, "")))
        return Seeds()

    def questions_gone(self, count: int) -> str:
        """What to tell a student who has so many answers to questions that the lesson no longer has."""
        said = plural(
            "The lesson has changed, and {count} of your answers is to a question that it no longer has.",
            "The lesson has changed, and {count} of your answers are to questions that it no longer has.",
            count,
        )
        return self.document.words.of(said) if count else ""

    def _answer(self, request: PageRequest) -> PageReply:
        kept, self.seeds = dict(_readable(request.saved)), self.seeds_in(request.saved)
        name = self.seeds.name
        self.restore(kept)
        if request.slow_part:
            return PageReply(slow_part=self._slow_part(request.slow_part))
        if request.show:
            return PageReply({request.show: str(self.view(self.document.block(request.show)))})
        if request.action is None:
            found = attempts_from(kept, self.document.key_with_practice, self.seeds, self.document.words)
            return PageReply(
                answered=tuple(each.id for each in self.document.blocks if self._answered(each)),
                warning=self.questions_gone(len(kept) - len(found)),
            )
        before, reply = self.saved(), self.act(request.action)
        after = self.saved()
        changed = {wording: answer for wording, answer in after.items() if before.get(wording) != answer}
        gone = (answer for wording, answer in before.items() if wording not in after)
        ids = {answer.id for answer in (*changed.values(), *gone)}
        # An answer under a question's earlier wording would otherwise compete with the new one.
        save: dict[str, str | None] = {name: None for name, answer in kept.items() if answer.id in ids}
        save |= {name: msgspec.json.encode(answer).decode() for name, answer in changed.items()}
        if self.seeds.name != name:
            save[STUDENT] = self.seeds.name
        return PageReply(reply.views, reply.refusal, reply.file, save)

    def _slow_part(self, wanted: SlowPart) -> str:
        key = self.document.key_with_practice
        context = self.context._replace(key=key, leaves_slow_parts=False)
        return str(key.question(wanted.question).slow_part(wanted.seed, context))

    def _answered(self, block: Block) -> bool:
        questions = (block, *getattr(block, "questions", ()))
        named = block.has_own_numbers and bool(self.seeds.student)
        return block.follows_answers or named or any(each.id in self.attempts for each in questions)


def _readable(saved: Mapping[str, str]) -> Iterator[tuple[str, SavedAnswer]]:
    """One damaged answer does not cost the others."""
    for name, text in saved.items():
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            yield name, msgspec.json.decode(text, type=SavedAnswer)
