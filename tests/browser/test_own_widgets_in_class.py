"""A teacher's own live widget, on the projector and then on a phone."""

from playwright.sync_api import expect

from roulette.classroom.led.front_of_class import FrontOfClass
from tests.browser.checks import button
from tests.browser.classes import NO_ARMING, OVERHEAR, SMALL_PHONE, join, press, teacher_link
from tests.classroom.pupils import school_in
from tests.harness import wait_until
from tests.lessons.reading import write_notebook

CELLS = (
    'import anywidget, ipywidgets\nfrom roulette.lessons import Lesson\nlesson = Lesson(title="Dice")',
    "@ipywidgets.interact(dice=(1, 9))\ndef sides(dice=1):\n    print('Sides:', 6 * dice)",
    "# Afterwards",
    """class Later(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.textContent = 'Seven wins' } }"
Later()""",
)


def slide_on(page):
    expect(page.get_by_text("Sides: 6")).to_be_visible()
    page.get_by_role("slider", name="dice").press("ArrowRight")
    expect(page.get_by_text("Sides: 12")).to_be_visible()


def test_it_reaches_the_projector_with_its_slide_and_a_phone_when_asked_for(serve, visit, tmp_path):
    server = serve("class", "--lesson", write_notebook(tmp_path / "dice.ipynb", *CELLS), constants=NO_ARMING)
    code, teacher = server.printed(r"class code (\w+)")[1], visit(teacher_link(server))
    projector = visit(f"{server.url}?view=projector&code={code}", init_script=OVERHEAR)
    press(teacher, "Lead from the front")
    slide_on(projector)
    assert "Seven wins" not in projector.evaluate("overheard")
    press(teacher, "Next")
    expect(projector.get_by_text("Seven wins")).to_be_visible()
    projector.close()

    press(teacher, "Lessons", "Open at their own pace")
    phone = visit(server.url, SMALL_PHONE)
    join(phone, code)
    press(phone, "Open the lesson")
    button(phone, "Open this part").first.click()
    slide_on(phone.frame_locator("r-live-widget iframe"))
    FrontOfClass(school_in(server.data).room()).close_lesson("title: Dice")
    expect(phone.locator("r-live-widget")).to_have_count(0)
    wait_until(lambda: len(server.kernels()) == 1)  # the console's
