import logging

import pytest

from tests.support.club import open_club


@pytest.fixture
async def club(tmp_path, caplog):
    """A test fails if the ledger does not balance afterwards, or if anything logged an error."""
    async with open_club(tmp_path / "poker.db") as club:
        yield club
    assert [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR
    ] == []
