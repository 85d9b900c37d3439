import asyncio
import gc
import weakref

from bot.chat import upkeep
from games.ranking.base import remembered


async def test_a_running_bot_frees_old_evaluations_and_cycles(monkeypatch):
    monkeypatch.setattr(upkeep, "_FREE_SECONDS", 0)
    evaluated = []
    evaluate = remembered(evaluated.append)
    freeing = asyncio.create_task(upkeep.free_memory())
    for rounds in (1, 2):
        evaluate(7)
        evaluate(7)
        assert evaluated == [7] * rounds
        closed = asyncio.Event()
        closed.itself = closed
        gc.collect()  # Which makes it old.
        closed = weakref.ref(closed)
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        assert closed() is None
    freeing.cancel()
