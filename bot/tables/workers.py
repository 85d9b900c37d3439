"""Slow poker sums, run in other processes so that they never hold up a table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from random import Random
from typing import ParamSpec, TypeVar

from bot.tables.errors import TableError
from games.actions import Action
from games.players import PLAYERS
from games.view import View

P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    """Does the work on the spot, which suits a single table."""

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return work(*args, **kwargs)

    def stop(self) -> None:
        """There is nothing to stop."""


class ProcessWorker(Worker):
    """One process, started when it is first needed. A thread would still share the interpreter lock."""

    def __init__(self, max_waiting: int | None = None) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0
        self._max_waiting = max_waiting

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._waiting == self._max_waiting:
            raise TableError("I am busy with other sums. Try again in a moment.")
        self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _become_worker
        )
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._pool, partial(work, *args, **kwargs)
            )
        except BrokenExecutor:
            self.stop()
            raise
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def decide(strategy: str, view: View, seed: int) -> Action:
    return PLAYERS[strategy](view, Random(seed))


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """A bot that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
