"""`SlowBlocks`: updates and draws everybody's games and explorers in a `Worker`, and keeps common views."""

import asyncio
import hashlib
import pickle
from collections import OrderedDict
from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from roulette.errors import RouletteError
from roulette.lessons.blocks.block import Action, Block, BlockContext
from roulette.lessons.document import AnswerKey
from roulette.lessons.questions.attempts import Attempts
from roulette.lessons.student_copy import ActionMessage, Reply
from roulette.server.worker import Worker
from roulette.text.words import Words

MOST_KEPT_CHARACTERS = 32_000_000  # of views

PickledState = bytes  # so that the server never imports what a state is made of
_ViewKey = tuple[Block, PickledState, Words]


class SlowStates:
    """One student's states of a lesson's slow blocks.

    A block that `can_be_shared` takes its chance from `shared_seed`, and any other from `new_seed`.
    """

    def __init__(self, shared_seed: str, new_seed: Callable[[], str]) -> None:
        self.shared_seed, self.new_seed = shared_seed, new_seed
        self.by_block: dict[Block, PickledState] = {}  # so a block that is edited starts afresh


class SlowBlocks:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._shared: dict[Block, bool] = {}
        self._views: OrderedDict[_ViewKey, Reply] = OrderedDict()  # the least lately used first
        self._being_drawn: dict[_ViewKey, asyncio.Future[Reply]] = {}
        self._kept_characters = 0

    async def reply(
        self,
        own: SlowStates,
        block: Block,
        words: Words,
        sent: ActionMessage | None,
        original: Block | None = None,
    ) -> Reply:
        """The block's view, after any action. After a refusal nothing has changed. One call at a time.

        A translated block's state is kept under its `original`, and so outlasts a change of language.
        """
        original = original or block
        if (state := own.by_block.get(original)) is None:
            start = partial(_start, block, f"{own.shared_seed}/{block.id}", own.new_seed())
            state, self._shared[original] = await self._worker.run(start, (block, "start"))
            own.by_block[original] = state
        if sent:
            seed = own.new_seed()
            if self._shared[original]:  # so students who do the same reach the same state
                seed = hashlib.sha256(own.shared_seed.encode() + state).hexdigest()[:32]
            update = partial(_update, block, state, Action(sent.name, sent.fields, seed, words), words)
            state, refusal = await self._worker.run(update, (block, "update"))
            if refusal:
                return Reply(refusal=refusal)
        reply = await self._view((block, state, words), self._shared[original])
        if not reply.refusal:
            own.by_block[original] = state
        return reply

    async def view_of_question(
        self, question: Block, words: Words, attempts: Mapping[str, Attempts]
    ) -> Reply:
        """For a question with no state, whose answer takes long to draw."""
        draw = partial(_view, question, pickle.dumps(None), words, attempts)
        return await self._worker.run(draw, (question, "view"))

    async def _view(self, key: _ViewKey, is_shared: bool) -> Reply:
        block = key[0]
        if not is_shared:
            return await self._worker.run(partial(_view, *key, {}), (block, "view"))
        if key in self._views:
            self._views.move_to_end(key)
            return self._views[key]
        if key not in self._being_drawn:
            self._being_drawn[key] = asyncio.ensure_future(self._draw_and_keep(key))
        return await asyncio.shield(self._being_drawn[key])

    async def _draw_and_keep(self, key: _ViewKey) -> Reply:
        try:
            self._views[key] = reply = await self._worker.run(partial(_view, *key, {}), (key[0], "view"))
        finally:
            del self._being_drawn[key]
        self._kept_characters += _characters(reply)
        while self._kept_characters > MOST_KEPT_CHARACTERS:
            self._kept_characters -= _characters(self._views.popitem(last=False)[1])
        return reply


def _characters(reply: Reply) -> int:
    return sum(map(len, reply.views.values())) + len(reply.refusal)


# The jobs, which run in the worker.


def _start(block: Block, shared_seed: str, own_seed: str) -> tuple[PickledState, bool]:
    block = _known(block)
    return pickle.dumps(block.start(shared_seed if block.can_be_shared else own_seed)), block.can_be_shared


def _update(block: Block, state: PickledState, action: Action, words: Words) -> tuple[PickledState, str]:
    try:
        return pickle.dumps(_known(block).update(pickle.loads(state), action, _context(words, {})).state), ""
    except RouletteError as refusal:
        return state, words.of(refusal)


def _view(block: Block, state: PickledState, words: Words, attempts: Mapping[str, Attempts]) -> Reply:
    try:
        return Reply({block.id: str(_known(block).view(pickle.loads(state), _context(words, attempts)))})
    except RouletteError as refusal:
        return Reply(refusal=words.of(refusal))


def _context(words: Words, attempts: Mapping[str, Attempts]) -> BlockContext:
    return BlockContext(words, AnswerKey("", "", ()), attempts)


@lru_cache(maxsize=256)
def _known(block: Block) -> Block:
    """The first equal block that came, which still has what it has worked out."""
    return block
