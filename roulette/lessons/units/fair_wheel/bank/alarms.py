"""Type I and type II errors in everyday decisions, such as a smoke alarm's."""

from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.text.messages import joined, message

# Each has a setting, the facts if H₀ is true and if it is false, and what keeping and rejecting H₀ look like.
DECISIONS = (
    (
        message("A smoke alarm tests the air. H₀ is that there is no fire."),
        (message("There is no fire."), message("There is a fire.")),
        (message("The alarm stays silent."), message("The alarm sounds.")),
    ),
    (
        message("A filter tests each email. H₀ is that the email is genuine."),
        (message("An email is genuine."), message("An email is junk.")),
        (message("The filter lets it through."), message("The filter blocks it as junk.")),
    ),
    (
        message("A doctor tests a patient for an illness. H₀ is that the patient is healthy."),
        (message("The patient is healthy."), message("The patient is ill.")),
        (message("The test finds no illness."), message("The test says that the patient is ill.")),
    ),
    (
        message("A jury weighs the evidence in a trial. H₀ is that the accused is innocent."),
        (message("The accused is innocent."), message("The accused did commit the crime.")),
        (message("The jury says “not guilty”."), message("The jury says “guilty”.")),
    ),
)
OUTCOMES = (message("A type I error"), message("A type II error"), message("A right decision"))
# By whether H₀ is false and whether it is rejected: the place among the OUTCOMES, and the reason.
VERDICTS = {
    (False, True): (0, message("H₀ is true, but it was rejected. That is a false alarm.")),
    (True, False): (1, message("H₀ is false, but it was not rejected. That is a miss.")),
    (False, False): (2, message("H₀ is true, and it was not rejected.")),
    (True, True): (2, message("H₀ is false, and it was rejected.")),
}


@generator(message("Type I error, type II error, or neither?"))
def name_the_error(version: Version) -> Problem:
    setting, facts, actions = version.pick(DECISIONS)
    errors = [(False, True), (True, False)]  # twice as likely as the right decisions
    is_false, rejects = version.pick([*VERDICTS, *errors])
    answer, reason = VERDICTS[is_false, rejects]
    question = ChoiceQuestion(
        text=joined([facts[is_false], actions[rejects], message("What is this an example of?")]),
        options=OUTCOMES,
        answer=answer,
        hint=message("Ask two questions. Is H₀ really true? Was H₀ rejected?"),
        working=reason,
    )
    return Problem([Part(question)], setting=setting)


@generator(message("A smoke alarm’s two kinds of error, from a table"))
def smoke_alarm(version: Version) -> Problem:
    calm, fires = version.between(150, 450, 50), version.between(40, 120, 10)
    false_alarms, misses = version.between(3, 29), version.between(2, fires // 3)
    caught = fires - misses
    rows: list[list[str | int]] = [
        ["", message("Alarm silent"), message("Alarm sounds")],
        [message("No fire"), calm - false_alarms, false_alarms],
        [message("Fire"), misses, caught],
    ]
    whole_table = message("That divides by all the trials. Use only one row of the table.")
    type_one = number_question(
        message("Estimate the probability of a type I error."),
        Fraction(false_alarms, calm),
        message("Use only the row in which H₀ is true. In what share of those trials is H₀ rejected?"),
        message(
            "{wrong} ÷ {trials}. There was no fire in {trials} trials, and the alarm sounded in {wrong}.",
            wrong=false_alarms,
            trials=calm,
        ),
        quantity="chance",
        slips=[
            (Fraction(misses, fires), message("That is the probability of a type II error.")),
            (Fraction(false_alarms, calm + fires), whole_table),
        ],
    )
    power = number_question(
        message("Estimate the power of the alarm."),
        Fraction(caught, fires),
        message("Use only the row in which H₀ is false. In what share of those trials is H₀ rejected?"),
        message(
            "{caught} ÷ {trials}. There was a fire in {trials} trials, and the alarm sounded in {caught}.",
            caught=caught,
            trials=fires,
        ),
        quantity="chance",
        slips=[
            (Fraction(misses, fires), message("That is the probability of a type II error.")),
            (Fraction(caught, calm + fires), whole_table),
        ],
    )
    return Problem(
        [Part(type_one), Part(power)],
        setting=message(
            "A smoke alarm is tried many times, with and without a small fire. H₀ is that there is no fire."
        ),
        diagram=Diagram.of("table", message("The number of trials with each result"), rows),
    )
