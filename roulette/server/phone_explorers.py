"""`PhoneExplorers`: answers the phones' moves on games, explorers and simulations, apart from the rest."""

import asyncio
from functools import partial
from weakref import WeakKeyDictionary

from roulette.classroom.own_pace.phone import ACT_SLOWLY, BlocksOnPhone
from roulette.classroom.own_pace.seat_copy import SeatCopy
from roulette.classroom.phone.view import PhoneMove
from roulette.classroom.quizzes.phone import QuizOnPhone
from roulette.lessons.blocks.block import unknown_action
from roulette.lessons.student_copy import Reply
from roulette.play.streams import fresh_seed
from roulette.server.slow_blocks import SlowBlocks, SlowStates
from roulette.server.worker import Worker
from roulette.text.words import Words

SHARED_SEEDS = 8  # few enough that a hall's views are drawn once, and enough that neighbours differ


class _SeatStates(SlowStates):
    """They belong to the seat, so a game is still there on another device."""

    def __init__(self, copy: SeatCopy, secret: str) -> None:
        seed = secret if copy.document.seed is None else copy.document.seed
        super().__init__(f"{seed}/{copy.seat.number % SHARED_SEEDS}", copy.new_seed)
        self.one_at_a_time = asyncio.Lock()
        self.last_page, self.last_number = "", 0


class PhoneExplorers:
    """Nothing of theirs is stored, so they need neither the database nor its thread."""

    def __init__(self, worker: Worker) -> None:
        self._slow, self._secret = SlowBlocks(worker), fresh_seed()
        self._worker = worker
        self._states: WeakKeyDictionary[SeatCopy, _SeatStates] = WeakKeyDictionary()

    async def simulate(self, held: QuizOnPhone, move: PhoneMove, words: Words) -> Reply:
        """Simulate it, in a quiz's feedback. A phone holds nothing to simulate before the release."""
        if not (move.action and (answer := held.simulations.get(move.action.block))):
            return Reply(refusal=words.of(unknown_action()))
        if move.name != ACT_SLOWLY:
            return Reply()  # it came with the page
        view = await self._worker.run(partial(answer.view, fresh_seed(), words), "simulation")
        return Reply({move.action.block: view})

    async def reply(self, held: BlocksOnPhone | None, move: PhoneMove, words: Words) -> Reply:
        """`held` is what the phone has been sent. A move that comes again only draws its block."""
        wanted = move.action and move.action.block
        block = next((each for each in held.blocks if each.id == wanted), None) if held else None
        if not (held and block and move["lesson"] == str(held.copy.lesson.id)):
            return Reply(refusal=words("That part is no longer in the lesson."))
        copy = held.copy
        if copy not in self._states:
            self._states[copy] = _SeatStates(copy, self._secret)
        own = self._states[copy]
        async with own.one_at_a_time:
            if not block.slow:
                if move.name == ACT_SLOWLY or not copy.has_slow_picture(block):
                    return Reply(refusal=words.of(unknown_action()))
                return await self._slow.view_of_question(block, words, {block.id: copy.attempts[block.id]})
            acts = move.name == ACT_SLOWLY and (move.page != own.last_page or move.number > own.last_number)
            original = held.original.block(block.id)
            reply = await self._slow.reply(own, block, words, move.action if acts else None, original)
            if acts and not reply.refusal:
                own.last_page, own.last_number = move.page, move.number
            return reply
