"""What the charts of distributions and experiments show, in figures, for a screen reader."""

from collections.abc import Sequence

from roulette.experiments.answer import Answer, Fan
from roulette.probability.distribution import Distribution
from roulette.text.messages import Message, joined, message, plural
from roulette.text.numbers import chance_text, money, number_text


def distribution_summary(distribution: Distribution) -> Message:
    """
    >>> distribution_summary(Distribution({0: 3, 4: 1}))
    'The mean is 1 and the standard deviation 1.7321. No outcome is likelier than 0, at 75.0%.'
    """
    likeliest, chance = max(distribution.items(), key=lambda item: item[1])
    return message(
        "The mean is {mean} and the standard deviation {sd}. "
        "No outcome is likelier than {value}, at {chance}.",
        mean=number_text(distribution.mean),
        sd=number_text(distribution.sd),
        value=number_text(likeliest),
        chance=chance_text(chance, 1),
    )


def duration_summary(duration: Distribution) -> Message:
    return message(
        "Half of the runs are over by spin {median:,}, and nine in ten by spin {most:,}.",
        median=duration.quantile(0.5),
        most=duration.quantile(0.9),
    )


def final_summary(answer: Answer) -> Message:
    """Where the runs end. It says whether that is exact."""
    experiment = answer.experiment
    low, median, high = (experiment.rules.money(answer.final.quantile(level)) for level in (0.05, 0.5, 0.95))
    spread = message(
        "{method}: at least nine in ten runs end between {low} and {high}, and the median is {median}.",
        method=answer.method,
        low=low,
        high=high,
        median=median,
    )
    endings = message(
        "From a start of {start}, {ahead} end ahead and {ruined} are ruined.",
        start=experiment.rules.money(experiment.bankroll),
        ahead=chance_text(answer.p_ahead, 1),
        ruined=chance_text(answer.p_ruin, 1),
    )
    return joined([spread, endings])


def fan_summary(fan: Fan, currency: str) -> Message:
    """How the cash has spread by the fan's last spin. It says whether that is exact."""
    method = (
        message("Exact")
        if fan.runs is None
        else plural("Simulated ({count} run)", "Simulated ({count:,} runs)", fan.runs)
    )
    low, median, high = (money(fan.quantiles[level][-1], currency) for level in (0.05, 0.5, 0.95))
    return message(
        "{method}: by spin {spin:,} the mean has gone from {start} to {mean}. "
        "The median is then {median}, and at least nine in ten runs are between {low} and {high}.",
        method=method,
        spin=fan.spins[-1],
        start=money(round(fan.mean[0], 2), currency),
        mean=money(round(fan.mean[-1], 2), currency),
        median=median,
        low=low,
        high=high,
    )


def run_summary(balances: Sequence[int], currency: str) -> Message:
    """
    >>> run_summary([10, 12, 7, 9], "$")
    'By spin 3 it goes from $10 to $9. The lowest is $7, and the highest $12.'
    """
    return message(
        "By spin {spin:,} it goes from {start} to {end}. The lowest is {low}, and the highest {high}.",
        spin=len(balances) - 1,
        start=money(balances[0], currency),
        end=money(balances[-1], currency),
        low=money(min(balances), currency),
        high=money(max(balances), currency),
    )
