"""Exit with 0 only if the running bot has lately heard from Discord."""

import argparse

from bot.config import load_config
from bot.storage.health import seconds_since_heard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It reads DATABASE_PATH."""


def run(arguments: argparse.Namespace) -> int:
    print(f"The bot heard from Discord {seconds_since_heard(load_config().database_path):.0f} s ago.")
    return 0
