"""Play computer opponents in a browser, for practice."""

import argparse
import asyncio
import os
import webbrowser
from pathlib import Path

from games.errors import PokerError

DEFAULT_PORT = 8765  # It is not the bot's 8080, so that the two can run side by side.
PRACTICE_FILE = Path("practice.db")
_PORTS = range(1, 65_536)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, help=f"default {DEFAULT_PORT}")
    parser.add_argument("--no-browser", action="store_true", help="print the link without opening it")


def run(arguments: argparse.Namespace) -> int:
    if not os.access(PRACTICE_FILE.parent, os.W_OK):
        raise PokerError("This folder cannot be written, so your practice cannot be kept. Start in another.")
    asyncio.run(_serve(arguments.port, opens_browser=not arguments.no_browser))
    return 0


async def _serve(port: int, opens_browser: bool) -> None:
    from bot.web.alone import practice_site  # Here, so that --help starts without loading a web server.

    async with practice_site(port, PRACTICE_FILE) as link:
        print(f"Your table is at {link}")
        print(f"The link works once. Your hands and puzzle streak are kept in {PRACTICE_FILE}.")
        print("Press Ctrl+C to stop.", flush=True)
        if opens_browser:
            await asyncio.to_thread(webbrowser.open, link)
        await asyncio.Event().wait()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) in _PORTS):
        raise argparse.ArgumentTypeError(f"a port is a whole number from {_PORTS[0]} to {_PORTS[-1]}")
    return int(text)
