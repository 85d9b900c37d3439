"""The `pokerbot` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from games.errors import PokerError

COMMANDS = ("run", "play", "simulate", "replay", "odds", "doctor", "audit", "backup")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pokerbot",
        description="Badugi, Razz, Baseball and the other mixed games, on Discord or at this terminal. "
        "With no command it connects to Discord, or opens a practice table if no token is set.",
    )
    commands = parser.add_subparsers(metavar="COMMAND")
    for name in COMMANDS:
        try:
            module = import_module(f"bot.cli.{name}")
        except ModuleNotFoundError:
            continue
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except PokerError as error:
        print(f"pokerbot: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
