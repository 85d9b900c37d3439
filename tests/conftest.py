import gc
import logging
import sys

import pytest

from games.advice import adviser
from tools.simulated_server import open_server

# They signal real processes, limit their files and read /proc.
collect_ignore = [] if sys.platform == "linux" else ["process"]
# These mostly wait. They start first, so that other tests fill the cores meanwhile.
WAITING = ("tests/process/", "tests/bot/web/test_chromium.py")


def pytest_configure():
    gc.set_threshold(20_000, 20, 20)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(WAITING))


def pytest_collection_finish():
    gc.freeze()  # Otherwise the collector walks every module and test again and again.


@pytest.fixture
def quick_advice(monkeypatch):
    """A simulated server does its workers' sums on the spot, and full effort would take most of a test."""
    monkeypatch.setattr(adviser, "_EFFORT", 1)
    monkeypatch.setattr(adviser, "_LEAST_EFFORT", 1)


@pytest.fixture
async def server(tmp_path, caplog, quick_advice):
    """A test fails if the ledger does not balance afterwards, or if anything logged an error."""
    async with open_server(tmp_path / "poker.db") as server:
        yield server
    assert [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR
    ] == []
