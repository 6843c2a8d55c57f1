from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=7,
    title=message("Conditional probability"),
    summary=message("What a clue does to a chance, independence, and Bayes' theorem."),
    bets=("red", "odd", "column 3"),
    explorers={"layout": "clue_board", "sieve": "sieve", "which wheel": "which_wheel"},
)
