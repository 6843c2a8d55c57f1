"""Reads the text of a lesson file, and notes the line on which each part and field begins."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

from roulette.errors import RouletteError, quoted, refused
from roulette.languages import checked_language
from roulette.lessons.authoring import GIVEN_ID, name_for_title
from roulette.lessons.catalogue import find
from roulette.lessons.drafts import file_lines, pictures
from roulette.lessons.drafts.blocks import without_controls
from roulette.lessons.drafts.draft import MOST_PARTS, Draft, Part
from roulette.lessons.drafts.file_lines import HEADING, LABELLED, OPTION, exact_text, plain_name
from roulette.lessons.drafts.language import NUMBER_FORMATS, WrittenIn
from roulette.lessons.drafts.parts import PART_KINDS, PartKind
from roulette.lessons.questions.question import digest_of
from roulette.text.catalogues import ENGLISH

MOST_LINES = 20_000  # but for those of pictures
MAX_LESSON_NAME = 140
_KINDS = {plain_name(name): kind for kind in PART_KINDS.values() for name in (kind.name, kind.heading)}
_OPENING = (
    "Title",
    "Copy of lesson",
    "Marks kept under",
    "Wording",
    "Language",
    "Numbers",
    "Seed",
    "Banner id",
)
# Any other name is taken for a title, so that a file cannot claim the marks of a class's quick questions.
_LESSON_NAME = re.compile(r"[0-9]+|own-[\w-]+|title: .+")
_WORDINGS = re.compile(r"wordings ([\w-]{1,40}) ([\w-]{1,40})", re.ASCII)


class Line(NamedTuple):
    number: int
    text: str


class Reading(NamedTuple):
    draft: Draft
    lines: dict[tuple[str, str], int]  # by a part's id and a field's name, which is "" for the heading


@dataclass
class _Section:
    heading: Line
    kind: str = ""
    notes: str = ""
    lines: list[Line] = field(default_factory=list)


@contextmanager
def at_line(number: int, name: str) -> Iterator[None]:
    """Has any refusal say where in the file it arose."""
    try:
        yield
    except RouletteError as error:
        raise refused(
            "Line {number} of {file}: {problem}", number=number, file=name, problem=error.args[0]
        ) from None


def read_text(text: str, name: str) -> Reading:
    return _Reader(name).read(text)


class _Reader:
    def __init__(self, name: str) -> None:
        self._name = name
        self._parts: dict[str, Part] = {}
        self._pictures: dict[str, str] = {}
        self._picture_bytes = 0
        self._lines: dict[tuple[str, str], int] = {}
        self._alike: Counter[str] = Counter()
        self._number = 1  # of the line that is being read

    def read(self, text: str) -> Reading:
        try:
            sections = self._sections(text)
            opening = self._opening(next(sections))
            for section in sections:
                self._number = section.heading.number
                (self._add_picture if section.kind == "picture" else self._add_part)(section)
            return Reading(self._draft(opening), self._lines)
        except RouletteError:
            with at_line(self._number, self._name):
                raise

    def _sections(self, text: str) -> Iterator[_Section]:
        section, counted = _Section(Line(1, "")), 0
        lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for number, written in enumerate(lines, 1):
            line = Line(number, written.rstrip())
            if heading := HEADING.fullmatch(line.text):
                yield section
                section = _Section(line, plain_name(heading["kind"]), heading["notes"] or "")
            elif line.text or (section.lines and section.lines[-1].text):
                section.lines.append(line)
                counted += section.kind != "picture"
                if counted > MOST_LINES:
                    self._number = number
                    raise refused("A lesson may have at most {most:,} lines of text.", most=MOST_LINES)
        yield section

    def _opening(self, section: _Section) -> dict[str, Line]:
        values: dict[str, Line] = {}
        label = ""
        for self._number, text in (line for line in section.lines if line.text):
            if label and not values[label].text and (exact := exact_text(text)) is not None:
                values[label] = Line(self._number, exact)
                continue
            found = LABELLED.fullmatch(text)
            if not found or (label := plain_name(found["label"]).capitalize()) not in _OPENING:
                raise refused(
                    "A lesson file begins with a line such as “Title: Dice”. Then each part begins with "
                    "its kind in square brackets, such as [Text] or [Choice]."
                )
            if label in values:
                raise _twice(label)
            values[label] = Line(self._number, found["value"])
        return values

    def _draft(self, opening: dict[str, Line]) -> Draft:
        def given(label: str, pattern: str = "(?s).*") -> str:
            self._number, text = opening.get(label, Line(1, ""))
            if text and not re.fullmatch(pattern, text, re.IGNORECASE):
                raise refused("“{label}” cannot be {value}.", label=label, value=quoted(text))
            return text

        entry = find(number) if (number := given("Copy of lesson")) else None
        title = given("Title")
        self._lines["", "title"] = self._number
        if "Title" not in opening:
            raise refused("Begin the file with a line such as “Title: Dice”.")
        lesson = given("Marks kept under", rf"[^\x00-\x1f]{{1,{MAX_LESSON_NAME}}}")
        if lesson.isdigit() and lesson != (entry and str(entry.number)):
            raise refused("Only a copy of lesson {number} can keep its marks there.", number=lesson)
        seed = given("Seed", "-?[0-9]{1,18}")
        numbers = given("Numbers", "|".join(map(re.escape, NUMBER_FORMATS)))
        language = given("Language", r"[^\W\d_]{2,20}(?:[-_][a-z0-9]{2,4}){0,2}")  # never a file's name
        if language or numbers:
            self._lines["", "language"] = self._number
        written_in = _written_in(language or ENGLISH, numbers)
        return Draft(
            title,
            tuple(self._parts.values()),
            lesson if _LESSON_NAME.fullmatch(lesson) else name_for_title(without_controls(lesson or title)),
            entry.number if entry else None,
            given("Wording", "neutral|usual").lower() == "neutral",
            self._pictures,
            given("Banner id", "[a-z0-9_-]{1,32}") or "banner",
            int(seed) if seed else None,
            written_in,
        )

    def _add_picture(self, section: _Section) -> None:
        if not pictures.PICTURE_NAME.fullmatch(name := section.notes.strip()):
            raise refused("A picture needs a name with no spaces, as in [Picture, dice.png].")
        if len(self._pictures) == MOST_PARTS:
            raise refused("A lesson may have at most {most} pictures.", most=MOST_PARTS)
        if name in self._pictures:
            raise _twice(name)
        self._pictures[name] = encoded = "".join(line.text.strip() for line in section.lines)
        pictures.picture_kind(encoded)
        self._picture_bytes += pictures.size_of(encoded)
        pictures.check_total(self._picture_bytes)

    def _add_part(self, section: _Section) -> None:
        if not (kind := _KINDS.get(section.kind)):
            names = ", ".join(f"[{kind.heading}]" for kind in PART_KINDS.values())
            raise refused("There is no part called [{name}]. Choose {names}.", name=section.kind, names=names)
        if len(self._parts) == MOST_PARTS:
            raise refused("A lesson may have at most {most} parts.", most=MOST_PARTS)
        part_id, hidden, wordings = _notes(section.notes)
        if part_id in self._parts:
            raise refused("Another part has the id {id}. Give each its own.", id=quoted(part_id))
        fields = self._fields(section, kind)
        typed = kind.defaults | {name: _joined(lines) for name, (_, lines) in fields.items()}
        part_id = part_id or self._id_from(kind, typed)
        self._parts[part_id] = Part(kind.name, part_id, typed, hidden, wordings)
        self._lines[part_id, ""] = section.heading.number
        self._lines |= {(part_id, name): number for name, (number, _) in fields.items()}

    def _id_from(self, kind: PartKind, typed: dict[str, str]) -> str:
        """From its words, so that it stays when the part is moved, or its answer is corrected."""
        said = digest_of(kind.name, *normalize("NFKC", next(iter(typed.values()), "")).split())
        while f"part-{digest_of(said, str(self._alike[said]))}" in self._parts:
            self._alike[said] += 1
        return f"part-{digest_of(said, str(self._alike[said]))}"

    def _fields(self, section: _Section, kind: PartKind) -> dict[str, tuple[int, list[str | None]]]:
        """Each field's first line, and its lines of text. A blank line is None."""
        fields: dict[str, tuple[int, list[str | None]]] = {}
        first = name = kind.fields[0].name if kind.fields else ""
        for self._number, text in section.lines:
            if file_lines.BROKEN_HEADING.match(text):
                raise refused("A heading such as [Choice] has both its brackets, and a line of its own.")
            if label := file_lines.label_in(text, kind):
                if label in fields:
                    raise _twice(label.capitalize())
                name, text = label, text.partition(":")[2].strip()
                fields[name] = (self._number, [])
            elif meant := file_lines.misspelt_label(text, kind):
                raise refused("Did you mean “{label}:”? If not, reword this line.", label=meant.capitalize())
            elif name == first and "options" in kind.defaults and OPTION.fullmatch(text):
                name = "options"
            if not text:
                if name in fields and name != "options":
                    fields[name][1].append(None)
                continue
            lines = fields.setdefault(name, (self._number, []))[1]
            if not name or (kind.field(name).control != "text" and any(line is not None for line in lines)):
                raise _stray_line(kind)
            exact = None if label else exact_text(text)
            lines.append(_plain_text(text, name, kind) if exact is None else exact)
        return fields


def _written_in(language: str, numbers: str) -> WrittenIn:
    try:
        return WrittenIn(checked_language(language), numbers)
    except RouletteError:
        if numbers:
            return WrittenIn(language.lower(), numbers)
    raise refused(
        "For the language {name}, add one of these lines to say how its numbers are written: {lines}",
        name=quoted(language),
        lines="; ".join(f"Numbers: {example}" for example in NUMBER_FORMATS),
    )


def _plain_text(text: str, name: str, kind: PartKind) -> str:
    if name != "options":
        return text if kind.field(name).control == "text" else text.strip()
    if not (found := OPTION.fullmatch(text)):
        raise refused("Begin each option with - and a space, and the right one with * instead.")
    return f"* {found['option']}" if found["star"] else found["option"]


def _joined(lines: list[str | None]) -> str:
    written = [place for place, line in enumerate(lines) if line is not None]
    return "\n".join(line or "" for line in lines[written[0] : written[-1] + 1]) if written else ""


def _notes(notes: str) -> tuple[str, bool, tuple[str, str] | None]:
    """What a heading says after its kind: the id, whether the part is hidden, and its `wordings`."""
    part_id, hidden, wordings = "", False, None
    for note in filter(None, (" ".join(note.split()) for note in notes.split(","))):
        word, _, rest = note.partition(" ")
        if note.lower() == "hidden":
            hidden = True
        elif word.lower() in ("id", "id:"):
            if not GIVEN_ID.fullmatch(part_id := rest):
                raise refused(
                    "An id has up to 32 letters, digits and hyphens, unlike {value}.", value=quoted(rest)
                )
        elif found := _WORDINGS.fullmatch(note.lower()):
            wordings = found[1], found[2]
        else:
            raise refused(
                "{note} is not understood. A heading may say more as in [Choice, hidden, id dice].",
                note=quoted(note),
            )
    return part_id, hidden, wordings


def _twice(label: str) -> RouletteError:
    return refused("“{label}” is there twice. Is a heading in square brackets missing above?", label=label)


def _stray_line(kind: PartKind) -> RouletteError:
    if not kind.fields:
        return refused("[{kind}] has no text of its own. Put [Text] above this line.", kind=kind.heading)
    labels = ", ".join(f"{field.name.capitalize()}:" for field in kind.fields)
    return refused("Begin this line with one of {labels} or put [Text] above it.", labels=labels)
