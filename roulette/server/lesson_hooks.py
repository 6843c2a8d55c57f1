"""`LessonHooks`: serves one lesson as a plain page to everybody, and tells the teacher where it is."""

import asyncio
from typing import Any
from urllib.parse import urlsplit

from tornado.web import RequestHandler

from roulette.server.capacity import default_kernel_pages, spare_sockets
from roulette.server.hooks import ServerHooks
from roulette.server.lesson_socket import LessonSocket, Visits
from roulette.server.options import ServerOptions
from roulette.server.phone_socket import send_packed
from roulette.server.served_lesson import ServedLesson
from roulette.server.visitors import Admission, Visitors
from roulette.server.widget_pages import widget_admission
from roulette.text.words import Words

USUAL_VISITORS = 1000
LOADING_SOCKETS = 60  # kept free for pages that are being fetched, and for widgets' kernels


class LessonHooks(ServerHooks):
    """Only a frame with the teacher's own widgets has a kernel."""

    def __init__(self, lesson: ServedLesson, options: ServerOptions, words: Words) -> None:
        self._lesson, self._options, self._words = lesson, options, words
        self.most_kernels = min(options.max_visitors, default_kernel_pages())
        self._visits = Visits(lesson, max(1, min(options.max_visitors, spare_sockets(0) - LOADING_SOCKETS)))

    def routes(self) -> list[tuple[Any, ...]]:
        return [("/lesson/socket", LessonSocket, {"visits": self._visits})]

    def open(self, url: str, visitors: Visitors) -> str:
        self._following = asyncio.create_task(self._lesson.follow_saves())  # the launcher cancels it
        print(directions(url, self._options, self._words), flush=True)
        return url

    async def admit(self, page: RequestHandler, visitors: Visitors) -> Admission | None:
        lesson = self._lesson
        if page.get_query_argument("view", "") == "widget":
            return widget_admission(
                lesson.path, lesson.edition.document, page.get_query_argument("block", "")
            )
        send_packed(page, "text/html", await lesson.edition.packed_page(self.words_of(page)))
        return None

    def close(self) -> None:
        self._visits.close()


def directions(url: str, options: ServerOptions, words: Words) -> str:
    if urls := options.shared_urls(urlsplit(url).port or options.port):
        listed = " , ".join(urls)  # a terminal would take a comma that touches one for part of its link
        return words("Students open {urls} (so can anyone else on the network)", urls=listed)
    if options.loopback:
        return words("Only this computer can open it. For a class, add --host 0.0.0.0")
    return words("This computer is on no network, so no other can open the lesson.")
