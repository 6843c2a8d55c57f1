"""A teacher's own widgets: which are shown together, and what a browser is sent of them."""

import json

import comm
import ipywidgets as widgets
import pytest

from roulette.lessons.blocks.output import LiveWidget
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.notebooks.own_widgets import OwnWidgets, widgets_page
from tests.lessons.reading import write_notebook

START = 'from ipywidgets import *\nfrom roulette.lessons import Lesson\nlesson = Lesson(title="Dice")'


class Browser(list):
    """Every message that it has been sent, as JSON."""

    def has(self, text):
        """In a message, or among the open widgets, whose states a page can ask for."""
        return text in " ".join(self) + str(widgets.Widget.get_manager_state())


@pytest.fixture
def browser(monkeypatch):
    sent, opened = Browser(), set()

    class Channel(comm.DummyComm):
        def publish_msg(self, msg_type, data=None, **_):
            sent.append(text := json.dumps(data))
            opened.add(self.comm_id)
            assert all(part[:32] in opened for part in text.split('"IPY_MODEL_')[1:]), "a part came too late"

    widgets.Widget.close_all()
    monkeypatch.setattr(comm, "create_comm", Channel)
    return sent


@pytest.fixture
def notebook(tmp_path):
    return lambda *cells: write_notebook(tmp_path / "my.ipynb", START, *cells)


def cell(own, number):
    return own.of(LiveWidget(cells=(number,)))


def test_a_widget_is_sent_only_with_its_block(browser, notebook):
    own = OwnWidgets(notebook('later = Label("Later")\nVBox([Label("First")])', "later"))
    assert not browser
    cell(own, 2)
    assert browser.has("First") and not browser.has("Later")
    cell(own, 3)
    assert browser.has("Later")


def test_a_widget_that_was_hidden_is_sent_once_a_click_shows_it(browser, notebook):
    source = """button, hidden, printed = Button(), Label("Hidden"), Label("Printed")
box = VBox([button])
button.on_click(lambda _: (setattr(box, "children", [hidden]), printed._repr_mimebundle_()))
box"""
    own = OwnWidgets(notebook(source))
    (box,) = cell(own, 2)
    assert not browser.has("Hidden") and not browser.has("Printed")
    box.children[0].click()
    assert browser.has("Hidden") and browser.has("Printed")


def test_an_output_widget_keeps_what_its_cell_put_in_it(browser, notebook):
    filled = 'out = Output()\nwith out:\n    print("Hello")\n    display(Label("Inner"))\n    1 / 0\nout'
    own = OwnWidgets(notebook(filled, 'interactive(lambda n: print("Twice is", 2 * n), n=21)'))
    cell(own, 2), cell(own, 3)
    assert all(map(browser.has, ("Hello", "Inner", "ZeroDivisionError", "Twice is 42")))


def test_a_link_in_the_browser_is_sent_once_both_its_ends_are(browser, notebook):
    own = OwnWidgets(
        notebook("a = IntSlider()\na", "b = IntText()\nb", 'jslink((a, "value"), (b, "value"));')
    )
    cell(own, 2)
    assert not browser.has("LinkModel") and not browser.has("IntTextModel")
    cell(own, 3)
    assert browser.has("LinkModel")


def test_no_question_of_the_lesson_can_be_reached(browser, notebook):
    source = """def ask(n):
    return lesson.exercise(f"What is twice {n}?", 2 * n, working="Double it.")
out, button = Output(), Button()
with out:
    display(ask(1))
box = VBox([out, button])
button.on_click(lambda _: setattr(box, "children", [ask(1), ask(2)]))
box"""
    own = OwnWidgets(notebook(source))
    (box,) = cell(own, 2)
    box.children[1].click()
    assert not browser.has("twice 1") and browser.has("twice 2")  # which the lesson does not have
    lesson = box.children[1].lesson
    assert [question.text for question in lesson.student_copy.document.key.questions] == ["What is twice 2?"]


def test_our_own_table_works_as_a_teachers_widget(browser, notebook):
    own = OwnWidgets(notebook("import roulette\nroulette.app()", 'lesson.exercise("Sides?", 6)'))
    cell(own, 2)
    assert browser.has("Spin") and not browser.has("Sides?")


def test_a_notebook_that_fails_is_not_quoted_to_a_student(browser, notebook):
    widgets_page(notebook('lesson.exercise("Sides?", 6, slips=7)'), [2])
    assert browser.has("cannot be opened") and not browser.has("Sides?")


@pytest.mark.parametrize(
    ("cells", "blocks"),
    [
        (["IntSlider()", "Label()", "# Prose", "Label()"], [(2, 3), (5,)]),
        (["s = IntSlider()\ns", "# Prose", "s = IntSlider()\ns"], [(2,), (4,)]),
        (["s = IntSlider()\ns", "# Prose", "interactive_output(lambda n: n, {'n': s})"], [(2,), (2, 4)]),
        (["s = IntSlider()\nVBox([Label(), s])", "# Prose", "VBox([s, Label()])"], [(2,), (4,)]),
        (
            [
                "out = Label()\nout",
                "def show(_):\n    out.value = 'a'",
                "# Prose",
                "b = Button()\nb",
                "b.on_click(show)",
            ],
            [(2,), (2, 5)],
        ),
        (["VBox([IntSlider(), lesson.write('Why?')])"], [(2,)]),
    ],
)
def test_a_block_has_its_neighbours_and_the_earlier_widgets_that_it_is_linked_with(notebook, cells, blocks):
    found = build_document(notebook(*cells)).blocks
    assert [block.cells for block in found if isinstance(block, LiveWidget)] == blocks
