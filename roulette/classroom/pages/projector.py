"""`Projector`: the view for the front of the room. Only the teacher's own can turn a lesson's slides."""

from roulette.classroom.led.view import LedView
from roulette.classroom.pages.page import LivePage
from roulette.classroom.pages.stage import Stage, invitation
from roulette.classroom.room import Room
from roulette.classroom.ticket import Ticket
from roulette.ui import kit
from roulette.ui.context import Context


class Projector(LivePage):
    def __init__(self, context: Context, ticket: Ticket) -> None:
        super().__init__(context, ticket, "r-projector")
        self._invitation = kit.html()
        self.corner.show(self._invitation)
        self._led, self._stage = LedView(self), Stage(self)
        self.body.show(self.alert, self._led, self._stage)

    def draw(self, room: Room) -> None:
        if self.ticket.class_id in (None, room.id):
            self._invitation.value = invitation(self, room)
            kit.set_visible(self._stage, not (leading := self._led.update(room)))
            if leading:
                self._stage.hold("covered", kit.Box)
            else:
                self._stage.update(room)
        else:  # one class's code must not lead to the next class's
            self._invitation.value = ""
            self._led.clear()
            kit.set_visible(self._stage, True)
            self._stage.show_ended()
