"""A whole lesson as one plain page, whose answers the browser keeps. It works over any transport."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from roulette.lessons.blocks.banner import Banner
from roulette.lessons.blocks.block import Block, BlockContext
from roulette.lessons.blocks.review import Review
from roulette.lessons.carriers.page_session import MOST_BYTES, first_state
from roulette.lessons.document import Document
from roulette.lessons.questions.question import ANSWER, Question, digest_of
from roulette.text.markup import Markup, fragment
from roulette.text.templates import page
from roulette.ui.kit.assets import palette
from roulette.ui.kit.language_menu import language_menu

_PACKAGE = Path(__file__).parents[2]
_STYLESHEETS = (
    "ui/kit/theme.css",
    "ui/kit/controls.css",
    "ui/kit/language_menu.css",
    "ui/table/*.css",
    "lessons/**/*.css",
)


def lesson_page(
    document: Document,
    script: str,
    *,
    plotly_url: str,
    home: str = "",
    live_widgets: str = "",
    languages: Mapping[str, str] | None = None,
    head: Markup | None = None,
    address: str = "",
    earlier_addresses: Sequence[str] = (),
    transport: Mapping[str, object] | None = None,
    first_seed: str = "",
    template: str = "lessons/carriers/page.html",
    context: BlockContext | None = None,
) -> Markup:
    """The page, with every block in its first state. It draws each explorer, so keep the result.

    `script` comes from `with_blocks`, and calls page.js's `runLessonPage`, which gives it `transport`.
    The title bar links to `home`. Answers that were kept at `earlier_addresses` are taken over.
    With `languages` it has a menu of them, which `script` or `head` works. If each language has a page of its
    own, all keep their answers under one `address`.
    `live_widgets` is the address of the page that runs a `LiveWidget`, with "{block}" for its id.
    A page whose answers are kept elsewhere has a `template` that extends ours, and its own first `context`.
    """
    words = document.words
    context = context or BlockContext(words, document.key, {})
    blocks = [block for block in document.blocks if not isinstance(block, Banner)]
    captions = (block.caption for block in document.blocks if isinstance(block, Banner))
    settings = {
        "lesson": document.lesson,
        "plotly": plotly_url,
        "slowBlocks": [block.id for block in blocks if may_take_long(block)],
        "address": address,
        "earlierAddresses": earlier_addresses,
        "earlierDrafts": dict(_earlier_drafts(document)),
        "mostBytes": MOST_BYTES,
        "loadingNumbers": words("Getting your own numbers…"),
        "tooLong": words("That is too long to send."),
        "transport": transport or {},
    }
    return page(
        template,
        words,
        title=document.title,
        caption=next(captions, document.title),
        home=home,
        head=head or "",
        language_menu=language_menu(words, languages, unsaved=".r-game-block") if languages else "",
        live_widgets=live_widgets,
        styles=_styles(),
        blocks=fragment(
            each.framed(
                each.view(first_state(each, first_seed), context), data_own_numbers=each.has_own_numbers
            )
            for each in blocks
        ),
        settings=settings,
        script=Markup(script),
    )


def may_take_long(block: Block) -> bool:
    return block.slow or (isinstance(block, Question) and block.is_experiment)


def _earlier_drafts(document: Document) -> Iterator[tuple[str, str]]:
    """The name under which the first release kept a field's unsent text, and the name in blocks.js."""

    def earlier(owner: str) -> str:
        return f"r-typed-{digest_of(owner, '0')}"

    for block in document.blocks:
        if isinstance(block, Review):
            yield earlier("review"), f"{block.id} name"
        if isinstance(block, Question):
            yield earlier(block.fingerprint), f"{block.id} {ANSWER}"
        for place, question in enumerate(getattr(block, "questions", ())):
            yield earlier(question.fingerprint), f"{block.id}/{place} {ANSWER}"


@cache
def _styles() -> Markup:
    sheets = (sheet for pattern in _STYLESHEETS for sheet in sorted(_PACKAGE.glob(pattern)))
    return Markup("\n".join([palette(), *(sheet.read_text(encoding="utf-8") for sheet in sheets)]))
