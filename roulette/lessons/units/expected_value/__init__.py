from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=2,
    title=message("Expected value"),
    summary=message("What a bet is worth, and how to make a game fair."),
    bets=("red", "17", "dozen 1"),
    explorers={"averages": "averages", "wheel size": "wheel_size", "stakes": "stakes"},
    reworded={"written-ad956eb42a": "written-7e30a17dc1"},
)
