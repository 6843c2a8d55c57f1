"""An audit of a database's money, by the format in docs/contributors/storage.md and none of the product."""

import json
import sqlite3
from contextlib import closing


def audit(path):
    """Checks every game's ledger, and returns the stored spins as `writer` prints them."""
    stored = set()
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        assert connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
        assert not connection.execute("PRAGMA foreign_key_check").fetchall()
        lifetime = {}
        for game in connection.execute("SELECT * FROM games ORDER BY user, number").fetchall():
            assert game["earlier_net"] == lifetime.get(game["user"], 0)
            lifetime[game["user"]] = game["earlier_net"] + game["cash"] - game["start"] - game["topped_up"]
            stored |= _audit_game(connection, game)
    return stored


def _audit_game(connection, game):
    spins = connection.execute("SELECT * FROM spins WHERE game = ? ORDER BY number", [game["id"]]).fetchall()
    top_ups = connection.execute("SELECT * FROM top_ups WHERE game = ?", [game["id"]]).fetchall()
    assert [spin["number"] for spin in spins] == list(range(1, game["spins"] + 1))
    assert game["moves"] == len(spins) + len(top_ups) + (game["ending"] == "left")
    assert game["topped_up"] == sum(top_up["amount"] for top_up in top_ups)
    cash, staked, held, lines = {0: game["start"]}, 0, 0, set()
    for spin in spins:
        cash[0] += sum(top_up["amount"] for top_up in top_ups if top_up["after_spin"] == spin["number"] - 1)
        plays = json.loads(spin["plays"])
        for seat, (stakes, net, after, _) in enumerate(plays):
            before = cash.get(seat, game["start"])
            assert sum(stakes.values()) <= before
            assert after == before + net
            cash[seat] = after
        staked, held = staked + sum(plays[0][0].values()), sum(plays[0][3].values())
        lines.add(f"{game['id']} {spin['number']} {spin['pocket']} {cash[0]}")
    unspent = sum(top_up["amount"] for top_up in top_ups if top_up["after_spin"] == len(spins))
    assert game["cash"] == cash[0] + unspent + (held // 2 if game["ending"] else 0)
    assert game["staked"] == staked
    return lines
