from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=6,
    title=message("Is this wheel fair?"),
    summary=message("The chi-square test, its two kinds of error, and the trap of the hottest number."),
    bets=("17",),
    explorers={"inspection": "inspection", "chi-square": "chi_square", "hottest": "hottest"},
)
