"""Checks what a notebook or a draft gives, and makes each question of it."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import product
from numbers import Integral, Real
from typing import Any, get_args

from msgspec.structs import replace

from roulette.errors import quoted, refused, whole_number
from roulette.lessons.answers.quantities import Quantity, quantity_asked_for
from roulette.lessons.answers.values import Number, stored, written
from roulette.lessons.bank.generator import find_generator
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.diagram import DiagramBlock
from roulette.lessons.blocks.explorer import ExplorerBlock
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.blocks.sources import sources_in
from roulette.lessons.catalogue import LESSONS, find_explorer
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.our_texts import IN_ENGLISH, OurTexts
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.drawn import DrawnQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.pooled import Measure, PooledSpins, Trial
from roulette.lessons.questions.prediction import Prediction
from roulette.lessons.questions.question import Question, fingerprint_of
from roulette.lessons.questions.written import WrittenQuestion
from roulette.rules.names import shown
from roulette.rules.table import Rules, TableLike
from roulette.text.messages import Message, message, plural
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat
from roulette.text.words import Words

MAX_TITLE = 120
GIVEN_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
MOST_TRIALS, MOST_SPINS = 4, 2000
LARGEST = 1e300  # it must fit a float


class Author:
    """Makes one lesson's questions, in its wording. `Lesson` then gives each its id and its label."""

    def __init__(self, entry: CatalogueEntry | None, words: Words, written_in: Words = IN_ENGLISH) -> None:
        """`written_in` is the wording of the texts that it will be given."""
        self._entry, self._words, self._ours = entry, words, OurTexts.of(entry, written_in)

    def prose(self, markdown: str) -> Prose:
        return Prose(markdown=self._ours.marked(markdown)).remembering(self._words)

    def diagram(
        self, shape: str, caption: str, rows: str, numbers: NumberFormat = ENGLISH_NUMBERS
    ) -> DiagramBlock:
        # Rows of numbers alone could be anybody's, so the caption tells whose diagram it is.
        has_words = any(map(str.isalpha, str(rows)))
        say = self._wording(rows if has_words else caption, rows, shape, caption)
        said = say(rows)
        has_own_commas = numbers.decimal == "," and not any(sources_in(said))
        made = DiagramBlock(
            shape=shape, caption=say(caption), rows=said, numbers=numbers if has_own_commas else None
        )
        return made.remembering(self._words).checked()

    def prediction(self, text: str, options: Sequence[str], answer: str, because: str) -> Prediction:
        say, options = self._wording(text, because), _options(options, answer)
        return Prediction(
            wording=self._fingerprint("prediction", text, *options),
            text=say(text),
            options=tuple(map(say, options)),
            answer=options.index(answer),
            because=say(because),
        ).remembering(self._words)

    def choice(
        self, text: str, options: Sequence[str], answer: str, hint: str, working: str
    ) -> ChoiceQuestion:
        say, options = self._wording(text, hint, working), _options(options, answer)
        return ChoiceQuestion(
            wording=self._fingerprint("choice", text, *options),
            text=say(text),
            options=tuple(map(say, options)),
            answer=options.index(answer),
            hint=say(hint),
            working=say(working),
        ).remembering(self._words)

    def number(
        self,
        text: str,
        answer: object,
        hint: str,
        working: str,
        slips: object,
        quantity: Quantity | None = None,
    ) -> NumberQuestion:
        if not isinstance(slips, Mapping):
            raise refused("The slips must be numbers with their remarks, not {value}.", value=quoted(slips))
        say, answer = self._wording(text, hint, working, *slips.values()), _number(answer)
        foreseen = tuple((stored(_number(slip)), say(remark)) for slip, remark in slips.items())
        return NumberQuestion(
            wording=self._fingerprint("number", text),
            text=say(text),
            answer=stored(answer),
            hint=say(hint),
            working=say(working),
            slips=foreseen,
            # From the author's own words, so that the marks are the same in any wording.
            quantity=quantity_asked_for(text, answer) if quantity is None else _quantity(quantity, answer),
        ).remembering(self._words)

    def writing(self, text: str, model: str) -> WrittenQuestion:
        say = self._wording(text, model)
        return WrittenQuestion(
            wording=self._fingerprint("written", text),
            text=say(text),
            model=say(model),
        ).remembering(self._words)

    def explorer(self, name: str) -> ExplorerBlock:
        return ExplorerBlock(name=name, title=find_explorer(name).title).remembering(self._words)

    def drawn(self, name: str, part: str) -> dict[str, DrawnQuestion]:
        """One part of a question of the bank, or with no `part` all of them, by their letters."""
        parts = DrawnQuestion.parts_of(find_generator(name), self._words)
        if not parts:
            raise refused("{name} is a question for paper, with nothing to mark.", name=quoted(name))
        if part != "" and not (isinstance(part, str) and part in parts):
            raise refused(
                "There is no part {part}. Choose {names}.", part=quoted(part), names=", ".join(parts)
            )
        return {part: parts[part]} if part else parts

    def pooled(
        self, text: str, table: TableLike, bets: object, spins: object, measure: Measure
    ) -> PooledSpins:
        say, rules = self._wording(text), Rules.load(table)
        if not isinstance(measure, str) or measure not in get_args(Measure):
            known = ", ".join(get_args(Measure))
            raise refused("There is no measure {name}. Choose {names}.", name=quoted(measure), names=known)
        if measure == "cash" and rules.spec.on_zero == "prison":
            raise refused('Where a stake can be held, measure "net" instead.')
        spots = [spot for bet in _listed(bets) for spot in rules.stakes({str(bet): rules.chip})]
        counts = [
            whole_number(count, message("The number of spins"), most=MOST_SPINS) for count in _listed(spins)
        ]
        if not 0 < len(spots) * len(counts) <= MOST_TRIALS:
            raise refused("Pool from 1 to {most} pairs of a bet and a number of spins.", most=MOST_TRIALS)
        trials = [
            Trial(
                plural("{count} spin on {bet}", "{count:,} spins on {bet}", count, bet=shown(bet)), bet, count
            )
            for bet, count in product(spots, counts)
        ]
        return PooledSpins(
            wording=self._fingerprint("pooled", text, rules.name, measure, *spots, *map(str, counts)),
            text=say(text),
            table=rules.to_json(),
            trials=tuple(trials),
            measure=measure,
        ).remembering(self._words)

    def _fingerprint(self, kind: str, *asked: str) -> str:
        fingerprint = fingerprint_of(kind, *asked)
        return self._entry.reworded.get(fingerprint, fingerprint) if self._entry else fingerprint

    def _wording(self, question: str, *texts: str) -> Callable[[str], str]:
        """No part of a question that a teacher wrote is reworded, even one that ours also have."""
        for text in (question, *texts):
            if not isinstance(text, str):
                raise refused("A question is made of texts, not {value}.", value=quoted(text))
        say = self._ours.marked if self._ours.has(question) else self._ours.kept
        return lambda text: say(str(text))


def name_for_title(title: str) -> str:
    """What a lesson's marks are kept under, if its author gave only a title."""
    return f"title: {' '.join(title.split())}"


def lesson_caption(entry: CatalogueEntry) -> Message:
    return message("Lesson {number} of {count}", number=entry.number, count=len(LESSONS))


def labelled(block: Block, earlier: Sequence[Block], words: Words) -> Block:
    """A question with its label, such as "Exercise 3". Any other block stays as it is."""
    if not isinstance(block, Question):
        return block
    number = 1 + sum(in_one_series(block, other) for other in earlier)
    return replace(block, label=block.label_for(number)).remembering(words)


def in_one_series(question: Question, other: Block) -> bool:
    return isinstance(other, Question) and other.label_for is question.label_for


def _options(options: Any, answer: object) -> list[str]:
    listed = list(options) if hasattr(options, "__len__") and not isinstance(options, str) else [None]
    if not all(isinstance(option, str) and option for option in listed):
        raise refused("The options must be a list of texts, not {value}.", value=quoted(options))
    if not isinstance(answer, str) or answer not in listed:
        raise refused("The answer {value} is not one of the options.", value=quoted(answer))
    return list(dict.fromkeys(map(str, listed)))


def _number(number: Any) -> Number:
    if isinstance(number, Decimal) and number.is_finite() and abs(number) < LARGEST:
        return number
    if isinstance(number, Real) and not isinstance(number, bool):
        if isinstance(number, Integral):
            plain: Number = int(number)
        else:
            plain = number if isinstance(number, Fraction) else float(number)
        if -LARGEST < plain < LARGEST:
            return plain
    raise refused("An answer must be a number, not {value}.", value=quoted(number))


def _quantity(quantity: Quantity, answer: Number) -> Quantity:
    if not isinstance(quantity, str) or quantity not in get_args(Quantity):
        known = ", ".join(get_args(Quantity))
        raise refused("There is no quantity {name}. Choose {names}.", name=quoted(quantity), names=known)
    if quantity == "chance" and not 0 <= answer <= 1:
        raise refused("A chance is from 0 to 1, and this answer is {value}.", value=written(answer))
    if quantity == "count" and answer != int(answer):
        raise refused('A count is a whole number. For {value}, say quantity="number".', value=written(answer))
    return quantity


def _listed(values: object) -> list[Any]:
    return list(values) if isinstance(values, list | tuple) else [values]
