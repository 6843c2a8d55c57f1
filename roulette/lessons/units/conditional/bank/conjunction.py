"""The conjunction fallacy: a detail that suits a story makes it more believable, but never more likely."""

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import shuffled_choice
from roulette.text.messages import message

# A description, an event that it does not suggest, and details that it does.
STORIES = (
    (
        message("Tomas grew up on a farm. As a boy, he spent every weekend looking after animals."),
        message("Tomas now lives in a city"),
        (message("he has a dog"), message("he works as a vet"), message("he misses the countryside")),
    ),
    (
        message(
            "A football team has won its last nine matches. Today it plays the weakest team in the league."
        ),
        message("The team lets in the first goal"),
        (message("it wins the match"), message("it scores twice"), message("it leads at half-time")),
    ),
    (
        message("Mei won the school’s mathematics prize three times, and built her own computer."),
        message("Mei now works in a restaurant"),
        (message("she writes apps"), message("she enjoys puzzles"), message("she studies in the evenings")),
    ),
    (
        message("Femi has never been late for school. Snow is forecast for tomorrow."),
        message("Femi is late tomorrow"),
        (message("the roads are icy"), message("his bus is cancelled"), message("it snows all night")),
    ),
    (
        message("Sara is very fit. She runs every morning, and climbs mountains in her holidays."),
        message("Sara goes to hospital next year"),
        (message("she has a running injury"), message("she has had a fall"), message("she recovers quickly")),
    ),
)


@generator(message("Which story is the most likely?"))
def most_likely_story(version: Version) -> Problem:
    description, event, details = version.pick(STORIES)
    question = shuffled_choice(
        version,
        message("Which of these is the most likely?"),
        event,
        [
            message("{event}, and {detail}", event=event, detail=each)
            for each in version.shuffled(details)[:2]
        ],
        message("Suppose that one of these is true. Must another of them be true as well?"),
        message(
            "Whenever a longer statement is true, “{event}” is true as well. It can also be true without the "
            "extra detail. P(A ∩ B) is never greater than P(A), however well B suits the story.",
            event=event,
        ),
    )
    return Problem([Part(question)], setting=description)
