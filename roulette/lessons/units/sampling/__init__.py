from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import message

ENTRY = CatalogueEntry(
    __name__,
    number=9,
    title=message("Samples, intervals and tests"),
    summary=message("Sampling distributions, a confidence interval and a hypothesis test for a proportion."),
    bets=("red",),
    explorers={"samples": "samples", "intervals": "intervals", "p-value": "p_value"},
)
