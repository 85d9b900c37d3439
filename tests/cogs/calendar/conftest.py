import pytest

from bot.chat.calendar import runner
from tests.support.nights import DAY


@pytest.fixture(autouse=True)
def mod(server):
    server.member("Mod", manager=True)


@pytest.fixture(autouse=True)
def few_looks_at_the_clock(monkeypatch):
    """The calendar looks every 15 minutes in case the clock was set, and weeks of that take seconds."""
    monkeypatch.setattr(runner, "_LONGEST_WAIT", DAY)
