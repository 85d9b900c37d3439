"""Copy the database to a new file. It is safe while the bot runs."""

import argparse
from pathlib import Path

from bot.config import load_config
from bot.storage import files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="the backup to write, which must not exist yet")


def run(arguments: argparse.Namespace) -> int:
    path = load_config().database_path
    files.check(path)
    files.back_up(path, arguments.file)
    print(f"Backed up {path} to {arguments.file}.")
    return 0
