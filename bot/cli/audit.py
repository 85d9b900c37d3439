"""Recompute every balance from the ledger. It only reads, and needs no token."""

import argparse

from bot.config import load_config
from bot.storage import files
from bot.storage.audit import audit
from bot.tables.state.snapshot import chips_held


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It reads DATABASE_PATH."""


def run(arguments: argparse.Namespace) -> int:
    path = load_config().database_path
    if not files.check(path):
        raise files.StorageError(
            "{path} is empty, so there is nothing to audit. Check DATABASE_PATH.", path=path
        )
    with files.reading_upgraded(path) as connection:
        accounts, transfers, mismatches = audit(connection, chips_held)
    verdict = f"{len(mismatches):,} do not agree" if mismatches else "all balances agree"
    print(*mismatches, f"{accounts:,} accounts and {transfers:,} transfers: {verdict}.", sep="\n")
    return 1 if mismatches else 0
