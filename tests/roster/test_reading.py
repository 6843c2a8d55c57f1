"""Rosters as platforms export them, and as people save and type them."""

import csv
import io
import random

import openpyxl
import pytest

from roulette import RouletteError
from roulette.roster import read_roster
from roulette.roster.layout import find_layout
from roulette.roster.reading import MAX_CELL, MAX_NAME, read_sheet
from roulette.roster.sheets import MAX_BYTES, sheets_of
from roulette.roster.students import MAX_STUDENTS
from tests.roster.samples import CANVAS, CLASSROOM, MOODLE, crowd, names, reading, roster_of
from tests.wheel_tests.reading.test_workbooks import rewritten, workbook

ADA, ALAN = "Ada Lovelace", "Alan Turing"


def test_canvas_keeps_its_student_columns_and_no_assignment():
    roster, account = reading(CANVAS.read_bytes())
    assert roster.headings == ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
    assert [student.cells for student in roster.students] == [
        ("Lovelace, Ada", "1001", "007123", "alovelace", "Stats 101"),
        ("Smith, John", "1002", "007124", "jsmith", "Stats 101"),
        ("Smith, John", "1003", "007125", "jsmith2", "Stats 101"),
        ("Müller, Zoë", "1004", "000042", "zmueller", "Stats 102"),
    ]
    assert account[1:] == [
        "Not kept: 'Quiz 1 (4411)' and 'Current Score'.",
        "Skipped line 2 ('Manual Posting'), line 3 ('Points Possible') and line 8 ('Student, Test').",
    ]


def test_moodle_and_google_classroom():
    moodle, classroom = read_roster(MOODLE), read_roster(CLASSROOM)
    assert moodle.headings == (
        "First name",
        "Last name",
        "ID number",
        "Institution",
        "Department",
        "Email address",
    )
    assert names(moodle) == [ADA, "Zoë Müller", "Sean O'Neil", "José de la Cruz"]
    assert [student.ids for student in moodle.students[1:3]] == [
        ("000042", "zoe@example.org"),
        ("sean@example.org",),
    ]
    assert classroom.students[0] == (ADA, ("ada@example.org",), ("Lovelace", "Ada", "ada@example.org"))
    assert len(classroom.students) == 3


@pytest.mark.parametrize("path", [CANVAS, MOODLE, CLASSROOM], ids=lambda path: path.stem)
def test_a_file_reads_the_same_however_it_was_saved(path):
    expected, luck = read_roster(path).students, random.Random(1)
    header, *body = csv.reader(io.StringIO(path.read_text("utf-8")))
    for attempt in range(40):
        rows = [[luck.choice([str, str.upper, str.lower])(cell) for cell in header], *body]
        for _ in range(luck.randrange(3)):
            rows.insert(luck.randrange(len(rows) + 1), luck.choice([[], [""] * len(header)]))
        rows = luck.choice([[], [["Statistics, autumn"], []], [["Name:", "Ms Noether"]]]) + rows
        rows += luck.choice([[], [["Total: 4 students"]], [header]])
        text = io.StringIO()
        dialect = {"delimiter": luck.choice(",;\t|"), "lineterminator": luck.choice(["\n", "\r\n", "\r"])}
        csv.writer(text, quoting=luck.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]), **dialect).writerows(rows)
        content = text.getvalue().encode(luck.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
        assert roster_of(workbook(Marks=rows) if attempt < 2 else content).students == expected, content


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{ADA}\n\n  {ALAN}  \n", [ADA, ALAN]),
        (ADA, [ADA]),
        ("Lovelace, Ada", ["Lovelace, Ada"]),
        ("Lovelace, Ada\nKing, Jr., Martin\nSukarno", ["Lovelace, Ada", "King, Jr., Martin", "Sukarno"]),
        ('Name\n"Lovelace, Ada"\n"Turing, Alan"', ["Lovelace, Ada", "Turing, Alan"]),
        ("Last, First\nLovelace, Ada\nTuring, Alan", [ADA, ALAN]),
        ("Student\nPoints Possible\nLovelace, Ada\nStudent, Test", ["Lovelace, Ada"]),
        (f"Period 3\n1. {ADA}\n2. {ALAN}\n```", [ADA, ALAN]),
        (f"Year 10 Maths\n- {ADA}\n- Peyton List", [ADA, "Peyton List"]),
        (f"1\t{ADA}\n2\t{ALAN}", [ADA, ALAN]),
        (f"1)\t{ADA}\n2)\t{ALAN}", [ADA, ALAN]),
        (f"•\t{ADA}\n•\t{ALAN}", [ADA, ALAN]),
        (f"{ADA}\u2028{ALAN}\vBo Li", [ADA, ALAN, "Bo Li"]),
        ("Ada\nAdi\nAlan", ["Ada", "Adi", "Alan"]),
        ("ADI,SOYADI\nAda,Lovelace", [ADA]),
        (f"{ADA}\n{ALAN}\nNome\nJohn Smith 2", [ADA, ALAN, "Nome", "John Smith 2"]),
        ("\n".join(f"Student {n}" for n in range(1, 6)), [f"Student {n}" for n in range(1, 6)]),
        ("王芳\nمحمد\n<i>Bo</i>", ["王芳", "محمد", "<i>Bo</i>"]),
    ],
)
def test_pasted_names(text, expected):
    roster = roster_of(text)
    assert names(roster) == expected
    assert not any(student.ids for student in roster.students)


@pytest.mark.parametrize(
    "text",
    [
        f"{ADA}\t007123\n{ALAN}\t104400",
        f"007123,{ADA}\n104400,{ALAN}",
        f"{ADA}, 007123\n{ALAN}, 104400",
        f"{ADA} (007123)\n104400 - {ALAN}",
        f"Name   ID\n{ADA}   007123\n{ALAN}   104400",
        f"| Name | ID |\n|---|---|\n| {ADA} | 007123 |\n| {ALAN} | 104400 |",
        f"Name,ID\n{ADA},'007123\n{ALAN},104400.0",
        f'Name,ID\n{ADA},"=""007123"""\n{ALAN},104400',
        f"Student,Name,Born,Phone\n007123,{ADA},2009-12-10,5550001\n104400,{ALAN},2009-06-23,5550002",
        "Name;Vorname;Matrikelnummer;Note\nLovelace;Ada;007123;1,3\nTuring;Alan;104400;2,0",
        "Prénom;Nom;Numéro d’identification\nAda;Lovelace;007123\nAlan;Turing;104400",
        "Nombre,Apellido(s),Número de ID\nAda,Lovelace,007123\nAlan,Turing,104400",
        "Имя,Фамилия,Индивидуальный номер\nAda,Lovelace,007123\nAlan,Turing,104400",
        "Apellido,Nombre,ID,Tarea\nPuntos,,,10\nLovelace,Ada,007123,9\nTuring,Alan,104400,8",
        f"Name,First name,ID\n{ADA},Ada,007123\n{ALAN},Alan,104400",
        f"Name,ID,Section\n{ADA},007123,A\n{ALAN},104400,A\n{ADA},007123,B",
    ],
)
def test_names_with_ids(text):
    assert [student[:2] for student in roster_of(text).students] == [(ADA, ("007123",)), (ALAN, ("104400",))]


def test_one_row_of_a_spreadsheet_is_one_student():
    (sheet,) = sheets_of(b"Ada\tLovelace\t007123\tHill School\tMaths\tada@example.org")
    (student,) = read_sheet(sheet, find_layout(sheet)).roster.students
    assert student[:2] == (ADA, ("007123", "ada@example.org"))


def test_a_workbook_gives_ids_as_its_cells_show_them():
    book = openpyxl.Workbook()
    book.active.append(["Name", "ID"])
    shown = {"000000": "007123", "General": "7124", '"S"00\\-000': "S07-125", "0.00": "7126"}
    for number, code in enumerate(shown, start=7123):
        book.active.append([f"Ada {chr(number - 7058)}", number])
        book.active.cell(book.active.max_row, 2).number_format = code
    book.create_sheet("Notes").append(["Remember the dice"])
    book.save(saved := io.BytesIO())
    assert [student.ids[0] for student in roster_of(saved.getvalue()).students] == list(shown.values())


TWO_SHEETS = workbook(Monday=[["Name"], [ADA]], Tuesday=[["Name"], [ALAN]])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            "Ada\tLovelace\nAlan\tTuring",
            "No heading says what is in column 1 and column 2. Head the columns “Name”",
        ),
        (f"Jina,Namba\n{ADA},007123\n{ALAN},104400", "No heading says what is in 'Jina'"),
        (f"Name,Student name\n{ADA},Bo\n{ALAN},Cy", "could be in 'Name' and 'Student name'"),
        ("Vorname,Fam.\nAda,Lovelace\nAlan,Turing", "rest of each name could be in 'Fam.'"),
        (f"Name,Tel\n{ADA},5550001\n{ALAN},5550002", "could be ids in 'Tel'"),
        (f"{ADA}\t87\n{ALAN}\t92", "could be ids in column 2"),
        (TWO_SHEETS, "sheets 'Monday' and 'Tuesday'"),
        (f"{ADA}\n{ALAN}\nlovelace, ada", "both line 1 and line 3, and no id tells them apart"),
        (f"Name,ID\n{ADA},7\n{ALAN},7", r"id 7 is on both line 2 \(Ada Lovelace\) and line 3"),
        ("Name,ID\nLovelace, Ada,007123", "line 2. It has more cells"),
        (f"Name,ID\n{ADA},1.23457E+11", "line 2. A spreadsheet has rounded"),
        (f"Name,ID\n{ADA},=A1", "line 2. A spreadsheet would take '=A1' for a formula"),
        (f'Name,ID\n"{ADA},1\n{ALAN},2', "Line 2 has a quotation mark"),
        (f"{ADA}, {ALAN}, Grace Hopper", "several names on one line"),
        (f"{ADA}, {ALAN}, Grace Hopper,\nBo Li, Cy Wu", "several names on one line"),
        (f"{ADA} <ada@example.org>, {ALAN} <alan@example.org>", "several names on one line"),
        ("ada@example.org; alan@example.org", "several names on one line"),
        ("17\n0\n32\n5", "names|ids"),
        ("Name,ID\n", "no names"),
        (" \n", "no names"),
        ('{"name": "Ada"}', "not a list of names"),
        ("%PDF-1.7", "not a list of names"),
        (b"\x89PNG\0\0", "not a text file"),
        (TWO_SHEETS[:900], "damaged"),
    ],
    ids=lambda given: given[:30] if isinstance(given, str) else "file",
)
def test_what_is_doubtful_or_bad_is_refused_with_its_cause(content, cause):
    with pytest.raises(RouletteError, match=cause):
        roster_of(content)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "limit", "refusal"),
    [
        (crowd, MAX_STUDENTS, "at most 2,000 students"),
        (lambda size: "a" * size, MAX_NAME, "at most 100 characters"),
        (lambda size: f"Name,Section\n{ADA},{'a' * size}", MAX_CELL, "at most 1,000 characters"),
        (lambda size: "Name" + "\tx" * (size - 1) + f"\n{ADA}", 1000, "at most 1,000 columns"),
        (lambda size: f"{ADA}\n".ljust(size), MAX_BYTES, "limit is 5 MB"),
    ],
)
def test_limits(make, limit, refusal):
    assert roster_of(make(limit)).students
    with pytest.raises(RouletteError, match=refusal):
        roster_of(make(limit + 1))


def test_damage_anywhere_gives_a_roster_or_a_refusal():
    luck, refusals = random.Random(1), 0
    book = workbook(A=[["Name", "ID"], [ADA, 7123]])

    def damaged(data):
        at = luck.randrange(len(data))
        return data[:at] + bytes([luck.choice(b'09A<>",;\t\n\xff')]) + data[at + luck.randrange(60) :]

    contents = [damaged(path.read_bytes()) for path in (CANVAS, MOODLE, CLASSROOM) * 80]
    for content in contents + [rewritten(book, part, damaged) for part in ("styles.xml", "sheet1.xml") * 15]:
        try:
            assert roster_of(content).students
        except RouletteError:
            refusals += 1
    assert 20 < refusals < 250


def test_a_typed_name_or_id_finds_its_students():
    roster = read_roster(CANVAS)
    ada, john, other_john, zoe = roster.students
    for typed in ("ada lovelace", "Lovelace Ada", " 007123 ", "7123", "ALOVELACE"):
        assert roster.matching(typed) == [ada]
    assert roster.matching("John Smith") == [john, other_john]
    assert roster.matching("Ada") == roster.matching("") == roster.matching("0") == []
    assert [roster.label(each) for each in (john, zoe)] == ["Smith, John (1002)", "Müller, Zoë"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Nom;Prénom;Classe\nDUPONT;Léa;2A\nMARTIN;Noé;2A", "Léa DUPONT"),
        (
            "Nom de l’élève;Prénom de l’élève;INE\nDUPONT;Léa;123456789AB\nMARTIN;Noé;123456780AB",
            "Léa DUPONT",
        ),
        ("Liste des élèves\nDUPONT Léa\nMARTIN Noé", "DUPONT Léa"),
        ("Apellidos;Nombre\nGarcía López;Ana\nPérez Ruiz;Luis\nPromedio;", "Ana García López"),
        ("Primer apellido;Segundo apellido;Nombre\nGarcía;López;Ana\nGarcía;Ruiz;Ana", "Ana García López"),
        ("Apellidos, Nombre;Curso\nGarcía López, Ana;1A\nPérez Ruiz, Luis;1A", "García López, Ana"),
        ("Nia\nIne", "Nia"),
    ],
)
def test_french_and_spanish_headings(text, first):
    students = reading(text.encode()).roster.students
    assert (students[0].name, len(students)) == (first, 2)
