"""Whose page gives way when the room is full, so that one address cannot keep everybody else out.

Nobody is limited while there is room, because a whole school may share one address.
"""

import time
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from roulette.server.visitors import KernelPage, Visitor

CONNECT_SECONDS = 20  # a page that has not connected by then was probably fetched by a script


def page_that_gives_way(placed: Sequence["KernelPage"], newcomer: "Visitor") -> "KernelPage | None":
    """Of the holder with the most places, the page that will be missed least. None if the shares are fair."""
    held = Counter(page.visitor.holder for page in placed)

    def may_be_closed(page: "KernelPage") -> bool:
        if page.admission.owner or (page.admission.has_unsaved_work and page.last_heard):
            return False
        # With only one more than the newcomer, the two would take the place from each other for ever.
        holds_more = held[page.visitor.holder] > held[newcomer.holder] + 1
        return holds_more or (newcomer.keeps_cookies and _never_connected(page))

    def order(page: "KernelPage") -> tuple[int, float, bool]:
        return -held[page.visitor.holder], page.last_heard, page.launched and page.loading

    return min(filter(may_be_closed, placed), key=order, default=None)


def _never_connected(page: "KernelPage") -> bool:
    waited = time.monotonic() - page.last_connected
    return not (page.loading or page.last_heard) and waited >= CONNECT_SECONDS
