from pathlib import Path

import pytest

from roulette.classroom import activities
from roulette.classroom.export import result_rows
from roulette.text.words import Words
from tests.classroom.pupils import Handset, class_of, csv_rows
from tests.classroom.screens import control, open_page, wording
from tests.harness import wait_until


@pytest.fixture
def toy_folder(monkeypatch):
    monkeypatch.setattr(activities, "__path__", [*activities.__path__, str(Path(__file__).with_name("toy"))])
    activities.kinds.cache_clear()
    yield
    activities.kinds.cache_clear()


def test_a_new_folder_is_an_activity_from_its_start_to_the_spreadsheet(tmp_path, toy_folder):
    room, _ = class_of(tmp_path, 1)
    room.seat_demo_students(1)
    console = open_page(tmp_path, "teacher")
    for name in ("Choose an activity", "Powers", "Start the activity", "Cube instead"):
        control(console, name).click()
    phone = Handset(tmp_path)
    try:
        assert phone.send("draft", number="<3") == ""
        assert "You typed <3" in phone.wording
        assert "must be a number" in phone.send("name", number="three")
        assert phone.send("name", number="3") == ""
        wait_until(lambda: phone.look() and "The sum is 1027" in wording(console), 120)
    finally:
        phone.sync.close()
    control(console, "Stop").click()
    assert "Yours came to 27" in phone.wording
    rows = csv_rows(result_rows(room, Words()))
    assert [(row["name"], row["nickname"], float(row["power"]), row["state"]) for row in rows] == [
        ("Powers", "Student 0", 27, "finished"),
        ("Powers", "Demo 1", 1000, "finished"),
    ]
