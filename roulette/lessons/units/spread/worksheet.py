from roulette.lessons.exam.questions import ExamPart, ExamQuestion
from roulette.lessons.explorers import trials
from roulette.lessons.worksheets import remarks
from roulette.lessons.worksheets.sheet import Problem, Setter, Worksheet, figure
from roulette.rules.names import shown
from roulette.text.messages import message
from roulette.text.numbers import percent


def worksheet(setter: Setter) -> Worksheet:
    money, stake, record = setter.money, setter.stake(), setter.spins(30)
    spins, few = setter.pick((400, 625, 900, 1600, 2500)), setter.pick(range(20, 36))
    red, total = setter.net("red", stake), setter.net("red", stake, spins)
    miss, z = 1 - setter.chance("17"), -total.mean / total.sd
    ahead = {bet: trials.chance_ahead(setter.net(bet, stake, few)) for bet in ("red", "17")}

    def deviation(bet: str) -> Problem:
        net = setter.net(bet, stake)
        return Problem(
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
                terms=setter.terms(net, "²"),
                variance=figure(net.variance),
            ),
            quantity="money",
            slips=[(net.variance, remarks.VARIANCE)],
        )

    return Worksheet(
        facts=setter.bet_facts("red", "17"),
        predict=message(
            "On each of {few} spins, one player puts {stake} on red and another puts {stake} on 17. "
            "Who is more likely to finish ahead?",
            few=few,
            stake=money(stake),
        ),
        outcome=message(
            "The chances are {red} on red, and {number} on 17.",
            red=percent(ahead["red"]),
            number=percent(ahead["17"]),
        ),
        record_text=message("Here are 30 spins of the wheel. Your net is what you gain, less what you lose."),
        record=record,
        on_record=2,
        questions=[
            setter.net_of_record("red", stake, record),
            setter.net_of_record("17", stake, record),
            deviation("red"),
            deviation("17"),
            Problem(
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
            Problem(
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
                by_table=trials.tails_by_table(z),
                slips=[
                    (1 - trials.normal_chance_ahead(total), message("That is the area on the other side."))
                ],
            ),
            Problem(
                message("What is the chance that 17 comes up at least once in {few} spins?", few=few),
                float(1 - miss**few),
                message("First find the chance that it never comes up."),
                f"1 − ({setter.ratio(miss)})^{few}.",
                quantity="chance",
                slips=[(few * (1 - miss), remarks.EXPECTED_COUNT)],
            ),
        ],
        explain=message(
            "Why would the normal curve be a poor guide to the total on 17 after {few} spins?", few=few
        ),
        explanation=message(
            "The total depends on how often 17 comes up, and that is usually 0, 1 or 2 times. So it "
            "takes a few widely spaced values, piled up at the low end. The normal curve is smooth "
            "and symmetrical, and fits only when there are enough spins for many wins."
        ),
    )


def exam_question(setter: Setter) -> ExamQuestion:
    stake, spins = setter.stake(), setter.pick((64, 81, 144, 225, 324))
    net = setter.net("dozen 1", stake)
    working = message(
        "The variance is {terms} − ({mean})² = {variance}. Take its square root.",
        terms=setter.terms(net, "²"),
        mean=figure(net.mean),
        variance=figure(net.variance),
    )
    return ExamQuestion(
        message("Another player puts {stake} on dozen 1 on every spin.", stake=setter.money(stake)),
        [
            ExamPart(
                message("What is the standard deviation of the net of one spin?"),
                2,
                working,
                net.sd,
                quantity="money",
                slips=[(net.variance, remarks.VARIANCE)],
            ),
            ExamPart(
                message("What is the standard deviation of the total net of {spins} spins?", spins=spins),
                2,
                f"{figure(net.sd)} × √{spins}.",
                net.sd * spins**0.5,
                quantity="money",
                slips=[(spins * net.sd, remarks.ADDED_DEVIATIONS)],
            ),
        ],
    )
