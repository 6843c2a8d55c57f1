"""Confidence intervals for a proportion: their margin, their meaning, and the sample that they need."""

from fractions import Fraction
from math import ceil, floor
from statistics import NormalDist

from roulette.lessons.bank import remarks
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, fill_in_question, number_question, shuffled_choice
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.sampling.bank.populations import Sample, draw_everyday_population, draw_sample
from roulette.probability.margins import Z_95
from roulette.text.messages import joined, message
from roulette.text.numbers import percent

STANDARD_ERRORS = {90: 1.645, 95: Z_95, 99: 2.576}  # each way from the estimate, by confidence level


@generator(message("Guess the sample that shrinks a margin of error"))
def smaller_margin(version: Version) -> Problem:
    sample = draw_sample(version)
    factor, share = version.pick(((2, message("half")), (3, message("a third")), (4, message("a quarter"))))
    question = WrittenQuestion(
        text=message(
            "A sample of {size} {members} gives a margin of error of {margin}. How large a sample would make "
            "the margin {share} of that?",
            size=sample.size,
            members=sample.population.members,
            margin=percent(sample.margin, 0),
            share=share,
        ),
        working=message(
            "About {size:,}. The sample size is under a square root, so it must be {times} times as large.",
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
        message("What is the 95% margin of error? Use 1.96 standard errors."),
        sample.margin,
        message("Find p̂ first. Then SE = √(p̂(1 − p̂) ÷ n), and the margin is 1.96 × SE."),
        message(
            "Here p̂ = {hits} ÷ {size} = {estimate}. So SE = √({estimate} × {rest} ÷ {size}) = {error}, and "
            "the margin is 1.96 × {error}.",
            hits=sample.hits,
            error=figure(sample.standard_error),
            estimate=figure(sample.estimate),
            rest=figure(1 - sample.estimate),
            size=sample.size,
        ),
        slips=[
            (sample.standard_error, message("That is the standard error. Multiply it by 1.96.")),
            (2 * sample.margin, message("That is the whole width. The margin is half of it.")),
            *([from_claim] if knows_claim else []),
        ],
    )


@generator(message("The ends of a confidence interval"))
def ends_of_an_interval(version: Version) -> Problem:
    sample, level = draw_sample(version, stories=draw_everyday_population), version.pick((90, 95, 99))
    multiple, estimate, error = STANDARD_ERRORS[level], sample.estimate, sample.standard_error

    def end(name: str, side: int) -> NumberQuestion:
        slips = [
            (estimate + side * error, message("That uses only one standard error.")),
            (estimate + side * Z_95 * error, message("That uses 1.96, which is for a 95% interval.")),
        ]
        return number_question(name, estimate + side * multiple * error, slips=slips)

    boxes = (
        number_question(message("Sample proportion, p̂"), Fraction(sample.hits, sample.size)),
        number_question(message("Standard error, SE"), error, slips=[(error**2, remarks.VARIANCE)]),
        end(message("Lower end"), -1),
        end(message("Upper end"), 1),
    )
    question = fill_in_question(
        message(
            "Find the {level}% confidence interval for {parameter}. Use {multiple} standard errors, and keep "
            "4 decimal places as you work.",
            level=level,
            parameter=sample.population.parameter,
            multiple=multiple,
        ),
        "table",
        [(message("Step"), message("Result")), *((box.text, box) for box in boxes)],
        message(
            "SE = √(p̂(1 − p̂) ÷ n). Subtract {multiple} × SE from p̂ for the lower end, and add it for the "
            "upper end.",
            multiple=multiple,
        ),
        message(
            "Here p̂ = {hits} ÷ {size} = {estimate}, and SE = √({estimate} × {rest} ÷ {size}) = {error}. The "
            "ends are {estimate} − {multiple} × {error} and {estimate} + {multiple} × {error}.",
            hits=sample.hits,
            size=sample.size,
            estimate=figure(estimate),
            rest=figure(1 - estimate),
            error=figure(error),
            multiple=multiple,
        ),
    )
    return Problem([Part(question)], setting=sample.result)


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
        message("Use n = 1.96² × p(1 − p) ÷ m², where m is the margin. Then round up."),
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
