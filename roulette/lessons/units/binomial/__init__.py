from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=8,
    title=message("How many, and how long?"),
    summary=message("The binomial distribution of wins, and the geometric distribution of a wait."),
    bets=("red", "dozen 1", "17"),
    explorers={"waiting": "waiting", "wins": "count_of_wins", "orders": "orders", "overdue": "overdue"},
)
