import asyncio
import gc
import weakref

from bot.chat import upkeep
from games.cards import parse_cards
from games.players.discards import keep
from games.ranking.base import remembered
from games.variants.badugi import TRIPLE_DRAW


async def test_a_running_bot_forgets_old_evaluations_and_draws(monkeypatch):
    monkeypatch.setattr(upkeep, "_FORGET_SECONDS", 0)
    evaluated, cards = [], parse_cards("Ks 7h 4d 2d")
    evaluate = remembered()(evaluated.append)
    forgetting = asyncio.create_task(upkeep.forget_old_evaluations())
    for rounds in (1, 2):
        evaluate(7)
        evaluate(7)
        assert evaluated == [7] * rounds
        kept = keep(TRIPLE_DRAW, cards, 3)
        assert keep(TRIPLE_DRAW, cards, 3) is kept
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        assert keep(TRIPLE_DRAW, cards, 3) is not kept
    forgetting.cancel()


async def test_a_running_bot_frees_old_cycles(monkeypatch):
    monkeypatch.setattr(upkeep, "_COLLECT_SECONDS", 0)
    collecting = asyncio.create_task(upkeep.collect_garbage())
    for _ in range(2):
        closed = asyncio.Event()
        closed.itself = closed
        gc.collect()  # Which makes it old.
        closed = weakref.ref(closed)
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        assert closed() is None
    collecting.cancel()
