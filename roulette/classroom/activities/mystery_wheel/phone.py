"""Mystery wheel, on a phone. It shows a student's own pockets and the plan's size, but no more of it."""

from functools import cached_property

from roulette.classroom import markup
from roulette.classroom.activities.mystery_wheel.model import BIASED, FAIR, MAX_SPINS, VOTES, MysteryWheel
from roulette.classroom.activity import REVEAL
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneMove, PhoneScreen, PhoneView, SeatedStudent
from roulette.play.narration import pocket_called
from roulette.text.markup import Markup, tag
from roulette.text.messages import joined, plural
from roulette.ui import plain
from roulette.ui.table.pockets import recent_numbers

RECENT = 9


class MysteryWheelPhone(PhoneView[MysteryWheel]):
    def on_spin(self, seat_id: int, move: PhoneMove) -> None:
        entry = self.activity.entry(seat_id)
        self.activity.spin(seat_id, (entry.spins if entry else 0) + move.count("spins", MAX_SPINS))

    def on_vote(self, seat_id: int, move: PhoneMove) -> None:
        self.activity.vote(seat_id, move["vote"])

    def playing(self, student: SeatedStudent) -> PhoneScreen:
        words, entry, total = self.words, student.entry, self.activity.plan.spins
        spun, shares = self._progress
        share = shares[entry.seat_id]
        status, disc, recent = self.remembered(entry, lambda: self._own_spins(entry.seat_id))
        done, batch = entry.spins >= share or spun >= total, max(2, min(share, -(-share // 50) * 10))
        share = max(share, entry.spins)
        own = words.plural(
            "You: {done:,} of {count} spin", "You: {done:,} of {count:,} spins", share, done=entry.spins
        )
        pooled = words("The class: {spun:,} of {total:,}", spun=spun, total=total)
        votes = [
            parts.button(name, "vote", on=entry.vote == vote, vote=vote)
            for name, vote in ((words("Fair"), FAIR), (words("Biased"), BIASED))
        ]
        advice = words("Watch the counts on the projector. You can change your vote until the verdict.")
        card = parts.card(
            parts.stack(tag("h2", words.of(self.activity.title)), recent),
            parts.stack(markup.meter(entry.spins, share, own), markup.meter(spun, total, pooled)),
            parts.button(words("Spin"), "spin", "r-primary r-spin", off=done, spins=1),
            parts.button(words("Make {batch:,} spins", batch=batch), "spin", off=done, spins=batch),
            parts.stack(
                tag("h3", words("Is the wheel fair?")),
                plain.row(votes, classes="r-segments"),
                tag("p", advice, classes="r-muted"),
            ),
        )
        return PhoneScreen(card, "investigating", status, disc)

    def result(self, student: SeatedStudent) -> list[Markup]:
        activity, words, vote = self.activity, self.words, student.entry.vote
        voted = tag(
            "p", words("You voted “{vote}”.", vote=VOTES[vote]) if vote else words("You did not vote.")
        )
        if activity.phase == REVEAL:
            test = joined([activity.verdict(), activity.moral()])
            return [tag("h2", words.of(activity.secret())) + voted + tag("p", words.of(test))]
        wait = tag("p", words("Your teacher will reveal the truth."), classes="r-muted")
        return [
            tag("h2", words.of(activity.verdict())) + tag("p", words.of(activity.caution())) + voted + wait
        ]

    def _own_spins(self, seat_id: int) -> tuple[str, Markup, Markup]:
        rules, words, pockets = self.rules, self.words, self.activity.pockets(seat_id)[::-1]
        strip = recent_numbers(rules, pockets[:RECENT], words)
        if not pockets:
            return words("Spin, and then vote."), markup.LITTLE_WHEEL, strip
        count = plural("That makes {count} spin.", "That makes {count:,} spins.", len(pockets))
        return (
            words.of(joined([pocket_called(rules, pockets[0]), count])),
            markup.pocket_disc(rules, pockets[0]),
            strip,
        )

    @cached_property
    def _progress(self) -> tuple[int, dict[int, int]]:
        return self.activity.spun(), self.activity.shares()
