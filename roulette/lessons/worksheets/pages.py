"""Sets a lesson's worksheet, and lays it and its key out as HTML that needs no other file."""

from pathlib import Path

from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.worksheets.sheet import Setter, Worksheet
from roulette.names import as_file_name
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.markup import typeset, unbroken
from roulette.text.words import Words

DEFAULT_SEED = 0


def set_sheet(lesson: CatalogueEntry, rules: Rules, seed: int) -> Worksheet:
    lesson.check(rules)
    sheet: Worksheet = lesson.part("worksheet", "worksheet")(Setter(rules, lesson.number, seed))
    return sheet


def pages(lesson: CatalogueEntry, rules: Rules, seed: int, neutral: bool) -> dict[str, str]:
    """The worksheet and the key, by file name."""
    names, sheet = (f"lesson-{lesson.number}", "worksheet"), set_sheet(lesson, rules, seed)
    return printed("worksheets/page.html", names, rules, seed, neutral, lesson=lesson, sheet=sheet)


def printed(
    template: str, names: tuple[str, str], rules: Rules, seed: int, neutral: bool, **content: object
) -> dict[str, str]:
    """A paper and its key, by file name. `names` open and close the paper's, and the version is between."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    words = Words(neutral)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parents[1]), autoescape=True, undefined=StrictUndefined
    )
    environment.filters["say"] = lambda text: unbroken(typeset(words.of(text)))
    environment.globals |= {"words": words, "plural": words.plural, "shown": shown}
    page = environment.get_template(template)
    table = as_file_name(words.of(rules.title).lower())
    stem = f"{names[0]}-{table}-{seed}{'-neutral' if neutral else ''}"
    return {
        f"{stem}-{name}.html": page.render(content, rules=rules, seed=seed, key=key)
        for name, key in ((names[1], False), ("answer-key", True))
    }
