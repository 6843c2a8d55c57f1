"""Everyone's hundred spins, on a phone."""

from roulette.classroom import markup
from roulette.classroom.activities.hundred_spins.model import MAX_SPINS, HundredSpins, LastBatch
from roulette.classroom.activity import from_json
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneMove, PhoneScreen, PhoneView, SeatedStudent
from roulette.classroom.pooling import standing
from roulette.experiments.run import Playthrough
from roulette.play.narration import cash_change, in_prison, pocket_called, refund_story, spin_story
from roulette.rules.settlement import NOTHING, settle
from roulette.store.class_activities import ActivityEntry
from roulette.text.markup import Markup, tag
from roulette.text.messages import Message, joined, message

BATCH = 10


class HundredSpinsPhone(PhoneView[HundredSpins]):
    def on_play(self, seat_id: int, move: PhoneMove) -> None:
        entry = self.activity.entry(seat_id)
        self.activity.play(seat_id, (entry.spins if entry else 0) + move.count("spins", MAX_SPINS))

    def playing(self, student: SeatedStudent) -> PhoneScreen:
        return self.remembered(student.entry, lambda: self._running(student.entry))

    def result(self, student: SeatedStudent) -> list[Markup]:
        return [self.final_cash(student.entry) + self._among_all(student.entry)]

    def _running(self, entry: ActivityEntry) -> PhoneScreen:
        activity, words, rules, total = self.activity, self.words, self.rules, self.activity.plan.spins
        run = activity.run(entry.seat_id, entry.team)
        if run.wager:
            outlook = words("Next: {stake}.", stake=rules.money(sum(run.wager.stakes.values())))
            below = [
                parts.button(words("Spin"), "play", "r-primary r-spin", spins=1),
                parts.button(words("Play {batch} spins", batch=BATCH), "play", spins=BATCH),
                parts.button(words("Auto-play the rest"), "play", spins=total),
            ]
        else:
            outlook = (
                words("You are out of cash.") if entry.cash < rules.chip else words("You have finished.")
            )
            below = [parts.stack(self._among_all(entry))]
        cash = [rules.bankroll, *(step.cash for step in run.steps)]
        done = words.plural(
            "{done:,} of {count} spin.", "{done:,} of {count:,} spins.", total, done=entry.spins
        )
        card = parts.card(
            parts.stack(
                tag("h2", words("Your group: {group}", group=activity.teams[entry.team])),
                tag("p", words.of(activity.brief(entry.team)), classes="r-muted"),
            ),
            parts.stack(
                markup.sparkline(cash, total, words("Your cash, spin by spin")),
                markup.meter(entry.spins, total, f"{done} {outlook}"),
            ),
            *below,
        )
        status = words.of(self._story(run, from_json(entry.notes, LastBatch).spins))
        disc = markup.pocket_disc(rules, run.steps[-1].pocket if run.steps else None)
        return PhoneScreen(card, "running", status, disc, self.purse(entry.cash))

    def _story(self, run: Playthrough, batch: int) -> Message:
        """What the last tap brought."""
        if not run.steps:
            return message("Spin when you are ready.")
        rules, pocket, held = self.rules, run.steps[-1].pocket, dict(run.position.held)
        refund = refund_story(rules, held) if held and not run.wager else ""
        if batch > 1:
            count = message("That was {batch:,} spins.", batch=batch)
            change = cash_change(rules, sum(step.net for step in run.steps[-batch:]))
            prison = refund or (in_prison(rules, held) if held else "")
            return joined([pocket_called(rules, pocket), count, change, prison])
        before = NOTHING
        for step, stakes in zip(run.steps[:-1], run.placed, strict=False):
            before = settle(rules, stakes, step.pocket, before).held
        return joined([spin_story(rules, pocket, run.placed[-1], before), refund])

    def _among_all(self, entry: ActivityEntry) -> Markup:
        where = standing(entry.cash, self.activity.findings[entry.team].exact)
        return markup.standing_bar(self.words("You and all who play this way"), where, self.words)
