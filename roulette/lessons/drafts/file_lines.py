"""The kinds of line in a lesson file. The writer asks here too, so that it writes nothing to be misread."""

import json
import re
import unicodedata
from difflib import get_close_matches

from roulette.errors import refused
from roulette.lessons.drafts.parts import PART_KINDS, PartKind

# [Choice], or [Choice, hidden, id dice]
HEADING = re.compile(r"\s*\[\s*(?P<kind>[a-z][a-z ]{0,30})(?:,(?P<notes>[^\[\]]*))?\]", re.IGNORECASE)
LABELLED = re.compile(r"\s*(?P<label>[a-z][a-z ]{0,30}):\s*(?P<value>.*)", re.IGNORECASE | re.DOTALL)
OPTION = re.compile(r"\s*(?:(?P<star>\*)(?!\*)\s*|[-–•]\s+)(?P<option>\S.*)", re.DOTALL)
_EXACTLY = re.compile(r'\s*exactly\s*:\s*(?P<quoted>".*)', re.IGNORECASE | re.DOTALL)
_KIND_NAMES = "|".join(kind.heading for kind in PART_KINDS.values())
# Such as "[Choice] Why?" or "[Choice", but not a link that begins "[Choice](".
BROKEN_HEADING = re.compile(rf"\s*\[\s*(?:{_KIND_NAMES})\s*(?:,|$|\](?![(\[]))", re.IGNORECASE)
# What else a teacher may call a field. Taken for more of the field above, these would give an answer away.
_OTHER_NAMES = {
    "model": ("answer", "model answer", "solution", "mark scheme"),
    "working": ("solution", "explanation", "feedback"),
    "because": ("reason", "explanation", "feedback"),
    "slips": ("likely mistakes", "mistakes"),
}
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")  # controls, line breaks and the like, which an editor may change


def plain_name(name: str) -> str:
    return " ".join(name.lower().split())


def label_in(line: str, kind: PartKind) -> str:
    """The field that a line such as "Hint: Count them." begins, or else nothing. Prose has no labels."""
    if kind.name == "prose" or not (found := LABELLED.fullmatch(line)):
        return ""
    return label if (label := plain_name(found["label"])) in kind.defaults else ""


def misspelt_label(line: str, kind: PartKind) -> str:
    """The field that a line such as "Hnit: Count them." may have been meant to begin."""
    if kind.name == "prose" or not (found := LABELLED.fullmatch(line)):
        return ""
    label = plain_name(found["label"])
    known_as = [name for name in kind.defaults if label in _OTHER_NAMES.get(name, ())]
    return "".join(known_as or get_close_matches(label, kind.defaults, n=1, cutoff=0.75))


def exact_line(text: str) -> str:
    """A line that gives `text` as it is, whatever it looks like.

    >>> print(exact_line("[Choice] "))
    Exactly: "[Choice] "
    """
    characters = (json.dumps(each, ensure_ascii=_is_unseen(each))[1:-1] for each in text)
    return f'Exactly: "{"".join(characters)}"'


def exact_text(line: str) -> str | None:
    """What an `exact_line` gives. None for any other line."""
    if not (found := _EXACTLY.fullmatch(line)):
        return None
    try:
        text: str = json.loads(found["quoted"])
        text.encode()
    except ValueError:
        raise refused("After “Exactly:” there must be one text in straight double quotes.") from None
    return text


def is_plain(text: str) -> bool:
    """Whether a line keeps all its characters, and is taken for neither a heading nor an exact line."""
    is_ours = HEADING.fullmatch(text) or BROKEN_HEADING.match(text) or _EXACTLY.fullmatch(text)
    return text == text.rstrip() and not is_ours and not any(map(_is_unseen, text))


def _is_unseen(character: str) -> bool:
    return character != "\t" and unicodedata.category(character) in _UNSEEN
