from math import comb

from roulette.lessons.paper import remarks
from roulette.lessons.paper.facts import wheel_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.written import WrittenQuestion
from roulette.probability.counts import wait, wins
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


def worksheet(version: Version) -> Worksheet:
    rules, record = version.rules, version.spins(30)
    chance, single = version.chance("dozen 1"), version.chance("17")
    win, loss = version.ratio(chance), version.ratio(1 - chance)
    spins, won = version.pick((6, 7, 9, 10)), version.pick((2, 3, 4))
    many, first = version.pick(range(200, 700, 50)), version.pick((3, 5, 6))
    count, mean_wait = wins(rules, "dozen 1", spins), round(1 / single)
    rows = [version.hits("dozen 1", record[start : start + 10]) for start in (0, 10, 20)]
    a_win = message(
        "A spin is a win if it gives dozen 1: a number from 1 to {last}.", last=rules.numbers // 3
    )
    a_wait = message("A wait counts the spins until a result first comes, that spin included.")
    return Worksheet(
        facts=joined([wheel_facts(rules), a_win, a_wait]),
        predict=WrittenQuestion(
            text=message(
                "The mean wait for 17 is about {mean:,} spins. Do half of all waits last longer than that, "
                "or more than half, or fewer?",
                mean=mean_wait,
            ),
            working=message(
                "The share that last longer is {share}. A few very long waits pull the mean above the "
                "median.",
                share=percent((1 - float(single)) ** mean_wait),
            ),
            lines=2,
        ),
        record_text=message("Here are the spins of three players, with a row of 10 for each."),
        record=record,
        on_record=1,
        questions=[
            number_question(
                message("What is the mean number of wins for these three players?"),
                sum(rows) / 3,
                message("Count the wins in each row first."),
                f"({' + '.join(map(str, rows))}) ÷ 3.",
            ),
            number_question(
                message("In how many orders can {won} wins fall among {spins} spins?", won=won, spins=spins),
                comb(spins, won),
                message("Choose which of the spins are the wins."),
                message("It is the binomial coefficient C({spins}, {won}).", spins=spins, won=won),
                quantity="count",
            ),
            number_question(
                message("What is the chance of exactly {won} wins in {spins} spins?", won=won, spins=spins),
                count[won],
                message("Multiply the number of orders by the chance of one of them."),
                f"{comb(spins, won)} × ({win})^{won} × ({loss})^{spins - won}.",
                quantity="chance",
                slips=[(count[won] / comb(spins, won), remarks.ONE_ORDER)],
            ),
            number_question(
                message("What is the chance of at least 2 wins in {spins} spins?", spins=spins),
                1 - count.cdf(1),
                message("Take the chances of no win and of one win from 1."),
                f"1 − ({loss})^{spins} − {spins} × ({win}) × ({loss})^{spins - 1}.",
                quantity="chance",
                slips=[
                    (
                        1 - count.cdf(2),
                        message("That is the chance of more than 2. At least 2 includes 2 itself."),
                    )
                ],
            ),
            number_question(
                message("What is the standard deviation of the number of wins in {spins} spins?", spins=many),
                wins(rules, "dozen 1", many).sd,
                message("The variance of a binomial count is np(1 − p)."),
                message(
                    "The variance is {spins} × {win} × {loss} = {variance}. Take its square root.",
                    spins=many,
                    win=win,
                    loss=loss,
                    variance=figure(many * chance * (1 - chance)),
                ),
                slips=[(many * chance * (1 - chance), remarks.VARIANCE)],
            ),
            number_question(
                message("What is the chance that the first win comes on spin {first}?", first=first),
                (1 - chance) ** (first - 1) * chance,
                message("Every spin before it must be a loss."),
                f"({loss})^{first - 1} × {win}.",
                quantity="chance",
                slips=[((1 - chance) ** first * chance, remarks.ONE_SPIN_LATE)],
            ),
            number_question(
                message(
                    "You have just lost {spins} spins in a row. What is your mean further wait for a win?",
                    spins=spins,
                ),
                wait(rules, "dozen 1").mean,
                message("A geometric wait has mean 1/p. Do the losses change p?"),
                message("1 ÷ ({win}). The losses so far make no difference.", win=win),
            ),
        ],
        explain=WrittenQuestion(
            text=message(
                "One player spins 10 times and counts the wins. Another spins until the first win and "
                "counts the spins. A third deals 10 cards from one pack and counts the hearts. Name the "
                "distribution of each of the first two counts, and say why the third is not binomial."
            ),
            working=message(
                "The first is binomial: a fixed number of independent trials, each with the same chance of "
                "a win. The second is geometric: the same trials, but stopped at the first win. The cards "
                "are not put back, so each one changes the chance for the next, and the trials are not "
                "independent."
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    spins, reds = version.pick((7, 8, 9, 11, 12)), version.pick((3, 4, 5))
    longest = version.pick(range(15, 60, 5))
    red, miss = version.chance("red"), 1 - version.chance("17")
    exactly = wins(version.rules, "red", spins)[reds]
    return ExamQuestion(
        message("These are about the first wheel."),
        [
            Part(
                number_question(
                    message(
                        "What is the chance of exactly {reds} reds in {spins} spins?", reds=reds, spins=spins
                    ),
                    exactly,
                    working=f"{comb(spins, reds)} × ({version.ratio(red)})^{reds} "
                    f"× ({version.ratio(1 - red)})^{spins - reds}.",
                    quantity="chance",
                    slips=[(exactly / comb(spins, reds), remarks.ONE_ORDER)],
                ),
                marks=2,
            ),
            Part(
                number_question(
                    message("What is the chance that 17 first comes up on spin {spin}?", spin=longest),
                    miss ** (longest - 1) * (1 - miss),
                    working=f"({version.ratio(miss)})^{longest - 1} × {version.ratio(1 - miss)}.",
                    quantity="chance",
                    slips=[(miss**longest * (1 - miss), remarks.ONE_SPIN_LATE)],
                ),
                marks=2,
            ),
        ],
    )
