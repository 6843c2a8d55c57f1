from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=4,
    title=message("Streaks"),
    summary=message("Fake a random sequence, get found out, and meet the gambler's fallacy."),
    bets=("red", "black"),
    explorers={"detective": "detective", "longest run": "longest_run", "after a run": "after_a_run"},
)
