"""A player in a process of its own: `python -m tests.store.writer FOLDER NAME MOVES`.

It prints each spin only once the store has acknowledged it.
"""

import random
import sys
from pathlib import Path

from roulette import RouletteError, Rules, systems
from roulette.store.accounts import Accounts
from roulette.store.database import Database, StorageError
from roulette.store.games import Games, MovedOn

PASSWORD = "correct horse"
TABLES = [Rules.load("en-prison", bankroll=2000), Rules.load("chance", bankroll=20)]


def play(games, moves):
    game = games.resume()
    print("ready", flush=True)
    for _ in range(moves):
        if game is None or game.over or game.state.spins > 150:
            game = games.start(random.choice(TABLES), ["bold", systems.Martingale("even")], "writer")
        try:
            if game.needs_top_up:
                game.top_up(20)
            game.bet("even", 10)
            spins = game.repeat(5) if random.random() < 0.2 else [game.spin()]
        except MovedOn:
            game = games.resume()
            continue
        game_id = game.setup.seed.split(":")[-1]
        for spin in spins:
            sys.stdout.write(f"{game_id} {spin.number} {spin.pocket} {spin.plays[0].cash}\n")
        sys.stdout.flush()


if __name__ == "__main__":
    folder, name, moves = sys.argv[1:]
    print("waiting", flush=True)
    sys.stdin.readline()  # so that several writers can be released together
    accounts = Accounts(Database(Path(folder)))
    try:
        login = accounts.create(name, PASSWORD)
    except StorageError:
        raise
    except RouletteError:
        login = accounts.log_in(name, PASSWORD)
    play(Games(login), int(moves))
