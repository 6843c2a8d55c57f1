"""The editor on the console, and what a class gets of it."""

import pytest

from roulette.classroom.coursework import Coursework
from roulette.classroom.editor.editing import MAX_TYPED
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.marks.markbook import Markbook
from roulette.lessons.drafts.parts import PART_KINDS
from tests.classroom.editor.teacher import NAME, Teacher
from tests.classroom.pupils import Handset, class_of
from tests.classroom.screens import contents, open_page, wording
from tests.text.pseudo import english_words
from tests.wording_check import casino_words


class AnsweredClass:
    """Two students have answered the open question, "heads", and the teacher has pressed Edit."""

    def __init__(self, folder):
        self.room, self.seats = class_of(folder, 2)
        self.teacher = teacher = Teacher.with_coins(folder)
        self.phones = [Handset(folder, f"device {number}") for number in range(2)]
        teacher.press("Lead from the front", "Ask the class")
        for phone, entry in zip(self.phones, ("0.25", "0.5"), strict=True):
            assert phone.look().send("reply", answer=entry) == ""
        teacher.press("Lessons", "Edit")

    @property
    def key(self):
        self.teacher.page.library.follow_saves(self.room, FrontOfClass(self.room).lessons_in_use())
        return Coursework(self.room).lesson(NAME).key

    def marks(self):
        key, lesson = self.key, Coursework(self.room).lesson(NAME)
        attempts = Coursework(self.room).attempts(lesson)
        return [
            {
                key.counts_for(key.question(id_)): key.question(id_).assess(own).solved
                for id_, own in seat.items()
            }
            for seat in map(attempts.get, self.seats)
        ]


def test_typing_reaches_no_class_until_the_teacher_updates_it(tmp_path):
    scene = AnsweredClass(tmp_path)
    teacher, before, revision = scene.teacher, scene.key, scene.room.record.revision
    projector = open_page(tmp_path, "projector")
    for typed in ("", "1", "1/", "1/2"):
        teacher.type("heads", "answer", typed)
        assert scene.key == before
    teacher.add("written", question="Half a quest")
    assert scene.room.record.revision == revision
    assert "Half a quest" not in " ".join(map(contents, (projector, *scene.phones)))
    assert "does not have these changes" in teacher.panes.html
    assert scene.marks() == [{"heads": True}, {"heads": False}]
    teacher.send("update")
    assert scene.marks() == [{"heads": False}, {"heads": True}] and scene.key.retired == ()


def test_an_unfinished_question_stays_as_the_class_had_it(tmp_path):
    scene = AnsweredClass(tmp_path)
    teacher, before = scene.teacher, scene.key
    teacher.type("heads", "answer", "1/(")
    teacher.type("", "title", " ")
    teacher.add("choice", question="No options yet")
    assert (
        teacher.panes.html.count('class="r-unfinished"') == 2
        and "Give the lesson a title" in teacher.panes.html
    )
    assert teacher.send("done") == "" and "2 parts are unfinished" in wording(teacher.page)
    assert scene.key == before and FrontOfClass(scene.room).open.question.id == "heads"
    assert Teacher(tmp_path / "colleague").drop(teacher.download("Download")[1]) == ""


@pytest.mark.parametrize(("away", "back"), [("hide", "show"), ("delete", "undo")])
def test_a_question_that_is_taken_away_and_brought_back_has_its_answers(tmp_path, away, back):
    scene = AnsweredClass(tmp_path)
    for move, asked in ((away, ["likelier"]), (back, ["heads", "likelier"])):
        assert scene.teacher.send(move, "heads") == scene.teacher.send("update") == ""
        assert [question.id for question in scene.key.current_questions] == asked
        assert scene.marks() == [{"heads": True}, {"heads": False}]


@pytest.mark.slow
def test_a_lesson_that_was_put_away_is_remarked_only_on_request_and_outlives_its_deletion(tmp_path):
    scene = AnsweredClass(tmp_path)
    teacher = scene.teacher
    FrontOfClass(scene.room).put_away()
    teacher.type("heads", "answer", "1/2")
    teacher.send("done")
    assert scene.marks() == [{"heads": True}, {"heads": False}]
    teacher.press("Update the class", "Lead from the front", "Lessons", "Delete the lesson", "Delete it")
    assert teacher.own.all() == [] and not FrontOfClass(scene.room).in_use
    assert scene.marks() == [{"heads": False}, {"heads": True}] and Markbook(scene.room).assignments()


def test_two_consoles_keep_each_others_changes_and_ask_about_a_clash(tmp_path):
    first, second = Teacher.with_coins(tmp_path), Teacher(tmp_path)
    first.press("Edit")
    second.press("Coins (yours)", "Edit")
    first.type("heads", "hint", "Multiply.")
    second.type("heads", "working", "Halve a half.")
    for choice, hint in (("keep theirs", "Multiply."), ("keep mine", "Count.")):
        second.send("type", "heads", "Count.", field="hint", seen=[""])
        assert second.reply["clashed"] and "Multiply." in second.panes.html
        assert "Choose which to keep" in second.send("done")
        second.send(choice, "heads", field="hint")
        assert [first.draft.parts[1].typed(name) for name in ("hint", "working")] == [hint, "Halve a half."]
    first.send("done")
    first.press("Delete the lesson", "Delete it")
    assert second.panes is None and "has been removed" in wording(second.page)


@pytest.mark.slow
def test_moves_and_a_large_deletion_are_undone_one_by_one(tmp_path):
    teacher = Teacher.with_coins(tmp_path)
    teacher.press("Edit")
    for move, order in (
        (("down", "intro"), "heads intro likelier end"),
        (("after", "heads", "likelier"), "intro likelier heads end"),
        (("before", "end", "intro"), "end intro likelier heads"),
        (("up", "end"), "end intro likelier heads"),
        (("undo",), "intro likelier heads end"),
    ):
        assert teacher.send(*move) == ""
        assert [part.id for part in teacher.draft.parts] == order.split()
    teacher.type("intro", "text", long := "A long paragraph, typed with care.")
    teacher.type("intro", "text", "x")
    teacher.send("undo")
    assert teacher.draft.parts[0].typed("text") == long and teacher.selected == "intro"


@pytest.mark.slow
def test_a_key_is_read_back_before_the_question_is_typed(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.press("New lesson")
    assert teacher.draft.parts == ()
    teacher.add("number", answer="1-(37/38)^10")
    assert f"It comes to {1 - (37 / 38) ** 10:.4f}" in teacher.panes.html


@pytest.mark.slow
def test_a_picture_is_previewed_and_text_stays_text(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.press("New lesson")
    part = teacher.add("prose")
    assert "must be a PNG" in teacher.send("picture", part, "a.svg", b"<svg/>", field="text")
    teacher.send("picture", part, "my coin.gif", b"GIF89a" + bytes(9000), field="text")
    teacher.type(part, "text", f"</textarea><script>x</script>\n\n{teacher.reply['insert']}")
    teacher.type("", "title", "<script>\ud800")
    shown = contents(teacher.page)
    assert (
        shown.count("data:image/gif;base64") == 2
        and "my coin" in shown
        and "<script>" not in teacher.panes.html
    )


@pytest.mark.slow
def test_bad_requests_are_refused_and_change_nothing(tmp_path):
    teacher = Teacher.with_coins(tmp_path)
    teacher.press("Edit")
    before = teacher.draft
    for request in (
        ("hide", "gone"),
        ("kind", "", "essay"),
        ("take",),
        ("after", "heads"),
        ("picture",),
        ("redo",),
    ):
        assert teacher.send(*request)
    assert teacher.send("type", "heads", "x", field="colour") and teacher.type(
        "intro", "text", "x" * (MAX_TYPED + 1)
    )
    assert teacher.draft == before
    assert teacher.type("intro", "text", "x" * MAX_TYPED) == "" and "Keep “Text” to" in teacher.panes.html


@pytest.mark.slow
def test_a_prepared_question_is_asked_with_one_click(tmp_path):
    room, _ = class_of(tmp_path, 1)
    teacher = Teacher.with_coins(tmp_path)
    teacher.press("Edit")
    teacher.add("quick", question="Three heads?", answer="(1/2)^3")
    teacher.send("done")
    teacher.press("Quick question")
    assert "Three heads?" in wording(teacher.page) and "1/2" not in wording(teacher.page)
    teacher.press("Ask")
    assert FrontOfClass(room).open.question.judge("0.125").right


@pytest.mark.slow
def test_the_form_offers_only_what_can_work_and_warns_of_a_formula_in_a_question(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.press("New lesson")
    assert "More practice" not in teacher.panes.html
    part = teacher.add("choice", question="Is $1 or $2 the better price?")
    assert "shown as typed" not in teacher.panes.html
    teacher.type(part, "question", "Is $\\frac{1}{2}$ likely?")
    assert "shown as typed" in teacher.panes.html


@pytest.mark.slow
def test_a_sitting_is_led_from_its_start_even_before_the_editor_is_done(tmp_path):
    room, _ = class_of(tmp_path, 0)
    teacher = Teacher.with_coins(tmp_path)
    teacher.press("Edit")
    teacher.send("select", "heads")
    teacher.add("prose", text="# Sitting 2: Comparing")  # a heading alone has no slide
    later = Teacher(tmp_path)
    later.press("Coins (yours)")
    assert "about 4 minutes" in wording(later.page)
    later.press("Sitting 2: Comparing")
    assert FrontOfClass(room).slide.id == "likelier"
    later.press("Lessons", "Sitting 1: Coins")
    assert FrontOfClass(room).place == 0


def add_one_of_each_kind(teacher):
    """Yields with each form, and with each list to choose from."""
    teacher.press("New lesson")
    for kind in PART_KINDS:
        teacher.send("add")
        yield
        teacher.send("kind", value=kind)
        if name := {"bank": "long-run/expected-count", "explorer": "long run"}.get(kind):
            assert teacher.send("look", value=name) == ""
            yield
            assert teacher.send("take") == ""
        assert teacher.draft.parts[-1].kind == kind
        yield


@pytest.mark.slow
def test_every_form_is_neutral(tmp_path):
    teacher = Teacher(tmp_path, neutral=True)
    for _ in add_one_of_each_kind(teacher):
        assert casino_words(wording(teacher.page)) == []


@pytest.mark.slow
def test_no_text_of_a_form_bypasses_the_catalogue(tmp_path, pseudo_locale):
    room, _ = class_of(tmp_path, 0)
    teacher = Teacher(tmp_path)
    for _ in add_one_of_each_kind(teacher):
        assert english_words(wording(teacher.page), "http", "host", "(10,3)", room.record.code) == []


@pytest.mark.slow
def test_the_bank_is_searched_and_gives_each_part_once(tmp_path):
    teacher, name = Teacher(tmp_path), "long-run/expected-count"
    teacher.press("New lesson")
    teacher.send("kind", value="bank")
    teacher.send("lesson", value="2")
    assert "Lesson 2:" in teacher.panes.html and "Lesson 1:" not in teacher.panes.html
    teacher.send("search", value="no such words")
    assert "Nothing has those words" in teacher.panes.html

    def take():
        teacher.send("kind", value="bank")
        teacher.send("look", value=name)
        return teacher.send("take")

    assert (take(), take()) == ("", "The lesson has that question already.")
    teacher.type(teacher.selected, "part", "a")
    assert take() == "" and [part.typed("part") for part in teacher.draft.parts] == ["a", "b"]
