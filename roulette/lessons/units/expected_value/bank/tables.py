"""Distribution tables: one to read, and one to fill in."""

from fractions import Fraction

from roulette.lessons.bank.games import SimpleGame
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, fill_in_question, number_question
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.questions.number import NumberQuestion
from roulette.probability.distribution import Distribution
from roulette.text.messages import message

VALUE, PROBABILITY = "x", message("P(X = x)")  # the two rows of a distribution table
MULTIPLY_AND_ADD = message("Multiply each value x by its probability P(X = x). Then add the results.")
PLAIN_AVERAGE = message("That is the plain average of the values. Some values are more likely than others.")

# What X counts, and its least value.
_COUNTS = (
    (message("X is the number of goals that a team scores in a match."), 0),
    (message("X is the number of pets that a student has."), 0),
    (message("X is the number of people in a car that crosses a bridge."), 1),
    (message("X is the number of nights that a guest stays at a hotel."), 1),
)


def simulation_of_mean(weights: dict[int, int]) -> Simulation:
    """Of a random variable whose values have these whole weights."""
    game = SimpleGame(Distribution(weights), sum(weights.values()), setting="")
    return Simulation(
        message("One try is one value of X."), lambda luck, tries: game.totals(1, luck, tries), "mean"
    )


@generator(message("Complete a distribution table, and find its mean"))
def table_of_values(version: Version) -> Problem:
    description, least = version.pick(_COUNTS)
    values, gap = range(least, least + 4), version.between(1, 3)
    percents = [version.between(24, 42), version.between(20, 33), version.between(9, 20)]
    percents.append(100 - sum(percents))
    chances = [Fraction(each, 100) for each in percents]
    others = " + ".join(figure(chance) for place, chance in enumerate(chances) if place != gap)

    def mean_with(missing: Fraction) -> Fraction:
        used = [missing if place == gap else chance for place, chance in enumerate(chances)]
        return sum((value * chance for value, chance in zip(values, used, strict=True)), Fraction())

    missing = number_question(
        message("What is k, which is P(X = {value})?", value=values[gap]),
        chances[gap],
        message("The probabilities in a distribution table add up to 1."),
        message("k = 1 − ({total}). The probabilities of all the outcomes add up to 1.", total=others),
        quantity="chance",
        slips=[(1 - chances[gap], message("That is the total of the others. Now take it away from 1."))],
    )
    terms = " + ".join(f"{value} × {figure(chance)}" for value, chance in zip(values, chances, strict=True))
    mean = number_question(
        message("What is the expected value, E(X)?"),
        mean_with(chances[gap]),
        MULTIPLY_AND_ADD,
        message("E({name}) = {terms}.", name="X", terms=terms),
        slips=[
            (Fraction(sum(values), len(values)), PLAIN_AVERAGE),
            (mean_with(chances[gap]) / len(values), message("Do not divide at the end. The sum is E(X).")),
        ],
    )
    shown = ("k" if place == gap else figure(chance) for place, chance in enumerate(chances))
    simulation = simulation_of_mean(dict(zip(values, percents, strict=True)))
    return Problem(
        setting=description,
        diagram=Diagram.of("table", "", [(VALUE, *values), (PROBABILITY, *shown)]),
        parts=[Part(missing), Part(mean, marks=2, follows=mean_with, simulation=simulation)],
    )


@generator(message("Make a raffle’s distribution table, and find its mean"))
def raffle(version: Version) -> Problem:
    """The prizes come to less than the tickets bring in, as at a real raffle."""
    tickets, price = version.pick((200, 250, 400, 500)), version.between(2, 5)
    large, small = version.between(60, 150, 10), version.between(10, 25, 5)
    smalls, money = version.between(3, 9), version.rules.money
    names = message("Large prize"), message("Small prize"), message("No prize")
    prizes, counts = (large, small, 0), (1, smalls, tickets - 1 - smalls)
    weights = {prize - price: count for prize, count in zip(prizes, counts, strict=True)}
    game = SimpleGame(Distribution(weights), tickets, setting="")

    def net_box(name: str, prize: int) -> NumberQuestion:
        slip = (prize, message("Take away the price of the ticket."))
        text = message("{prize}: net", prize=name)
        return number_question(text, prize - price, quantity="money", slips=[slip])

    def chance_box(name: str, count: int) -> NumberQuestion:
        slip = (Fraction(1, 3), message("The three results are not equally likely. Count the tickets."))
        text = message("{prize}: probability", prize=name)
        return number_question(text, Fraction(count, tickets), quantity="chance", slips=[slip])

    table = fill_in_question(
        message("Fill in the distribution table of X."),
        "table",
        [("", *names), (VALUE, *map(net_box, names, prizes)), (PROBABILITY, *map(chance_box, names, counts))],
        hint=message("Each net x is the prize minus the price. For its probability, count the tickets."),
        working=message(
            "Take the price from each prize. Divide each number of tickets by {tickets}.", tickets=tickets
        ),
    )
    mean = number_question(
        message("What is your expected net, E(X)?"),
        game.net.mean,
        MULTIPLY_AND_ADD,
        message("E({name}) = {terms}.", name="X", terms=game.terms()),
        quantity="money",
        slips=[
            (
                game.net.mean + price,
                message("That is the expected prize. Take away the price of the ticket."),
            ),
            (Fraction(sum(weights), len(weights)), PLAIN_AVERAGE),
        ],
    )
    setting = message(
        "A school raffle sells {tickets} tickets at {price} each. One ticket wins the large prize of "
        "{large}, and {smalls} others each win a small prize of {small}. "
        "You buy one ticket. X is your net: any prize, minus the price.",
        tickets=tickets,
        price=money(price),
        large=money(large),
        smalls=smalls,
        small=money(small),
    )

    def mean_of_table(boxes: tuple[Fraction, ...]) -> Fraction:
        return sum((net * chance for net, chance in zip(boxes[:3], boxes[3:], strict=True)), Fraction())

    return Problem(
        setting=setting,
        parts=[
            Part(table, marks=2),
            Part(mean, follows=mean_of_table, simulation=simulation_of_mean(weights)),
        ],
    )
