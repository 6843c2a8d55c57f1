"""Students take a check, with no browser."""

from roulette.classroom.misconceptions.items import MISCONCEPTIONS
from roulette.classroom.quizzes.sitting import Sitting
from roulette.lessons.blocks.block import Action

FIRST = MISCONCEPTIONS["small-samples"]


def sit(quiz, seat_id, letters="m", hand_in=True):
    """A letter for each question: m for the misconception, r for right, o for the other, - for a blank."""
    sitting = Sitting(quiz, seat_id)
    with quiz.room.database.writing():
        sitting.start()
        for part, misconception, letter in zip(
            quiz.parts.values(), MISCONCEPTIONS.values(), letters, strict=False
        ):
            (item,) = (each for each in misconception.forms if each.text == sitting.question(part).text)
            (other,) = {0, 1, 2} - {item.right, item.misconceived}
            place = {"m": item.misconceived, "r": item.right, "o": other, "-": ""}[letter]
            sitting.save(part, Action("answer", {"answer": str(place)}))
        if hand_in:
            sitting.hand_in()
    return sitting
