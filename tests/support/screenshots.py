"""Screenshots of the real cogs in simcord's preview, which only approximates Discord's look.

    python -m tests.support.screenshots FOLDER [--all]

It needs Chromium on PATH. Without --all it takes only the pictures that the README shows.
"""

import argparse
import asyncio
import shutil
from functools import partialmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.async_api import BrowserType

from tests.support.simulated_server import open_server

PHONE, DESKTOP = 380, 760
README_SHOTS = ("razz", "draw", "showdown")
NAMES = ("Ace", "Kicker", "River", "Deuce", "Snow", "Wheel", "Gutshot", "Trey")


async def draw(server, shoot):
    server.stack_deck("7c 4d As 4h", "Kd Qd 9s 2s", "8h 5c 3d Js", "Qc Jh 6s 6d", then="Ks 2h")
    await server.start("badugi", *NAMES[:4], deal=False)
    await shoot("lobby", server.table())
    await server.click("Ace", "Deal")
    await server.act("Raise", "Call", "Call", "Fold")
    await shoot("badugi", server.table())
    await server.click("Kicker", "Draw")
    await server.click("Kicker", "4♥", server.panel("Kicker"))
    await shoot("draw", server.panel("Kicker"), "Kicker")
    await server.click("Kicker", "Draw 1", server.panel("Kicker"))
    await shoot("waiting", server.panel("Kicker"), "Kicker")
    await server.check_down()
    await shoot("review", (await server.click("Kicker", "Review")).response, "Kicker")
    await shoot("help", (await server.slash("Ace", "help")).response)
    await shoot("rules", (await server.slash("Ace", "baseball rules")).response)


async def razz(server, shoot):
    await server.start("razz", *NAMES, seats=8)
    await server.check_down("sixth street")
    await server.act("Bet", "Call", "Raise")
    await shoot("razz", server.table())
    await server.check_down()
    await shoot("razz-showdown", server.table())


async def baseball(server, shoot):
    server.stack_deck(then="2d Ks 8c 9h Qh 4c 4d Kd 7s 2h 4h 3s Jc 2s 4s Td 5h 2c 6d 9c 5d Ah 5s")
    await server.start("baseball", *NAMES[:2])
    await server.check_down("seventh street")
    await shoot("baseball", server.table())
    await server.click("Ace", "My cards")
    await shoot("baseball-hand", server.panel("Ace"))
    await server.check_down()
    await shoot("baseball-showdown", server.table())


async def showdown(server, shoot):
    server.stack_deck("As 2d 3h 5c", "8c 6d 4h 2s", "Kh Kc 7c 5d")
    await server.start("badugi", "Ace", limit="no limit", deal=False)
    await server.slash("Kicker", "table join", buy_in=150)
    await server.slash("River", "table join", buy_in=300)
    await server.click("Ace", "Deal")
    await shoot("no-limit", server.table())
    await server.act("All in")
    await server.check_down()
    await shoot("showdown", server.table())


async def night(server, shoot):
    await server.start("mixed", *NAMES[:4], rotation="dealer's choice")
    await shoot("choice", server.table())
    await server.click("Ace", "Omaha hi-lo")
    await server.check_down("turn")
    await shoot("omaha", server.table())
    for _ in range(4):
        await server.check_down()
        await server.next_hand()
    await server.slash("Ace", "table end")
    await server.check_down()
    await shoot("recap", server.public()[-1])
    await shoot("leaderboard", (await server.slash("Ace", "leaderboard")).response)
    await shoot("stats", (await server.slash("Ace", "stats")).response)
    await server.start("tournament", *NAMES[:5], deal=False, game="HORSE")
    await shoot("tournament", server.table())


async def take(scene, folder, everything):
    async def shoot(name, message, viewer="Ace"):
        if everything or name in README_SHOTS:
            async with server.env.preview(server.channel, viewers=[server.member(viewer)]) as preview:
                for width in (PHONE, DESKTOP) if everything else (PHONE,):
                    path = folder / (f"{name}.png" if width == PHONE else f"{name}-wide.png")
                    await preview.screenshot(
                        path, target=message, viewport=(width, 1400), allow_incomplete=True
                    )

    with TemporaryDirectory() as scratch:
        async with open_server(Path(scratch, "poker.db")) as server:
            await scene(server, shoot)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--all", action="store_true", help="every scene, at phone and desktop widths")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    chromium = shutil.which("chromium") or parser.error("Chromium is not on PATH.")
    flags = ["--disable-background-networking", "--disable-component-update"]
    with patch.object(
        BrowserType, "launch", partialmethod(BrowserType.launch, executable_path=chromium, args=flags)
    ):
        for scene in (draw, razz, showdown, baseball, night) if arguments.all else (draw, razz, showdown):
            asyncio.run(take(scene, arguments.folder, arguments.all))


if __name__ == "__main__":
    main()
