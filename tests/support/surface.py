"""The public surface, one part a line. To record additions:

python -m tests.support.surface > tests/surface.txt
"""

import argparse
import asyncio
import enum
import inspect
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import games
from bot.cli import build_parser
from bot.config import SETTINGS
from bot.display.buttons import VERBS
from games.variants import VARIANTS
from tests.support.simulated_server import open_server

LIBRARY_PAGE = Path(__file__).parents[2] / "docs" / "library.md"
_SUBCOMMAND = 1


def surface(bot):
    slash = (command.to_dict(bot.tree) for command in bot.tree.get_commands())
    return [
        *(line for command in slash for line in _slash(f"/{command['name']}", command)),
        *(f"button {verb}" for verb in VERBS),
        *_terminal("pokerbot", build_parser()),
        *(f"setting {name}" for name in SETTINGS),
        *(
            f"game {key} {limit} as {code}"
            for key, variant in VARIANTS.items()
            for limit, code in variant.codes.items()
        ),
        *_library(),
    ]


def _slash(path, command):
    options = command.get("options", [])
    yield f"{path} needs {[option['name'] for option in options if option.get('required')]}"
    for option in options:
        if option["type"] == _SUBCOMMAND:
            yield from _slash(f"{path} {option['name']}", option)
        else:
            yield f"{path} {option['name']}: type {option['type']}"
            yield from (f"{path} {option['name']}: {choice['value']}" for choice in option.get("choices", ()))


def _terminal(path, parser):
    needed = [action.dest for action in parser._actions if action.required and action.nargs != "*"]
    yield f"{path} needs {needed}"
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield from _terminal(f"{path} {name}", command)
        else:
            yield from (f"{path} {flag}" for flag in action.option_strings or [action.dest.upper()])


def _library():
    for name in games.__all__:
        yield from _callable(f"games.{name}", getattr(games, name))
    for name, members in re.findall(
        r"^\| `(\w+)` \| ([^.|]+)", LIBRARY_PAGE.read_text(encoding="utf-8"), re.MULTILINE
    ):
        owner = games.new_hand("razz", [9, 9], Random(0)) if name == "Hand" else getattr(games, name)
        for member in re.findall(r"`(\w+)", members):
            if hasattr(owner, member) or member in getattr(owner, "__annotations__", ()):
                yield from _callable(f"games.{name}.{member}", getattr(owner, member, None))


def _callable(path, value):
    yield path
    if isinstance(value, enum.EnumType):
        yield from (f"{path}.{member.name} = {member.value}" for member in value)
    elif inspect.isfunction(value) or inspect.ismethod(value):
        parameters = inspect.signature(value).parameters.values()
        yield f"{path} needs {[one.name for one in parameters if one.default is one.empty]}"
        for place, one in enumerate(parameters):
            where = "keyword" if one.kind is one.KEYWORD_ONLY else f"argument {place}"
            yield f"{path} {where} {one.name}" + ("" if one.default is one.empty else f"={one.default!r}")


async def main():
    with TemporaryDirectory() as folder:
        async with open_server(Path(folder, "poker.db")) as server:
            print(*surface(server.bot), sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
