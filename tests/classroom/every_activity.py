"""A class that goes through all five activities."""

from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.classroom.activities.catch_the_truth.model import CatchTheTruth, Sampling
from roulette.classroom.activities.hundred_spins.model import CONTESTS, HundredSpins
from roulette.classroom.activities.mystery_wheel.model import MysteryWheel
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.activity import REVEAL, VERDICT
from roulette.play.recipe import Recipe
from tests.classroom.pupils import in_play, launch, work_off


def every_phase(room, seats, rules, contests=CONTESTS):
    """Goes through every phase of every activity that the table allows, and yields at each."""
    yield
    wheel = launch(OneWheel, room, rules)
    yield
    in_play(wheel, seats).place(seats[0], 1, {"1": rules.chip})
    yield
    wheel.spin(1)
    yield
    wheel.advance(REVEAL)
    yield
    for teams in map(CONTESTS.get, contests):
        if all(team.bet in rules.spots for team in teams):
            hundred = launch(HundredSpins, room, rules, teams, 20)
            yield
            in_play(hundred, seats).play(seats[0], 3)
            yield
            hundred.simulate()
            hundred.advance(REVEAL)
            yield
    catch = launch(CatchTheTruth, room, rules, "1", Sampling(95, 50))
    yield
    in_play(catch, seats)
    yield
    catch.spin_sample(seats[0])
    yield
    catch.change(Sampling(80, 10))
    catch.advance(REVEAL)
    yield
    if "red" in rules.spots:
        beat = launch(BeatTheWheel, room, rules, 110, 20)
        yield
        beat.submit(seats[0], Recipe({"red": 1, "1": 1}, rules.chip), 50)
        work_off(beat)
        yield
        for phase in (VERDICT, REVEAL):
            beat.advance(phase)
            yield
    mystery = launch(MysteryWheel, room, rules, 250, "1")
    yield
    in_play(mystery, seats).spin(seats[0], 5)
    yield
    mystery.spin_the_rest()
    for phase in (VERDICT, REVEAL):
        mystery.advance(phase)
        yield
