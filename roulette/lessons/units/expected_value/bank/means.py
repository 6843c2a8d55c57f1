"""Expected nets of one round and of many, and the real net of a record of spins."""

from collections.abc import Sequence
from fractions import Fraction

from roulette.lessons.answers.values import Number
from roulette.lessons.bank.events import winning_event
from roulette.lessons.bank.facts import bet_facts
from roulette.lessons.bank.games import SimpleGame, any_game, wheel_game
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.records import net_of_record, net_record_setting, with_colours
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.probability.distribution import Distribution
from roulette.text.messages import joined, message

AVERAGED_ROUNDS = 1000  # in each try: with single rounds, luck would hide even the sign of a long shot's mean

_ONE_ROUND = message("X is your net in one round. What is your expected net, E(X)?")
_MULTIPLY_AND_ADD = message(
    "List each net with its probability. A loss is negative. Multiply each pair, and add."
)
_AVERAGE_NET = message("One try is the average net of {rounds:,} rounds.", rounds=AVERAGED_ROUNDS)


@generator(message("The expected net of one round, and of many"))
def expected_net(version: Version) -> Problem:
    game, rounds = any_game(version, "colour", "parity", "dozen"), version.between(40, 400, 5)
    mean = Fraction(game.net.mean)
    total = number_question(
        message("You play {rounds} rounds. What is the expected value of your total net?", rounds=rounds),
        rounds * mean,
        message("Expected values add. So multiply the expected net of one round by the number of rounds."),
        message(
            "{rounds} × ({mean}). Multiply the expected net of one round by the number of rounds.",
            rounds=rounds,
            mean=figure(mean),
        ),
        quantity="money",
        slips=[
            (mean, message("That is the expected net of only one round.")),
            (rounds * round(mean, 2), message("You rounded too early. Round only at the end.")),
        ],
    )
    simulation = Simulation(
        message("One try is {rounds:,} rounds.", rounds=rounds),
        lambda luck, tries: game.totals(rounds, luck, tries),
        "mean",
    )
    return Problem(
        facts=game.facts,
        setting=game.setting,
        parts=[
            mean_part(_ONE_ROUND, game, marks=2),
            Part(total, follows=lambda their_mean: rounds * their_mean, simulation=simulation),
        ],
    )


@generator(message("The expected net of a long shot"))
def long_shot(version: Version) -> Problem:
    bet, stake = version.bet("number", "split", "street"), version.stake()
    game, other = wheel_game(bet, stake), version.bet("colour")
    same = message("The same amount on {bet} has the same expected net.", bet=other.name)
    is_same = other.spot.kind != bet.spot.kind and other.net(stake).mean == game.net.mean
    return Problem(
        facts=game.facts,
        setting=game.setting,
        parts=[mean_part(_ONE_ROUND, game, remark=same if is_same else "")],
    )


@generator(message("A house edge"))
def house_edge(version: Version) -> Problem:
    """It sets a prize of its own, because a table's own bets all have much the same edge."""
    bet, stake = version.bet("number", "split", "street", "corner"), version.between(2, 10)
    event = winning_event(bet)
    fair_gain = stake * (1 - event.chance) / event.chance
    gain, money = fair_gain * version.between(65, 94) // 100, version.rules.money
    net = Distribution({gain: event.hits, -stake: event.outcomes - event.hits})
    game = SimpleGame(net, event.outcomes, event.setting)
    question = number_question(
        message(
            "A new game on this wheel has a prize of its own. You put {stake} on {bet}. "
            "If you win, you gain {gain}. Otherwise you lose the {stake}. "
            "What is the house edge: the expected loss, as a share of what you put down?",
            stake=money(stake),
            bet=bet.name,
            gain=money(gain),
        ),
        -net.mean / stake,
        message("Find the expected net, and drop its minus sign. Then divide by what you put down."),
        message(
            "{loss} ÷ {stake}. The expected net is {terms} = {mean}.",
            loss=figure(-net.mean),
            stake=stake,
            terms=game.terms(),
            mean=figure(net.mean),
        ),
        quantity="chance",
        slips=[(-net.mean, message("That is the expected loss. Divide it by what you put down."))],
    )
    one_try = message(
        "One try is the loss in {rounds:,} rounds, as a share of all that was put down.",
        rounds=AVERAGED_ROUNDS,
    )
    part = Part(question, simulation=_simulation_of_average(game, one_try, scale=-1 / stake))
    return Problem(facts=event.facts, parts=[part])


@generator(message("The net of a record of spins"))
def net_in_record(version: Version) -> Problem:
    bet, record = version.bet("colour", "parity", "dozen"), version.spins(version.between(15, 20))
    return Problem(
        facts=bet_facts(bet),
        setting=net_record_setting(record),
        spins=with_colours(version.rules, record),
        parts=[Part(net_of_record(bet, version.stake(), record))],
    )


def mean_part(
    text: str,
    game: SimpleGame,
    *,
    marks: int = 1,
    name: str = "X",
    hint: str = _MULTIPLY_AND_ADD,
    remark: str = "",
    slips: Sequence[tuple[Number, str]] = (),
) -> Part:
    """Asks for a round’s expected net. Its working calls the net `name`, and ends with `remark`."""
    gains = sum(net * chance for net, chance in game.net.items() if net > 0)
    question = number_question(
        text,
        game.net.mean,
        hint,
        joined([message("E({name}) = {terms}.", name=name, terms=game.terms()), remark]),
        quantity="money",
        slips=[*slips, (gains, message("That counts the wins, but not the losses."))],
    )
    return Part(question, marks, simulation=_simulation_of_average(game, _AVERAGE_NET))


def _simulation_of_average(game: SimpleGame, one_try: str, scale: float = 1) -> Simulation:
    return Simulation(
        one_try,
        lambda luck, tries: scale * game.totals(AVERAGED_ROUNDS, luck, tries) / AVERAGED_ROUNDS,
        "mean",
    )
