"""A phone's screens for getting a seat, keeping it and leaving it."""

from html import escape

from roulette.classroom.markup import text
from roulette.classroom.phone import parts
from roulette.text.words import Words

JOIN, TAKE_SEAT, LEAVE_SEAT = "join", "take seat", "leave seat"  # the moves
PERSONAL_CODE = "personal-code"  # the field of TAKE_SEAT


def joining_card(words: Words, title: str, why: str, class_code: str, nickname: str) -> str:
    new_seat = parts.form(
        JOIN,
        words("Join"),
        parts.field(words("Class code"), "code", class_code, classes="r-code-field"),
        parts.field(words("Nickname"), "nickname", nickname),
    )
    old_seat = parts.form(
        TAKE_SEAT,
        words("Take my seat"),
        parts.field(words("Personal code"), PERSONAL_CODE, classes="r-code-field"),
        text("p", words("If you did not note it, your teacher can tell you."), "r-muted"),
    )
    small_print = text("p", words("You need no account. Please do not use your real name."))
    projector = f'<p><a href="projector">{escape(words("Open the projector view"))}</a></p>'
    return parts.card(
        parts.stack(text("h2", title), why and text("p", why)),
        new_seat,
        parts.disclosure(words("I already have a seat"), old_seat),
        parts.stack(small_print, projector, classes="r-muted"),
    )


def waiting_card(words: Words, code: str) -> str:
    return parts.notice(words("You are in"), words("Your teacher will start soon."), _own_code(words, code))


def own_seat_panel(words: Words) -> str:
    """For the title bar of every screen. The page fills in the code."""
    sharing = text(
        "p", words("Sharing this computer? Note your code, and leave when you are done."), "r-muted"
    )
    leave = parts.button(words("Leave this seat"), LEAVE_SEAT)
    return parts.disclosure(words("Personal code"), parts.card(_own_code(words, ""), sharing, leave))


def _own_code(words: Words, code: str) -> str:
    advice = words("Write it down, and keep it to yourself. It opens your seat in any other browser.")
    return parts.stack(
        text("h3", words("Personal code")),
        f'<p class="r-personal-code" translate="no" data-part="code">{escape(code)}</p>',
        text("p", advice, "r-muted"),
    )
