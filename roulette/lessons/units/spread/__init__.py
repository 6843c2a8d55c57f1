from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=3,
    title=message("Spread and the central limit theorem"),
    summary=message("Two bets with one mean, and where the normal curve misleads."),
    bets=("red", "17"),
    explorers={"totals": "totals", "house": "house", "ahead": "ahead"},
)
