"""The tables that papers are tried on, and the words of a printed page."""

import html
import re
from pathlib import Path

from bs4 import BeautifulSoup

import roulette
from roulette import Rules

TABLES = {name: Rules.load(name) for name in ("american", "european", "french", "en-prison")} | {
    "own": Rules.load(Path(roulette.__file__).parents[1] / "docs" / "triple-zero.toml"),
    "biased": Rules.load("european", weights={"17": 2.5, "1": 3}),
    "low limit": Rules.load("american", max_bet=2),
}


def text_of(page):
    whole_amounts = re.sub(r"<span style=[^>]*>(.*?)</span>", r"\1", page)
    return html.unescape(re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", whole_amounts))


def soup(page):
    return BeautifulSoup(page, "html.parser")


def said(elements):
    """The words of each element, with single spaces."""
    return [" ".join(each.get_text().split()) for each in elements]
