from roulette.classroom.pages.form import set_options
from roulette.ui import kit
from tests.classroom.pupils import class_of, school_in
from tests.classroom.screens import control, open_page


def test_new_options_cause_a_reaction_only_if_the_choice_changes():
    seen = []
    menu = kit.menu("Student", [("Ada", 1), ("Bo", 2)], 2, lambda: seen.append(menu.value))
    set_options(menu, [("Al", 3), ("Ada", 1), ("Bo", 2)])
    assert (menu.label, seen) == ("Bo", [])
    set_options(menu, [("Al", 3), ("Ada", 1)], default=1)
    assert (menu.label, seen) == ("Ada", [1])
    menu.index = 0
    assert seen == [1, 3]


def test_a_half_typed_class_name_outlasts_a_students_arrival(tmp_path):
    school = school_in(tmp_path)
    school.rename(class_of(tmp_path, 1)[0].id, "Period 1")
    room = school.new_class()
    console = open_page(tmp_path, "teacher")
    console.turn_to("Classes")
    control(console, "Name").value = "Peri"
    room.join("a phone")
    console.look()
    assert "1 student" in control(console, "Class").label
    assert control(console, "Name").value == "Peri"
