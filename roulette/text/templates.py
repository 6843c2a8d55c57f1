"""The one Jinja set-up, for whole pages. Every value is escaped unless it is `Markup`."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from roulette.text.markup import Markup
from roulette.text.words import Words


def page(template: str, words: Words, **values: object) -> Markup:
    """Fills in a template, which is named by its path in the package, as "classroom/phone/page.html"."""
    return Markup(_environment().get_template(template).render(words=words, **values))


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(Path(__file__).parents[1])
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
