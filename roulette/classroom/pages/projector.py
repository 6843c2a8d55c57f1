"""`Projector`: the view for the front of the room. Only the teacher's own can turn a lesson's slides."""

from roulette.classroom.led.view import LedView
from roulette.classroom.pages.page import LivePage
from roulette.classroom.pages.stage import Stage, invitation
from roulette.classroom.quizzes.front import QuizFront
from roulette.classroom.room import Room
from roulette.classroom.ticket import Ticket
from roulette.ui import kit
from roulette.ui.context import Context


class Projector(LivePage):
    def __init__(self, context: Context, ticket: Ticket) -> None:
        super().__init__(context, ticket, "r-projector")
        self._invitation = kit.html()
        self.corner.show(self._invitation)
        self._led, self._quiz, self._stage = LedView(self), QuizFront(self), Stage(self)
        self.body.show(self.alert, self._led, self._quiz, self._stage)

    def draw(self, room: Room) -> None:
        if self.ticket.class_id in (None, room.id):
            self._invitation.value = invitation(self, room)
            leading = self._led.update(room)
            covered = bool(self._quiz.update(room, covered=leading)) or leading
            kit.set_visible(self._stage, not covered)
            if covered:
                self._stage.hold("covered", kit.Box)
            else:
                self._stage.update(room)
        else:  # one class's code must not lead to the next class's
            self._invitation.value = ""
            self._led.clear()
            self._quiz.update(room, covered=True)
            kit.set_visible(self._stage, True)
            self._stage.show_ended()
