"""The editor's panel for adding a part: its kind, and then for an explorer or the bank, which one."""

from functools import cache
from typing import NamedTuple

from roulette.lessons.bank.generator import find_generator
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import unknown_action
from roulette.lessons.catalogue import LESSONS, find_explorer
from roulette.lessons.drafts.draft import Draft, Part, new_part
from roulette.lessons.drafts.parts import PART_KINDS, PartKind
from roulette.lessons.questions.drawn import DrawnQuestion
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui import plain

# Any other kind is offered with the last.
_GROUPS = {
    message("To read or explore"): ("prose", "diagram", "explorer", "game"),
    message("To answer"): ("bank", "choice", "number", "written", "prediction", "pooled", "fill-in"),
    message("Other parts"): (),
}


class Chooser(NamedTuple):
    kind: str = ""
    lesson: str = ""  # the number of the one whose explorers or questions are listed, or else all are
    search: str = ""
    candidate: Part | None = None  # what the preview shows


def is_picked_from_a_list(kind: PartKind) -> bool:
    return kind.name in ("bank", "explorer")


def picked_title(part: Part) -> str:
    name = part.typed("name").strip().lower()
    return (find_generator if part.kind == "bank" else find_explorer)(name).title


def candidate_for(kind: str, name: str, draft: Draft, words: Words) -> Part:
    """Of a bank question that the lesson has some parts of, it is the first part that the lesson lacks."""
    if name not in _on_offer(kind):
        raise unknown_action()
    candidate = new_part(kind, name=name)
    if kind != "bank":
        return candidate
    asked = {part.typed("part") for part in _parts_like(kind, draft) if part.typed("name") == name}
    lacking = [
        letter for letter in DrawnQuestion.parts_of(find_generator(name), words) if letter not in asked
    ]
    return candidate.with_field("part", lacking[0]) if asked and lacking and "" not in asked else candidate


def _parts_like(kind: str, draft: Draft) -> list[Part]:
    return [part for part in draft.parts if part.kind == kind and not part.hidden]


def chooser_view(begun: Chooser | None, draft: Draft, where: str, words: Words) -> Markup:
    """`where` says where the part will go. An empty lesson shows the kinds before anything is `begun`."""
    chooser, cancel = begun or Chooser(), begun and controls.button(words("Cancel"), "cancel", "r-quiet")
    title = words.of(PART_KINDS[chooser.kind].title) if chooser.kind else words("Add a part")
    return plain.column(
        plain.row(tag("h2", title, classes="r-grow"), cancel),
        tag("p", where, classes="r-muted"),
        _picker(chooser, draft, words) if chooser.kind else _kinds(draft, words),
        classes="r-card r-chooser",
        data_key=f"chooser {chooser.kind}",
    )


def _kinds(draft: Draft, words: Words) -> Markup:
    not_last = {name for names in _GROUPS.values() for name in names}
    if draft.number is None or _parts_like("practice", draft):
        not_last.add("practice")  # it is our worksheet, and a lesson can have it once
    groups = []
    for heading, names in _GROUPS.items():
        offered = [
            name for name in names or PART_KINDS if name in PART_KINDS and (names or name not in not_last)
        ]
        buttons = (controls.button(words.of(PART_KINDS[name].title), "kind", value=name) for name in offered)
        groups.append(tag("h3", words.of(heading)) + tag("div", buttons, classes="r-kinds"))
    return fragment(groups)


def _picker(chooser: Chooser, draft: Draft, words: Words) -> Markup:
    lessons = [(f"{entry.number}. {words.of(entry.title)}", str(entry.number)) for entry in LESSONS]
    in_the_lesson = {part.typed("name") for part in _parts_like(chooser.kind, draft)}
    looked_at = chooser.candidate.typed("name") if chooser.candidate else ""
    rows = [
        tag(
            "li",
            tag(
                "button",
                tag("span", title),
                name in in_the_lesson and tag("small", words("In this lesson")),
                classes="r-repeats",
                type="button",
                data_action="look",
                value=name,
                aria_current=name == looked_at and "true",
            ),
            data_key=name,
        )
        for name, title in _found(chooser, words).items()
    ]
    take = words("Add this question") if chooser.kind == "bank" else words("Add this explorer")
    hint = words("Choose one to see it.") if rows else words("Nothing has those words in its title.")
    return fragment(
        plain.row(
            plain.field(words("Words in its title"), "search", data_asks="search"),
            plain.menu(
                words("From the lesson"),
                "lesson",
                [(words("Any lesson"), ""), *lessons],
                chooser.lesson,
                data_asks="lesson",
            ),
            classes="r-form",
        ),
        tag("ul", rows, classes="r-picker", data_rows=True, data_key="found"),
        plain.row(
            controls.button(take, "take", "r-primary") if looked_at else tag("p", hint, classes="r-muted")
        ),
    )


def _found(chooser: Chooser, words: Words) -> dict[str, str]:
    """Titles by name. A search that finds nothing in the chosen lesson looks in the others."""
    wanted = chooser.search.casefold().split()
    titles = {name: words.of(title) for name, title in _on_offer(chooser.kind).items()}
    found = {
        name: title for name, title in titles.items() if all(word in title.casefold() for word in wanted)
    }
    return {name: title for name, title in found.items() if _lesson_of(name) == chooser.lesson} or found


@cache
def _on_offer(kind: str) -> dict[str, str]:
    return dict(PART_KINDS[kind].field("name").choices())


def _lesson_of(name: str) -> str:
    entry = next(entry for entry in LESSONS if name in entry.explorers or name.startswith(f"{entry.slug}/"))
    return str(entry.number)
