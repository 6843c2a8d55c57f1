"""Type I and type II errors, in the words of a story."""

from typing import NamedTuple

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, shuffled_choice
from roulette.text.messages import joined, message


class Story(NamedTuple):
    setting: str
    if_true: str  # how things are if the null hypothesis is true
    if_false: str
    if_rejected: str  # what is then done
    if_kept: str


@generator(message("Type I and type II errors"))
def type_of_error(version: Version) -> Problem:
    story = version.pick((_bulbs, _medicine, _library))(version)
    first, second = joined([story.if_true, story.if_rejected]), joined([story.if_false, story.if_kept])
    no_error = [joined([story.if_true, story.if_kept]), joined([story.if_false, story.if_rejected])]
    text, right, other, meaning = version.pick(
        (
            (
                message("Which of these is a type I error?"),
                first,
                second,
                message("In a type I error, H₀ is true, but the test rejects it."),
            ),
            (
                message("Which of these is a type II error?"),
                second,
                first,
                message("In a type II error, H₀ is false, but the test does not reject it."),
            ),
        )
    )
    hint = message("For each choice, ask two questions. Is H₀ true? Was H₀ rejected?")
    question = shuffled_choice(version, text, right, [other, *no_error], hint, meaning)
    return Problem([Part(question)], setting=story.setting)


def _bulbs(version: Version) -> Story:
    percent = version.between(2, 8)
    return Story(
        message(
            "A shop tests H₀: p = {p} against H₁: p > {p}, where p is the proportion of faulty bulbs in a "
            "delivery. If it rejects H₀, it sends the delivery back.",
            p=figure(percent / 100),
        ),
        message("Only {percent}% of the bulbs are faulty.", percent=percent),
        message("More than {percent}% of the bulbs are faulty.", percent=percent),
        message("The shop sends them back."),
        message("The shop keeps them."),
    )


def _medicine(version: Version) -> Story:
    percent = version.between(40, 75, 5)
    return Story(
        message(
            "An old medicine cures {percent}% of patients. A hospital tests H₀: p = {p} against H₁: p > {p}, "
            "where p is the proportion that a new medicine cures. If it rejects H₀, it changes to the new "
            "one.",
            percent=percent,
            p=figure(percent / 100),
        ),
        message("The new medicine is no better."),
        message("The new medicine is better."),
        message("The hospital changes to it."),
        message("The hospital keeps the old one."),
    )


def _library(version: Version) -> Story:
    percent = version.between(15, 40, 5)
    return Story(
        message(
            "A town tests H₀: p = {p} against H₁: p < {p}, where p is the proportion of its people who use "
            "the library. If it rejects H₀, it closes the library.",
            p=figure(percent / 100),
        ),
        message("The library is used by {percent}% of the people.", percent=percent),
        message("The library is used by fewer than {percent}% of the people.", percent=percent),
        message("The town closes it."),
        message("The town keeps it open."),
    )
