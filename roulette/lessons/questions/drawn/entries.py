"""`DrawnEntry`: an answer to one version of a drawn question, and the standing that such answers give."""

from collections.abc import Sequence
from typing import Annotated, Self

import msgspec

from roulette.lessons.blocks.block import unknown_action
from roulette.lessons.questions.attempts import MOST_DRAWS, MOST_ENTRIES, Standing, Verdict

# However often a student has chosen wrongly, three right choices in a row earn the mark.
LOWEST_TALLY = -2

# No page makes an entry that is past these limits, so one from a browser or a file is not read.
_Given = Annotated[str, msgspec.Meta(max_length=2000)]
_Earlier = Annotated[tuple[_Given, ...], msgspec.Meta(max_length=26)]
_Tally = Annotated[int, msgspec.Meta(ge=LOWEST_TALLY, le=MOST_ENTRIES)]


class DrawnEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    """As JSON, it is an entry of `Attempts`."""

    seed: str  # of the version
    given: _Given  # the entry, as that version's own kind of question reads it
    draw: Annotated[int, msgspec.Meta(ge=0, le=MOST_DRAWS)] = 0  # which of the student's own; 0 is the room's
    earlier: _Earlier = ()  # what they had given for the parts before, in the same version
    tally: _Tally | None = None  # for a choice at their own pace: right ones less wrong ones, with this one
    # A version never changes, and a hall's take half a minute to draw, so a class stores the verdict too.
    # A browser or a file is never given it, and so is never trusted for it.
    verdict: Verdict | None = None

    @classmethod
    def read(cls, entry: str) -> "DrawnEntry":
        try:
            return _decode(entry)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise unknown_action() from None

    def written(self) -> str:
        return msgspec.json.encode(self).decode()

    def with_verdict(self, verdict: Verdict | None) -> Self:
        return msgspec.structs.replace(self, verdict=verdict)

    @property
    def is_right(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    @property
    def earns_mark(self) -> bool:
        return self.is_right and (self.tally is None or self.tally > 0)


_decode = msgspec.json.Decoder(DrawnEntry).decode


def earning_entry(entries: Sequence[DrawnEntry]) -> DrawnEntry | None:
    """The entry that earns the mark: any at the student's own pace, or else their last in the room."""
    last_led = None
    for entry in entries:
        if not entry.draw:
            last_led = entry
        elif entry.earns_mark:
            return entry
    return last_led if last_led and last_led.earns_mark else None


def standing_of(entries: Sequence[DrawnEntry], shown: bool) -> Standing:
    if not entries:
        return Standing.NOT_TRIED
    if earning_entry(entries):
        return Standing.RIGHT_FIRST_TIME if entries[0].is_right else Standing.RIGHT_LATER
    if entries[-1].is_right:
        return Standing.NO_MARK
    return Standing.SHOWN if shown else Standing.WRONG


def tally_after(entries: Sequence[DrawnEntry], right: bool) -> int:
    """A guesser with endless fresh choices would get one right, so the right must outnumber the wrong."""
    before = next((entry.tally for entry in reversed(entries) if entry.tally is not None), 0)
    return max(before + (1 if right else -1), LOWEST_TALLY)
