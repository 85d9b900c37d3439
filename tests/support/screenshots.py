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

from tests.support.club import open_club

PHONE, DESKTOP = 380, 760
README_SHOTS = ("razz", "draw", "showdown")
NAMES = ("Ace", "Kicker", "River", "Deuce", "Snow", "Wheel", "Gutshot", "Trey")


async def draw(club, shoot):
    club.stack_deck("7c 4d As 4h", "Kd Qd 9s 2s", "8h 5c 3d Js", "Qc Jh 6s 6d", then="Ks 2h")
    await club.start("badugi", *NAMES[:4], deal=False)
    await shoot("lobby", club.table())
    await club.click("Ace", "Deal")
    await club.act("Raise", "Call", "Call", "Fold")
    await shoot("badugi", club.table())
    await club.click("Kicker", "Draw")
    await club.click("Kicker", "4♥", club.panel("Kicker"))
    await shoot("draw", club.panel("Kicker"), "Kicker")
    await club.click("Kicker", "Draw 1", club.panel("Kicker"))
    await shoot("waiting", club.panel("Kicker"), "Kicker")
    await club.check_down()
    await shoot("review", (await club.click("Kicker", "Review")).response, "Kicker")
    await shoot("help", (await club.slash("Ace", "help")).response)
    await shoot("rules", (await club.slash("Ace", "baseball rules")).response)


async def razz(club, shoot):
    await club.start("razz", *NAMES, seats=8)
    await club.check_down("sixth street")
    await club.act("Bet", "Call", "Raise")
    await shoot("razz", club.table())
    await club.check_down()
    await shoot("razz-showdown", club.table())


async def baseball(club, shoot):
    club.stack_deck(then="2d Ks 8c 9h Qh 4c 4d Kd 7s 2h 4h 3s Jc 2s 4s Td 5h 2c 6d 9c 5d Ah 5s")
    await club.start("baseball", *NAMES[:2])
    await club.check_down("seventh street")
    await shoot("baseball", club.table())
    await club.click("Ace", "My cards")
    await shoot("baseball-hand", club.panel("Ace"))
    await club.check_down()
    await shoot("baseball-showdown", club.table())


async def showdown(club, shoot):
    club.stack_deck("As 2d 3h 5c", "8c 6d 4h 2s", "Kh Kc 7c 5d")
    await club.start("badugi", "Ace", limit="no limit", deal=False)
    await club.slash("Kicker", "table join", buy_in=150)
    await club.slash("River", "table join", buy_in=300)
    await club.click("Ace", "Deal")
    await shoot("no-limit", club.table())
    await club.act("All in")
    await club.check_down()
    await shoot("showdown", club.table())


async def night(club, shoot):
    await club.start("mixed", *NAMES[:4], rotation="dealer's choice")
    await shoot("choice", club.table())
    await club.click("Ace", "Omaha hi-lo")
    await club.check_down("turn")
    await shoot("omaha", club.table())
    for _ in range(4):
        await club.check_down()
        await club.next_hand()
    await club.slash("Ace", "table end")
    await club.check_down()
    await shoot("recap", club.public()[-1])
    await shoot("leaderboard", (await club.slash("Ace", "leaderboard")).response)
    await shoot("stats", (await club.slash("Ace", "stats")).response)
    await club.start("tournament", *NAMES[:5], deal=False, game="HORSE")
    await shoot("tournament", club.table())


async def take(scene, folder, everything):
    async def shoot(name, message, viewer="Ace"):
        if everything or name in README_SHOTS:
            async with club.env.preview(club.channel, viewers=[club.member(viewer)]) as preview:
                for width in (PHONE, DESKTOP) if everything else (PHONE,):
                    path = folder / (f"{name}.png" if width == PHONE else f"{name}-wide.png")
                    await preview.screenshot(
                        path, target=message, viewport=(width, 1400), allow_incomplete=True
                    )

    with TemporaryDirectory() as scratch:
        async with open_club(Path(scratch, "poker.db")) as club:
            await scene(club, shoot)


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
