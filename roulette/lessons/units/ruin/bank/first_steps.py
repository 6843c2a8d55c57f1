"""First-step analysis of walks that are short enough to draw. G(k) is the chance of the goal from state k."""

from fractions import Fraction
from functools import partial

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.lessons.diagrams.diagram import Diagram, marked
from roulette.lessons.units.ruin.bank.walks import ONE_GAME, Walk
from roulette.text.messages import message, message_in

# In hundredths. The lesson's worked examples have 40 and 60.
_CHANCES = [each for each in range(25, 76) if each not in (40, 50, 60)]
_SWAPPED = message("That swaps p and q. The chance of a step up goes with the higher state.")


def _walk(version: Version, goal: int) -> Walk:
    return Walk(Fraction(version.pick(_CHANCES), 100), goal)


def _counters_setting(walk: Walk) -> str:
    return message(
        "In each round of a game, you win a counter with chance p = {p}, or lose one with chance q = {q}. "
        "You stop at 0 counters, or at your goal of {goal}. G(k) is the chance of reaching the goal from k "
        "counters.",
        goal=walk.goal,
        **walk.chances,
    )


@generator(message("One step of a first-step analysis"))
def first_step(version: Version) -> Problem:
    walk, start = _walk(version, goal=5), version.between(2, 3)
    below, above = (round(walk.chance_from(start + step), 3) for step in (-1, 1))
    notes = {
        0: "0",
        start - 1: figure(below),
        start: marked(f"G({start})"),
        start + 1: figure(above),
        walk.goal: "1",
    }
    states = ([marked(k) if k == start else k, notes.get(k, "")] for k in range(walk.goal + 1))
    question = number_question(
        message(
            "You are told that G({lower}) = {below} and G({higher}) = {above}. Find G({start}).",
            lower=start - 1,
            below=figure(below),
            higher=start + 1,
            above=figure(above),
            start=start,
        ),
        walk.up * above + walk.down * below,
        message(
            "Multiply the chance on each arrow from your state by G of the state that it points to. Add."
        ),
        message(
            "{p} × {above} + {q} × {below}. This is p × G({higher}) + q × G({lower}).",
            above=figure(above),
            below=figure(below),
            higher=start + 1,
            lower=start - 1,
            **walk.chances,
        ),
        quantity="chance",
        slips=[
            (walk.down * above + walk.up * below, _SWAPPED),
            ((above + below) / 2, message("That is for a fair game. Here p and q are not equal.")),
        ],
    )
    return Problem(
        [Part(question, simulation=Simulation(ONE_GAME, partial(walk.reaches_goal, start)))],
        setting=_counters_setting(walk),
        diagram=Diagram.of(
            "states", message("Under each state k is its G(k)."), [walk.chances.values(), *states]
        ),
    )


@generator(message("A short unfair game, by first steps"))
def short_walk(version: Version) -> Problem:
    walk = _walk(version, goal=3)
    p, q = walk.up, walk.down
    from_two = number_question(
        message("Write the first-step equations for G(1) and G(2). Solve them to find G(2)."),
        float(walk.chance_from(2)),
        message(
            "The equations are G(1) = {p} × G(2), and G(2) = {p} + {q} × G(1). "
            "Put the first into the second.",
            **walk.chances,
        ),
        message(
            "G(1) = {p} × G(2), and G(2) = {p} + {q} × G(1). Putting the first into the second gives "
            "G(2) = {p} + {both} × G(2). So {rest} × G(2) = {p}, and G(2) = {p} ÷ {rest}.",
            both=figure(p * q),
            rest=figure(1 - p * q),
            **walk.chances,
        ),
        quantity="chance",
        slips=[
            (Fraction(2, 3), message("That is for a fair game. Here p and q are not equal.")),
            (p, message("That counts only a win at once. You could also lose a round, and come back.")),
        ],
    )
    ruin = number_question(
        message("You start with 1 counter. What is the chance that you end with none?"),
        float(1 - walk.chance_from(1)),
        message("Find G(1) from G(2). You end with none whenever you do not reach the goal."),
        message(
            "1 − {p} × {from_two}. G(1) is p × G(2), and the chance of ending with none is 1 − G(1).",
            p=figure(p),
            from_two=figure(walk.chance_from(2)),
        ),
        quantity="chance",
        slips=[(walk.chance_from(1), message("That is the chance of reaching the goal. Take it from 1."))],
    )
    states = [(0, "G(0) = 0"), (1, "G(1)"), (2, "G(2)"), (3, "G(3) = 1")]
    return Problem(
        [
            Part(from_two, marks=2, simulation=Simulation(ONE_GAME, partial(walk.reaches_goal, 2))),
            Part(
                ruin,
                follows=lambda g2: 1 - p * g2,
                simulation=Simulation(ONE_GAME, lambda luck, tries: ~walk.reaches_goal(1, luck, tries)),
            ),
        ],
        setting=_counters_setting(walk),
        diagram=Diagram.of("states", "", [walk.chances.values(), *states]),
    )


@generator(message("Deuce in tennis"))
def deuce(version: Version) -> Problem:
    walk = _walk(version, goal=4)
    p, q = walk.up, walk.down
    from_deuce = number_question(
        message("The score is deuce. Find G(2), the chance that you win the game."),
        float(walk.chance_from(2)),
        message(
            "G(3) = {p} + {q} × G(2), and G(1) = {p} × G(2). Put both into the equation for G(2).",
            **walk.chances,
        ),
        message(
            "G(2) = {p} × G(3) + {q} × G(1), where G(3) = {p} + {q} × G(2) and G(1) = {p} × G(2). "
            "So G(2) = {twice} + {back} × G(2), and G(2) = {twice} ÷ {rest}.",
            twice=figure(p**2),
            back=figure(2 * p * q),
            rest=figure(1 - 2 * p * q),
            **walk.chances,
        ),
        quantity="chance",
        slips=[
            (p, message("That is the chance of winning one rally.")),
            (p**2, message("That counts only two wins at once. The score can also come back to deuce.")),
        ],
    )
    setting = message(
        "At tennis, you win each rally with chance p = {p}, independently of the others. From deuce, the "
        "first player to get two rallies ahead wins the game. G(k) is your chance of winning from state k.",
        p=figure(p),
    )
    ahead = message_in("tennis", "Ahead")
    names = message("Lost"), message("Behind"), message("Deuce"), ahead, message("Won")
    states = ([marked(k) if k == 2 else k, name] for k, name in enumerate(names))
    return Problem(
        [Part(from_deuce, marks=3, simulation=Simulation(ONE_GAME, partial(walk.reaches_goal, 2)))],
        setting=setting,
        diagram=Diagram.of("states", "", [walk.chances.values(), *states]),
    )
