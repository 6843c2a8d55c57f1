"""What the table says: results, endings and the working behind a bet."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from roulette.play.events import Spin
from roulette.play.game import Game, seat_title
from roulette.play.narration import in_prison, pocket_called, refund_story, spin_story, too_little
from roulette.probability.chip_odds import share, spin_net
from roulette.rules.describe import describe
from roulette.rules.table import Rules, Stakes
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import Message, joined, message, message_in, plural
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.table.history import History

REPEATS = (10, 100, 1000)  # the numbers of spins that a table offers at one press
UNDO = message_in("take back a move", "Undo")  # French would otherwise have the same word as for Cancel


class Outcome(NamedTuple):
    """How a spin, or a run of them, went for the player."""

    pocket: str
    net: int | None  # None if they had no part in it
    undecided: bool  # the net is no win or loss: part of it went to prison, or came from there
    news: Message


def about(rules: Rules, words: Words) -> Markup:
    return tag("p", tag("b", words.of(rules.title)), " ", words.of(describe(rules)))


def spin_outcome(game: Game, spin: Spin, was_held: Stakes) -> Outcome:
    """Of the game's last spin. `was_held` is what the player had in prison before it."""
    leavers = (
        message("{name} leaves.", name=npc.name)
        for seat, npc in enumerate(game.npcs, start=1)
        if spin.plays[seat].stakes and not game.state.can_bet(seat)
    )
    story = spin_story(game.rules, spin.pocket, spin.bets, was_held)
    undecided = bool(was_held or spin.plays[0].held)
    net = spin.net if spin.bets or undecided else None
    return Outcome(spin.pocket, net, undecided, joined([story, *leavers]))


def repeat_outcome(game: Game, spins: Sequence[Spin], was_held: Stakes, wanted: int) -> Outcome:
    rules, count, held = game.rules, len(spins), spins[-1].plays[0].held
    net, undecided = sum(spin.net for spin in spins), bool(was_held or held)
    sentences = [
        pocket_called(rules, spins[-1].pocket),
        (_cash_over if undecided else _outcome_over)(count, net, rules.money(abs(net))),
        in_prison(rules, held) if held else "",
        message("The bet no longer fits your cash.") if count < wanted and not game.over else "",
    ]
    return Outcome(spins[-1].pocket, net, undecided, joined(sentences))


def status(game: Game, history: History, news: str) -> Message:
    """The `news` of the last move, and of the end of the game if it led to that."""
    return joined([news, *([_refund(game, history), message("The game is over.")] if game.over else [])])


def _outcome_over(count: int, net: int, size: Message) -> Message:
    if net > 0:
        return plural("Over {count} spin you win {n}.", "Over {count:,} spins you win {n}.", count, n=size)
    if net < 0:
        return plural("Over {count} spin you lose {n}.", "Over {count:,} spins you lose {n}.", count, n=size)
    return plural("Over {count} spin you break even.", "Over {count:,} spins you break even.", count)


def _cash_over(count: int, net: int, size: Message) -> Message:
    if net > 0:
        return plural(
            "Over {count} spin your cash is up {n}.",
            "Over {count:,} spins your cash is up {n}.",
            count,
            n=size,
        )
    if net < 0:
        return plural(
            "Over {count} spin your cash is down {n}.",
            "Over {count:,} spins your cash is down {n}.",
            count,
            n=size,
        )
    return plural(
        "After {count} spin your cash is as it was.", "After {count:,} spins your cash is as it was.", count
    )


def final_words(game: Game, history: History, words: Words) -> Markup:
    """How the game ended, and how much of that was luck."""
    story = [_luck_sentence(game, history)]
    if topped_up := game.state.topped_up:
        story.append(message("Your top-ups of {total} are not winnings.", total=game.rules.money(topped_up)))
    return fragment(
        tag("p", words.of(joined([_refund(game, history), _ending_sentence(game)])), classes="r-lead"),
        tag("p", words.of(joined(story)), classes="r-muted"),
    )


def final_scores(game: Game, words: Words) -> Markup:
    money, nets = game.rules.money, game.nets
    rows = [[words("Final scores"), words("Score"), words("Net")]]
    rows += [
        [words.of(seat_title(name)), words.of(money(score)), words.of(money(nets[name], signed=True))]
        for name, score in game.scores.items()
    ]
    return plain.table(rows, words("Final scores"))


def top_up_offer(game: Game, words: Words) -> tuple[str, str]:
    """A heading and its text."""
    return (
        words("You have {cash} left", cash=game.rules.money(game.balance)),
        words("You can top up and play on, or leave. A top-up is never counted as winnings."),
    )


def _refund(game: Game, history: History) -> str:
    """Of a game that is over. Empty if nothing was in prison."""
    return refund_story(game.rules, dict(history.held)) if history.held else ""


def _ending_sentence(game: Game) -> Message:
    cash = game.rules.money(game.balance)
    if game.ending == "ruin":
        return too_little(game.rules, game.balance)
    if game.ending == "outlasted":
        return message("You outlasted every computer player, and walk away with {cash}.", cash=cash)
    return message("You left with {cash}.", cash=cash)


def _luck_sentence(game: Game, history: History) -> Message:
    money, state = game.rules.money, game.state
    if not state.staked:
        return message("You placed no bets, so luck had no say.")
    return message(
        "You staked {staked} in all. The expected net of those bets was {expected}, and yours was {net}. "
        "The difference, {luck}, is luck, which for these bets has a standard deviation of about {sd}.",
        staked=money(state.staked),
        expected=money(state.expected_net, signed=True),
        net=money(state.net, signed=True),
        luck=money(state.net - state.expected_net, signed=True),
        sd=money(round(math.sqrt(history.variance), 2)),
    )


def forecast(game: Game, words: Words) -> Markup:
    """The outlook of all the chips down."""
    if not game.bets and not game.held:
        return tag("p", words("Put chips down to see their chance and expected net."))
    net = spin_net(game.rules, game.bets, game.held)
    sentences = words("Chance to come out ahead: {ahead}. Expected net: {mean}.", ahead="{0}", mean="{1}")
    ahead = words.of(share(game.rules, net.probability(lambda gain: gain > 0)))
    mean = words.of(game.rules.money(net.mean, signed=True))
    return tag("p", sentences).format(tag("b", ahead), tag("b", mean))


def working(game: Game, words: Words) -> Markup:
    """Derives the expected net of the chips down, or else of the last ones played, from every outcome."""
    rules, held = game.rules, game.held
    stakes = game.bets or ({} if held else game.last_bets)
    if not stakes and not held:
        return tag("p", words("Put chips down, and their exact distribution appears here."))
    net, money = spin_net(rules, stakes, held), rules.money
    outcomes = sorted(net.items(), reverse=True)
    rows = [
        [words("Net"), *(words.of(money(gain, signed=True)) for gain, _ in outcomes)],
        [words("Chance"), *(words.of(share(rules, chance)) for _, chance in outcomes)],
        [words("Net × chance"), *(words.of(money(gain * chance, signed=True)) for gain, chance in outcomes)],
    ]
    summary = words(
        "Net × chance adds up to the expected net: {mean}, or exactly {exact}. "
        "The standard deviation is {sd}.",
        mean=money(net.mean, signed=True),
        exact=str(net.mean).replace("-", "−"),
        sd=money(round(net.sd, 2)),
    )
    if rules.spec.on_zero == "prison":
        summary += " " + words("A stake in prison counts at half, its fair value.")
    return plain.table(rows, words("Every outcome of one spin")) + tag("p", summary)
