"""A student's work on a question is stored as steps in order of time. This turns one into the other."""

from collections.abc import Iterable
from functools import lru_cache, reduce

from roulette.lessons.marking import AskedAgain, LateWork, Work, assess, is_exercise
from roulette.lessons.questions import AnyQuestion

# An entry, or None for being shown the answer, and whether it was at the student's own pace.
Step = tuple[str | None, bool]


def entries_of(work: Work) -> list[str | None]:
    """Of the steps that make `work`."""
    return [*[None] * isinstance(work, LateWork), *work.entries, *[None] * work.shown]


def replayed(entries: Iterable[str | None]) -> Work:
    """
    >>> replayed(["2", "1", None]), replayed([None, "1"])
    (Work(entries=('2', '1'), shown=True), LateWork(entries=('1',), shown=False))
    """
    return reduce(_after, entries, Work())


@lru_cache(maxsize=2**16)
def work_to_mark(question: AnyQuestion, steps: tuple[Step, ...]) -> Work:
    """The steps may come from several seats. A second phone gives no second first try, and no way round
    a reveal. Nor does it take a mark away: a page takes no more tries at an exercise that is solved.
    """
    work, tried_again = Work(), False
    for entry, own_pace in steps:
        if own_pace and is_exercise(question) and assess(question, work).solved:
            continue
        before, work = work, _after(work, entry)
        tried_again |= own_pace and bool(before.entries) and work.entries != before.entries
    if len(work.entries) > 1 and not (tried_again or isinstance(work, LateWork)):
        return AskedAgain(work.entries, work.shown)
    return work


def _after(work: Work, entry: str | None) -> Work:
    if entry is not None:
        return work.with_entry(entry)
    return work.after_showing() if work.entries else LateWork()
