"""Which language a page is in: the one that a teacher names, or the one that a browser asks for."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path
from string import Formatter

from roulette.errors import RouletteError, quoted, refused
from roulette.text.catalogues import ENGLISH, SHIPPED, Catalogue, catalogue_of, is_file, packed_path
from roulette.text.messages import Forms
from roulette.text.number_format import NumberFormat
from roulette.text.words import LANGUAGE_VARIABLE, Words

MAX_MEGABYTES = 10
# Known here, so that an English page reads no catalogue for its menu.
_OWN_NAMES = dict(zip(SHIPPED, ("English", "Français", "Español"), strict=True))
_CODES_BY_NAME = {name.lower(): code for code, name in _OWN_NAMES.items()} | {
    "french": "fr",
    "francais": "fr",
    "spanish": "es",
    "espanol": "es",
}
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|[0-9]{3}))?(?:[-_.@].*)?", re.I | re.A)
_WISH = re.compile(r"\s*([\w-]+)\s*(?:;\s*q=([01](?:\.[0-9]*)?))?\s*", re.A)
_MOST_WISHES = 20


def checked_language(given: object) -> str:
    """What `--language` or `language=` names, as `Words` takes it. None leaves it to the environment.

    >>> [checked_language(given) for given in ("FR", "fr_CA.UTF-8", "Español", "es-mx", "es-US")]
    ['fr', 'fr', 'es', 'es-MX', 'es-MX']
    """
    if given is None:
        return checked_language(named) if (named := os.environ.get(LANGUAGE_VARIABLE)) else ""
    text = os.fspath(given) if isinstance(given, str | Path) else ""
    if is_file(text):
        if packed_path(Path(text)).exists():  # it was checked when the site was built
            return text
        return str(_checked_file(Path(text).expanduser().absolute()))
    if language := _shipped(_CODES_BY_NAME.get(text.strip().lower(), text.strip())):
        return language
    raise refused(
        "There is no language {name}. Choose {names}, or name a translated .po file.",
        name=quoted(text or given),
        names=", ".join(SHIPPED),
    )


def words_of_flags(arguments: Sequence[str]) -> tuple[Words, RouletteError | None]:
    """What --neutral and --language ask for, anywhere on a command line. A refused language gives English.

    >>> words_of_flags(["--language=fr", "class", "--neutral", "--language", "es"])
    (Words(neutral=True, language='es'), None)
    """
    flags = [part for each in takewhile("--".__ne__, arguments) for part in each.split("=", 1)]
    given = [None, *(value for flag, value in pairwise(flags) if flag == "--language")][-1]
    try:
        return Words("--neutral" in flags, checked_language(given or None)), None
    except RouletteError as refusal:
        return Words("--neutral" in flags, ENGLISH), refusal


def offered_languages(teachers: Words) -> dict[str, str]:
    """For a menu: each language's code, with its own name for itself."""
    if is_file(language := teachers.language_in_force):
        return _OWN_NAMES | {teachers.code: catalogue_of(language).language_name}
    return _OWN_NAMES


def words_for_browser(teachers: Words, accept_language: str, chosen: str = "") -> Words:
    """The language that was `chosen` from the menu, or else the browser's first that we have.

    Failing both it is the teacher's. Neither text is trusted, so neither can name a file.

    >>> [words_for_browser(Words(), *asked).language for asked in [("de, es-MX;q=0.5",), ("es-MX", "fr")]]
    ['es-MX', 'fr']
    """
    offered, own = offered_languages(teachers), teachers.language_in_force
    wishes = [found for tag in _wishes(accept_language) if (found := _TAG.fullmatch(tag))]
    wanted = (each for each in (chosen, *(wish[1].lower() for wish in wishes)) if each in offered)
    code = next(wanted, teachers.code)
    regional = next((wish[0] for wish in wishes if wish[1].lower() == code and wish[2]), None)
    if code == teachers.code and (is_file(own) or not regional):
        return Words(teachers.neutral, own)
    return Words(teachers.neutral, _shipped(regional or code))


def _wishes(accept_language: str) -> list[str]:
    """The tags in an Accept-Language header, most wanted first."""
    found = filter(None, map(_WISH.fullmatch, accept_language.split(",", _MOST_WISHES)))
    weighted = [(float(wish[2] or 1), wish[1]) for wish in found]
    return [tag for weight, tag in sorted(weighted, key=lambda each: -each[0]) if weight]


def _shipped(tag: str) -> str:
    """One name for all the regions that write numbers alike, so that they share what is drawn. Or nothing."""
    if not (found := _TAG.fullmatch(tag)) or (code := found[1].lower()) not in SHIPPED:
        return ""
    alike = catalogue_of(code).regions_like(found[2].upper()) if found[2] and code != ENGLISH else ()
    return f"{code}-{alike[0]}" if alike else code


def _checked_file(path: Path) -> Path:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 2**20:
            raise refused("{path} is over {most} MB.", path=path, most=MAX_MEGABYTES)
        path.open("rb").close()
    except OSError as error:
        raise refused("Cannot read {path}: {reason}.", path=path, reason=error.strerror) from None
    _check_catalogue(path)
    return path


@cache
def _check_catalogue(path: Path) -> None:
    """Once for each file, which is also how often it is read."""
    try:
        catalogue = catalogue_of(str(path))
        catalogue.plural_form(0)
    except (OSError, ValueError, ArithmeticError) as error:  # polib's OSError names the line
        raise refused("{path} is not a gettext .po file: {cause}", path=path, cause=str(error)) from None
    if not catalogue.code:
        raise refused('{path} does not name its language. Give its header a line "Language: de".', path=path)
    for examples in catalogue.number_examples.values():
        if not NumberFormat.from_examples(examples):
            raise refused(
                "In {path}, the number format must keep the five numbers, and the bars between them: {given}",
                path=path,
                given=examples,
            )
    for english, translation in faulty_entries(catalogue):
        raise refused(
            "In {path}, “{translation}” must have the same parts in braces as “{english}”.",
            path=path,
            translation=translation,
            english=english,
        )


def faulty_entries(catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """Each English text whose translation has lost a placeholder, or has one that nothing would fill."""
    for (context, english), forms in catalogue.entries.items():
        originals: Forms = catalogue.english_plurals.get((context, english), (english,))
        if english.startswith("$$"):  # a formula's braces are its own
            continue
        each_has = [_placeholders(text) or set() for text in originals]
        # A plural may spell its count out, or group its thousands.
        count = {("count", ""), ("count", ",")} if len(originals) > 1 else set()
        needed, allowed = set.intersection(*each_has) - count, set.union(*each_has) | count
        for form in forms:
            if allowed and ((used := _placeholders(form)) is None or not needed <= used <= allowed):
                yield english, form


def _placeholders(template: str) -> set[tuple[str, str]] | None:
    try:
        parts = Formatter().parse(template)
        return {(name, (spec or "") + (how or "")) for _, name, spec, how in parts if name is not None}
    except ValueError:  # a brace with no partner
        return None
