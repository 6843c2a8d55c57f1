from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=5,
    title=message("Ruin and systems"),
    summary=message("Why a fair game ruins you, and why no system helps."),
    bets=("red",),
    explorers={
        "fair ruin": "fair_ruin",
        "timid or bold": "timid_or_bold",
        "systems": "compare_systems",
        "own spins": "own_spins",
    },
    # These two were in pounds. The pooled spins were at `chance`, whose pockets and chip `fair` shares.
    reworded={"prediction-fabe4d6745": "prediction-4e60dde2ee", "pooled-22a713b9ee": "pooled-45cc5cf1be"},
)
