import asyncio

from bot.chat import upkeep
from games.ranking.base import remembered


async def test_a_running_bot_forgets_the_hands_it_has_ranked(monkeypatch):
    monkeypatch.setattr(upkeep, "_FORGET_SECONDS", 0)
    evaluated = []
    evaluate = remembered(evaluated.append)
    limiting = asyncio.create_task(upkeep.limit_evaluations())
    for rounds in (1, 2, 3):
        evaluate(7)
        evaluate(7)
        assert evaluated == [7] * rounds
        await asyncio.sleep(0)
        await asyncio.sleep(0)
    limiting.cancel()
