import logging

import pytest

from bot.chat.api import member_names, probe, reply, time_limit
from bot.chat.interactions.selftest import checks
from tools.loopback.embedded import EmbeddedBot, keep_library_addresses
from tools.loopback.process import PATIENCE_SECONDS
from tools.loopback.server import Loopback

TIME_LIMITS = (
    (reply, "_DEFER_SECONDS"),
    (time_limit, "CALL_SECONDS"),
    (probe, "PROBE_SECONDS"),
    (member_names, "_WAIT_SECONDS"),
    (checks, "TAP_SECONDS"),
)


@pytest.fixture
async def discord():
    async with Loopback() as loopback:
        loopback.add_guild()
        yield loopback


@pytest.fixture
def web_address():
    return None


@pytest.fixture
def clock():
    """A module that overrides this replaces the bot's clock before the bot starts."""


@pytest.fixture(autouse=True)
async def bot(discord, web_address, clock, tmp_path, monkeypatch, caplog):
    """A test fails if one of the bot's tasks has crashed."""
    keep_library_addresses(monkeypatch)
    # A busy machine must not make the bot give up on anything.
    for limit in TIME_LIMITS:
        monkeypatch.setattr(*limit, PATIENCE_SECONDS)
    embedded = EmbeddedBot(discord, tmp_path / "poker.db", web_address)
    try:
        await embedded.start()
        yield embedded
    finally:
        await embedded.stop()
    records = caplog.get_records("call")
    assert [one.getMessage() for one in records if one.levelno >= logging.ERROR and one.exc_info] == []
