"""The lower half of the sampling explorer: what its samples show, in figures, dots and words."""

from roulette.lessons.explorers import findings
from roulette.lessons.units.sampling.sampler import Sampler, Samples, Tails
from roulette.probability.distribution import Distribution
from roulette.text.markup import Markup, figures, tag
from roulette.text.messages import joined, listed, message, numeric, plural
from roulette.text.numbers import chance_text
from roulette.text.words import Words

MOST_SHOWN = 100  # of the latest sample's tickets


def box_contents(sampler: Sampler) -> str:
    kinds, total = [sampler.text(ticket) for ticket in sampler.tickets], sum(sampler.tickets.values())
    if total > len(kinds):
        kinds = [
            message("{copies:,} marked {value}", copies=copies, value=value)
            for value, copies in zip(kinds, sampler.tickets.values(), strict=True)
        ]
    return message(
        "The box holds {total:,} tickets: {kinds}. Each draw is put back.", total=total, kinds=listed(kinds)
    )


def _region(sampler: Sampler, tails: Tails) -> str:
    """A tail that no sample could reach is left unsaid."""
    left, right = (
        sampler.text(sampler.value(int(end))) if 0 <= end <= sampler.last_place else "" for end in tails
    )
    if left and right:
        return message("At most {left} or at least {right}:", left=left, right=right)
    return message("At most {left}:", left=left) if left else message("At least {right}:", right=right)


def summary_figures(sampler: Sampler, samples: Samples, words: Words) -> Markup:
    drawn = samples.counts.total()
    seen = map(sampler.text, sampler.observed(samples)) if drawn > 1 else "––"
    exact = sampler.text(sampler.value(sampler.centre)), sampler.text(sampler.sd)
    mean, spread = (
        words("{seen} (in theory {exact})", seen=a, exact=b) for a, b in zip(seen, exact, strict=True)
    )
    return figures(
        {
            words("Samples"): words.of(numeric(f"{drawn:,}")),
            words("Their mean"): mean,
            words("Their standard deviation"): spread,
        }
    )


def finding(sampler: Sampler, samples: Samples) -> str:
    drawn = samples.counts.total()
    name = plural("A dot plot of {count} sample.", "A dot plot of {count:,} samples.", drawn)
    if not drawn:
        return name
    spread = findings.spread(Distribution(samples.counts), lambda place: sampler.text(sampler.value(place)))
    return joined([name, spread])


def tally(sampler: Sampler, samples: Samples, tails: Tails) -> str:
    """How many of the samples lie in the tails, beside the exact chance."""
    drawn, count = samples.counts.total(), samples.count_in(tails)
    if not drawn:
        return message("Draw a sample to begin.")
    seen = message(
        "{count:,} of {drawn:,} so far, which is {share}.",
        count=count,
        drawn=drawn,
        share=chance_text(count / drawn, 1),
    )
    exact = message("The exact chance is {chance}.", chance=chance_text(sampler.chance(tails)))
    return joined([_region(sampler, tails), seen, exact])


def latest_sample(sampler: Sampler, samples: Samples, words: Words) -> Markup:
    if samples.latest_place is None:
        return Markup()
    highest, first_draws = max(sampler.tickets), samples.latest[:MOST_SHOWN]
    tickets = {
        ticket: tag("span", words.of(sampler.text(ticket)), classes="r-highest" if ticket == highest else "")
        for ticket in sampler.tickets
    }
    result = message(
        "▲ The latest sample gave {value}.", value=sampler.text(sampler.value(samples.latest_place))
    )
    only_some = message("Here are its first {count} draws.", count=MOST_SHOWN)
    said = words.of(joined([result, only_some if sampler.size > MOST_SHOWN else ""]))
    return tag("div", tag("p", said), tag("p", map(tickets.get, first_draws), classes="r-tickets"))
