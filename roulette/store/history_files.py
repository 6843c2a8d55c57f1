"""The history as rows for a spreadsheet, the same from the page and from the command."""

from collections.abc import Iterator, Sequence

from roulette.rules.names import shown
from roulette.rules.table import Stakes
from roulette.store.history import History, PastGame
from roulette.text.messages import message
from roulette.text.words import Words

ENDINGS = {
    None: message("Still playing"),
    "ruin": message("Out of money"),
    "outlasted": message("Outlasted the others"),
    "left": message("Left"),
}

_SPINS_AT_ONCE = 5000


def game_rows(history: History, name: str, words: Words) -> list[Sequence[object]]:
    words = words.for_files
    headings = words("Name,Number,When,Table,Spins,Start,Top-ups,End,Net,Expected net,Staked,How it ended")
    rows = (
        [
            *(name, game.number, game.started, words.of(game.rules.name_in_files), game.spins, game.start),
            *(game.topped_up, game.cash, game.net, round(game.expected_net, 6), game.staked),
            words.of(ENDINGS[game.ending]),
        ]
        for game in history.games()
    )
    return [headings.split(","), *rows]


def spin_rows(history: History, game: PastGame, words: Words) -> Iterator[list[object]]:
    words = words.for_files
    headings = words("Spin,Pocket,Colour,Top-up before,Bets,Staked,Net,Expected net,Cash,In prison")
    yield [*headings.split(","), *game.names[1:]]
    top_ups = history.top_ups(game)
    for first in range(1, game.spins + 1, _SPINS_AT_ONCE):
        for spin in history.spins(game, first, first + _SPINS_AT_ONCE - 1):
            player, *others = spin.plays
            yield [
                *(spin.number, spin.pocket, words.of(shown(spin.colour)), top_ups.get(spin.number, 0)),
                _listed(spin.bets, words),
                *(sum(spin.bets.values()), spin.net, spin.expected, player.cash, sum(player.held.values())),
                *(play.cash for play in others),
            ]
    for story, top_up, net, (cash, *their_cash), held in history.last_moves(game):
        yield [None, None, None, top_up, words.of(story), 0, net, 0, cash, held, *their_cash]


def _listed(stakes: Stakes, words: Words) -> str:
    return ", ".join(words("{stake} on {spot}", stake=n, spot=shown(spot)) for spot, n in stakes.items())
