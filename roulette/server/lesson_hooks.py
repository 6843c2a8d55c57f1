"""`LessonHooks`: lets everybody in, and tells the teacher where the class should go."""

from urllib.parse import urlsplit

from tornado.web import RequestHandler

from roulette.server.hooks import ServerHooks
from roulette.server.options import ServerOptions
from roulette.server.visitors import Admission, Visitors
from roulette.text.words import Words


class LessonHooks(ServerHooks):
    def __init__(self, options: ServerOptions, words: Words) -> None:
        self._options, self._words = options, words

    def open(self, url: str, visitors: Visitors) -> str:
        print(self.directions(url), flush=True)
        return url

    async def admit(self, page: RequestHandler, visitors: Visitors) -> Admission:
        return Admission(has_unsaved_work=True)

    def directions(self, url: str) -> str:
        words = self._words
        if urls := self._options.shared_urls(urlsplit(url).port or self._options.port):
            listed = " , ".join(urls)  # a terminal would take a comma that touches one for part of its link
            return words("Students open {urls} (so can anyone else on the network)", urls=listed)
        if self._options.loopback:
            return words("Only this computer can open it. For a class, add --host 0.0.0.0")
        return words("This computer is on no network, so no other can open the lesson.")
