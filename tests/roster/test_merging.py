"""A roster that is loaded over another."""

import random

import pytest

from roulette import RouletteError
from roulette.roster import read_roster
from roulette.roster.merging import merged
from tests.roster.samples import CANVAS, CLASSROOM, MOODLE, names, roster_of


def fates(old, new):
    """The name that each student of the result had before, or None for a newcomer."""
    merger = merged(roster_of(old), roster_of(new))
    return [(each.name, merger.earlier.get(each, [None])[0]) for each in merger.roster.students]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Name,ID\nAda Byron,001", "Name,ID\nAda Lovelace,001", [("Ada Lovelace", "Ada Byron")]),
        ("Name,ID\nAda Byron,001", "Student,Student ID\nAda King,001", [("Ada King", "Ada Byron")]),
        ("Lovelace, Ada", "Name,ID\nada lovelace,001", [("ada lovelace", "Lovelace, Ada")]),
        ("Name,ID\nJo Li,001", "Name,ID\nJo Li,002", [("Jo Li", "Jo Li"), ("Jo Li", None)]),
        ("Name,ID\nJo Li,001\nJo Li,002", "Jo Li", [("Jo Li", "Jo Li")] * 2),
        ("Jo Li", "Name,ID\nJo Li,001\nJo Li,002", [("Jo Li", "Jo Li"), ("Jo Li", None), ("Jo Li", None)]),
        ("Name,ID,SIS ID\nAl,1,2", "Name,ID,SIS ID\nBo,2,3", [("Al", "Al"), ("Bo", None)]),
    ],
)
def test_who_is_the_same_student(old, new, expected):
    assert fates(old, new) == expected


def test_pasted_names_leave_the_platforms_columns_as_they_came():
    canvas = read_roster(CANVAS)
    roster = merged(canvas, roster_of("Grace Hopper\nada lovelace\nZoë Müller")).roster
    assert roster.headings == canvas.headings
    assert set(roster.students) - set(canvas.students) == {
        ("Grace Hopper", (), ("Grace Hopper", "", "", "", ""))
    }
    assert len(roster.students) == 5


@pytest.mark.parametrize("export", [MOODLE, CLASSROOM])
def test_pasted_names_keep_the_platforms_order_with_newcomers_last(export):
    old = read_roster(export)
    roster = merged(old, roster_of("José de la Cruz\nGrace Hopper\nAda Lovelace")).roster
    roster = merged(roster, roster_of("Emmy Noether emmy@example.org")).roster
    assert names(roster) == [*names(old), "Emmy Noether", "Grace Hopper"]
    assert [each.name for each in roster.added_without_id()] == ["Grace Hopper"]


@pytest.mark.parametrize("export", [MOODLE, CLASSROOM])
def test_a_list_of_addresses_takes_nobodys_name_away(export):
    old = read_roster(export)
    assert merged(old, roster_of("zoe@example.org\nada@example.org")).roster == old


@pytest.mark.parametrize("canvas_first", [True, False])
@pytest.mark.parametrize(
    "export",
    [
        'Student,ID,Section\n"Li, Jo",51,A\n"Roy, Al",52,A',
        'Student,ID,SIS User ID,SIS Login ID,Section\n"Li, Jo",51,007,jo,A\n"Roy, Al",52,008,al,A',
    ],
)
def test_a_schools_own_ids_are_not_taken_for_those_of_canvas(export, canvas_first):
    canvas, own = roster_of(export), roster_of("Name,ID,Email\nAl Roy,008,al@x.org\nJo Li,007,jo@x.org")
    roster = (merged(canvas, own) if canvas_first else merged(own, canvas)).roster
    assert roster.headings == canvas.headings
    assert [each.cells for each in roster.students] == [each.cells for each in canvas.students]
    assert roster.matching("007") == [roster.students[0]]


def test_another_class_that_is_numbered_alike_is_refused():
    with pytest.raises(RouletteError, match="Cy Wu has the id that Jo Li had"):
        fates("Name,ID\nJo Li,1\nAl Roy,2", "Name,ID\nCy Wu,1\nDi Fox,2")
    assert fates("Name,ID\nJo,1\nAl,2", "Name,ID\nJo Li,1\nAlan Roy,2") == [
        ("Jo Li", "Jo"),
        ("Alan Roy", "Al"),
    ]
    assert fates("ID\n001\n002", "Name,ID\nJo,001\nAl,002") == [("Jo", "001"), ("Al", "002")]


def test_the_platforms_file_gives_pasted_names_their_ids():
    moodle = read_roster(MOODLE)
    roster = merged(roster_of("Lovelace, Ada\nGrace Hopper"), moodle).roster
    assert (roster.headings, roster.students[:4]) == (moodle.headings, moodle.students)
    assert roster.students[4].cells == ("Grace Hopper", "", "", "", "", "")


def test_a_spreadsheet_that_dropped_the_zeros_does_not_change_an_id():
    old = roster_of("Name,ID\nAda,007123")
    assert merged(old, roster_of("Name,ID\nAda,7123")).roster == old


def test_a_list_that_was_numbered_afresh_is_refused():
    with pytest.raises(RouletteError, match="Cy is in this class already, but now has the id that Di had"):
        fates("Name,ID\nAl,1\nCy,2\nDi,3", "Name,ID\nAl,1\nBo,2\nCy,3\nDi,4")


def test_any_series_of_exports_keeps_each_student_once():
    luck = random.Random(1)
    people = {
        f"{number:04}": luck.choice(["Jo Li", "Al Roy", f"Bo B{chr(97 + number)}"]) for number in range(1, 16)
    }
    for _ in range(20):
        roster, seen = None, set()
        for _ in range(4):
            listed = luck.sample(sorted(people), luck.randint(1, 15))
            merger = merged(
                roster, roster_of("ID,Name\n" + "".join(f"{id_},{people[id_]}\n" for id_ in listed))
            )
            assert all(now == before for now, before in merger.earlier.items())
            assert {each.ids[0] for each in merger.missing} == seen - set(listed)
            roster, seen = merger.roster, seen | set(listed)
            assert sorted(zip((each.ids[0] for each in roster.students), names(roster), strict=True)) == [
                (id_, people[id_]) for id_ in sorted(seen)
            ]


def test_two_surnames_keep_their_columns_when_a_later_list_has_them_in_one():
    old = roster_of("Nombre;Apellido 1;Apellido 2;NIA;Correo\nAna;García;López;1001;ana@x.es")
    both = merged(old, roster_of("Nombre;Apellidos;NIA\nLuis;Pérez Ruiz;1002")).roster
    assert [each.cells[:3] for each in both.students] == [
        ("Ana", "García", "López"),
        ("Luis", "Pérez Ruiz", ""),
    ]
