from math import comb

from roulette.lessons.exam.questions import ExamPart, ExamQuestion
from roulette.lessons.worksheets import remarks
from roulette.lessons.worksheets.sheet import Problem, Setter, Worksheet, figure
from roulette.probability.counts import wait, wins
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


def worksheet(setter: Setter) -> Worksheet:
    rules, record = setter.rules, setter.spins(30)
    chance, single = setter.chance("dozen 1"), setter.chance("17")
    win, loss = setter.ratio(chance), setter.ratio(1 - chance)
    spins, won = setter.pick((6, 7, 9, 10)), setter.pick((2, 3, 4))
    many, first = setter.pick(range(200, 700, 50)), setter.pick((3, 5, 6))
    count, mean_wait = wins(rules, "dozen 1", spins), round(1 / single)
    rows = [setter.hits("dozen 1", record[start : start + 10]) for start in (0, 10, 20)]
    a_win = message(
        "A spin is a win if it gives dozen 1: a number from 1 to {last}.", last=rules.numbers // 3
    )
    a_wait = message("A wait counts the spins until a result first comes, that spin included.")
    return Worksheet(
        facts=joined([setter.wheel_facts(), a_win, a_wait]),
        predict=message(
            "The mean wait for 17 is about {mean:,} spins. Do half of all waits last longer than that, or "
            "more than half, or fewer?",
            mean=mean_wait,
        ),
        outcome=message(
            "The share that last longer is {share}. A few very long waits pull the mean above the median.",
            share=percent((1 - float(single)) ** mean_wait),
        ),
        record_text=message("Here are the spins of three players, with a row of 10 for each."),
        record=record,
        on_record=1,
        questions=[
            Problem(
                message("What is the mean number of wins for these three players?"),
                sum(rows) / 3,
                message("Count the wins in each row first."),
                f"({' + '.join(map(str, rows))}) ÷ 3.",
            ),
            Problem(
                message("In how many orders can {won} wins fall among {spins} spins?", won=won, spins=spins),
                comb(spins, won),
                message("Choose which of the spins are the wins."),
                message("It is the binomial coefficient C({spins}, {won}).", spins=spins, won=won),
                quantity="count",
            ),
            Problem(
                message("What is the chance of exactly {won} wins in {spins} spins?", won=won, spins=spins),
                count[won],
                message("Multiply the number of orders by the chance of one of them."),
                f"{comb(spins, won)} × ({win})^{won} × ({loss})^{spins - won}.",
                quantity="chance",
                slips=[(count[won] / comb(spins, won), remarks.ONE_ORDER)],
            ),
            Problem(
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
            Problem(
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
            Problem(
                message("What is the chance that the first win comes on spin {first}?", first=first),
                (1 - chance) ** (first - 1) * chance,
                message("Every spin before it must be a loss."),
                f"({loss})^{first - 1} × {win}.",
                quantity="chance",
                slips=[((1 - chance) ** first * chance, remarks.ONE_SPIN_LATE)],
            ),
            Problem(
                message(
                    "You have just lost {spins} spins in a row. What is your mean further wait for a win?",
                    spins=spins,
                ),
                wait(rules, "dozen 1").mean,
                message("A geometric wait has mean 1/p. Do the losses change p?"),
                message("1 ÷ ({win}). The losses so far make no difference.", win=win),
            ),
        ],
        explain=message(
            "One player spins 10 times and counts the wins. Another spins until the first win and counts the "
            "spins. A third deals 10 cards from one pack and counts the hearts. Name the distribution of "
            "each of the first two counts, and say why the third is not binomial."
        ),
        explanation=message(
            "The first is binomial: a fixed number of independent trials, each with the same chance of a "
            "win. The second is geometric: the same trials, but stopped at the first win. The cards are not "
            "put back, so each one changes the chance for the next, and the trials are not independent."
        ),
    )


def exam_question(setter: Setter) -> ExamQuestion:
    spins, reds = setter.pick((7, 8, 9, 11, 12)), setter.pick((3, 4, 5))
    longest = setter.pick(range(15, 60, 5))
    red, miss = setter.chance("red"), 1 - setter.chance("17")
    exactly = wins(setter.rules, "red", spins)[reds]
    return ExamQuestion(
        message("These are about the first wheel."),
        [
            ExamPart(
                message(
                    "What is the chance of exactly {reds} reds in {spins} spins?", reds=reds, spins=spins
                ),
                2,
                f"{comb(spins, reds)} × ({setter.ratio(red)})^{reds} "
                f"× ({setter.ratio(1 - red)})^{spins - reds}.",
                exactly,
                quantity="chance",
                slips=[(exactly / comb(spins, reds), remarks.ONE_ORDER)],
            ),
            ExamPart(
                message("What is the chance that 17 first comes up on spin {spin}?", spin=longest),
                2,
                f"({setter.ratio(miss)})^{longest - 1} × {setter.ratio(1 - miss)}.",
                miss ** (longest - 1) * (1 - miss),
                quantity="chance",
                slips=[(miss**longest * (1 - miss), remarks.ONE_SPIN_LATE)],
            ),
        ],
    )
