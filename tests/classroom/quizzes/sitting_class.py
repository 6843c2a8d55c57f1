"""A small bank of the tests' own, and a class that takes a quiz from it with no browser."""

import re
from fractions import Fraction

from bs4 import BeautifulSoup

from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.sitting import Sitting
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.writing import number_question, shuffled_choice
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.written import WrittenQuestion
from roulette.text.words import Words
from tests.classroom.pupils import Handset, class_of
from tests.lessons.driving import Shown

SECRETS = ("SLIP", "METHOD", "MODEL", "HINT", "are right", "✓", "✗", "Simulate")


@generator("A raffle")
def raffle(version):
    tickets = version.between(101, 9999)
    chance = Fraction(7, tickets)
    slips = [(Fraction(1, tickets), "SLIP: you hold seven.")]
    simulation = Simulation(
        "One try is a raffle.", lambda luck, tries: luck.integers(tickets, size=tries) < 7
    )
    once = number_question("Your chance?", chance, "HINT", "METHOD.", quantity="chance", slips=slips)
    often = number_question("Expected wins in 100 raffles?", 100 * chance, "HINT", "METHOD.")
    return Problem(
        setting=f"You hold 7 of {tickets} tickets.",
        parts=[Part(once, simulation=simulation), Part(often, marks=2, follows=lambda theirs: 100 * theirs)],
    )


@generator("A coin")
def coin(version):
    choice = shuffled_choice(version, "After five heads?", "Even", ["Tails", "Heads"], "HINT", "METHOD.")
    return Problem([Part(choice), Part(WrittenQuestion(text="Why?", working="MODEL."), marks=3)])


BANK = {each.name: each for each in (raffle, coin)}
QUESTIONS = [QuizQuestion.from_bank(each, Words()) for each in BANK.values()]  # 1a, 1b, 2a and 2b: 7 marks


class SittingClass:
    """Three students, and a quiz that is open."""

    def __init__(self, folder):
        self.folder = folder
        self.room, self.seats = class_of(folder, 3)
        self.id = (quiz := Quizzes(self.room).add("Friday", QUESTIONS)).id
        quiz.open_at_front()

    @property
    def quiz(self):
        return Quiz.read(self.room, self.id)

    @property
    def scores(self):
        (column,) = Quizzes(self.room).scores()
        return [column.scores[seat] for seat in self.seats]

    def sitting(self, student=0):
        return Sitting(self.quiz, self.seats[student])

    def tickets(self, student=0):
        return int(re.search(r"of (\d+)", self.sitting(student).problem(0).setting)[1])

    def right(self, student=0):
        """Worked out from the questions' words."""
        tickets, options = self.tickets(student), self.sitting(student).problem(1).questions[0].options
        return {"1a": f"7/{tickets}", "1b": f"700/{tickets}", "2a": str(options.index("Even"))}

    def answer(self, student, entries):
        sitting = self.sitting(student)
        sitting.start()
        for label, entry in entries.items():
            sitting.save(sitting.quiz.parts[label], Action("answer", {"answer": entry}))
        return sitting

    def phone(self, student=0, button="Start the quiz"):
        return Handset(self.folder, f"device {student}").press(button)


def type_in(phone, label, entry):
    """As autosave.js sends it. Returns what the part then says."""
    return phone.block(label).send("answer", answer=entry)


def block_of(widget, block_id):
    """One block of the marks' sheet."""

    def view():
        return str(BeautifulSoup(widget.html, "html.parser").find(attrs={"data-block": block_id}))

    return Shown(block_id, view, widget._act)
