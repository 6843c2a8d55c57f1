"""`ClassHooks`: who is the teacher, who may watch, and the plain page for everyone else."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from tornado.web import RequestHandler

from roulette.classroom.join_address import JoinAddress
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.classroom.phone.page import packed_page, packed_scripts
from roulette.classroom.phone.sync import PhoneSync
from roulette.classroom.room import Room
from roulette.classroom.roster.opening import begin_with_roster
from roulette.classroom.school import School, carrying_on
from roulette.classroom.ticket import Ticket
from roulette.errors import RouletteError
from roulette.roster import Roster
from roulette.server.capacity import SOCKETS_PER_KERNEL_PAGE, spare_sockets
from roulette.server.handlers import ROOM_FULL, send_notice
from roulette.server.hooks import ServerHooks
from roulette.server.lesson_admissions import USUAL_WIDGET_PAGES, LessonAdmissions
from roulette.server.options import EVERY_INTERFACE, ServerOptions
from roulette.server.phone_connection import DEVICE_COOKIE, device_of
from roulette.server.phone_socket import Phones, send_packed
from roulette.server.scripts import PLOTLY_ROUTE
from roulette.server.visitors import Admission, Visitors
from roulette.server.web import path_to, public_url, set_cookie, students_words, visitor_address
from roulette.settings import Settings
from roulette.store.database import Database
from roulette.store.health import StorageHealth
from roulette.text import templates
from roulette.text.messages import message
from roulette.text.words import Words

TEACHER_COOKIE = "roulette_teacher"
DEVICE_DAYS = 180  # from the last visit, so that a seat lasts a term and its holidays
MOST_PROJECTORS = 4  # opened by the class code. Each has a kernel
TEACHERS_PAGES = 2
LOADING_SOCKETS = 60  # kept free for phones that are fetching the page
HEALTH_EVERY_SECONDS = 0.5
SAVES_EVERY_SECONDS = 1


class _TeacherLink(RequestHandler):
    """Swaps the secret for a cookie, so that no page ever has it in its address."""

    async def get(self) -> None:
        hooks: ClassHooks = self.settings["hooks"]
        try:
            if not await hooks.teacher(self):
                if not secrets.compare_digest(
                    self.get_query_argument("key", "").encode(), hooks.secret.encode()
                ):
                    return hooks.refuse_teacher(self)
                set_cookie(self, TEACHER_COOKIE, await asyncio.to_thread(hooks.school.enrol_teacher))
        except RouletteError as error:
            return send_notice(self, 503, message("Something is wrong"), error)
        self.set_header("Cache-Control", "no-store")
        return self.redirect(path_to(self, "?view=teacher"))


class _ProjectorLink(RequestHandler):
    def get(self) -> None:
        self.redirect(path_to(self, "?view=projector"))


class ClassHooks(ServerHooks):
    kernel_modules = ("roulette.classroom.pages.front",)

    def __init__(
        self,
        database: Database,
        options: ServerOptions,
        words: Words,
        demo_students: int = 0,
        library: LessonLibrary | None = None,
        most_lesson_pages: int = USUAL_WIDGET_PAGES,
        roster: Roster | None = None,
    ) -> None:
        self._roster = roster
        self._library = library or LessonLibrary(database, Settings.worded(words))
        self.lesson = self._library.named
        self.secret, self.words = secrets.token_urlsafe(24), words
        self.school = School(database)
        self.most_kernels = min(MOST_PROJECTORS, options.max_visitors)
        self._options, self._port, self._demo_students = options, options.port, demo_students
        self._sockets = spare_sockets(self.most_kernels + TEACHERS_PAGES) - LOADING_SOCKETS
        self.places = max(1, min(options.max_visitors, self._sockets))
        self._most_lesson_pages = min(most_lesson_pages, options.max_visitors)
        self._lessons = LessonAdmissions(self.school, self._library)
        phones_database = Database(database.path.parent)
        sync = PhoneSync(School(phones_database), words, demo_students)
        self._health, self._trouble = StorageHealth(phones_database), ""
        self._phones = Phones(sync, words, self.places)
        self._plotly_url = PLOTLY_ROUTE.lstrip("/")
        packed_page(words, words, self._plotly_url), packed_scripts()  # now, before a student waits

    @property
    def widget_places(self) -> int:
        """Where sockets are few, a teacher's own widgets get only those that the phones are not using."""
        spare = (self._sockets - self._phones.connected) // SOCKETS_PER_KERNEL_PAGE
        return max(0, min(self._most_lesson_pages, spare))

    def routes(self) -> list[tuple[Any, ...]]:
        return [("/teacher", _TeacherLink), ("/projector/?", _ProjectorLink), *self._phones.routes()]

    def open(self, url: str, visitors: Visitors) -> str:
        self._port = urlsplit(url).port or 80
        room = self._begin()
        self._follow_saves()  # before any phone is answered
        phones = self._phones.run()
        # The launcher cancels them.
        self._running = list(map(asyncio.create_task, (phones, self._watch_storage(), self._watch_lessons())))
        link = f"{self._options.public_url or url}teacher?key={self.secret}"
        print(self.announcement(room.record.code, link), flush=True)
        return link

    def _begin(self) -> Room:
        """Opens the class, and tells the terminal which one it is."""
        if self._roster:
            room, said = begin_with_roster(self.school, self._roster, self._demo_students)
        else:
            room = self.school.begin(self._demo_students > 0, self._demo_students)
            said = [] if room.is_blank else [carrying_on(room)]
        for sentence in said:
            print(self.words.of(sentence))
        return room

    async def _watch_storage(self) -> None:
        while True:
            self._trouble = self.words.of(await asyncio.to_thread(self._health.trouble))
            await asyncio.sleep(HEALTH_EVERY_SECONDS)

    async def _watch_lessons(self) -> None:
        """Saving a notebook changes nothing in the database, so no page would hear of it."""
        while True:
            await asyncio.sleep(SAVES_EVERY_SECONDS)
            await asyncio.to_thread(self._follow_saves)

    def _follow_saves(self) -> None:
        with suppress(RouletteError):  # the console has its own warning of a database that cannot be written
            room = self.school.room()
            self._library.follow_saves(room, FrontOfClass(room).lessons_in_use())

    def _way_in(self, proxys_url: str | None) -> tuple[str, bool]:
        """The address to join at, and whether any of this computer's own may stand in it."""
        if proxys_url:
            return proxys_url, False
        return self._options.url(self._port), self._options.host in EVERY_INTERFACE

    def announcement(self, code: str, link: str) -> str:
        words, options = self.words, self._options
        address = JoinAddress(self.school.database, *self._way_in(options.public_url))
        address.refresh()
        lines = []
        if not options.loopback:
            lines.append(words("Listening on the local network: anyone on it can open the page for joining."))
        elif options.public_url:
            lines.append(words("Listening only for a proxy on this computer. For one elsewhere, add --host."))
        else:
            lines.append(words("Listening on this computer only, so phones cannot join."))
        if options.host in EVERY_INTERFACE and not options.shared_urls(self._port):
            lines.append(words("This computer is on no network yet. Connect it, and the projector follows."))
        lines.append(words("Students join at {url} with the class code {code}", url=address.url, code=code))
        if others := ", ".join(other for other in address.offered if other != address.current):
            lines.append(
                words("If phones cannot reach that, choose on the console among: {others}", others=others)
            )
        if self.lesson and self._library.own.find(self.lesson.name):
            lines.append(
                words(
                    "Your own copy of “{title}”, from the console, is used in place of what --lesson names. "
                    "To change that, press “Go back to the original” under Lessons.",
                    title=self.lesson.title,
                )
            )
        if self.places < options.max_visitors:
            lines.append(
                words("This system has sockets for {places:,} students at once.", places=self.places)
            )
        return "\n".join([*lines, words("Teacher's console (keep this link secret): {link}", link=link)])

    async def teacher(self, page: RequestHandler) -> str | None:
        """The teacher's cookie, if the page has a valid one."""
        token = page.get_cookie(TEACHER_COOKIE)
        known: bool = await asyncio.to_thread(self.school.is_teacher, token or "")
        return token if known else None

    def words_of(self, page: RequestHandler) -> Words:
        """The console and the projector are the teacher's, in whichever browser they are opened."""
        view = page.get_query_argument("view", "")
        is_teachers = isinstance(page, _TeacherLink) or view in ("teacher", "projector")
        return self.words if is_teachers else super().words_of(page)

    def refuse_teacher(self, page: RequestHandler) -> None:
        said = message("Open the teacher’s link, as the terminal shows it now.")
        send_notice(page, 403, message("For the teacher"), said)

    async def admit(self, page: RequestHandler, visitors: Visitors) -> Admission | None:
        view = page.get_query_argument("view", "")
        if view == "widget":
            return await self._widget_admission(page)
        if view not in ("teacher", "projector"):
            self._send_phone_page(page)
            return None
        return await self._admission(page, view)

    async def _widget_admission(self, page: RequestHandler) -> Admission | None:
        lesson, block_id = page.get_query_argument("lesson", ""), page.get_query_argument("block", "")
        asked = device_of(page) or "", lesson, block_id, self.widget_places
        if not (admission := await asyncio.to_thread(self._lessons.admission, *asked)):
            said = message("This part is for students in the class, while its lesson is open.")
            send_notice(page, 403, message("Not open"), said)
        return admission

    def _send_phone_page(self, page: RequestHandler) -> None:
        if self._phones.has_place_for(_keep_device(page)):
            page.set_header("Vary", "Accept-Encoding, Accept-Language, Cookie")
            words = students_words(page, self.words)
            return send_packed(page, "text/html", packed_page(words, self.words, self._plotly_url))
        page.set_header("Retry-After", "30")
        page.set_header("Connection", "close")
        return send_notice(page, 503, *ROOM_FULL)

    async def _admission(self, page: RequestHandler, view: str) -> Admission | None:
        join_url, any_address = self._way_in(public_url(page))
        if token := await self.teacher(page):
            ticket = Ticket(
                role="teacher" if view == "teacher" else "projector",
                join_url=join_url,
                any_address=any_address,
                lesson=self.lesson,
            )
            warning = (lambda: self._trouble) if view == "teacher" else None
            owner = f"own {view} {token}"
            return Admission(ticket.to_environment(), owner, reserved=True, outline="bar", warning=warning)
        if view == "teacher":
            self.refuse_teacher(page)
            return None
        code, device = page.get_query_argument("code", ""), _keep_device(page)
        try:
            room = await asyncio.to_thread(self.school.unlock, code, device, visitor_address(page))
        except RouletteError as error:
            page.set_status(403 if code else 200)
            refusal = code and self.words.of(error)
            page.write(templates.page("classroom/pages/projector.html", self.words, refusal=refusal))
            return None
        ticket = Ticket(
            role="projector", join_url=join_url, any_address=any_address, class_id=room.id, lesson=self.lesson
        )
        return Admission(ticket.to_environment(), f"projector {device}", outline="bar")


def _keep_device(page: RequestHandler) -> str:
    """The browser's own token, or a new one."""
    device = device_of(page) or secrets.token_hex(16)
    set_cookie(page, DEVICE_COOKIE, device, DEVICE_DAYS)
    return device
