"""Uses a lesson's blocks as carriers/blocks.js does: by reading their HTML, and sending its actions."""

import json
import re
from functools import cache
from itertools import count

from bs4 import BeautifulSoup
from msgspec.structs import replace

from roulette.lessons import Lesson
from roulette.lessons.catalogue import find
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.notebooks.files import path_of
from roulette.lessons.student_copy import StudentCopy


@cache
def document(number):
    """One of our lessons, run in this process."""
    return build_document(path_of(find(number)))


def text_of(html):
    """All the words that a browser is sent, a chart's names and finding included."""
    soup = BeautifulSoup(html, "html.parser")
    texts = [soup.get_text(" "), *(part["aria-label"] for part in soup.select("[role=img][aria-label]"))]
    for part in soup.select("[data-json]"):
        texts += re.findall(r'"(?:name|text)":"(.*?)"[,}]', part["data-json"])
    return re.sub(r"\s+", " ", " ".join(texts)).strip()


class Shown:
    """One block on a page. `html()` gives its markup now, and `act(message)` a `Reply`."""

    def __init__(self, block_id, html, act, part=None):
        self.id, self._html, self._act, self._part = block_id, html, act, part
        self.typed, self.refusal, self.file = {}, "", None

    @property
    def soup(self):
        soup = BeautifulSoup(self._html(), "html.parser")
        return soup if self._part is None else soup.select_one(f'[data-part="{self._part}"]')

    @property
    def text(self):
        return f"{text_of(str(self.soup))} {self.refusal}".strip()

    @property
    def charts(self):
        """Figures by their finding."""
        return {each["aria-label"]: json.loads(each["data-json"]) for each in self.soup.select("r-plot")}

    @property
    def figures(self):
        return {each.dt.get_text(): each.dd.get_text() for each in self.soup.select(".r-figures > div")}

    def part(self, place):
        """A question inside a block."""
        return Shown(self.id, self._html, self._act, place)

    def send(self, name, /, **fields):
        given = {**self._fields(), **({} if self._part is None else {"part": str(self._part)}), **fields}
        reply = self._act({"block": self.id, "name": name, "fields": given})
        self.refusal, self.file = reply.refusal, reply.file
        if not reply.refusal:
            self.typed = {}
        return self.text

    def press(self, label, **fields):
        (button,) = [each for each in self.soup.select("button") if each.get_text() == label]
        return self.send(button["data-action"], value=button.get("value", ""), **fields)

    def control(self, label):
        (found,) = [
            each
            for each in self.soup.select("input:not([type=hidden]), select, textarea")
            if label == each.get("aria-label")
            or label in [named.get_text() for named in each.find_parents("label")]
        ]
        return found

    def fill(self, label, value):
        """Types, slides to a reading, chooses an option by its label, or sets a switch."""
        control = self.control(label)
        if control.get("type") == "range":
            value = str(control["data-readings"].split("|").index(f"{value:,}"))
        elif control.get("type") == "checkbox":
            value = "on" if value else ""
        elif control.name == "select":
            value = next(option["value"] for option in control.select("option") if option.get_text() == value)
        self.typed[control["name"]] = value
        action = control.get("data-on-input") or control.get("data-on-change")
        return self.send(action) if action else self.text

    def answer(self, text):
        self.fill("Your answer", text)
        return self.press("Check")

    def _fields(self):
        fields = {each["name"]: each.get_text() for each in self.soup.select("textarea[name]")}
        for each in self.soup.select("select[name]"):
            fields[each["name"]] = (each.select_one("[selected]") or each.option)["value"]
        for each in self.soup.select("input[name]"):
            if each["type"] not in ("checkbox", "radio") or each.has_attr("checked"):
                fields[each["name"]] = each.get("value", "on")
        return fields | self.typed


def student_copy(lesson_document, seed="test"):
    numbers = count()
    return StudentCopy(lesson_document, lambda: f"{seed}/{next(numbers)}")


def on_page(copy, block):
    return Shown(block.id, lambda: copy.view(block), copy.act)


def in_widget(made):
    """What a method of `Lesson` returned, used through the widget's own messages."""
    widget = made.children[-1]
    return Shown(made.block.id, lambda: widget.html, widget._act)


def explorer(name, seed="test", neutral=False):
    lesson = Lesson(title="Test", neutral=neutral)
    block = lesson.explore(name).block
    return on_page(student_copy(replace(lesson.document, blocks=(block,)), seed), block)
