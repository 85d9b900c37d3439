import asyncio

from bot.chat.messages.contents import Contents
from bot.display.frame import Frame


async def test_after_edits_overlap_a_message_is_drawn_again():
    redraws, landed = [], asyncio.Event()
    contents = Contents(lambda: redraws.append(True))
    await contents.draw(Frame("first"), lambda _: asyncio.sleep(0))
    assert (contents.shows(Frame("first")), redraws) == (True, [])

    slow = asyncio.create_task(contents.draw(Frame("older"), lambda _: landed.wait()))
    await asyncio.sleep(0)
    await contents.draw(Frame("newer"), lambda _: asyncio.sleep(0))
    landed.set()
    await slow
    assert redraws == [True]
    assert not any(contents.shows(Frame(text)) for text in ("older", "newer"))
