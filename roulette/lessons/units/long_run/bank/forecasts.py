"""What a forecast such as "70%" means, and how to tell whether it is a good one."""

from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.text.messages import message


@generator(message("What a forecast means"))
def forecast(version: Version) -> Problem:
    """A poor forecast is at least four standard deviations out, so that luck is no excuse for it."""
    percent, days = version.pick((60, 65, 75, 80)), version.between(200, 600, 20)
    chance, verdict = Fraction(percent, 100), version.between(0, 2)
    points_out = (version.between(16, 19), version.pick((-1, 1)), -version.between(20, 30))[verdict]
    wet_days = round(days * Fraction(percent + points_out, 100))
    dry_days = number_question(
        message("Suppose that the forecasts are good. On how many of those days do you expect no rain?"),
        days * (1 - chance),
        message("Find the probability of no rain first. Then multiply it by the number of days."),
        message(
            "{days} × (1 − {chance}). Even with good forecasts, some of these days stay dry.",
            days=days,
            chance=figure(chance),
        ),
        slips=[
            (0, message("Rain is likely on each of these days, but it is not certain.")),
            (days * chance, message("That is the expected number of days with rain.")),
        ],
    )
    judgement = ChoiceQuestion(
        text=message(
            "In fact it rained on {wet} of those days. What does that say about the forecast of {percent}%?",
            wet=wet_days,
            percent=percent,
        ),
        options=(message("It was too low"), message("It was about right"), message("It was too high")),
        answer=verdict,
        hint=message("Find the relative frequency of rain on those days. Compare it with the forecast."),
        working=message(
            "The relative frequency of rain was {wet} ÷ {days}, or about {share}%. "
            "With good forecasts it would be close to {percent}%, not to 100%.",
            wet=wet_days,
            days=days,
            share=round(100 * wet_days / days),
            percent=percent,
        ),
    )
    simulation = Simulation(
        message("One try is {days} days with that forecast.", days=days),
        lambda luck, tries: days - luck.binomial(days, float(chance), tries),
        "mean",
    )
    setting = message(
        "Over several years, the forecast was “{percent}% chance of rain” on {days} different days.",
        percent=percent,
        days=days,
    )
    return Problem(setting=setting, parts=[Part(dry_days, simulation=simulation), Part(judgement)])
