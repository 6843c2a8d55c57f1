"""The invite code, which creating an account needs when other machines can reach the server."""

import secrets

from roulette.errors import RouletteError, refused
from roulette.names import name_key
from roulette.store.database import Database
from roulette.store.throttle import Backoff, digest
from roulette.text.messages import joined, message

TRIES = 10

_ALPHABET = "ACDEFGHJKMNPQRTUVWXY3479"  # nothing that reads as something else from the back of a room


def new_invite() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(2))


def check_invite(database: Database, invite: str, typed: str, address: str) -> None:
    """Refuses a wrong invite code.

    Wrong guesses count against the visitor's address, so one guesser cannot shut the rest out.
    """
    guess = _letters(typed[:100])
    if not guess:
        raise refused("Creating an account needs the invite code. Ask whoever started this server.")
    right = secrets.compare_digest(digest(guess), digest(_letters(invite)))
    guesses = Backoff(database, "invite", TRIES)
    verdict = guesses.judge(address, right)
    if verdict.wait:
        raise refused("Too many wrong invite codes. Try again in {wait}.", wait=verdict.wait_text)
    if not verdict.accepted:
        raise RouletteError(joined([message("That is not the invite code."), verdict.tries_text]))
    guesses.forgive(address)  # a whole school may share it


def _letters(code: str) -> str:
    return "".join(filter(str.isalnum, name_key(code)))
