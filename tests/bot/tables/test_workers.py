import asyncio
import os

import pytest

from bot.tables.errors import TableError
from bot.tables.workers import ProcessWorker, RoundRobin

# It runs in the worker, which can import no test. The file says that the first attempt has been made.
FIRST_TIME = "import os, time\nif not os.path.exists(path): open(path, 'w').close(); {}"


@pytest.fixture
async def worker():
    worker = ProcessWorker(time_limit=4)
    yield worker
    worker.stop()


@pytest.mark.parametrize("trouble", ["time.sleep(600)", "os._exit(9)"])
async def test_work_is_done_again_in_a_new_process_if_the_first_hangs_or_dies(worker, tmp_path, trouble):
    first = await worker.run(1, os.getpid)
    await worker.run(1, exec, FIRST_TIME.format(trouble), {"path": str(tmp_path / "tried")})
    assert await worker.run(1, os.getpid) != first


async def test_work_that_kills_every_process_is_given_up(worker):
    with pytest.raises(TableError, match="could not work that out"):
        await worker.run(1, os._exit, 9)
    assert await worker.run(1, abs, -3) == 3


async def test_servers_take_turns_however_much_one_has_queued():
    lock, served = RoundRobin(), []

    async def ask(server):
        async with lock.turn(server):
            served.append(server)
            await asyncio.sleep(0)
            assert served[-1] == server

    requests = [asyncio.create_task(ask(server)) for server in "AAAAABDCB"]
    await asyncio.sleep(0)
    requests.pop(6).cancel()
    await asyncio.gather(*requests)
    assert "".join(served) == "ABCABAAA"
