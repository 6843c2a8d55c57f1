"""Makes a `Document` of a `Draft`, in this process and with no code run."""

from typing import NamedTuple

from roulette.errors import RouletteError, quoted, refused
from roulette.lessons.authoring import MAX_TITLE, in_one_series, labelled, lesson_caption
from roulette.lessons.blocks.banner import Banner
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.blocks.sources import StoredMessage
from roulette.lessons.catalogue import find
from roulette.lessons.document import Document
from roulette.lessons.drafts.blocks import blocks_of as blocks_of
from roulette.lessons.drafts.blocks import quick_question_of, without_controls
from roulette.lessons.drafts.draft import MOST_PARTS, Draft, Part
from roulette.lessons.drafts.pictures import check_total, size_shown
from roulette.lessons.drafts.quick import QuickQuestion
from roulette.lessons.questions.question import Question
from roulette.rules.table import stored_rules
from roulette.settings import Settings
from roulette.text.messages import Message
from roulette.text.words import Words

MOST_CHARACTERS = 200_000
MOST_SIMULATIONS = 40  # each takes the server's time, for each student
_SIMULATIONS = ("explorer", "game", "pooled")


class _Size(NamedTuple):
    """Of the parts so far."""

    characters: int = 0
    picture_bytes: int = 0
    simulations: int = 0

    def with_part(self, part: Part, draft: Draft) -> "_Size":
        """Refuses a part for which the lesson has no room."""
        if (characters := self.characters + sum(map(len, part.fields.values()))) > MOST_CHARACTERS:
            raise refused("A lesson may have at most {most:,} characters.", most=MOST_CHARACTERS)
        if (simulations := self.simulations + (part.kind in _SIMULATIONS)) > MOST_SIMULATIONS:
            raise refused(
                "A lesson may have at most {most} explorers, games and pooled spins.", most=MOST_SIMULATIONS
            )
        shown = sum(size_shown(typed, draft.pictures) for typed in part.fields.values())
        check_total(self.picture_bytes + shown)
        return _Size(characters, self.picture_bytes + shown, simulations)


class Built(NamedTuple):
    document: Document  # of the parts that are shown and have no problem
    problems: dict[str, RouletteError]  # by the part's id. A hidden part has none
    blocks: dict[str, list[Block]]  # by the part's id, with their labels


def build(draft: Draft, settings: Settings | None = None) -> Built:
    """As much of the lesson as is ready. It refuses only what is wrong with the draft as a whole."""
    settings = settings or Settings()
    words = Words(draft.neutral or settings.neutral, settings.language)
    table = stored_rules(settings.table) if settings.table else None
    title, caption = _title_and_caption(draft, words)
    if len(draft.parts) > MOST_PARTS:
        raise refused("A lesson may have at most {most} parts.", most=MOST_PARTS)
    banner = Banner(id=draft.banner, caption=caption).remembering(words)
    blocks: list[Block] = []
    problems, by_part, size = {}, {}, _Size()
    for part in (part for part in draft.parts if not part.hidden):
        try:
            larger = size.with_part(part, draft)
            made = blocks_of(part, draft, words, table)
            for block in made:
                _refuse_repeat(block, [banner, *blocks])
        except RouletteError as error:
            problems[part.id] = error
            continue
        size = larger
        for block in made:
            blocks.append(labelled(block, blocks, words))
        by_part[part.id] = blocks[len(blocks) - len(made) :]
    has_opening = any(isinstance(block, Prose) for block in blocks[:1])
    blocks.insert(int(has_opening), banner)  # as in our notebooks
    seed = settings.seed if draft.seed is None else draft.seed
    stands_in = draft.lesson == str(draft.number)
    document = Document(
        draft.lesson,
        words.of(title),
        tuple(blocks),
        draft.number,
        words.neutral,
        seed,
        stands_in,
        words.language_in_force,
        StoredMessage.of(title) if isinstance(title, Message) else None,
    )
    return Built(document, problems, by_part)


def document_of(draft: Draft, settings: Settings | None = None) -> Document:
    """The whole lesson but its hidden parts, or a refusal that names the first part with a problem."""
    built = build(draft, settings)
    for number, part in enumerate(draft.parts, 1):
        if problem := built.problems.get(part.id):
            raise refused("Part {number}: {problem}", number=number, problem=problem.args[0])
    return built.document


def problems_of(draft: Draft, settings: Settings | None = None) -> dict[str, str]:
    """The message for each part that cannot be shown yet, by its id."""
    return {part_id: error.args[0] for part_id, error in build(draft, settings).problems.items()}


def quick_questions(draft: Draft) -> list[QuickQuestion]:
    """Those that are prepared for the Quick question tab, and are neither hidden nor unfinished."""
    return [question for part in draft.parts if (question := _ready_quick_question(part, draft))]


def _ready_quick_question(part: Part, draft: Draft) -> QuickQuestion | None:
    try:
        return quick_question_of(part, draft) if part.kind == "quick" and not part.hidden else None
    except RouletteError:
        return None


def _title_and_caption(draft: Draft, words: Words) -> tuple[str, str]:
    title = " ".join(without_controls(draft.title).split())
    if not 0 < len(title) <= MAX_TITLE:
        raise refused("Give the lesson a title of up to {most} characters.", most=MAX_TITLE)
    if draft.number is not None and (ours := draft.our_title(words)):
        return ours, lesson_caption(find(draft.number))
    return title, title


def _refuse_repeat(block: Block, earlier: list[Block]) -> None:
    for other in earlier:
        if other.id == block.id:
            raise refused("Another part has the id {id}. Give each its own.", id=quoted(block.id))
        if isinstance(block, Question) and isinstance(other, Question) and in_one_series(block, other):
            if block.text == other.text or block.fingerprint == other.fingerprint:
                raise refused(
                    "{label} asks the same. Word them differently, so that their answers can be told apart.",
                    label=other.label,
                )
        elif block.kind == other.kind == "practice":
            raise refused("A lesson can have More practice only once.")
