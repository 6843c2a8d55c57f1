"""What a mean and a standard deviation say about a total of many rounds."""

import math
from statistics import NormalDist

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import bets_by_kind, wheel
from roulette.lessons.bank.writing import number_question
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text

_WITHIN = {1: 68, 2: 95}  # the percentage of a normal curve that is within so many standard deviations
_ROUGH_CHANCES = (2.5, 16, 32, 68, 84, 97.5)  # percentages


@generator(message("A rough chance from the normal curve"))
def rough_chance(version: Version) -> Problem:
    """It has a wheel of the usual size, on which a total takes enough spins for the curve to fit."""
    rules = wheel(36, version.between(1, 3))
    bet = version.pick(bets_by_kind(rules)[version.pick(("colour", "parity", "dozen"))])
    stake, z, asks_ahead = version.between(1, 10), version.pick((1, 2)), version.pick((True, False))
    net = bet.net(stake)
    spins = int(round((z * net.sd / net.mean) ** 2, -1))
    outside = 100 - _WITHIN[z]
    answer = outside / 2 if asks_ahead else 100 - outside / 2
    setting = message(
        "At one wheel, you put {stake} on {bet} on each of {spins:,} spins. "
        "Your total net has a mean of {mean} and a standard deviation (SD) of {sd}. "
        "A normal curve has about 68% of its area within one SD of its mean, and about 95% within two.",
        stake=version.rules.money(stake),
        bet=bet.name,
        spins=spins,
        mean=version.rules.money(round(spins * net.mean)),
        sd=version.rules.money(round(math.sqrt(spins) * net.sd)),
    )
    tail = message(
        "A total of 0 has a z-score of about {z}. The two tails beyond that distance from the mean hold "
        "{outside}% between them. You are ahead in the right tail, which is half of that.",
        z=z,
        outside=outside,
    )
    if asks_ahead:
        text, working = message("Roughly what is your chance of being ahead?"), tail
    else:
        text = message("Roughly what is your chance of being behind?")
        working = joined([tail, message("You are behind in all the rest of the area.")])
    question = ChoiceQuestion(
        text=text,
        options=tuple(f"{chance:g}%" for chance in _ROUGH_CHANCES),
        answer=_ROUGH_CHANCES.index(answer),
        hint=message("Find the z-score of 0. Sketch the curve, and shade the side of 0 that you want."),
        working=working,
    )
    return Problem(setting=setting, parts=[Part(question)])


@generator(message("When the mean outgrows the spread"))
def safe_size(version: Version) -> Problem:
    z = version.between(2, 4)
    setting, sd_over_mean = version.pick((_house, _insurer, _shop))(version)
    root = z * sd_over_mean
    question = number_question(
        message("How large must n be for the mean to equal {z} standard deviations?", z=z),
        root**2,
        message(
            "Write an equation with the mean on one side, and that many standard deviations on the other. "
            "Divide both sides by √n, which turns n into √n. Find √n, and square it."
        ),
        message(
            "({z} × {ratio})². Set the mean equal to {z} standard deviations, and divide both sides by √n. "
            "Solving gives √n = {z} × {ratio}, and n is the square of that. "
            "By the normal curve, the chance of a loss is then only {chance}.",
            z=z,
            ratio=sd_over_mean,
            chance=chance_text(NormalDist().cdf(-z)),
        ),
        quantity="count",
        slips=[(root, message("That is √n. Now square it."))],
    )
    return Problem(setting=setting, parts=[Part(question)])


# Each of these gives a setting, and how many times its mean one round's standard deviation is.


def _house(version: Version) -> tuple[str, int]:
    rules = version.own_wheel()
    ratio = len(rules.pockets) // len(rules.zeros)
    setting = message(
        "After n bets of {stake} on red at one wheel, the house has a mean gain of n/{ratio}, "
        "and a standard deviation of about √n.",
        stake=version.rules.money(1),
        ratio=ratio,
    )
    return setting, ratio


def _insurer(version: Version) -> tuple[str, int]:
    mean, ratio = version.pick((5, 10, 20, 25)), version.between(6, 30)
    setting = message(
        "A firm insures n phones. Its gain has a mean of {mean} × n, and a standard deviation of {sd} × √n.",
        mean=version.rules.money(mean),
        sd=version.rules.money(mean * ratio),
    )
    return setting, ratio


def _shop(version: Version) -> tuple[str, int]:
    mean, ratio = version.pick((20, 30, 40, 50)), version.between(3, 9)
    setting = message(
        "A market stall has good days and bad. Over n days, its profit has a mean of {mean} × n, "
        "and a standard deviation of {sd} × √n.",
        mean=version.rules.money(mean),
        sd=version.rules.money(mean * ratio),
    )
    return setting, ratio
