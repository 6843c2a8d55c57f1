import sqlite3
import time

import pytest

from roulette import Rules
from roulette.classroom.activities import current_activity
from roulette.classroom.activities.hundred_spins.model import CONTESTS, HundredSpins
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.activity import PLAY, REVEAL
from roulette.classroom.export import result_rows
from roulette.classroom.phone import sync
from roulette.store.class_activities import ActivityStore
from roulette.text.words import Words
from tests.classroom.pupils import Handset, always, class_of, csv_rows, in_play, launch, school_in

AMERICAN = Rules.load("american")
RED_17 = CONTESTS["Red against 17"]


def betting(folder, rules=AMERICAN, students=1):
    room, seats = class_of(folder, students)
    return in_play(launch(OneWheel, room, rules), seats), Handset(folder)


def test_a_move_sent_again_counts_once_even_after_a_restart(tmp_path):
    _, phone = betting(tmp_path)
    first = phone.move("bet", spot="red", amount=5)
    phone.look(first).look(first).send("bet", spot="17", amount=1)
    assert Handset(tmp_path).look(first).chips == {"red": 5, "17": 1}


def test_a_refused_move_is_refused_again_and_spoils_no_other(tmp_path):
    _, phone = betting(tmp_path, students=2)
    other = Handset(tmp_path, "device 1", sync=phone.sync)
    moves = [
        (phone.session, phone.move("bet", spot="red", amount=101)),
        (other.session, other.move("bet", spot="0", amount=1)),
    ]
    for _ in range(2):
        news = phone.sync.step([phone.session, other.session], moves)
        assert "you have $100" in news[phone.session]["refusal"]
        assert news[other.session]["refusal"] == ""
    assert Handset(tmp_path, "device 1").chips == {"0": 1}


def test_undo_after_a_refresh_takes_back_one_tap(tmp_path):
    _, phone = betting(tmp_path)
    for spot in ("red", "17", "odd", "red"):
        phone.send("bet", spot=spot, amount=1)
    refreshed = Handset(tmp_path)
    for left in ({"red": 1, "17": 1, "odd": 1}, {"red": 1, "17": 1}, {"red": 1}, {}):
        assert refreshed.send("undo") == ""
        assert refreshed.chips == left
    assert "no chips" in refreshed.send("undo")


def test_rebet_adds_as_it_does_at_a_table_of_ones_own(tmp_path):
    wheel, phone = betting(tmp_path)
    assert "no earlier bet" in phone.send("rebet")
    phone.send("bet", spot="red", amount=5)
    wheel.spin(1)
    phone.look().send("bet", spot="red", amount=1)
    phone.send("rebet")
    assert phone.chips == {"red": 6}
    phone.send("clear")
    assert phone.chips == {}


def test_a_tap_for_a_closed_round_or_an_earlier_activity_is_refused(tmp_path):
    wheel, phone = betting(tmp_path)
    late, later = (phone.move("bet", spot="red", amount=1) for _ in range(2))
    wheel.spin(1)
    assert "that round had closed" in phone.look(late).refusal
    in_play(launch(OneWheel, wheel.room, AMERICAN), [seat.id for seat in wheel.room.seats()])
    assert "moved on" in phone.look(later).refusal
    assert phone.chips == {}


@pytest.mark.parametrize("name", ["spin", "advance", "take", "", "__init__"])
def test_a_phone_has_only_a_students_moves(tmp_path, name):
    wheel, phone = betting(tmp_path)
    assert "no such move" in phone.send(name)
    assert "no longer in the class" in Handset(tmp_path, "a stranger").send("bet", spot="red", amount=1)
    assert (wheel.round().number, wheel.slips(1)) == (1, [])


@pytest.mark.parametrize(("typed", "kept"), [("5.26", 5.26), ("$5,26", 5.26), (" 5 ", 5), ("5%", 5)])
def test_a_prediction_may_have_decimals(tmp_path, typed, kept):
    room, _ = class_of(tmp_path, 1)
    wheel = launch(OneWheel, room, AMERICAN)
    phone = Handset(tmp_path)
    assert phone.send("predict", answer=typed) == ""
    assert wheel.predictions(0) == [kept]
    assert f"Your answer is in: {kept} " in phone.wording


def test_a_student_who_joins_again_keeps_the_groups_even(tmp_path):
    room, seats = class_of(tmp_path, 2)
    launch(HundredSpins, room, AMERICAN, RED_17)
    room.remove(seats[1])
    second = Handset(tmp_path, "device 1")
    assert "removed you" in second.wording
    second.send("join", code=room.record.code)
    assert "Your group is Red" in Handset(tmp_path).wording
    assert "Your group is Number 17" in second.wording


def test_absent_students_are_in_no_group_until_they_come(tmp_path):
    room, seats = class_of(tmp_path, 4)
    room.mark_present(seats[1::2], False)
    activity = launch(HundredSpins, room, AMERICAN, RED_17)
    assert [(entry.seat_id, entry.team) for entry in activity.store.entries(activity.id)] == [
        (seats[0], 0),
        (seats[2], 1),
    ]
    assert "Your group is Red" in Handset(tmp_path, "device 3").wording


def test_an_activity_is_settled_when_another_takes_its_place_and_marked_until_then(tmp_path):
    wheel, phone = betting(tmp_path, always("0", "en-prison"))
    phone.send("bet", spot="red", amount=20)
    wheel.spin(1)
    room, seats = wheel.room, [seat.id for seat in wheel.room.seats()]

    def results():
        return [
            (row["spins"], row["final cash"], row["state"]) for row in csv_rows(result_rows(room, Words()))
        ]

    assert results() == [("1", "80", "unfinished")]
    in_play(launch(HundredSpins, room, always("1"), RED_17), seats).play(seats[0], 10)
    assert results() == [("1", "90", "finished"), ("10", "110", "unfinished")]
    launch(OneWheel, room, AMERICAN)
    assert results()[1] == ("100", "200", "finished")


def test_prison_is_told_in_a_run_and_at_the_end(tmp_path):
    rules = always("0", "en-prison")
    wheel, phone = betting(tmp_path, rules)
    phone.send("bet", spot="red", amount=10)
    wheel.spin(1)
    wheel.advance(REVEAL)
    assert "Half of the €10 in prison comes back: €5." in phone.wording
    in_play(launch(HundredSpins, wheel.room, rules, RED_17, 5, 10), [wheel.entries()[0].seat_id])
    phone.look().send("play", spins=1)
    assert phone.shown["status"] == "0 green. €10 is in prison."


def test_after_a_new_class_a_phone_says_why_and_drops_the_dead_code(tmp_path):
    school = school_in(tmp_path)
    code = school.open_class().code
    phone = Handset(tmp_path, code=code)
    assert code in phone.shown["html"]
    phone.send("join", code=code)
    school.new_class()
    for page in (phone, Handset(tmp_path)):
        assert "Your earlier class has ended" in page.wording
        assert code not in page.shown["html"]


def test_a_clock_set_back_does_not_stall_the_wheel(tmp_path, monkeypatch):
    wheel, _ = betting(tmp_path)
    spin = wheel.spin(1, seconds=5)
    monkeypatch.setattr(time, "time", lambda: spin.spun - 3600)
    assert Handset(tmp_path).send("bet", spot="red", amount=1) == ""
    assert wheel.spin(2).number == 2


def test_a_locked_database_refuses_the_move_and_still_draws(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sync, "MOVE_PATIENCE_SECONDS", 0)
    wheel, phone = betting(tmp_path)
    holder = sqlite3.connect(wheel.room.database.path)
    holder.execute("BEGIN IMMEDIATE")
    assert "did not count" in phone.send("bet", spot="red", amount=1)
    assert "Round 1" in Handset(tmp_path, sync=phone.sync).wording
    assert "held by another program" in capsys.readouterr().err
    holder.close()
    assert phone.send("bet", spot="red", amount=1) == ""
    assert phone.chips == {"red": 1}


def test_a_change_costs_as_many_reads_for_forty_phones_as_for_one(tmp_path, monkeypatch):
    wheel, phone = betting(tmp_path, students=40)
    sessions = [Handset(tmp_path, f"device {number}", sync=phone.sync).session for number in range(40)]
    reads, read, counts = [], ActivityStore._read, []
    monkeypatch.setattr(ActivityStore, "_read", lambda *arguments: reads.append(1) or read(*arguments))
    monkeypatch.setattr(OneWheel, "_draw", lambda *_: "1")
    for number, listening in enumerate((sessions[:1], sessions), 1):
        wheel.spin(number)
        reads.clear()
        assert len(phone.sync.step(listening)) == len(listening)
        counts.append(len(reads))
    assert counts[0] == counts[1]
    assert current_activity(wheel.room).phase == PLAY
