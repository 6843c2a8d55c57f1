"""A teacher's own copy of any lesson, as a `Draft` whose questions are still the same questions."""

from collections.abc import Iterator
from contextlib import suppress
from string import ascii_lowercase
from typing import NamedTuple

from msgspec.structs import replace

from roulette.errors import RouletteError, refused
from roulette.lessons.answers.digits import respelled
from roulette.lessons.answers.values import restored
from roulette.lessons.blocks.banner import Banner
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.diagram import DiagramBlock
from roulette.lessons.blocks.explorer import ExplorerBlock
from roulette.lessons.blocks.game import GameBlock
from roulette.lessons.blocks.output import LiveWidget, Output
from roulette.lessons.blocks.practice import Practice
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.blocks.review import Review
from roulette.lessons.diagrams.cells import format_of
from roulette.lessons.document import Document
from roulette.lessons.drafts.blocks import blocks_of, system_name
from roulette.lessons.drafts.draft import Draft, Part
from roulette.lessons.drafts.keys import typed_key, typed_options
from roulette.lessons.drafts.language import WrittenIn, example_of, read_otherwise
from roulette.lessons.drafts.parts import PART_KINDS
from roulette.lessons.drafts.pictures import extracted
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.drawn import DrawnQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.pooled import PooledSpins
from roulette.lessons.questions.prediction import Prediction
from roulette.lessons.questions.question import Question
from roulette.lessons.questions.written import WrittenQuestion
from roulette.play.npcs import seat_npcs
from roulette.rules.table import PRESETS, Rules
from roulette.text.messages import message
from roulette.text.number_format import NumberFormat


class Copy(NamedTuple):
    draft: Draft
    left_out: list[str]  # a message for each thing that only a notebook can hold


def draft_of(document: Document) -> Draft:
    return copy_of(document).draft


def copy_of(document: Document) -> Copy:
    written_in = WrittenIn.of(document.words)
    draft = Draft(
        document.title, (), document.lesson, document.number, document.neutral, written_in=written_in
    )
    parts, left_out = [], []
    for block in document.blocks:
        if isinstance(block, Banner):
            draft = replace(draft, banner=block.id)
            continue
        try:
            kind, typed = _as_typed(block, written_in.number_format)
            for name in (field.name for field in PART_KINDS[kind].fields if field.markdown):
                with suppress(RouletteError):  # the part then has a problem, which its teacher can mend
                    typed[name], draft = extracted(typed[name], draft)
        except RouletteError as error:
            left_out.append(error.args[0])
            continue
        part = Part(kind, block.id, PART_KINDS[kind].defaults | typed)
        parts.append(_with_wordings(part, block, draft, document))
        left_out += _changes(block, len(parts))
    return Copy(replace(draft, parts=tuple(parts)), left_out)


def _with_wordings(part: Part, block: Block, draft: Draft, document: Document) -> Part:
    if isinstance(block, Question):
        with suppress(RouletteError):
            (copied,) = blocks_of(part, draft, document.words)
            if isinstance(copied, Question) and copied.fingerprint != block.fingerprint:
                return replace(part, wordings=(copied.fingerprint, block.fingerprint))
    return part


def _changes(block: Block, place: int) -> Iterator[str]:
    if isinstance(block, Prose | WrittenQuestion) and block.trusted:
        yield message("Part {number} has HTML or a link that the copy shows as plain text.", number=place)


def _as_typed(block: Block, numbers: NumberFormat) -> tuple[str, dict[str, str]]:
    match block:
        case Prose():
            return "prose", {"text": block.markdown}
        case DiagramBlock():
            return "diagram", {"shape": block.shape, "caption": block.caption, "rows": _rows(block, numbers)}
        case ExplorerBlock():
            return "explorer", {"name": block.name}
        case GameBlock():
            return "game", {"table": _preset(block.table), "players": _players(block)}
        case Review() | Practice():
            return block.kind, {}
        case DrawnQuestion():
            return "bank", {"name": block.source, "part": ascii_lowercase[block.part]}
        case Question():
            kind, typed = _question_as_typed(block, numbers)
            return kind, {"question": block.text} | typed
        case Output():
            raise refused("What cell {number} shows is left out, since it needs Python.", number=block.cell)
        case LiveWidget():
            raise refused(
                "The widget of cell {number} is left out, since it needs Python.", number=block.cells[-1]
            )
    raise refused("A part of the kind {kind} is left out, since it needs Python.", kind=block.kind)


def _rows(diagram: DiagramBlock, numbers: NumberFormat) -> str:
    """A notebook's "2,500" must not become a decimal in a French copy."""
    if any(source.path == ("rows",) for source in diagram.sources):
        return diagram.rows
    meant = diagram.numbers or format_of(cell for row in diagram.diagram.rows for cell in row)
    is_at_risk = any(read_otherwise(diagram.rows, each) for each in (meant, numbers))
    differs = example_of(meant) != example_of(numbers)
    return respelled(diagram.rows, meant, numbers) if is_at_risk and differs else diagram.rows


def _question_as_typed(question: Question, numbers: NumberFormat) -> tuple[str, dict[str, str]]:
    match question:
        case Prediction():
            options = typed_options(question.options, question.answer)
            return "prediction", {"options": options, "because": question.because}
        case ChoiceQuestion():
            options = typed_options(question.options, question.answer)
            return "choice", {"options": options, "hint": question.hint, "working": question.working}
        case NumberQuestion():
            slips = (
                f"{typed_key(restored(slip), numbers)} | {' '.join(said.split())}"
                for slip, said in question.slips
            )
            return "number", {
                "answer": typed_key(restored(question.answer), numbers),
                "quantity": question.accepted.quantity,
                "hint": question.hint,
                "working": question.working,
                "slips": "\n".join(slips),
            }
        case WrittenQuestion():
            return "written", {"model": question.model or question.working}
        case PooledSpins():
            return "pooled", {
                "table": _preset(question.table),
                "on": "; ".join(dict.fromkeys(trial.bet for trial in question.trials)),
                "spins": "; ".join(dict.fromkeys(str(trial.spins) for trial in question.trials)),
                "measure": question.measure,
            }
    raise refused("A part of the kind {kind} is left out, since it needs Python.", kind=question.kind)


def _preset(table: str) -> str:
    rules = Rules.from_json(table)
    for name in PRESETS:
        if Rules.load(name) == rules:
            return name
    raise refused("A part at the table {table} is left out, since that table is not ours.", table=rules.title)


def _players(game: GameBlock) -> str:
    if game.styles == [npc.style for npc in seat_npcs(game.rules, len(game.styles))]:
        return str(len(game.styles))
    if any(not isinstance(style, str) and style != type(style)() for style in game.styles):
        raise refused("A game is left out, since a computer player's system has settings of its own.")
    return ", ".join(style if isinstance(style, str) else system_name(style.name) for style in game.styles)
