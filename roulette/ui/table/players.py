"""The player and the computer players as plain data: their cash, their chips and what each is doing."""

from bisect import bisect
from typing import Any

from roulette.play.game import Game, seat_title
from roulette.rules.names import shown
from roulette.rules.table import Stakes
from roulette.text.messages import message, plural
from roulette.text.words import Words
from roulette.ui.table.board import chip_marks

MOODS = (message("desperate"), message("worried"), message("calm"), message("pleased"), message("delighted"))
TEMPERAMENT_TITLES = {"cautious": message("cautious"), "bold": message("bold")}
_STAGE_STARTS = (0.25, 0.75, 1.25, 2.0)  # cash as a share of the starting cash


def wealth_stage(cash: int, bankroll: int) -> int:
    """
    >>> [wealth_stage(cash, 20) for cash in (0, 10, 20, 30, 40)]
    [0, 1, 2, 3, 4]
    """
    return bisect(_STAGE_STARTS, cash / bankroll)


def _stakes_at_table(game: Game, words: Words) -> dict[str, Stakes]:
    """Everybody's chips for the coming spin, the player's first."""
    return {
        words.of(seat_title(name)): {} if game.over else game.state.npc_stakes(seat) if seat else game.bets
        for seat, name in enumerate(game.names)
    }


def chips_at_table(game: Game, words: Words) -> list[list[Any]]:
    """For felt_view.js."""
    held = [dict(seat.held) for seat in game.state.seats]
    return chip_marks(game.rules, words, _stakes_at_table(game, words), held)


def seat_cards(game: Game, words: Words) -> list[dict[str, Any]]:
    """For seats_view.js."""
    cards = []
    for seat, (name, stakes) in enumerate(_stakes_at_table(game, words).items()):
        cash = game.state.seats[seat].cash
        stage = wealth_stage(cash, game.rules.bankroll)
        state, doing = _activity(game, seat, stakes)
        style = game.npcs[seat - 1].style if seat else ""
        cards.append(
            {
                "name": name,
                "style": words.of(
                    TEMPERAMENT_TITLES.get(style, "") if isinstance(style, str) else style.title
                ),
                "cash": words.of(game.rules.money(cash)),
                "doing": words.of(doing),
                "stage": stage,
                "mood": words("{name} looks {mood}", name=name, mood=MOODS[stage]),
                "state": state,
            }
        )
    return cards


def _activity(game: Game, seat: int, stakes: Stakes) -> tuple[str, str]:
    money, held = game.rules.money, dict(game.state.seats[seat].held)
    if seat and not game.state.can_bet(seat):
        return "gone", message("has left")
    if game.over:
        return "playing", message("finished")
    in_prison = message("{amount} in prison", amount=money(sum(held.values())))
    if stakes:
        amount, spot = money(sum(stakes.values())), shown(next(iter(stakes)))
        down = plural(
            "{amount} on {spot}", "{amount} on {count} spots", len(stakes), amount=amount, spot=spot
        )
        return "playing", message("{down}, {held}", down=down, held=in_prison) if held else down
    if held:
        return "playing", in_prison
    return ("resting", message("sits this one out")) if seat else ("playing", message("no chips down"))
