"""Quizzes: questions of the bank with each student's own numbers, and no feedback until it is released."""

from roulette.classroom.quizzes.quizzes import Quizzes

__all__ = ["Quizzes"]
