"""Small problems whose answers a test can read off their words. The `toy_bank` fixture adds them."""

import re
from fractions import Fraction

import pytest

from roulette.lessons.bank.generator import find_generator, generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.writing import number_question, shuffled_choice
from roulette.lessons.questions.choice import ChoiceQuestion


@generator("An urn")
def urn(version):
    blue, draws = version.between(11, 89), version.between(110, 990, 20)
    chance = Fraction(blue, 100)
    one = number_question("Chance of blue?", chance, "Count.", f"Working {blue}/100.", quantity="chance")
    many = number_question(f"Blues in {draws} draws?", draws * chance, working=f"Working {draws} × {chance}.")
    most = ChoiceQuestion(text="Are most draws blue?", options=("No", "Yes"), answer=int(blue > 50))
    return Problem(
        setting=f"Of 100 balls, {blue} are blue.",
        parts=[
            Part(
                one, simulation=Simulation("One draw.", lambda luck, tries: luck.random(tries) < blue / 100)
            ),
            Part(many, follows=lambda their_chance: draws * their_chance),
            Part(most, follows=lambda _, blues: int(blues > Fraction(draws, 2))),
        ],
    )


@generator("The largest")
def largest(version):
    first, *others = sorted(version.shuffled(range(10, 100))[:3], reverse=True)
    return Problem(
        [Part(shuffled_choice(version, "Largest?", str(first), list(map(str, others)), working="Look."))]
    )


TOYS = {"toy/urn": urn, "toy/largest": largest, urn.name: urn, largest.name: largest}


@pytest.fixture
def toy_bank(monkeypatch):
    for module in ("authoring", "questions.drawn.question"):
        monkeypatch.setattr(
            f"roulette.lessons.{module}.find_generator", lambda name: TOYS.get(name) or find_generator(name)
        )


def blue_in(text):
    return int(re.search(r"(\d+) are blue", text)[1])


def draws_in(text):
    return int(re.search(r"in (\d+) draws", text)[1])


def options_of(card):
    """The largest first."""
    return sorted((each.get_text() for each in card.soup.select(".r-options button")), reverse=True)
