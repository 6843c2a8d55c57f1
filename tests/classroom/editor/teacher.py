"""A teacher at the console's editor, with no browser."""

from roulette.classroom.editor.changes import typed_in
from roulette.classroom.editor.widget import EditorWidget
from roulette.classroom.marks.file_drop import FileDrop
from roulette.ui.kit.download import Download
from tests.classroom.screens import open_page, press, tree

COINS = b"""Title: Coins

[Text, id intro]
## Two coins

Toss them together.

[Number, id heads]
What is the chance of two heads?
Answer: (1/2)^2

[Choice, id likelier]
Which is likelier?
- Two heads
* One of each

[Review, id end]
"""
NAME = "title: Coins"


class Teacher:
    def __init__(self, folder, **options):
        self.page = open_page(folder, "teacher", **options)
        self.press("Lessons")
        self.own = self.page.library.own

    @classmethod
    def with_coins(cls, folder, **options):
        teacher = cls(folder, **options)
        assert teacher.drop(COINS) == ""
        return teacher

    def _find(self, kind):
        return next((widget for widget in tree(self.page) if isinstance(widget, kind)), None)

    @property
    def panes(self):
        self.page.look()
        return self._find(EditorWidget)

    @property
    def draft(self):
        return self.own.draft(self.panes.lesson)

    @property
    def selected(self):
        return self.page._last_place.place["part"]

    def press(self, *names):
        press(self.page, *names)

    def send(self, name, part="", value="", picture=b"", **more):
        """As editor.js does. Returns any refusal."""
        panes = self.panes
        panes._receive(None, {"name": name, "part": part, "value": value, **more}, [picture])
        self.reply = panes.reply
        return self.page.alert.text

    def type(self, part, field, value):
        return self.send("type", part, value, field=field, seen=[typed_in(self.draft, part, field)])

    def add(self, kind, **fields):
        assert self.send("kind", value=kind) == ""
        for field, value in fields.items():
            assert self.type(self.selected, field, value) == ""
        return self.selected

    def drop(self, content, name="coins.txt", among_lessons=False):
        batch = {"files": [(name, len(content))], "first": True, "last": True, "lesson_wanted": among_lessons}
        self._find(FileDrop)._receive(None, batch, [content])
        return self.page.alert.text

    def download(self, label):
        self.page.look()
        buttons = (each for each in tree(self.page) if isinstance(each, Download))
        return next(each for each in buttons if each.children[0].description == label)._make()
