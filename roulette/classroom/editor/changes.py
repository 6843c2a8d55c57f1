"""The changes that the editor makes to a draft. Each returns a new one."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from roulette.errors import RouletteError, refused
from roulette.lessons.drafts.building import build
from roulette.lessons.drafts.draft import MOST_PARTS, Draft, Part
from roulette.lessons.drafts.parts import PART_KINDS
from roulette.lessons.drafts.pictures import without_unused_pictures

TITLE = "title"  # the one field that belongs to no part
_HEADING = re.compile(r"\s*(#+) +(.+)")


def place_of(draft: Draft, part_id: str) -> int:
    for place, part in enumerate(draft.parts):
        if part.id == part_id:
            return place
    raise refused("That part has been deleted. Undo brings it back.")


def part_of(draft: Draft, part_id: str) -> Part:
    return draft.parts[place_of(draft, part_id)]


def typed_in(draft: Draft, part_id: str, field: str) -> str:
    if (part_id, field) == ("", TITLE):
        return draft.title
    part = part_of(draft, part_id)
    if field not in PART_KINDS[part.kind].defaults:
        raise refused("That could not be read, so it did not count.")
    return part.typed(field)


def with_typed(draft: Draft, part_id: str, field: str, typed: str) -> Draft:
    if typed == typed_in(draft, part_id, field):
        return draft
    if not part_id:
        return replace(draft, title=typed)
    parts = (part.with_field(field, typed) if part.id == part_id else part for part in draft.parts)
    return replace(draft, parts=tuple(parts))


def with_part(draft: Draft, part: Part, after: str) -> Draft:
    """At the end, if the part that it should come `after` has gone."""
    if len(draft.parts) >= MOST_PARTS:
        raise refused("A lesson may have at most {most} parts.", most=MOST_PARTS)
    place = next((at for at, other in enumerate(draft.parts, 1) if other.id == after), len(draft.parts))
    return replace(draft, parts=(*draft.parts[:place], part, *draft.parts[place:]))


def without_part(draft: Draft, part_id: str) -> Draft:
    if not can_delete(draft, part_of(draft, part_id)):
        raise refused("This part came with the lesson. Hide it instead.")
    return replace(draft, parts=tuple(part for part in draft.parts if part.id != part_id))


def can_delete(draft: Draft, part: Part) -> bool:
    """A part from one of our notebooks can only be hidden, so that it can always be shown again."""
    return draft.number is None or not part.id.startswith("cell-")


def moved(draft: Draft, part_id: str, place: int) -> Draft:
    parts = list(draft.parts)
    part = parts.pop(place_of(draft, part_id))
    parts.insert(max(place, 0), part)
    return replace(draft, parts=tuple(parts))


def with_hidden(draft: Draft, part_ids: Collection[str], hidden: bool) -> Draft:
    parts = (replace(part, hidden=hidden) if part.id in part_ids else part for part in draft.parts)
    return replace(draft, parts=tuple(parts))


def heading_of(part: Part) -> tuple[int, str] | None:
    """The level and the words of the heading that a text opens with."""
    found = _HEADING.match(part.typed("text")) if part.kind == "prose" else None
    return (len(found[1]), found[2].strip()) if found else None


def section_of(draft: Draft, part_id: str) -> list[Part]:
    """A part that opens with a heading, and those under it. The lesson's ending is under no heading."""
    first, *later = draft.parts[place_of(draft, part_id) :]
    section = [first]
    if heading := heading_of(first):
        for part in later:
            if ((other := heading_of(part)) and other[0] <= heading[0]) or not PART_KINDS[part.kind].fields:
                break
            section.append(part)
    return section


def title_problem(draft: Draft) -> RouletteError | None:
    try:
        build(replace(draft, parts=()))
    except RouletteError as error:
        return error
    return None


def with_usable_title(draft: Draft) -> Draft:
    """So that its parts can be built while its title is being retyped."""
    return replace(draft, title="…") if title_problem(draft) else draft


def finished(draft: Draft, before: Draft) -> Draft:
    """What a class may be given.

    An unfinished part stays as it was `before`, so that it keeps its marks. Failing that, it is hidden.
    """
    if title_problem(draft):
        draft = replace(draft, title=before.title)
    if unfinished := build(draft).problems:
        earlier = {part.id: part for part in before.parts}
        parts = tuple(earlier.get(part.id, part) if part.id in unfinished else part for part in draft.parts)
        draft = replace(draft, parts=parts, pictures=before.pictures | draft.pictures)
        draft = with_hidden(draft, build(draft).problems, True)
    return without_unused_pictures(draft)
