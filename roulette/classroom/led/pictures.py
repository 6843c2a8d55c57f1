"""A question and its answers as markup, for the projector, the console and the phones."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape
from string import ascii_uppercase

from roulette.classroom import markup
from roulette.classroom.led.asking import Asking, ReplyForm
from roulette.classroom.led.spread import Bar, bars, middle_estimate
from roulette.lessons import pooling
from roulette.lessons.marking import solution
from roulette.lessons.questions import AnyQuestion, PooledSpins, WrittenQuestion
from roulette.lessons.widgets.prose import prose_html
from roulette.lessons.worksheets.pages import typeset
from roulette.rules.table import Rules
from roulette.text.notebooks import PARAGRAPH_BREAK
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui import kit

pooled_results = lru_cache(maxsize=4096)(pooling.results)


def question_text(question: AnyQuestion) -> str:
    return "".join(f"<p>{typeset(part)}</p>" for part in question.text.split(PARAGRAPH_BREAK))


def lettered(place: int, option: str) -> str:
    """With a letter, so that a class can talk about it."""
    letter = ascii_uppercase[place] if place < len(ascii_uppercase) else place + 1
    return f'<b class="r-letter" aria-hidden="true">{letter}</b><span>{typeset(option)}</span>'


def option_list(options: Sequence[str]) -> str:
    items = "".join(f"<li>{lettered(place, option)}</li>" for place, option in enumerate(options))
    return f'<ul class="r-led-options">{items}</ul>' if options else ""


def spread_table(asking: Asking, rounds: int, words: Words, *, truth: bool, slips: bool) -> str:
    """A column for each round. Bars are shares of those who answered in it."""
    found = bars(asking, rounds, truth)
    totals = [sum(bar.counts[place] for bar in found) for place in range(rounds)]
    if not any(totals):
        return ""
    titles = [words("First answers"), words("After discussion")] if rounds > 1 else [words("Answers")]
    head = "".join(
        f'<th scope="col">{escape(title)} ({total:,})</th>'
        for title, total in zip(titles, totals, strict=True)
    )
    rows = [
        f'<tr class="{"r-right" * bar.right}">{_bar_label(asking, place, bar, words, slips)}'
        f"{''.join(map(_bar_cell, bar.counts, totals))}</tr>"
        for place, bar in enumerate(found)
    ]
    if asking.form is ReplyForm.NUMBER and asking.poll is not None:
        cells = (markup.text("td", middle_estimate(asking, place + 1)) for place in range(rounds))
        median = escape(words("Median"))
        rows.append(f'<tr><th scope="row">{median}</th>{"".join(cells)}</tr>')
    body = "".join(rows)
    return f'<table class="r-spread"><thead><tr><td></td>{head}</tr></thead><tbody>{body}</tbody></table>'


def _bar_label(asking: Asking, place: int, bar: Bar, words: Words, slips: bool) -> str:
    label = lettered(place, bar.label) if asking.options else markup.text("span", words.of(bar.label))
    if bar.right:
        label += markup.text("em", words("✓ Right"))
    slip = f"<small>{typeset(words.of(bar.slip))}</small>" if bar.slip and slips else ""
    return f'<th scope="row"><div>{label}</div>{slip}</th>'


def _bar_cell(count: int, total: int) -> str:
    share = count / max(total, 1)
    return (
        f'<td><div><span class="r-track"><i style="width:{share:.1%}"></i></span>'
        f"<span><b>{count:,}</b> <small>({share:.0%})</small></span></div></td>"
    )


def featured_answers(asking: Asking) -> str:
    """One that is too long for its room scrolls, and so must take the focus."""
    featured = (reply.entry for reply in asking.replies if reply.featured)
    quotes = "".join(f'<blockquote tabindex="0">{escape(entry)}</blockquote>' for entry in featured)
    return f'<div class="r-featured">{quotes}</div>' if quotes else ""


def revealed(asking: Asking, words: Words) -> str:
    """What the class is shown once the answer has been revealed."""
    if asking.withdrawn:
        said = words("The answer has been withdrawn, so this question earns no mark.")
        return f'<div class="r-solution">{markup.text("p", said)}</div>'
    return truth_of(asking.question, words)


@lru_cache(maxsize=8)
def truth_of(question: AnyQuestion, words: Words) -> str:
    """The answer with its working, the model answer, or the exact figures of pooled spins."""
    if isinstance(question, PooledSpins):
        return kit.table(_exact_figures(question, words), words("The exact figures"))
    if isinstance(question, WrittenQuestion):
        content = question.model and markup.text("h3", words("A model answer")) + prose_html(question.model)
    else:
        content = f"<p>{typeset(words.of(solution(question)))}</p>"
    return f'<div class="r-solution">{content}</div>' if content else ""


def _exact_figures(question: PooledSpins, words: Words) -> list[list[str]]:
    start = {"net": 0, "cash": Rules.from_json(question.table).bankroll}.get(question.measure)
    rows = [
        [
            words("In theory"),
            words("Expected value"),
            *([] if start is None else [words("Chance of being ahead")]),
        ]
    ]
    for trial in question.trials:
        exact = pooling.exact(question, trial)
        rows.append([trial.label, words.of(pooling.result_text(question, trial, exact.mean))])
        if start is not None:
            rows[-1].append(words.of(chance_text(exact.probability(lambda result: result > start), 1)))
    return rows
