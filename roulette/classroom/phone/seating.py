"""A phone's screens for getting a seat, keeping it and leaving it."""

from roulette.classroom.phone import parts
from roulette.text.markup import Markup, tag
from roulette.text.words import Words
from roulette.ui import plain

JOIN, TAKE_SEAT, LEAVE_SEAT = "join", "take seat", "leave seat"  # the moves
PERSONAL_CODE = "personal-code"  # the field of TAKE_SEAT


def seat_link(address: str, personal_code: str) -> str:
    """The link that seats a phone, as phone.js reads it.

    A browser sends nothing after the # in a request or a referrer, so the code reaches no proxy's log.
    """
    return f"{address}#seat={personal_code}"


def joining_card(
    words: Words, title: str, why: str, class_code: str, nickname: str, has_roster: bool
) -> Markup:
    slip = words(
        "If you were given a slip, scan it, or press “I already have a seat” and type its personal code."
    )
    new_seat = parts.form(
        JOIN,
        words("Join"),
        plain.field(words("Class code"), "code", class_code, classes="r-code-field"),
        plain.field(words("Nickname"), "nickname", nickname),
    )
    small_print = tag("p", words("You need no account. Please do not use your real name."))
    projector = tag("p", tag("a", words("Open the projector view"), href="projector"))
    return parts.card(
        parts.stack(tag("h2", title), why and tag("p", why), has_roster and tag("p", slip)),
        new_seat,
        parts.disclosure(words("I already have a seat"), _personal_code_form(words)),
        parts.stack(small_print, projector, classes="r-muted"),
    )


def roster_only_card(words: Words, title: str, why: str) -> Markup:
    """In place of `joining_card`, where the teacher admits only the roster."""
    how = words("Scan the QR code on your slip, or type its personal code.")
    return parts.card(
        parts.stack(tag("h2", title), why and tag("p", why), tag("p", how)), _personal_code_form(words)
    )


def _personal_code_form(words: Words) -> Markup:
    return parts.form(
        TAKE_SEAT,
        words("Take my seat"),
        plain.field(words("Personal code"), PERSONAL_CODE, classes="r-code-field"),
        tag("p", words("If you did not note it, your teacher can tell you."), classes="r-muted"),
    )


def waiting_card(words: Words, code: str) -> Markup:
    return parts.notice(words("You are in"), words("Your teacher will start soon."), _own_code(words, code))


def own_seat_panel(words: Words) -> Markup:
    """For the title bar of every screen. The page fills in the code."""
    sharing = tag(
        "p", words("Sharing this computer? Note your code, and leave when you are done."), classes="r-muted"
    )
    leave = parts.button(words("Leave this seat"), LEAVE_SEAT)
    return parts.disclosure(words("Personal code"), parts.card(_own_code(words, ""), sharing, leave))


def _own_code(words: Words, code: str) -> Markup:
    advice = words("Write it down, and keep it to yourself. It opens your seat in any other browser.")
    return parts.stack(
        tag("h3", words("Personal code")),
        tag("p", code, classes="r-personal-code", translate="no", data_part="code"),
        tag("p", advice, classes="r-muted"),
    )
