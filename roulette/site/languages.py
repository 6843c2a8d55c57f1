"""The site's languages. A host only sends files, so each page is written once in each language."""

import json
from pathlib import Path

from roulette.languages import offered_languages
from roulette.text.catalogues import (
    ENGLISH,
    LOCALE,
    NEUTRAL,
    catalogue_of,
    is_file,
    packed_path,
    read_catalogue,
)
from roulette.text.markup import Markup, tag
from roulette.text.words import Words
from roulette.ui.kit.assets import script

_TEACHERS_FILE = "own.po"  # whatever its name and folder are on the teacher's computer


class SiteLanguages:
    """A language here is a tag such as "fr" or "es-MX". The `default` one's files have the plain names."""

    def __init__(self, teachers: Words) -> None:
        own = teachers.language_in_force
        self.names = offered_languages(teachers)
        self.default = teachers.code if is_file(own) else own
        self._regions = {
            code: {} if is_file(own) and code == self.default else _regions(code) for code in self.names
        }
        regional = (language for regions in self._regions.values() for language in regions.values())
        self.words = {
            language: Words(teachers.neutral, own if language == self.default else language)
            for language in (self.default, *self.names, *regional)
        }

    def file_name(self, stem: str, language: str, suffix: str = ".html") -> str:
        """
        >>> [SiteLanguages(Words(language="fr")).file_name("index", each) for each in ("fr", "es-MX")]
        ['index.html', 'index.es-MX.html']
        """
        return f"{stem}{suffix}" if language == self.default else f"{stem}.{language}{suffix}"

    def follower(self, stem: str, language: str) -> Markup:
        """For the top of a page: the script that leaves for the reader's language, and works the menu."""
        page = {"stem": stem, "language": language, "usual": self.default, "regions": self._regions}
        # As a module it would wait until the whole page had come.
        source = script(__file__, "assets/language").replace("\nexport ", "\n").removeprefix("export ")
        source = "\n".join(map(str.strip, source.splitlines()))
        source += "\nconst isLeaving = followLanguage(JSON.parse(document.currentScript.dataset.page));"
        return tag("script", Markup(source), data_page=json.dumps(page))


def _regions(code: str) -> dict[str, str]:
    """The language for each region that writes numbers in its own way."""
    groups = catalogue_of(code).number_examples
    return {region: f"{code}-{regions[0]}" for regions in groups for region in regions}


def language_in_browser(words: Words) -> str:
    """What the browser's Python is told that its language is."""
    return _TEACHERS_FILE if is_file(words.language_in_force) else words.language_in_force


def catalogues_for(words: Words) -> dict[str, dict[str, str]]:
    """What that Python must fetch for this wording: by a package's name, its one file. English needs none."""
    language = language_in_browser(words)
    own = Path(language if is_file(language) else f"{words.code}.po")
    needed = {} if language == ENGLISH else {own: catalogue_of(words.language_in_force)}
    if words.neutral:
        needed[NEUTRAL] = read_catalogue(NEUTRAL)
    return {
        f"catalogue_{path.stem}": {packed_path(path).relative_to(LOCALE.parents[2]).as_posix(): each.packed}
        for path, each in needed.items()
    }
