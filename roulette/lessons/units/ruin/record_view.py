"""A student's finished record of spins, with each figure beside what is expected of it."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from roulette.lessons.units.ruin import spin_record
from roulette.lessons.units.ruin.spin_record import CHANCE, NET_PER_DOLLAR, NUMBERS, SPINS, WHEEL, Spin
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import numeric
from roulette.text.numbers import chance_text, money
from roulette.text.words import Words
from roulette.ui import plain

USUAL_WINS = range(1, 7)
_ONE_SPIN = f"{NUMBERS}/{len(WHEEL.pockets)}"
_NOTHING = "–"  # in place of the mean of no spins


def record_view(spins: Sequence[Spin], words: Words) -> Markup:
    usual = sum(comb(SPINS, wins) * CHANCE**wins * (1 - CHANCE) ** (SPINS - wins) for wins in USUAL_WINS)
    caution = words(
        "{spins} spins prove nothing, about the wheel or about you. By luck alone, {share} of records have "
        "anything from {least} to {most} wins. The expected figures come from counting pockets.",
        spins=SPINS,
        share=chance_text(usual, 0),
        least=USUAL_WINS[0],
        most=USUAL_WINS[-1],
    )
    parts = _near_misses(spins, words), _choosing(spins, words), _chasing(spins, words)
    return fragment(tag("div", parts, classes="r-own-record"), tag("p", caution))


def _near_misses(spins: Sequence[Spin], words: Words) -> Markup:
    following = spin_record.after_near_misses(spins)
    wins = words("{part} of {whole}", part=sum(spin.won for spin in following), whole=len(following))
    rows = [
        [words("Count"), words("Yours"), words("Expected")],
        [
            words("Near misses"),
            str(sum(spin.just_missed for spin in spins)),
            _count_text(spin_record.expected_near_misses(spins), words),
        ],
        [words("Wins straight after"), wins, _count_text(len(following) * CHANCE, words)],
    ]
    fact = words("After a near miss, your chance was still {chance}.", chance=_ONE_SPIN)
    return _part(words("When you just missed"), rows, fact)


def _choosing(spins: Sequence[Spin], words: Words) -> Markup:
    expected = _count_text(len(spins) * CHANCE, words)
    rows = [
        [words("Chosen by"), words("Wins"), words("Expected")],
        [words("You"), str(sum(spin.won for spin in spins)), expected],
        [words("The computer"), str(sum(spin.given_won for spin in spins)), expected],
    ]
    fact = words("Whoever chose the numbers, the chance was {chance}.", chance=_ONE_SPIN)
    return _part(words("Your numbers, and the computer’s"), rows, fact)


def _chasing(spins: Sequence[Spin], words: Words) -> Markup:
    rows = [[words("After"), words("Spins"), words("Mean stake"), words("Expected net")]]
    for name, won in ((words("A loss"), False), (words("A win"), True)):
        if stakes := spin_record.stakes_after(spins, won=won):
            mean = Fraction(sum(stakes), len(stakes))
            amounts = [words.of(money(each, "$", cents=True)) for each in (mean, mean * NET_PER_DOLLAR)]
        else:
            amounts = [_NOTHING, _NOTHING]
        rows.append([name, str(len(stakes)), *amounts])
    fact = words(
        "After a loss or a win, a spin loses {edge} of its stake on average.", edge=str(-NET_PER_DOLLAR)
    )
    return _part(words("What you staked next"), rows, fact)


def _part(title: str, rows: Sequence[Sequence[str]], fact: str) -> Markup:
    return tag("section", tag("h4", title), plain.table(rows, title), tag("p", fact, classes="r-muted"))


def _count_text(expected: Fraction, words: Words) -> str:
    return words.of(numeric(f"{float(expected):.1f}"))
