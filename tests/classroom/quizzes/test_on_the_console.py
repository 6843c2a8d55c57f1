from roulette import Rules
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.quizzes import Quizzes, marking
from roulette.lessons.carriers.widget import BlockWidget
from roulette.lessons.paper.unit_test import exam_generators
from tests.classroom.pupils import launch
from tests.classroom.quizzes.sitting_class import SECRETS, block_of
from tests.classroom.screens import contents, control, open_page, press, tree, wording


def sheet_of(console):
    press(console, "Mark the quiz")
    return [each for each in tree(console) if isinstance(each, BlockWidget)][-1]


def test_a_teacher_picks_questions_with_a_preview_or_takes_the_test(scene):
    console = open_page(scene.folder, "teacher")
    press(console, "Quick question", "Quizzes", "Open as a quiz")
    assert console.alert.text == "Choose at least one question."
    console.alert.text = ""
    control(console, "A probability, and an expected frequency (2 marks)").value = True
    assert "What is the" in wording(console) and "Answer:" not in contents(console)
    control(console, "Show the answers").value = True
    assert "Answer:" in wording(console)
    press(console, "Keep for later", "Take the end-of-unit test", "Open as a quiz")
    _, kept, test = Quizzes(scene.room).all()
    assert (kept.title, kept.is_open, kept.out_of) == ("Quiz 1", False, 2)
    assert [each.source for each in test.questions] == [
        g.name for gs in exam_generators().values() for g in gs
    ]
    assert Quizzes(scene.room).at_front().title == "End-of-unit test"


def test_the_front_shows_progress_with_no_name_or_answer_until_an_activity_takes_its_place(scene):
    Markbook(scene.room).give_real_name(scene.seats[0], "Ada Lovelace")
    scene.answer(0, {"2b": "My own words."}).hand_in()
    scene.answer(1, {})
    console, projector = open_page(scene.folder, "teacher"), open_page(scene.folder, "projector")
    assert "1 of 3 have handed in" in wording(projector) and "Close the quiz" not in contents(projector)
    press(console, "Close the quiz")
    assert "1 student has not handed in" in wording(console)
    press(console, "Yes, close it", "Release the feedback")
    assert "1 student has not sat it" in wording(console) and "1 student has no mark yet" in wording(console)
    press(console, "Yes, release it")
    assert "The feedback is on your phone" in wording(projector)
    for private in ("Ada", "Student 0", "own words", *SECRETS):
        assert private not in wording(projector) + wording(console)
    press(console, "Reopen for absentees")
    launch(OneWheel, scene.room, Rules.load("american"))
    assert "Friday" not in wording(projector) and "Close the quiz" in wording(console)


def test_the_teacher_scores_comments_overrules_and_lets_back_in(scene):
    Markbook(scene.room).give_real_name(scene.seats[0], "Ada <Lovelace>")
    scene.answer(0, {"1a": "0.9", "2b": "<b>My own words."}).hand_in()
    console = open_page(scene.folder, "teacher")
    sheet = sheet_of(console)
    overview = block_of(sheet, "overview")
    writing, number = (block_of(sheet, f"{scene.id} {scene.seats[0]} {label}") for label in ("2b", "1a"))
    assert "1 student has no mark yet" in overview.text
    assert not any(private in contents(console) for private in ("Ada", "own words", "MODEL"))
    overview.press("2b. A coin")
    assert "MODEL" in writing.text and "<b>My own words." in writing.text
    writing.fill("Comment", "Why, though?")
    writing.press("1.5")
    block_of(sheet, "heading").press("Back to the overview")
    control(console, "Show real names").value = True
    overview.press("Ada <Lovelace>")
    assert f"7 of {scene.tickets()} tickets" in number.text
    assert "Your mark, in place of 0" in number.press("1")
    assert scene.scores[0] == 2.5
    number.press("Undo")
    assert scene.scores[0] == 1.5

    block_of(sheet, "heading").press("Let back in")
    scene.answer(0, {"2b": "Other words."}).hand_in()
    writing.press("3")  # on a page that has yet to show them
    assert "just changed that answer" in console.alert.text
    assert "no longer counts. It was: <b>My own words. 1.5 out of 3 Why, though?" in writing.text
    assert scene.scores[0] is None


def test_more_to_score_turns_to_the_next_page_with_unscored_writing(scene, monkeypatch):
    monkeypatch.setattr(marking, "PAGE_OF_ANSWERS", 1)
    for student, entry in enumerate(("First.", "", "Third.")):
        scene.answer(student, {"2b": entry}).hand_in()
    sheet = sheet_of(open_page(scene.folder, "teacher"))
    block_of(sheet, "overview").press("2b. A coin")
    assert "3 to 3 of 3" in block_of(sheet, "heading").press("More to score")
    assert "Third." in sheet.html and "First." not in sheet.html


def test_without_real_names_the_overview_is_not_in_their_order(scene):
    for seat, name in zip(scene.seats, ("Zoë", "Ada"), strict=False):
        Markbook(scene.room).give_real_name(seat, name)
    text = block_of(sheet_of(open_page(scene.folder, "teacher")), "overview").text
    assert text.index("Student 0") < text.index("Student 1")


def test_nicknames_are_in_alphabetical_order_whatever_their_capitals_and_numbers(scene):
    for nickname in ("Student 10", "ant"):
        scene.room.join(f"device of {nickname}", nickname)
    text = block_of(sheet_of(open_page(scene.folder, "teacher")), "overview").text
    assert text.index("ant Did") < text.index("Student 2") < text.index("Student 10")
