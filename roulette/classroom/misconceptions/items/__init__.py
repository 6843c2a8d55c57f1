"""What the check asks. An item's two forms have one structure, with another story and other numbers."""

from roulette.classroom.misconceptions.items.early_lessons import EARLY_LESSONS
from roulette.classroom.misconceptions.items.later_lessons import LATER_LESSONS

MISCONCEPTIONS = {each.name: each for each in (*EARLY_LESSONS, *LATER_LESSONS)}
