from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=1,
    title=message("Chance and the long run"),
    summary=message("The proportion settles while the difference grows."),
    bets=("red",),
    explorers={"tally": "red_counter", "long run": "long_run"},
    reworded={"prediction-e6d760a32b": "prediction-44828a4984"},
)
