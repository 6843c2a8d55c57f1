"""Which students of a class get a kernel for a teacher's own live widget."""

import asyncio
from urllib.parse import urlencode

import pytest

from roulette import RouletteError
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary, stored_document
from roulette.lessons.blocks.output import LiveWidget
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.document import Document
from roulette.server import capacity
from roulette.server.class_hooks import ClassHooks
from roulette.server.lesson_admissions import LessonAdmissions
from roulette.server.options import ServerOptions
from roulette.server.visitors import Admission, Visitor, Visitors
from roulette.settings import Settings
from roulette.store.database import Database
from roulette.text.words import Words
from tests.classroom.dice import CELLS, write_notebook
from tests.classroom.pupils import class_of, school_in
from tests.classroom.scripted_phone import ScriptedPhone
from tests.harness import wait_until
from tests.scripted_page import ScriptedPage

WIDGETS = [
    "from ipywidgets import *\ninteractive(lambda n: print('Twice is', 2 * n), n=int(open('n').read()))",
    "# Later",
    "Label('Another block')",
]


@pytest.mark.slow
def test_a_widget_is_for_seated_students_while_its_lesson_is_open(serve, tmp_path):
    (tmp_path / "n").write_text("21")
    notebook = write_notebook(tmp_path / "dice.ipynb", [*CELLS, *WIDGETS])
    quickly = {"roulette.server.launcher.REAP_EVERY_SECONDS": 0.2}
    server = serve("class", "--lesson", notebook, "--max-lesson-pages", 1, constants=quickly)
    code, school = server.printed(r"class code (\w+)")[1], school_in(server.data)
    room, document = school.room(), stored_document(school.database, "title: Dice")
    address = "?" + urlencode({"view": "widget", "lesson": document.lesson, "block": document.blocks[-3].id})

    async def scenario():
        phones = [await ScriptedPhone(server.url).join(code) for _ in range(2)]
        ann, bob = (ScriptedPage(server.url, phone.cookies) for phone in phones)
        assert (await ann.fetch(address)).code == 403
        FrontOfClass(room).lead(document.key, own_pace=True)
        assert (await ScriptedPage(server.url).fetch(address)).code == 403 and not server.kernels()

        await ann.open(address)
        sent = ann.html + str(ann.received)
        assert "Twice is 42" in sent
        for secret in ("Two sixes?", "Multiply them", "Count the ways", "Another block", str(tmp_path)):
            assert secret not in sent
        refused = await bob.fetch(address)
        assert refused.code == 503 and b"only 1 at once" in refused.body

        room.remove(room.seats()[0].id)
        await asyncio.to_thread(wait_until, lambda: not server.kernels())
        assert (await ann.fetch(address)).code == 403
        await bob.open(address)
        FrontOfClass(room).close_lesson(document.lesson)
        await asyncio.to_thread(wait_until, lambda: not server.kernels())
        assert (await bob.fetch(f"alive/{bob.kernel_id}")).code == 410  # so his page does not reload

    asyncio.run(scenario())


def test_forty_have_a_widget_and_the_next_has_none(tmp_path):
    """Their pages are still loading, so no kernel need start."""
    room, _ = class_of(tmp_path, 41)
    document = Document("1", "Ours", (LiveWidget(id="widget", cells=(1,)), Prose(id="prose", markdown="A")))
    library = LessonLibrary(Database(tmp_path), Settings())
    library.keep(document)
    FrontOfClass(room).lead(document.key, own_pace=True)
    places = ClassHooks(Database(tmp_path), ServerOptions(max_visitors=2000), Words()).widget_places
    admissions, visitors = LessonAdmissions(school_in(tmp_path), library), Visitors((), most=4)

    def is_let_in(number):
        admission = admissions.admission(f"device {number}", "1", "widget", places)
        return visitors.has_place_for(admission) and bool(visitors.enter(admission, Visitor()))

    assert list(map(is_let_in, range(41))) == [True] * 40 + [False]
    assert visitors.has_place_for(Admission())  # a projector's
    assert admissions.admission("device 0", "2", "widget", places) is None
    with pytest.raises(RouletteError, match="no longer in the lesson"):
        admissions.admission("device 0", "1", "prose", places)


def test_where_the_system_has_few_sockets_the_widgets_places_follow(tmp_path, monkeypatch):
    assert ClassHooks(Database(tmp_path), ServerOptions(max_visitors=2000), Words()).widget_places == 40
    monkeypatch.setattr(capacity, "sockets_allowed", lambda: 512)
    assert ClassHooks(Database(tmp_path), ServerOptions(max_visitors=2000), Words()).widget_places == 25
