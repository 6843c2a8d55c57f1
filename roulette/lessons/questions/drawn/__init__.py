"""A question of the bank in a lesson, with each student's own numbers."""

from roulette.lessons.questions.drawn.question import DrawnQuestion

__all__ = ["DrawnQuestion"]
