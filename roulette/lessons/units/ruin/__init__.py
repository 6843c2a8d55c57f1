from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=5,
    title=message("Ruin and systems"),
    summary=message("Why a fair game ruins you, and why no system helps."),
    bets=("red",),
    explorers={"fair ruin": "fair_ruin", "timid or bold": "timid_or_bold", "systems": "compare_systems"},
)
