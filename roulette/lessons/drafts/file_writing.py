"""Writes a draft as the text of a lesson file."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from roulette.errors import RouletteError
from roulette.lessons.drafts.draft import Draft, Part
from roulette.lessons.drafts.file_lines import OPTION, exact_line, is_plain, label_in, misspelt_label
from roulette.lessons.drafts.keys import read_options, typed_options
from roulette.lessons.drafts.language import NUMBER_FORMATS, WrittenIn, read_otherwise
from roulette.lessons.drafts.parts import PART_KINDS, Field, PartKind

PICTURE_LINE = 100  # characters
# One space at the end of a line, where two would break it, and a second blank line.
_SPARE = re.compile(r"(?<=\S) $|(?<=\n\n)\n+", re.MULTILINE)


def write_draft(draft: Draft) -> str:
    sections = [_opening(draft), *map(_part, draft.parts)]
    for name, encoded in draft.pictures.items():
        lines = (encoded[at : at + PICTURE_LINE] for at in range(0, len(encoded), PICTURE_LINE))
        sections.append(iter([f"[Picture, {name}]", *lines]))
    return "\n\n".join("\n".join(section) for section in sections) + "\n"


def tidied(draft: Draft) -> Draft:
    """The same lesson, without the stray spaces and blank lines that would put its lines in quotes."""
    return replace(draft, title=draft.title.strip(), parts=tuple(map(_tidied, draft.parts)))


def _tidied(part: Part) -> Part:
    fields = {}
    for name, typed in part.fields.items():
        fields[name] = typed.strip("\n") if name == "rows" else typed.strip()
        if name == "text":
            fields[name] = _SPARE.sub("", fields[name])
        elif name == "options":
            with suppress(RouletteError):  # a hidden part may be unfinished
                options, answer = read_options(typed)
                fields[name] = typed_options(options, options.index(answer) if answer else None)
    return replace(part, fields=fields)


def _opening(draft: Draft) -> Iterator[str]:
    if is_plain(draft.title) and draft.title[:1].strip():
        yield f"Title: {draft.title}"
    else:
        yield from ("Title:", exact_line(draft.title))
    if draft.number is not None:
        yield f"Copy of lesson: {draft.number}"
    yield f"Marks kept under: {draft.lesson}"
    if draft.neutral:
        yield "Wording: neutral"
    if draft.written_in != WrittenIn() or _could_be_misread(draft):
        yield f"Language: {draft.written_in.language}"
    if draft.written_in.numbers:
        yield f"Numbers: {draft.written_in.numbers}"
    if draft.seed is not None:
        yield f"Seed: {draft.seed}"
    if draft.banner != "banner":
        yield f"Banner id: {draft.banner}"


def _could_be_misread(draft: Draft) -> bool:
    typed = "\n".join(text for part in draft.parts for text in part.typed_numbers.values())
    return any(read_otherwise(typed, numbers) for numbers in NUMBER_FORMATS.values())


def _part(part: Part) -> Iterator[str]:
    kind = PART_KINDS[part.kind]
    notes = ["hidden"] * part.hidden + [f"id {part.id}"]
    notes += [f"wordings {' '.join(part.wordings)}"] if part.wordings else []
    yield f"[{', '.join([kind.heading, *notes])}]"
    for field in kind.fields:
        if (typed := part.typed(field.name)) or field.default:
            yield from _field(typed, field, kind)


def _field(typed: str, field: Field, kind: PartKind) -> Iterator[str]:
    label, texts = f"{field.name.capitalize()}:", typed.split("\n")
    if field.control != "text":
        is_simple = is_plain(typed) and typed[:1].strip()
        yield from [f"{label} {typed}"] if is_simple else [label, exact_line(typed)]
        return
    if field.name == "options":
        lines = list(map(_option, texts))
        yield from lines if OPTION.fullmatch(lines[0]) else [label, *lines]
        return
    is_first = field is kind.fields[0]
    lines = []
    for place, text in enumerate(texts):
        # A reader drops blank lines at either end, and takes several for one.
        is_dropped = not text and (place in (0, len(texts) - 1) or not texts[place - 1])
        is_option = "options" in kind.defaults and is_first and OPTION.fullmatch(text)
        is_misread = is_dropped or is_option or label_in(text, kind) or misspelt_label(text, kind)
        lines.append(text if is_plain(text) and not is_misread else exact_line(text))
    if is_first:
        yield from lines
    elif len(lines) == 1 and lines[0] == typed.lstrip():
        yield f"{label} {typed}"
    else:
        yield from (label, *lines)


def _option(text: str) -> str:
    option = text.removeprefix("* ")
    if not (is_plain(text) and option[:1].strip()):
        return exact_line(text)
    return text if option != text else f"- {text}"
