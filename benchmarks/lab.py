"""How fast are the simulator, the exact engine and the Lab? `python -m benchmarks.lab`

It needs `uv run --with "numba>=0.60" --with icepool --with penny-ante`. They are no dependency group, or
Numba would hold back everybody's NumPy. Name any of simulation, exact, refusals, own, scale and lab
to run only those.

Simulation: the Martingale on red at `european`, from 1,000, for 100,000 runs of at most 500 spins. Only
spins made by a player with cash are counted. Our time starts before the `Experiment` is made, so it includes
finding the states and building the table, and the answer has every figure and 1,000 paths. Numba is compiled
before its clock starts. The peers are in lab_peers.py, and all play the Martingale. The Numba loop is timed
twice: drawing with `np.random.random()`, and from a NumPy `Generator`. Each time is the least of seven, on
the clock, taken in turns (of three, for the other systems). The slowest peer gets fewer runs, as shown. Bold
play aims at 2,000, and is over in a few spins.

Exact: the same system from 100 to 200 in at most 200 spins. Icepool keeps rationals; we keep floats.

Refusals: the exact questions that are known to take longest to be refused, each once, on the clock.

Own: systems from the Lab's form, from 100 to 200 in at most 200 spins. One is answered as the Lab does it,
exactly and with 100,000 runs. Then a class of thirty, chosen at random, is answered as in class.

Scale and the Lab each get a fresh process. The Lab's time runs from an idle interpreter with ipywidgets
loaded until the default answer and its charts are in the widgets: our imports and NumPy's, but no browser.
"""

import math
import random
import subprocess
import sys
import time
from functools import partial

import numpy as np

from benchmarks import lab_peers as peers
from roulette import Experiment, Rules, systems
from roulette.experiments.limits import TooBig
from roulette.experiments.quick import quick_answer
from roulette.play.recipe import ACTIONS, Reaction, Recipe
from roulette.play.work import finish

BANKROLL, RUNS, SPINS = 1000, 100_000, 500

SCALE = """
import sys, threading, time, psutil
from roulette import Experiment, systems
trial, me, peak = Experiment("european", systems.Martingale(), 1000, spins=500), psutil.Process(), 0
def watch():
    global peak
    while True:
        peak = max(peak, me.memory_info().rss)
        time.sleep(0.02)
threading.Thread(target=watch, daemon=True).start()
start = time.perf_counter()
trial.simulate(int(sys.argv[1]), progress=False)
print(time.perf_counter() - start, peak / 1e6)
"""
LAB = """
import time, ipywidgets
start = time.perf_counter()
import roulette
roulette.lab()
print(time.perf_counter() - start)
"""


class BlackAfterFiveReds(systems.System):
    start = 0

    def stake(self, reds, turn):
        return turn.unit if reds == 5 else 0

    def update(self, reds, result):
        return min(reds + 1, 5) if result.colour == "red" else 0


class ChasesItsPeak(systems.System):
    start = 0

    def stake(self, peak, turn):
        return max(1, min(peak - turn.cash, 20))

    def update(self, peak, result):
        return max(peak, result.cash)


class SharesItsCash(systems.System):
    def stake(self, state, turn):
        return {"red": turn.cash // 20 + 1, "17": turn.cash // 90 + 1, "dozen 1": 2}


def ours(system, runs=RUNS, threads=None):
    goal = 2 * BANKROLL if system.name == "Bold" else None
    answer = Experiment("european", system, BANKROLL, goal, SPINS).simulate(
        runs, threads=threads, progress=False
    )
    return round(answer.mean_spins * runs), answer.mean_final


def race(tasks, rounds=5):
    """Each task's least time, and its result from that round."""
    best = {}
    for _ in range(rounds):
        for name, task in tasks.items():
            start = time.perf_counter()
            result = task()
            timed = (time.perf_counter() - start, result)
            best[name] = min(best.get(name, timed), timed)
    return best


def fresh(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return min([float(word) for word in subprocess.check_output(command).split()] for _ in range(3))


def simulation():
    generator = np.random.default_rng()
    baselines = {
        "Numba": partial(peers.numba_loop, BANKROLL, RUNS, SPINS),
        "Numba, Generator": partial(peers.numba_loop, BANKROLL, RUNS, SPINS, generator),
        "NumPy": partial(peers.numpy_loop, BANKROLL, RUNS, SPINS),
    }
    race(baselines, 1)  # compiles
    martingales = {
        "penny-ante (300 runs)": partial(peers.penny_ante_loop, BANKROLL, 300, SPINS),
        "Martingale": partial(ours, systems.Martingale()),
        "Martingale, one thread": partial(ours, systems.Martingale(), threads=1),
    }
    results = race(baselines | martingales, 7)
    truth = Experiment("european", systems.Martingale(), BANKROLL, spins=SPINS).exact().final
    for name, (_, (_, mean)) in results.items():
        assert abs(mean - truth.mean) < 6 * truth.sd / math.sqrt(300 if "penny" in name else RUNS), name

    others = {
        name: partial(ours, system()) for name, system in systems.CLASSIC.items() if name != "Martingale"
    }
    others["own: black after five reds"] = partial(ours, BlackAfterFiveReds("black"))
    others["Labouchere, one thread"] = partial(ours, systems.Labouchere(), threads=1)
    others["Martingale, 1,000,000 runs"] = partial(ours, systems.Martingale(), 10 * RUNS)
    results |= race(others, 3)

    rates = {name: spins / seconds for name, (seconds, (spins, _)) in results.items()}
    print(f"{'':28}{'seconds':>8}{'million spins/s':>17}", *(f"{'x ' + peer:>19}" for peer in baselines))
    for name, rate in rates.items():
        ratios = (f"{rate / rates[peer]:19.2f}" for peer in baselines)
        print(f"{name:28}{results[name][0]:8.3f}{rate / 1e6:17.1f}", *ratios)
    slowest, *_, fastest = sorted(systems.CLASSIC, key=rates.get)
    for peer in baselines:
        low, high = rates[slowest] / rates[peer], rates[fastest] / rates[peer]
        print(
            f"The classic systems: {low:.2f} ({slowest}) to {high:.1f} ({fastest}) times {peer}", flush=True
        )


def refusals():
    no_limit = Rules.load("european", max_bet=10**6)
    james_bond, three_bets = {"high": 14, "13-18": 5, "0": 1}, {"red": 1, "17": 1, "dozen 2": 1}
    from_the_form = Recipe(three_bets, 1, Reaction("add", 2), Reaction("multiply", 2), wait=3)
    trials = [
        Experiment("european", systems.Labouchere(), 100, 200, 200),
        Experiment("european", systems.Labouchere(james_bond), 1000, 2000),
        Experiment("european", systems.OscarsGrind(), 300, 600),
        Experiment("european", systems.OscarsGrind(), 120, 240),
        Experiment("european", systems.OscarsGrind("voisins"), 1000, 2000),
        Experiment("european", systems.DAlembert(), 1000, 2000),
        Experiment("european", systems.DAlembert(), 1000),
        Experiment("european", systems.Paroli(three_bets), 10_000, 100_000),
        Experiment("outlast", systems.Proportional("17"), 1000, spins=500),
        Experiment(no_limit, systems.Proportional(three_bets), 100_000, 200_000),
        Experiment("european", systems.Paroli("17"), 20_000, 200_000),
        Experiment("en-prison", systems.Proportional(), 100),
        Experiment("en-prison", systems.Proportional(), 100_000, 300_000),
        Experiment("en-prison", systems.DAlembert(), 20),
        Experiment("european", from_the_form.system(Rules.load("european")), 100, 3000),
        Experiment("european", ChasesItsPeak(), 1000, 2000),
        Experiment(no_limit, SharesItsCash(), 1000, spins=500),
    ]

    def refusal(trial):
        try:
            trial.exact(progress=False)
        except TooBig as error:
            return error.reason
        raise AssertionError(f"{trial} is answered")

    times = []
    for trial in trials:
        times.append(race({trial: partial(refusal, trial)}, 1)[trial][0])
        print(f"{times[-1]:5.2f} s  {trial}", flush=True)
    print(f"The slowest refusal: {max(times):.1f} s")


def exact():
    def mean():
        return Experiment("european", systems.Martingale(), 100, 200, 200).exact().mean_final

    (slow, theirs), (fast, mine) = race(
        {"": partial(peers.icepool_exact, 100, 200, 200), "ours": mean}, 3
    ).values()
    assert math.isclose(mine, theirs, rel_tol=1e-12)
    print(f"Exact: {fast * 1000:.1f} ms; Icepool {slow:.2f} s; {slow / fast:.0f} times as fast", flush=True)


def own():
    rules, pick = Rules.load("european"), random.Random(1)

    def reaction():
        return Reaction(pick.choice(list(ACTIONS)), pick.choice([2, 3]))

    def trial():
        bets = dict.fromkeys(
            pick.sample(["red", "odd", "high", "dozen 2", "17", "13-18"], pick.choice([1, 1, 3])), 1
        )
        recipe = Recipe(bets, pick.choice([1, 2, 5]), reaction(), reaction(), pick.choice([0, 0, 3, 5]))
        return Experiment(rules, recipe.system(rules), 100, 200, 200)

    def in_the_lab(one):
        return one.exact(progress=False), one.simulate(RUNS, threads=1, progress=False)

    trials = [trial() for _ in range(30)]
    times = sorted(
        seconds for seconds, _ in race({one: partial(in_the_lab, one) for one in trials}, 1).values()
    )
    print(f"One system from the form: {times[15]:.2f} s as a median, and {times[-1]:.2f} s at most")
    quick = race({one: lambda one=one: finish(quick_answer(one, 1)) for one in trials}, 1).values()
    print(
        f"A class of thirty: {sum(seconds for seconds, _ in quick):.2f} s, the slowest "
        f"{max(seconds for seconds, _ in quick):.2f} s, {sum(not answer.runs for _, answer in quick)} exact"
    )


def scale():
    sizes = (RUNS, 10 * RUNS, 100 * RUNS)
    measured = [fresh(SCALE, runs) for runs in sizes]
    for runs, (seconds, megabytes), (before, _) in zip(
        sizes, measured, [measured[0], *measured], strict=False
    ):
        print(
            f"{runs:>11,} runs: {seconds:.2f} s ({seconds / before:.1f} times the last), {megabytes:.0f} MB"
        )


def lab():
    print(f"The Lab's default question: {fresh(LAB)[0]:.2f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (simulation, exact, refusals, own, scale, lab)}
    for name in sys.argv[1:] or parts:
        parts[name]()
