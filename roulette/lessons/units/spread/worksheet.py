from roulette.lessons.explorers import trials
from roulette.lessons.paper import remarks
from roulette.lessons.paper.facts import bet_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, net_of_record, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.rules.names import shown
from roulette.text.messages import message
from roulette.text.numbers import percent


def worksheet(version: Version) -> Worksheet:
    money, stake, record = version.money, version.stake(), version.spins(30)
    spins, few = version.pick((400, 625, 900, 1600, 2500)), version.pick(range(20, 36))
    red, total = version.net("red", stake), version.net("red", stake, spins)
    miss, z = 1 - version.chance("17"), -total.mean / total.sd
    ahead = {bet: trials.chance_ahead(version.net(bet, stake, few)) for bet in ("red", "17")}

    def deviation(bet: str) -> NumberQuestion:
        net = version.net(bet, stake)
        return number_question(
            message(
                "What is the standard deviation of the net of {stake} on {bet}, for one spin?",
                stake=money(stake),
                bet=shown(bet),
            ),
            net.sd,
            message("The variance is the mean of the squares, less the square of the mean."),
            message(
                "The mean is {mean}. The variance is {terms} − ({mean})² = {variance}. Take its square root.",
                mean=figure(net.mean),
                terms=version.terms(net, "²"),
                variance=figure(net.variance),
            ),
            quantity="money",
            slips=[(net.variance, remarks.VARIANCE)],
        )

    return Worksheet(
        facts=bet_facts(version.rules, "red", "17"),
        predict=WrittenQuestion(
            text=message(
                "On each of {few} spins, one player puts {stake} on red and another puts {stake} on 17. "
                "Who is more likely to finish ahead?",
                few=few,
                stake=money(stake),
            ),
            working=message(
                "The chances are {red} on red, and {number} on 17.",
                red=percent(ahead["red"]),
                number=percent(ahead["17"]),
            ),
            lines=2,
        ),
        record_text=message("Here are 30 spins of the wheel. Your net is what you gain, less what you lose."),
        record=record,
        on_record=2,
        questions=[
            net_of_record(version.rules, "red", stake, record),
            net_of_record(version.rules, "17", stake, record),
            deviation("red"),
            deviation("17"),
            number_question(
                message(
                    "You put {stake} on red on each of {spins:,} spins. What is the standard deviation of "
                    "your total net?",
                    stake=money(stake),
                    spins=spins,
                ),
                total.sd,
                message("Variances add. Standard deviations do not."),
                f"{figure(red.sd)} × √{spins:,}.",
                quantity="money",
                slips=[(spins * red.sd, remarks.ADDED_DEVIATIONS)],
            ),
            number_question(
                message(
                    "Use the normal curve, with no continuity correction, to estimate your chance of being "
                    "ahead after those {spins:,} spins.",
                    spins=spins,
                ),
                trials.normal_chance_ahead(total),
                message("How many standard deviations is it from the mean total up to 0?"),
                message(
                    "The mean total is {mean}, so 0 has z = {z}. Take the area to its right. The exact "
                    "chance is {chance}.",
                    mean=figure(total.mean),
                    z=figure(z),
                    chance=percent(trials.chance_ahead(total), 2),
                ),
                quantity="chance",
                also=trials.tails_by_table(z),
                slips=[
                    (1 - trials.normal_chance_ahead(total), message("That is the area on the other side."))
                ],
            ),
            number_question(
                message("What is the chance that 17 comes up at least once in {few} spins?", few=few),
                float(1 - miss**few),
                message("First find the chance that it never comes up."),
                f"1 − ({version.ratio(miss)})^{few}.",
                quantity="chance",
                slips=[(few * (1 - miss), remarks.EXPECTED_COUNT)],
            ),
        ],
        explain=WrittenQuestion(
            text=message(
                "Why would the normal curve be a poor guide to the total on 17 after {few} spins?", few=few
            ),
            working=message(
                "The total depends on how often 17 comes up, and that is usually 0, 1 or 2 times. So it "
                "takes a few widely spaced values, piled up at the low end. The normal curve is smooth "
                "and symmetrical, and fits only when there are enough spins for many wins."
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    stake, spins = version.stake(), version.pick((64, 81, 144, 225, 324))
    net = version.net("dozen 1", stake)
    working = message(
        "The variance is {terms} − ({mean})² = {variance}. Take its square root.",
        terms=version.terms(net, "²"),
        mean=figure(net.mean),
        variance=figure(net.variance),
    )
    return ExamQuestion(
        message("Another player puts {stake} on dozen 1 on every spin.", stake=version.money(stake)),
        [
            Part(
                number_question(
                    message("What is the standard deviation of the net of one spin?"),
                    net.sd,
                    working=working,
                    quantity="money",
                    slips=[(net.variance, remarks.VARIANCE)],
                ),
                marks=2,
            ),
            Part(
                number_question(
                    message("What is the standard deviation of the total net of {spins} spins?", spins=spins),
                    net.sd * spins**0.5,
                    working=f"{figure(net.sd)} × √{spins}.",
                    quantity="money",
                    slips=[(spins * net.sd, remarks.ADDED_DEVIATIONS)],
                ),
                marks=2,
            ),
        ],
    )
