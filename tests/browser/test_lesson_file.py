"""A teacher serves a lesson file, and changes it while a student works."""

import base64

from playwright.sync_api import expect

from tests.browser.checks import button, serious_axe_findings
from tests.harness import PHONE
from tests.lessons.drafts.files import EXAMPLE, GIF

MORE = f"""
[Text]
<script>window.ran = true</script>

![One die](die.gif)

[Picture, die.gif]
{base64.b64encode(GIF).decode()}
"""


def test_it_is_served_and_follows_each_save_that_can_be_read(serve, visit, tmp_path):
    (path := tmp_path / "dice.txt").write_text(EXAMPLE, encoding="utf-8")
    server = serve("lessons", path)
    page = visit(server.url, PHONE)
    exercise = page.locator(".r-number-block")
    exercise.get_by_label("Your answer").fill("0.52")
    button(exercise, "Check").click()
    expect(exercise).to_contain_text("Correct")

    path.write_text(EXAMPLE.replace("* 7", "- 7"), encoding="utf-8")
    server.printed("Line 10 of dice.txt")
    path.write_text(EXAMPLE + MORE, encoding="utf-16")
    server.printed("Read dice.txt again")
    page.reload()
    expect(exercise).to_contain_text("Correct")
    expect(page.get_by_text("<script>window.ran")).to_be_visible()
    expect(page.get_by_alt_text("One die")).to_have_js_property("naturalWidth", 1)
    assert page.evaluate("window.ran") is None
    assert not serious_axe_findings(page)
