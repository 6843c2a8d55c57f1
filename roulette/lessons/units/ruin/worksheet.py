from fractions import Fraction

from roulette.experiments.experiment import Experiment
from roulette.lessons.paper import remarks
from roulette.lessons.paper.facts import bet_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.written import WrittenQuestion
from roulette.play import systems
from roulette.rules.settlement import house_edge
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


def worksheet(version: Version) -> Worksheet:
    rules, money, chip = version.rules, version.money, version.chip
    # What a system does about a stake that is halved or held is more than a worksheet should ask.
    record = [pocket for pocket in version.spins(100) if pocket not in rules.zeros][:10]
    purse = chip * version.pick((1100, 1200, 1500, 2000))
    run = Experiment(rules, systems.Martingale("red"), purse).play(record)
    losses, miss = version.pick((5, 6, 7, 8)), 1 - version.chance("red")
    rounds = version.pick((20, 30, 40, 50, 60))
    start = version.pick((10, 15, 20, 25, 30))
    goal = start + version.pick((10, 20, 25, 50))
    timid, bolder = (
        Experiment(rules, systems.Flat("red", unit * chip), start * chip, 2 * start * chip).exact(
            progress=False
        )
        for unit in (1, 5)
    )
    staked, edge = round(timid.mean_staked), house_edge(rules, {"red": chip})
    task = message("You have {cash}. Play the Martingale on these spins.", cash=money(purse))
    if rules.max_bet:
        task = joined([task, message("You may not put down more than {limit}.", limit=money(rules.max_bet))])
    system = message(
        "The Martingale starts with {chip} on red, doubles the stake after each loss, and "
        "starts again after a win.",
        chip=money(chip),
    )
    return Worksheet(
        facts=joined([bet_facts(rules, "red"), system]),
        predict=WrittenQuestion(
            text=message(
                "You have {cash}, and will play on red until you have doubled it or lost it. Is it "
                "better to put down {chip} at a time or {more}, or does it not matter?",
                cash=money(start * chip),
                chip=money(chip),
                more=money(5 * chip),
            ),
            working=message(
                "The chance of doubling is {timid} with the smaller amount, and {bolder} with the larger.",
                timid=percent(timid.p_goal),
                bolder=percent(bolder.p_goal),
            ),
            lines=2,
        ),
        record_text=task,
        record=record,
        on_record=2,
        questions=[
            number_question(
                message("What is the most that you put down on one spin?"),
                max(run.stakes, default=0),
                message("Write the amount under each spin."),
                message("The amounts are {amounts}.", amounts=", ".join(map(str, run.stakes))),
                quantity="money",
            ),
            number_question(
                message("How much do you have at the end?"),
                run.final,
                message("Keep a running total."),
                message("The nets are {nets}.", nets=", ".join(figure(step.net) for step in run.steps)),
                quantity="money",
            ),
            number_question(
                message(
                    "With no limit, how much must you have to afford the first {losses} bets of the "
                    "Martingale, if each is lost in full?",
                    losses=losses,
                ),
                chip * (2**losses - 1),
                message("List the amounts, and add them."),
                f"{' + '.join(str(chip * 2**step) for step in range(losses))}.",
                quantity="money",
            ),
            number_question(
                message(
                    "What is the chance that red fails to come up {losses} times in a row?", losses=losses
                ),
                miss**losses,
                message("Red fails on every pocket that is not red."),
                f"({version.ratio(miss)})^{losses}.",
                quantity="chance",
            ),
            number_question(
                message(
                    "You start the Martingale {rounds} times. What is the chance that at least one start "
                    "meets {losses} failures in a row?",
                    rounds=rounds,
                    losses=losses,
                ),
                float(1 - (1 - miss**losses) ** rounds),
                message("First find the chance that no start does."),
                f"1 − (1 − {figure(miss**losses)})^{rounds}.",
                quantity="chance",
                slips=[(rounds * miss**losses, remarks.EXPECTED_COUNT)],
            ),
            number_question(
                message(
                    "Playing {chip} at a time until {cash} is doubled or lost, you put down {total} in all, "
                    "on average. What is your expected loss?",
                    chip=money(chip),
                    cash=money(start * chip),
                    total=money(staked),
                ),
                edge * staked,
                message("Find the expected loss on red as a share of what you put down."),
                message(
                    "The house edge on red is {edge}. Multiply it by {staked:,}.",
                    edge=figure(edge),
                    staked=staked,
                ),
                quantity="money",
            ),
            number_question(
                message(
                    "In a fair game, each spin wins or loses {chip} with equal chances. You start with "
                    "{cash}, and stop at {goal} or at nothing. What is your chance of reaching {goal}?",
                    chip=money(chip),
                    cash=money(start * chip),
                    goal=money(goal * chip),
                ),
                Fraction(start, goal),
                message("In a fair game, you expect to end with what you had at the start."),
                message(
                    "If the chance is p, then p × {goal:,} = {cash:,}.", goal=goal * chip, cash=start * chip
                ),
                quantity="chance",
            ),
        ],
        explain=WrittenQuestion(
            text=message(
                "The Martingale usually leaves you a little ahead. Why can it not turn a losing bet "
                "into a winning one?"
            ),
            working=message(
                "Each bet loses the same share of its amount on average, whatever came before, and "
                "expected values add. A system only chooses the amounts. It trades many small gains for "
                "a rare large loss, and leaves the expected loss at the house edge times the total put "
                "down."
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    start, goal = (version.chip * version.pick(range(*ends, 10)) for ends in ((20, 70), (80, 260)))
    staked = version.chip * version.pick(range(600, 2000, 100))
    edge = house_edge(version.rules, {"red": version.chip})
    return ExamQuestion(
        "",
        [
            Part(
                number_question(
                    message(
                        "In a fair game, you start with {start}, and stop at {goal} or at nothing. "
                        "What is your chance of reaching {goal}?",
                        start=version.money(start),
                        goal=version.money(goal),
                    ),
                    Fraction(start, goal),
                    working=f"{start:,} ÷ {goal:,}.",
                    quantity="chance",
                ),
                marks=1,
            ),
            Part(
                number_question(
                    message(
                        "Back at the wheel, a system changes its stake on red after every spin, and usually "
                        "finishes ahead. On average, it stakes {total} in a game. What is its expected net?",
                        total=version.money(staked),
                    ),
                    -edge * staked,
                    working=message(
                        "{staked:,} × ({mean}). Each stake loses that share on average, whatever the system.",
                        staked=staked,
                        mean=figure(-edge),
                    ),
                    quantity="money",
                ),
                marks=2,
            ),
        ],
    )
