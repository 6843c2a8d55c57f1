"""The blocks that one part of a draft makes. Whatever it holds is only ever taken as text."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar, cast

from msgspec.structs import replace

from roulette.errors import RouletteError, quoted, refused
from roulette.lessons.answers.quantities import Quantity
from roulette.lessons.answers.values import Number
from roulette.lessons.authoring import GIVEN_ID, Author
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.game import GameBlock
from roulette.lessons.blocks.review import Review
from roulette.lessons.catalogue import find
from roulette.lessons.drafts.draft import Draft, Part
from roulette.lessons.drafts.keys import read_key, read_options
from roulette.lessons.drafts.parts import PART_KINDS
from roulette.lessons.drafts.pictures import embedded
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.lessons.our_texts import IN_ENGLISH
from roulette.lessons.paper.practice import practice_for
from roulette.lessons.questions.pooled import Measure
from roulette.lessons.questions.question import Question
from roulette.names import name_key
from roulette.play.game import Game
from roulette.play.npcs import TEMPERAMENTS, NpcChoice
from roulette.play.systems import CLASSIC
from roulette.rules.table import Rules
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat
from roulette.text.words import Words

T = TypeVar("T")

MOST_OPTIONS, MOST_SLIPS = 10, 10
_REPLY_FORMS = {"choice": ReplyForm.CHOICE, "number": ReplyForm.NUMBER, "sentence": ReplyForm.WRITING}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WHOLE = re.compile(r"[0-9]{1,9}|[0-9]{1,3}(?P<group>[,.\s])[0-9]{3}")


class FieldError(RouletteError):
    """A refusal that is about one field, so that a file can name its line."""

    field = ""


def blocks_of(part: Part, draft: Draft, words: Words, table: Rules | None = None) -> list[Block]:
    """Most parts make one block. Its questions still need their labels. `table` is for More practice."""
    if part.kind not in PART_KINDS:
        raise refused("This program has no kind of block called {kind}.", kind=quoted(part.kind))
    if not GIVEN_ID.fullmatch(part.id):
        raise refused(
            "An id has up to 32 letters, digits and hyphens, unlike {value}.", value=quoted(part.id)
        )
    if part.kind == "quick":
        quick_question_of(part, draft)
        return []
    maker = _Maker(part, draft, words, table)
    if part.kind != "bank":
        return [_with_id(getattr(maker, part.kind)(), part.id, part)]
    questions = maker.bank()
    return [
        _with_id(question, f"{part.id}-{letter}" if len(questions) > 1 else part.id, part)
        for letter, question in questions.items()
    ]


def quick_question_of(part: Part, draft: Draft) -> QuickQuestion:
    typed, numbers = _Fields(part), draft.written_in.number_format
    (options, starred), number = typed.read("options", read_options), typed["answer"]
    reply = typed.chosen("reply") or ("choice" if options else "number" if number else "sentence")
    if options and reply != "choice":
        raise refused("Only a choice has options. Remove them, or let students reply with a choice.")
    if number and reply != "number":
        raise refused("That answer is for a number. For a choice, put * before the right option.")
    if number:
        typed.read("answer", partial(read_key, numbers=numbers))
    question = QuickQuestion(_REPLY_FORMS[reply], typed["question"], options, starred or number, numbers)
    question.made(1, IN_ENGLISH)
    return question


def without_controls(typed: str) -> str:
    """A terminal would obey them, and a spreadsheet cannot hold them."""
    return _CONTROL.sub(" ", typed.replace("\r\n", "\n"))


def _with_id(block: Block, block_id: str, part: Part) -> Block:
    if not isinstance(block, Question):
        return replace(block, id=block_id)
    wording = part.wordings[1] if part.wordings and part.wordings[0] == block.wording else block.wording
    return replace(block, id=block_id, wording=wording, named=not block_id.startswith("cell-"))


class _Fields:
    """A part's fields, checked against their limits, without the spaces around them."""

    def __init__(self, part: Part) -> None:
        self._part, self._kind = part, PART_KINDS[part.kind]

    def __getitem__(self, name: str) -> str:
        return self.read(name, str)

    def read(self, name: str, reader: Callable[[str], T]) -> T:
        field, typed = self._kind.field(name), self._part.typed(name)
        try:
            if len(typed) > field.most:
                raise refused("Keep “{field}” to {most:,} characters.", field=field.label, most=field.most)
            if field.required and not typed.strip():
                raise refused("“{field}” is still empty.", field=field.label)
            return reader(without_controls(typed).strip())
        except RouletteError as error:
            located = FieldError(*error.args)
            located.field = name
            raise located from None

    def unstripped(self, name: str) -> str:
        return self.read(name, lambda _: without_controls(self._part.typed(name)))

    def chosen(self, name: str) -> str:
        def among_choices(typed: str) -> str:
            if typed.lower() not in (choices := self._kind.field(name).choices()):
                names = ", ".join(filter(None, choices))
                raise refused("{value} is not one of these: {names}.", value=quoted(typed), names=names)
            return typed.lower()

        return self.read(name, among_choices)


class _Maker:
    """It has a method for each kind of part that makes blocks."""

    def __init__(self, part: Part, draft: Draft, words: Words, table: Rules | None) -> None:
        self._typed, self._draft, self._words, self._table = _Fields(part), draft, words, table
        self._entry = None if draft.number is None else find(draft.number)
        self._numbers = draft.written_in.number_format
        self._author = Author(self._entry, words, draft.written_in.wording(draft.neutral, words))

    def prose(self) -> Block:
        return self._author.prose(self._markdown("text"))

    def diagram(self) -> Block:
        shape, caption, rows = (
            self._typed.chosen("shape"),
            self._typed["caption"],
            self._typed.unstripped("rows"),
        )
        return self._typed.read("rows", lambda _: self._author.diagram(shape, caption, rows, self._numbers))

    def explorer(self) -> Block:
        return self._typed.read("name", lambda name: self._author.explorer(name.lower()))

    def game(self) -> Block | None:
        rules = self._rules()
        return self._typed.read("players", lambda typed: GameBlock.like(Game(rules, _players(typed))))

    def pooled(self) -> Block:
        typed, measure = self._typed, cast(Measure, self._typed.chosen("measure"))
        spins = typed.read("spins", lambda counts: [_whole(count, self._numbers) for count in _items(counts)])
        return self._author.pooled(typed["question"], self._rules(), _items(typed["on"]), spins, measure)

    def prediction(self) -> Block:
        typed = self._typed
        return self._author.prediction(typed["question"], *typed.read("options", _options), typed["because"])

    def bank(self) -> Mapping[str, Question]:
        letter = self._typed["part"].lower().strip("()")
        return self._typed.read("name", lambda name: self._author.drawn(name.lower(), letter))

    def choice(self) -> Block:
        typed = self._typed
        text, (options, answer) = typed["question"], typed.read("options", _options)
        return self._author.choice(text, options, answer, typed["hint"], typed["working"])

    def number(self) -> Block:
        typed = self._typed
        text, key = typed["question"], typed.read("answer", partial(read_key, numbers=self._numbers))
        slips = typed.read("slips", partial(_slips, numbers=self._numbers))
        quantity = cast(Quantity, typed.chosen("quantity")) or key.quantity_in(text)
        return self._author.number(text, key.answer, typed["hint"], typed["working"], slips, quantity)

    def written(self) -> Block:
        return self._author.writing(self._typed["question"], self._markdown("model"))

    def review(self) -> Block:
        return Review()

    def practice(self) -> Block:
        if self._entry is None:
            raise refused("Only a copy of one of our lessons has More practice, which is its worksheet.")
        return practice_for(self._entry, self._table, self._words)

    def _markdown(self, name: str) -> str:
        return self._typed.read(name, lambda typed: embedded(typed, self._draft.pictures))

    def _rules(self) -> Rules:
        """Only a preset, since `Rules.load` would take any other name for a file's."""
        return Rules.load(self._typed.chosen("table"))


def _items(typed: str) -> list[str]:
    return [item.strip() for item in typed.split(";") if item.strip()]


def _whole(typed: str, numbers: NumberFormat = ENGLISH_NUMBERS) -> int:
    found = _WHOLE.fullmatch(typed)
    if not found or (found["group"] or "").strip() not in ("", numbers.group):
        raise refused("{value} is not a whole number. Put ; between several.", value=quoted(typed))
    return int(re.sub("[^0-9]", "", typed))


def system_name(name: str) -> str:
    """As a teacher types it. "bold" alone is a temperament, and "bold play" is the system."""
    return f"{name.lower()} play" if name.lower() in TEMPERAMENTS else name.lower()


def _players(typed: str) -> NpcChoice:
    if not typed or typed.isdigit():
        return _whole(typed or "0")
    systems = {system_name(name): system for name, system in CLASSIC.items()}
    systems |= {name_key(system().title): system for system in CLASSIC.values()}  # as the menus have them
    names = _items(name_key(typed).replace(",", ";"))
    return [systems[name]() if name in systems else name for name in names]


def _options(typed: str) -> tuple[tuple[str, ...], str]:
    options, answer = read_options(typed)
    if not 2 <= len(options) <= MOST_OPTIONS:
        raise refused("Give from 2 to {most} different options, one on each line.", most=MOST_OPTIONS)
    if not answer:
        raise refused("Put * before the right option.")
    return options, answer


def _slips(typed: str, numbers: NumberFormat) -> dict[Number, str]:
    lines = [line.partition("|") for line in typed.split("\n") if line.strip()]
    if len(lines) > MOST_SLIPS:
        raise refused("Give at most {most} likely mistakes.", most=MOST_SLIPS)
    if not all(remark.strip() for _, _, remark in lines):
        raise refused("Write each likely mistake as the wrong answer, then |, then what to tell the student.")
    return {read_key(slip.strip(), numbers).answer: remark.strip() for slip, _, remark in lines}
