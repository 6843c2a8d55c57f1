"""Confidence intervals for a proportion: their margin, their meaning, and the sample that they need."""

from fractions import Fraction
from math import ceil, floor
from statistics import NormalDist

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question, shuffled_choice
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.sampling.bank.populations import Sample, draw_sample
from roulette.probability.margins import Z_95
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


@generator(message("Guess the sample that shrinks a margin of error"))
def smaller_margin(version: Version) -> Problem:
    sample = draw_sample(version)
    factor, share = version.pick(((2, message("half")), (3, message("a third")), (4, message("a quarter"))))
    question = WrittenQuestion(
        text=message(
            "With {size} {members}, the margin of error is {margin}. How many would make it {share} of that?",
            size=sample.size,
            members=sample.population.members,
            margin=percent(sample.margin, 0),
            share=share,
        ),
        working=message(
            "About {size:,}, which is {times} times as many, because of the square root.",
            size=factor**2 * sample.size,
            times=factor**2,
        ),
        lines=2,
    )
    return Problem([Part(question)])


@generator(message("A margin of error"))
def margin_of_error(version: Version) -> Problem:
    sample = draw_sample(version)
    return Problem([Part(margin_question(sample, knows_claim=False))], setting=sample.result)


def margin_question(sample: Sample, *, knows_claim: bool) -> NumberQuestion:
    """A student who has been told a null hypothesis may use its proportion by mistake."""
    from_claim = (
        Z_95 * sample.null_sd,
        message("An interval takes its standard error from the sample’s proportion."),
    )
    return number_question(
        message("What is the margin of error of the 95% confidence interval? Use 1.96 standard errors."),
        sample.margin,
        message("Find the sample’s own proportion, and from that the standard error."),
        message(
            "The sample’s proportion is {estimate}. The margin is 1.96 × √({estimate} × {rest} ÷ {size}), so "
            "the interval runs from {low:.3f} to {high:.3f}.",
            estimate=figure(sample.estimate),
            rest=figure(1 - sample.estimate),
            size=sample.size,
            low=sample.estimate - sample.margin,
            high=sample.estimate + sample.margin,
        ),
        slips=[
            (sample.standard_error, message("That is the standard error. The margin is a multiple of it.")),
            (2 * sample.margin, message("That is the whole width. The margin is half of it.")),
            *([from_claim] if knows_claim else []),
        ],
    )


@generator(message("What a confidence level means"))
def meaning_of_confidence(version: Version) -> Problem:
    sample, level, many = draw_sample(version), version.pick((80, 90, 95, 99)), version.pick((200, 400, 500))
    margin = NormalDist().inv_cdf(0.5 + level / 200) * sample.standard_error
    catch = message(
        "About {share}% of samples give an interval that catches the true proportion", share=level
    )
    miss = message(
        "About {share}% of samples give an interval that misses the true proportion", share=100 - level
    )
    of_many = message(
        "Of {many} intervals from new samples, about {caught} would catch the true proportion",
        many=many,
        caught=many * level // 100,
    )
    wrong = (
        message(
            "About {share}% of new samples will have their own proportion inside this interval", share=level
        ),
        message(
            "The true proportion moves about, and is inside this interval {share}% of the time", share=level
        ),
        message("About {share}% of new samples give exactly this interval", share=level),
        message(
            "Of {many} new samples, about {caught} would have their own proportion inside this interval",
            many=many,
            caught=many * level // 100,
        ),
        message("About {share}% of samples give an interval that misses the true proportion", share=level),
        message("Every interval that is made in this way catches the true proportion"),
    )
    question = shuffled_choice(
        version,
        message("What does “{level}% confident” mean?", level=level),
        version.pick((catch, miss, of_many)),
        version.shuffled(wrong)[:3],
        message("In the picture of many intervals, what moves from sample to sample, and what stays still?"),
        message(
            "The {level}% describes the method. Each sample gives its own interval, and that share of them "
            "catch the true proportion. The truth is fixed, and this one interval has either caught it or "
            "missed it.",
            level=level,
        ),
    )
    interval = message(
        "The {level}% confidence interval runs from {low:.3f} to {high:.3f}.",
        level=level,
        low=sample.estimate - margin,
        high=sample.estimate + margin,
    )
    return Problem([Part(question)], setting=joined([sample.result, interval]))


@generator(message("The sample size for a margin of error"))
def sample_size(version: Version) -> Problem:
    p, target = Fraction(version.between(20, 50, 5), 100), Fraction(version.between(15, 60, 5), 1000)
    needed = Fraction(str(Z_95)) ** 2 * p * (1 - p) / target**2
    question = number_question(
        message(
            "A pollster expects a proportion of {p}. What is the smallest sample that gives a 95% margin of "
            "error of at most {target}? Use 1.96 standard errors.",
            p=figure(p),
            target=figure(target),
        ),
        ceil(needed),
        message("Solve 1.96 × √(p(1 − p) ÷ n) = the margin for n, and round up."),
        message(
            "1.96² × {p} × {q} ÷ {target}² is {needed:,.2f}, and a sample size is rounded up.",
            p=figure(p),
            q=figure(1 - p),
            target=figure(target),
            needed=float(needed),
        ),
        quantity="count",
        slips=[(floor(needed), message("That sample is just too small. Round up."))],
    )
    return Problem([Part(question)])
