"""`PhoneSession`: what the class knows of one phone's connection."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from roulette.classroom.phone.view import PhoneMove
from roulette.text.words import Words

if TYPE_CHECKING:
    from roulette.classroom.own_pace.phone import BlocksOnPhone
    from roulette.classroom.quizzes.phone import QuizOnPhone

CHOOSE = "choose"  # the move that sets `PhoneSession.chosen`, from its field `what`
MAX_CHOICE = 150  # characters


@dataclass(eq=False)
class PhoneSession:
    device: str
    digest: bytes
    address: str
    scanned_code: str = ""  # from a link, and not yet checked
    # The open lesson, the quiz, or the slide's game, that the student has gone into. It is not trusted.
    chosen: str = ""
    words: Words = field(kw_only=True)  # of its page. Another language is another page, and session
    offer: str = ""  # the nickname in its form
    draft: PhoneMove | None = None
    blocks: "BlocksOnPhone | None" = None  # the lesson's blocks that it has, and may use
    quiz: "QuizOnPhone | None" = None
    waits_to_be_drawn: bool = False  # whether a later step has still to draw its lesson or quiz
    notice: str = ""  # why it was taken out of a lesson or a quiz
    shown: dict[str, object] = field(default_factory=dict)  # the parts that it has been sent
    last_class: int | None = None  # where it had a seat
