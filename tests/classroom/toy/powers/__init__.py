"""A whole activity in one file: each student names a number, and another process raises it to a power."""

from functools import partial

import msgspec

from roulette.classroom.activity import PLAY, REVEAL, Activity, ActivityPlan, from_json, to_json
from roulette.classroom.kind import Kind
from roulette.classroom.pages.controls import Controls
from roulette.classroom.pages.form import PlanForm
from roulette.classroom.pages.scene import Scene
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneScreen, PhoneView, typed_answer
from roulette.text.markup import tag
from roulette.text.messages import message
from roulette.ui import plain


class Notes(msgspec.Struct):
    number: float | None = None
    power: float | None = None


class Powers(Activity):
    kind = "powers"
    title = message("Powers")
    summary = message("Name a number.")
    phases = (PLAY, REVEAL)

    def notes(self):
        return {entry.seat_id: from_json(entry.notes, Notes) for entry in self.entries()}

    def note(self, seat_id, notes):
        with self._move(PLAY):
            self.store.save_entry(self.id, self._player(seat_id)[1]._replace(notes=to_json(notes)))

    def set_exponent(self, exponent):
        with self._move(PLAY):
            self._save(plan=to_json(exponent))

    def slow_work(self):
        exponent, notes = from_json(self.record.plan, int), self.notes().items()
        owed = [(seat_id, own.number) for seat_id, own in notes if own.number and own.power is None]
        return {key: partial(pow, key[1], exponent) for key in owed}

    def slow_work_done(self, key, result):
        self.note(key[0], Notes(key[1], result))

    def demo_moves(self, students):
        for seat, entry in students:
            if not from_json(entry.notes, Notes).number:
                self.note(seat.id, Notes(10))

    def result_cells(self, entry):
        return {message("power"): from_json(entry.notes, Notes).power}


class PowersForm(PlanForm):
    def planned(self):
        return ActivityPlan(Powers, self.rules, 2, {})


class PowersControls(Controls):
    def during(self):
        return "", [self.action("Cube instead", partial(self.activity.set_exponent, 3)), self.finish("Stop")]


class PowersScene(Scene):
    def build(self, activity):
        return [], []

    def update(self, activity):
        self.status.text = f"The sum is {sum(notes.power or 0 for notes in activity.notes().values()):g}"


class PowersPhone(PhoneView):
    def on_name(self, seat_id, move):
        self.activity.note(seat_id, Notes(typed_answer(move["number"], self.words)))

    def playing(self, student):
        echo = tag("p", f"You typed {student.typed.get('number', 'nothing')}")
        return PhoneScreen(parts.form("name", "Send", plain.field("Number", "number"), echo, drafts=True))

    def result(self, student):
        return [tag("h2", f"Yours came to {from_json(student.entry.notes, Notes).power:g}")]


KIND = Kind(model=Powers, form=PowersForm, controls=PowersControls, scene=PowersScene, phone=PowersPhone)
