"""A class to test with."""

import asyncio
import csv
import html
import io
import json
import re
import uuid

import msgspec
from bs4 import BeautifulSoup

from roulette import Rules
from roulette.classroom.activities import begin
from roulette.classroom.activity import PLAY
from roulette.classroom.phone.session import PhoneSession
from roulette.classroom.phone.sync import PhoneSync
from roulette.classroom.phone.view import PhoneMove
from roulette.classroom.school import School
from roulette.lessons.student_copy import ActionMessage, Reply
from roulette.server.phone_explorers import PhoneExplorers
from roulette.store.database import Database
from roulette.store.throttle import digest
from roulette.text.spreadsheet import to_csv
from roulette.text.words import Words
from tests.lessons.driving import Shown


def school_in(folder):
    return School(Database(folder))


def class_of(folder, count):
    """The open class, and the ids of `count` new seats in it."""
    room = school_in(folder).room()
    return room, [room.join(f"device {number}", f"Student {number}").id for number in range(count)]


def in_play(activity, seats):
    for seat in seats:
        activity.predict(seat, activity.question(0).least + 10)
    activity.advance(PLAY)
    return activity


def launch(model, room, *settings, **named):
    return begin(room, model.planned(*settings, **named))


def work_off(activity):
    """Does the activity's slow work here and now."""
    for key, work in activity.slow_work().items():
        activity.slow_work_done(key, work())
    return activity


def csv_rows(rows):
    return list(csv.DictReader(io.StringIO(to_csv(rows).decode("utf-8-sig"))))


def always(pocket, table="american"):
    rules = Rules.load(table)
    return Rules.load(rules, weights={other: int(other == pocket) for other in rules.pockets})


class InThisProcess:
    """Stands in for the server's `Worker`, and counts its jobs."""

    def __init__(self):
        self.jobs = 0

    async def run(self, job, kind=None):
        self.jobs += 1
        return job()


class Handset:
    """A phone on a `PhoneSync`, with no server. `shown` has the parts of its screen.

    `views` has the HTML of any lesson's blocks by id, and `received` all that it was ever sent.
    """

    def __init__(self, folder, device="device 0", neutral=False, code="", sync=None, chosen="", language=""):
        self.sync = sync or PhoneSync(school_in(folder), Words(neutral))
        self.session = PhoneSession(
            device, digest(device), "address", code, chosen, words=Words(neutral, language)
        )
        self.shown, self.refusal, self._page, self._count = {}, "", uuid.uuid4().hex, 0
        self.views, self.received = {}, ""
        if not hasattr(self.sync, "explorers"):
            self.sync.worker = InThisProcess()
            self.sync.explorers = PhoneExplorers(self.sync.worker)
        self.look()

    def look(self, *moves):
        news = self.sync.step([self.session], [(self.session, move) for move in moves]).get(self.session, {})
        return self._hear(news)

    def _hear(self, news):
        self.shown |= (parts := news.get("parts", {}))
        if "lesson" in parts:
            soup = BeautifulSoup(str(parts["lesson"]["html"]) if parts["lesson"] else "", "html.parser")
            self.views = {each["data-block"]: each.decode_contents() for each in soup.select("[data-block]")}
        self.refusal, self.reply = news.get("refusal", ""), news.get("reply", Reply())
        self.views |= self.reply.views
        self.received += msgspec.json.encode(news, enc_hook=str).decode()
        return self

    def move(self, name, **fields):
        self._count += 1
        where = {"activity": self.shown["activity"], "turn": self.shown["turn"]}
        fields = {field: str(value) for field, value in fields.items()}
        return PhoneMove(page=self._page, number=self._count, name=name, fields=fields, **where)

    def send(self, name, **fields):
        return self.look(self.move(name, **fields)).refusal

    def press(self, label, place=0):
        """A button of the class's screen, or else of the title bar's list of lessons."""
        soup = BeautifulSoup("".join([self.look().shown["html"], self.shown["choices"]]), "html.parser")
        button = soup.find_all("button", string=label)[place]
        self.send(button["data-move"], **json.loads(button["data-fields"]))
        return self

    def open_lesson(self, place=0):
        return self.press("Open the lesson", place)

    def block(self, which):
        """By its id, or by its place among those that the phone has. The student scrolls to it."""
        block_id = list(self.views)[which] if isinstance(which, int) else which
        part = self.shown["lesson"]

        def view():
            if "r-placeholder" in self.views.get(block_id, ""):
                self.act({"block": block_id, "name": ""}, part, "draw slowly")
            return self.views.get(block_id, last_seen)

        last_seen = ""
        last_seen = view()  # a page that has not heard of a change still has this
        return Shown(block_id, view, lambda action: self.act(action, part))

    @property
    def questions(self):
        ids = self.session.blocks.document.key.by_id
        return [self.block(block_id) for block_id in self.views if block_id in ids]

    def act(self, action, part=None, name=None):
        """An action on a block, as lesson.js sends it. `part` is the lesson as the page then had it."""
        part = part or self.shown["lesson"]
        name = name or ("act slowly" if action["block"] in part["slow"] else "act")
        move = self.move(name, **part["fields"])
        self.last_move = msgspec.structs.replace(move, action=msgspec.convert(action, ActionMessage))
        return self.send_again()

    def send_again(self):
        if self.last_move.name == "act":
            self.look(self.last_move)
        else:
            session = self.look().session
            reply = asyncio.run(self.sync.explorers.reply(session.blocks, self.last_move, session.words))
            self._hear({"reply": reply, "refusal": reply.refusal})
        return Reply(self.reply.views, self.refusal)

    @property
    def chips(self):
        return {spot: amount for spot, _, amount, _, held, _ in self.look().shown["data.chips"] if not held}

    @property
    def wording(self):
        """What can be read or heard."""
        shown = self.look().shown
        markup = "".join([shown["html"], shown["purse"], *({} if shown["covered"] else self.views).values()])
        named = re.findall('(?:aria-label|placeholder)="(.*?)"', markup)
        return html.unescape(
            " ".join([shown["status"], shown["notice"], re.sub("<.*?>", " ", markup), *named])
        )
