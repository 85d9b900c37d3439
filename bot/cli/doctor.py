"""Check the settings, the database and the token."""

import argparse
import asyncio
import os

from bot.config import Config, load_config
from bot.storage import files
from bot.storage.files import StorageError
from games.errors import PokerError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Its settings come from the environment or .env."""


def run(arguments: argparse.Namespace) -> int:
    config = load_config()
    print(f"ok   settings: {config.pace.hand_pause:g} s between hands, log level {config.log_level}")
    status = 0
    for name, check in (("database", _check_database), ("token", _check_token)):
        try:
            print(f"ok   {name}: {check(config)}")
        except PokerError as error:
            print(f"FAIL {name}: {error}")
            status = 1
    return status


def _check_database(config: Config) -> str:
    path = config.database_path
    if not os.access(path.resolve().parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise StorageError(
            "{path} cannot be written. Check DATABASE_PATH and its folder's permissions.", path=path
        )
    version = path.exists() and files.check(path)
    return f"{path} is sound, in format {version}" if version else f"{path} will be made at the first run"


def _check_token(config: Config) -> str:
    # Here, so that the other commands start without loading discord.py.
    from bot.chat.serving import token_owner

    return f"Discord knows it as {asyncio.run(token_owner(config.require_token()))}"
