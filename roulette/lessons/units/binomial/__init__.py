from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=8,
    title=message("How many, and how long?"),
    summary=message("The binomial and geometric distributions, and the exact binomial test."),
    bets=("red", "dozen 1", "17"),
    explorers={"wins": "count_of_wins", "orders": "orders", "waiting": "waiting", "overdue": "overdue"},
)
