"""A class's results as the rows of a spreadsheet, headings first."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from roulette.classroom.activities import all_activities
from roulette.classroom.activity import PREDICT, Activity
from roulette.classroom.room import Room
from roulette.names import as_file_name
from roulette.rules.names import shown
from roulette.store.classes import ClassStore, Seat
from roulette.text.messages import Message, joined, message, message_in
from roulette.text.words import Words

Row = list[object]

_ACTIVITY = message_in("column", "activity"), message_in("column", "name")
_WHO = message_in("column", "nickname"), message_in("column", "demo")
_NET = message_in("column", "net")
RESULT_COLUMNS = (
    *(*_ACTIVITY, message_in("column", "table"), *_WHO, message_in("column", "group")),
    *(message_in("column", "answer"), message_in("column", "truth"), message_in("column", "spins")),
    *(message_in("column", "staked"), message_in("column", "starting cash")),
    *(message_in("column", "final cash"), _NET, message_in("column", "vote")),
    *(message_in("column", "p-value"), message_in("column", "secret"), message_in("column", "state")),
)
SPIN_COLUMNS = (
    *(*_ACTIVITY, message_in("column", "spin"), message_in("column", "pocket")),
    *(message_in("column", "colour"), *_WHO, message_in("column", "bets")),
    *(_NET, message_in("column", "balance")),
)


def file_stem(room: Room, content: str) -> str:
    """A download's name, without its ending."""
    record = room.record
    day = datetime.fromtimestamp(record.created).date()
    return as_file_name(f"class {day} {record.code} {record.name} {content}")


def result_rows(room: Room, words: Words) -> list[Row]:
    """One row for each student in each activity. Activities' own columns follow the usual ones."""
    with room.database.reading():
        seats = _seats(room)
        results = [cells for activity in all_activities(room) for cells in _results(activity, seats)]
    columns = list(dict.fromkeys([*RESULT_COLUMNS, *(column for cells in results for column in cells)]))
    return _worded([[*columns], *([cells.get(column) for column in columns] for cells in results)], words)


def spin_rows(room: Room, words: Words) -> list[Row]:
    """One row for each student's part in each spin."""
    rows: list[Row] = [[*SPIN_COLUMNS]]
    with room.database.reading():
        seats = _seats(room)
        for activity in all_activities(room):
            for number, pocket, seat_id, stakes, net, cash in activity.spin_rows():
                where = activity.record.number, activity.title, number, pocket
                who = _who(seats[seat_id]) if seat_id else ("", "")
                bets = [message("{amount} on {spot}", amount=stakes[s], spot=shown(s)) for s in stakes]
                colour = shown(activity.rules.colours[pocket])
                rows.append([*where, colour, *who, joined(bets, ", "), net, cash])
    return _worded(rows, words)


def _worded(rows: list[Row], words: Words) -> list[Row]:
    english = words.for_files
    return [[english.of(cell) if isinstance(cell, Message) else cell for cell in row] for row in rows]


def _seats(room: Room) -> dict[int, Seat]:
    return {seat.id: seat for seat in ClassStore(room.database).seats(room.id)}


def _who(seat: Seat) -> tuple[str, str]:
    return seat.nickname, message("yes") if seat.demo else message("no")


def _results(activity: Activity, seats: Mapping[int, Seat]) -> Iterator[dict[str, object]]:
    teams, over = activity.teams, activity.phase == activity.phases[-1]
    truths = [
        activity.truth(team).exact if PREDICT in activity.phases else None for team in range(len(teams))
    ]
    for entry in activity.entries(removed=True):
        truth = truths[entry.team]
        cells: Row = [
            activity.record.number,
            activity.title,
            activity.rules.name_in_files,
            *_who(seats[entry.seat_id]),
        ]
        cells += [teams[entry.team], entry.prediction, truth and round(truth, 2), entry.spins]
        row: dict[str, object] = {
            **dict(zip(RESULT_COLUMNS, cells, strict=False)),
            "state": message("finished") if entry.finished or over else message("unfinished"),
            **activity.result_cells(entry),
        }
        if seats[entry.seat_id].removed:  # no screen counts them, however far they had got
            row["state"] = message("removed")
        yield row
