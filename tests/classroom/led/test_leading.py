"""A led lesson through the console, a projector and phones, with no browser."""

import json
import re
from pathlib import Path

import ipywidgets
import pytest

from roulette import Rules
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.coursework import QUICK, Coursework
from roulette.classroom.led.demo import answer_as_demo_students
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.slides import slides_of
from roulette.classroom.library import LessonLibrary
from roulette.classroom.phone.sync import PhoneSync
from roulette.errors import RouletteError
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.questions.attempts import Attempts
from roulette.settings import Settings
from roulette.store.database import Database
from roulette.text.messages import catalogued
from roulette.text.words import Words
from roulette.ui.kit.download import Download
from tests.classroom.dice import CELLS, LedClass, ask_quickly, dice_lesson, squeezed, write_notebook
from tests.classroom.pupils import Handset, launch, school_in
from tests.classroom.screens import contents, control, open_page, tree, wording
from tests.lessons.driving import Shown
from tests.text.pseudo import english_words
from tests.wording_check import casino_words


def on_slide(page):
    """The block that a page's blackboard shows."""
    page.look()
    (widget,) = (part for part in tree(page) if hasattr(part, "html"))
    found = re.search('data-block="(.*?)"', widget.html)
    return Shown(found and found[1], lambda: widget.html, widget._act)


def named_lesson(folder, path):
    library = LessonLibrary(Database(folder), Settings())
    library.start(str(path))
    return library.named


def all_that_is_open():
    return str([widget.get_state() for widget in ipywidgets.widgets.widget._instances.values()])


@pytest.fixture
def dice(tmp_path):
    return dice_lesson(tmp_path)


@pytest.fixture
def scene(tmp_path, dice):
    return LedClass(tmp_path, dice)


def test_two_rounds_stand_side_by_side_and_the_truth_waits_for_the_reveal(scene):
    scene.press("Next", "Next", "Ask the class")
    scene.answer("1/3", "rude = 33.3%")
    assert "2 of 3 have answered" in wording(scene.teacher) and "1/3" not in contents(scene.projector)
    scene.press("Close the question", "Show the spread")
    assert "1/3 ≈ 0.3333 You have added. 2 (100%)" in squeezed(scene.projector)
    control(scene.teacher, "Label the slips").value = False
    assert "You have added" not in contents(scene.projector)
    scene.press("Ask again")
    scene.answer("0.0278", "1/3", "0.0278")
    scene.press("Close the question", "Show the spread")
    shown = squeezed(scene.projector)
    assert "First answers (2) After discussion (3)" in shown
    assert "0.0278 0 (0%) 2 (67%) 1/3 ≈ 0.3333 2 (100%) 1 (33%)" in shown
    assert not re.search("1/36|Multiply|[Rr]ight\\b", scene.public())
    assert not re.search("rude|Student", contents(scene.projector))
    scene.press("Reveal the answer")
    for page in (scene.projector, *scene.phones):
        assert "Multiply them. Answer: 1/36" in wording(page)
    assert "You were right" in scene.phones[0].wording and "You have added." in scene.phones[1].wording
    lesson = Coursework(scene.room).lesson("title: Dice")
    question = lesson.key.questions[1]
    attempts = [Coursework(scene.room).attempts_of(lesson, seat)[question.id] for seat in scene.seats]
    assert attempts[0] == Attempts(("1/3", "0.0278"), shown=True, asked_again=True)
    standings = [question.assess(each).standing.value for each in attempts]
    assert standings == ["right later", "shown", "right first time"]


def test_a_projector_opened_by_the_code_keeps_no_room_for_the_private_view(scene, tmp_path, dice):
    page = open_page(tmp_path, "projector", class_id=scene.room.id, lesson=dice)
    (aside,) = (part for part in tree(page) if "r-led-aside" in part._dom_classes)
    assert "r-hidden" in aside._dom_classes


def test_no_open_widget_holds_an_answer_or_a_later_slide(scene):
    scene.press("Next", "Ask the class")
    scene.projector.look()
    everything = all_that_is_open()
    assert "Which is likelier?" in everything
    assert not re.search(
        "Count the ways|Multiply them|are .{1,4}independent|So seven wins|Two sixes", everything
    )
    assert not any(isinstance(widget, ipywidgets.Button) for widget in tree(scene.projector))


def test_an_answer_is_final_and_a_late_or_unreadable_one_is_refused(scene):
    scene.press("Next", "Next", "Ask the class")
    ann, bob, _ = (phone.look() for phone in scene.phones)
    assert "one number" in ann.send("reply", answer="no idea")
    twice = ann.move("reply", answer="0.5")
    assert ann.look(twice).refusal == ann.look(twice).refusal == ""
    assert "already in" in ann.send("reply", answer="0.6")
    late, later = bob.move("reply", answer="1"), bob.move("reply", answer="2")
    scene.press("Close the question")
    assert "Too late" in bob.look(late).refusal
    scene.press("Show the spread", "Ask again")
    assert "Too late" in bob.look(later).refusal
    assert [reply.entry for reply in FrontOfClass(scene.room).open.replies] == ["0.5"]


def test_a_question_stays_open_while_the_teacher_turns_back_and_a_prediction_is_settled_last(scene):
    scene.press("Next", "Ask the class", "Back")
    assert "Choose one" in scene.phones[0].look().send("reply")
    scene.answer("0", "1", "1")
    assert "Prediction 1 is open: 3 of 3" in wording(scene.projector)
    scene.press("Close the question", *["Next"] * 9, "Reveal the answer")
    assert "Seven ✓ Right 1 (33%) B Twelve 2 (67%) Seven. Count the ways." in squeezed(scene.projector)


def test_revealing_a_question_that_was_never_asked_is_confirmed_first(scene):
    scene.press("Next", "Reveal the answer")
    assert "Count the ways" not in scene.public()
    scene.press("Reveal it")
    assert "Count the ways" in wording(scene.projector)


def test_only_the_chosen_writing_reaches_the_projector_as_text_and_without_a_name(scene):
    scene.press("Next", "Next", "Next", "Ask the class")
    scene.answer("<b>No memory</b>", "Marmalade")
    assert "Marmalade" not in contents(scene.teacher)
    control(scene.teacher, "Private view").value = True
    assert "Marmalade" in contents(scene.teacher) and "Student 1" not in wording(scene.teacher)
    scene.press("Put on the projector")
    shown = contents(scene.projector)
    assert "&lt;b&gt;No memory" in shown and not re.search("Marmalade|Student 0|independent", shown)
    control(scene.teacher, "Show nicknames").value = True
    assert "Yet to answer: \u2068Student 2" in squeezed(scene.teacher)
    scene.room.remove(scene.seats[0])
    assert "No memory" not in contents(scene.projector)
    scene.press("Close the question", "Reveal the answer")
    assert "<em>independent</em>" in contents(scene.projector)


def test_the_projector_takes_four_answers_of_2000_characters_and_no_more(scene):
    seats = [*scene.seats, *(scene.room.join(f"device {n}", f"Student {n}").id for n in (3, 4))]
    scene.press("Next", "Next", "Next", "Ask the class")
    assert "Keep to 2,000" in scene.phones[0].look().send("reply", answer="z" * 2001)
    for seat, letter in zip(seats, "abcde", strict=True):
        FrontOfClass(scene.room).open.take(seat, letter * 2000)
    control(scene.teacher, "Private view").value = True
    scene.press(*["Put on the projector"] * 5)
    assert "holds 4 answers" in scene.teacher.alert.text
    assert [letter * 2000 in wording(scene.projector) for letter in "abcde"] == [True] * 4 + [False]


def test_phones_spin_and_the_projector_pools_their_results(scene):
    scene.press(*["Next"] * 4, "Ask the class")
    scene.answer("a seed of my own", "", "")
    assert "a seed of my own" not in FrontOfClass(scene.room).open.entries(1).values()
    said = [re.search(r"10 spins on red\s+([−+]?)\D(\d+)", phone.wording) for phone in scene.phones]
    nets = [int(found[2]) * (-1 if found[1] == "−" else 1) for found in said]
    assert f"{sum(net > 0 for net in nets)} of 3" in wording(scene.projector)
    ((finding, figure),) = on_slide(scene.projector).charts.items()
    assert sorted(figure["data"][0]["x"]) == sorted(nets) and f"{abs(max(nets))}." in finding
    scene.press("Close the question", "Reveal the answer")
    # −10/37, and scipy.stats.binom.sf(5, 10, 18/37)
    assert re.search(r"−\D0\.27 34\.4%", squeezed(scene.projector))


@pytest.mark.parametrize(
    ("measure", "exact"),
    [
        ("net", r"(−\D105\.26 .*){4}"),  # −2000/19
        pytest.param("wins", r"947\.[34].* 52\.6.* 631\.[56].* 947\.[34]", marks=pytest.mark.slow),
    ],
)
def test_four_number_lines_of_2000_spins_are_pooled_and_no_more(tmp_path, dice, measure, exact):
    def lesson_of(bets, spins):
        write_notebook(
            Path(dice.path), [CELLS[0], f"lesson.pool('Spin.', 'american', {bets}, {spins}, {measure!r})"]
        )
        return dice

    bets = ["red", "17", "dozen 1", "odd"]
    for too_many, refusal in (((bets, 2001), "at most 2,000"), (([*bets, "0"], 10), "from 1 to 4")):
        with pytest.raises(RouletteError, match=refusal):
            build_document(Path(lesson_of(*too_many).path))
    scene = LedClass(tmp_path, lesson_of(bets, 2000))
    scene.press("Ask the class")
    scene.answer("", "", "")
    assert scene.phones[0].wording.count("2,000 spins on") == 4
    scene.press("Close the question", "Reveal the answer")
    assert re.search(f"In theory.*{exact}", squeezed(scene.projector))


def test_a_quick_question_covers_a_lesson_or_an_activity_and_gives_it_back(scene):
    assert ask_quickly(scene, "A choice", "Tea?", "Yes\nNo") == ""
    scene.answer("1", "1", "0")
    scene.press("Close the question", "Show the spread")
    assert "Yes 1 (33%) B No 2 (67%)" in squeezed(scene.projector) and "Reveal" not in wording(scene.teacher)
    scene.press("Back to the lesson")
    assert "A die has six faces" in wording(scene.projector)

    launch(OneWheel, scene.room, Rules.load("american"))
    assert "Predict first" in scene.phones[0].wording
    assert ask_quickly(scene, "A number", "A half?", right="1/2") == ""
    scene.answer("50%")
    scene.press("Put the question away")
    assert "Predict first" in scene.phones[0].wording
    quick = Coursework(scene.room).lesson(QUICK)
    attempts = Coursework(scene.room).attempts_of(quick, scene.seats[0])
    marked = [question.assess(attempts[question.id]) for question in quick.key.questions]
    assert [(standing.value, verdicts[-1].answer) for standing, verdicts in marked] == [
        ("answered", "No"),
        ("right first time", "50%"),
    ]


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        (("A sentence", " "), "Type the question first"),
        (("A choice", "Tea?", "Yes\nYes"), "from 2 to 6 different options"),
        (("A number", "How many?", "", "lots"), "one number"),
    ],
)
def test_a_quick_question_that_cannot_be_asked_says_why(scene, typed, refusal):
    assert refusal in ask_quickly(scene, *typed)
    assert FrontOfClass(scene.room).quick is None


def test_new_pages_carry_on_and_a_broken_save_is_named_to_the_teacher_alone(tmp_path):
    path = write_notebook(tmp_path / "dice.ipynb")
    lesson = named_lesson(tmp_path, path)
    scene = LedClass(tmp_path, lesson)
    scene.press("Next", "Ask the class")
    scene.answer("1")
    assert "1 of 3 have answered" in wording(open_page(tmp_path, "teacher", lesson=lesson))
    assert "Twelve" in Handset(tmp_path).wording
    write_notebook(path, [*CELLS, "1 / 0"])
    scene.follow_saves()
    assert re.search("Cell 9 of dice.ipynb failed.* still has the last save", wording(scene.teacher))
    assert "Which is likelier?" in wording(scene.projector) and "dice.ipynb" not in contents(scene.projector)
    with pytest.raises(RouletteError, match=r"Cell 9 of dice\.ipynb failed"):
        named_lesson(tmp_path, path)


def test_a_new_run_that_does_not_name_the_notebook_asks_for_it(scene, tmp_path):
    LessonLibrary(Database(tmp_path), Settings()).start(None)
    assert "again with --lesson" in wording(open_page(tmp_path, "teacher"))
    assert "cannot be shown" in wording(open_page(tmp_path, "projector", class_id=scene.room.id))


def test_a_notebook_is_run_once_for_each_save_whatever_pages_are_opened(tmp_path):
    counting = [*CELLS, "with open('runs', 'a') as file:\n    _ = file.write('.')"]
    path = write_notebook(tmp_path / "dice.ipynb", counting)
    scene = LedClass(tmp_path, lesson := named_lesson(tmp_path, path))
    for runs in (".", ".."):
        scene.follow_saves(), scene.follow_saves()
        scene.press("Next", "Lead from the front")
        open_page(tmp_path, "teacher", lesson=lesson), open_page(tmp_path, "projector", lesson=lesson)
        assert (tmp_path / "runs").read_text() == runs
        write_notebook(path, [*counting, "# More" + runs])


def test_a_slide_has_its_cells_formulas_and_pasted_pictures_and_so_has_a_phone(tmp_path, dice):
    source = r"$x_1 * y_1 * z$ costs \$3 or \$5 ![a die](attachment:die.png)"
    cell = {"cell_type": "markdown", "source": source, "attachments": {"die.png": {"image/png": "AAAA"}}}
    Path(dice.path).write_text(json.dumps({"cells": [{"cell_type": "code", "source": CELLS[0]}, cell]}))
    scene = LedClass(tmp_path, dice)
    soup = on_slide(scene.projector).soup
    assert len(soup.select("math msub")) == 2 and "costs $3 or $5" in soup.get_text()
    assert soup.img["src"] == "data:image/png;base64,AAAA"
    assert "3 or" in scene.phones[0].wording


def test_prose_is_repeated_beside_a_question_unless_it_was_about_something_else(tmp_path, dice):
    cells = [
        CELLS[0],
        "# Play\n\nSpin it.",
        "lesson.explore('tally')",
        CELLS[3],
        "# A\n\nDone.\n# B\n\nA rule.",
    ]
    slides = slides_of(build_document(write_notebook(Path(dice.path), [*cells, CELLS[2], CELLS[4]]))).all
    lead_ins = [slide.lead_in and slide.lead_in.markdown for slide in slides]
    assert lead_ins == [None, "Spin it.", None, None, "A rule.", "A rule."]
    assert slides[1].caption == "Play · Count the reds"


def test_an_explorer_is_kept_as_it_was_left_and_only_the_block_on_the_slide_takes_actions(tmp_path, dice):
    write_notebook(Path(dice.path), [CELLS[0], "lesson.explore('tally')", CELLS[3]])
    scene = LedClass(tmp_path, dice)
    tally = on_slide(scene.projector)
    tally.press("Spin 10 times")
    scene.press("Next")
    question = FrontOfClass(scene.room).shown.question
    for slide_back in (False, True):
        scene.press(*["Back"] * slide_back)
        forged = Shown(question.id, lambda: "", on_slide(scene.projector)._act)
        forged.send("answer", answer="1/2"), forged.send("show")
        assert "Multiply" not in all_that_is_open()
    assert on_slide(scene.projector).figures["Spins"] == "10"


def test_a_teachers_own_widget_reaches_the_projector_only_on_its_slide(tmp_path, dice):
    cells = [
        CELLS[0] + "\nimport ipywidgets\nlater = ipywidgets.HTML('Damson')",
        CELLS[1],
        "slider = ipywidgets.IntSlider(description='Quince')\nslider",
        "slider.observe(lambda change: setattr(later, 'value', f'Damson {change.new}'), 'value')",
        CELLS[3],
        "later",
    ]
    write_notebook(Path(dice.path), cells)
    scene = LedClass(tmp_path, dice)
    scene.projector.look()
    assert not re.search("Quince|Damson", all_that_is_open())
    scene.press("Next")
    scene.projector.look()
    control(scene.projector, "Quince").value = 7
    assert not re.search("Damson|Two sixes", all_that_is_open())
    scene.press("Next", "Next")
    assert "Damson 7" in contents(scene.projector)


def test_a_cells_output_is_made_only_on_its_slide_and_the_teacher_is_told_of_any_left_out(tmp_path, dice):
    cells = [
        CELLS[0] + "\nfrom IPython.display import HTML, SVG, Image, Markdown\nimport pandas",
        "Image(data=b'GIF89a', format='gif')",
        "pandas.DataFrame({'<b>': ['Quince']})",
        "print('<i>Damson')",
        "display(Markdown('**Sloe**'), SVG('<svg></svg>'))",
        "Image(url='die.png')",
        "HTML('<script src=draw.js></script>')",
    ]
    write_notebook(Path(dice.path), cells)
    scene = LedClass(tmp_path, dice)
    assert "cells 6, 7 are left out" in wording(scene.teacher) and "left out" not in wording(scene.projector)
    assert not re.search("Quince|Damson", all_that_is_open())
    for shown in (
        "data:image/gif;base64,R0lGODlh",
        "<th>&lt;b&gt;",
        "&lt;i&gt;Damson",
        "<strong>Sloe",
        "svg+xml",
    ):
        assert shown in contents(scene.projector)
        scene.press("Next")


def test_the_tab_gives_each_worksheet_and_its_key(tmp_path, dice):
    teacher = open_page(tmp_path, "teacher", lesson=dice)

    def files():
        return [widget._make() for widget in tree(teacher) if isinstance(widget, Download)][:2]

    (sheet_name, sheet), (_, key) = files()
    assert sheet_name == "dice-worksheet.html" and b"Two sixes?" in sheet
    assert b"Multiply" in key and b"Multiply" not in sheet
    control(teacher, "2. Expected value").click()
    control(teacher, "Version").value = "7"
    assert [name for name, _ in files()] == [
        f"lesson-2-version-7-{end}.html" for end in ("worksheet", "answer-key")
    ]
    control(teacher, "End-of-unit test").click()
    (paper_name, _), (key_name, _) = files()
    assert "test" in paper_name and key_name.endswith("answer-key.html")


def test_demo_students_make_the_usual_slips_and_do_better_after_a_discussion(tmp_path, dice):
    def tick():
        PhoneSync(school_in(tmp_path), Words(), demo_students=90).step([])

    tick()
    scene = LedClass(tmp_path, dice)
    scene.press("Next", "Next", "Ask the class")
    tick()
    scene.press("Close the question", "Show the spread", "Ask again")
    tick()
    asking = FrontOfClass(scene.room).open
    first, second = ([asking.question.judge(entry) for entry in asking.entries(n).values()] for n in (1, 2))
    assert len(first) == len(second) == 90
    assert any(verdict.slip == "You have added." for verdict in first)
    assert 0 < sum(verdict.right for verdict in first) < sum(verdict.right for verdict in second) < 90


def every_step(scene):
    """Leads a whole lesson to demo students, and pauses at each thing that is shown."""
    words = scene.teacher.words
    scene.room.seat_demo_students(8)
    control(scene.teacher, words("Private view")).value = True
    steps = ("Ask the class", "Close the question", "Show the spread", "Ask again", "Close the question")
    for _ in control(scene.teacher, words("Slide")).options:
        yield
        for step in (*steps, "Reveal the answer"):
            answer_as_demo_students(scene.room, words)
            if any(getattr(w, "description", "") == words.of(catalogued(step)) for w in tree(scene.teacher)):
                scene.press(step)
                yield
        scene.press("Next")


@pytest.mark.slow
@pytest.mark.parametrize("number", [entry.number for entry in LESSONS])
def test_every_lesson_can_be_led_to_its_end_in_neutral(tmp_path, number):
    lesson = LessonLibrary(Database(tmp_path), Settings(neutral=True)).file(str(number))
    scene = LedClass(tmp_path, lesson, neutral=True)
    for _ in every_step(scene):
        for page in (scene.teacher, scene.projector, scene.phones[0]):
            assert casino_words(wording(page)) == []
    used = Coursework(scene.room).lesson(lesson.name)
    attempts = Coursework(scene.room).attempts(used).values()
    for question in used.key.questions:
        assert sum(bool(own.get(question.id, Attempts()).entries) for own in attempts) == 8


def test_no_text_of_a_led_lesson_bypasses_the_catalogue(tmp_path, pseudo_locale):
    greek = [CELLS[0].replace("Dice", "Δ"), "# Ω", "lesson.predict('λ', ['β', 'π'], 'β')", "lesson.review()"]
    greek += [
        "lesson.exercise('δ', 0.25)",
        "lesson.write('ε', 'ζ')",
        "lesson.pool('η', 'european', 'red', 5)",
    ]
    scene = LedClass(tmp_path, named_lesson(tmp_path, write_notebook(tmp_path / "ω.ipynb", greek)))
    ours = ("Student", "Demo", "http", "host", "ipynb", scene.room.record.code)
    for _ in every_step(scene):
        for page in (scene.teacher, scene.projector, scene.phones[0]):
            assert english_words(wording(page), *ours) == []
