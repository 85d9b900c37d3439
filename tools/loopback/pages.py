"""People who play at the bot's web page, over its real socket."""

import asyncio
import json
import re
from contextlib import suppress

from bot.chat.screens.buttons.ids import custom_id
from bot.chat.screens.buttons.table import OpenTable
from bot.tables import wire
from tools.browser.reading import commands_on
from tools.loopback.game import told
from tools.loopback.tappers import Decision

_WEIGHTS = {"fold": 3, "raise": 2}  # Any other move has the usual weight.
_USUAL_WEIGHT = 4
_PAUSE_SECONDS = 0.15  # A page that taps faster than this meets the limit on messages.
_ONWARD = ("join", "next-hand")
_TABLE = re.compile(r'data-hand="(\d+)-')


class PagePlayer:
    """Taps at random, and remembers each move that the page has gone on from."""

    def __init__(self, client, rng):
        self.confirmed = {}  # Each decision gives its move.
        self.asked = None  # This is the latest decision that the page has asked for.
        self.unanswered = None  # A decision and its move stay here from the tap until the page goes on.
        self.farewell = ""
        self._client = client
        self._rng = rng

    async def sign_in(self, user, message, table_id):
        """A lobby does not show Open table, so the button goes by its id."""
        answer = await told(user.click(message, custom_id=custom_id(OpenTable(table_id))))
        link = re.search(r"<(http[^>]*)>", answer.content)[1]
        self._secret = await self._client.redeem(link)
        assert self._secret, "A new link was refused"
        return self

    async def play(self):
        """Return once the bot has been killed, or the seat is lost."""
        with suppress(ConnectionError):
            await self._play()

    async def _play(self):
        self.unanswered = None
        page = await self._client.page_with(self._secret)
        tapped = None
        while not (page.socket.closed or page.farewell):
            offered = commands_on(page.regions)
            moves = [message for message in offered if message["command"]["type"] == "act"]
            onward = [message for message in offered if message["command"]["type"] in _ONWARD]
            await self._answer(page, moves)
            if onward and onward != tapped:
                await page.send(**onward[0])
            tapped = onward
            page.frames.clear()
            await page.read()
        self.farewell = page.farewell

    async def submit(self, command):
        """Send this from a second page."""
        page = await self._client.page_with(self._secret)
        await page.send(type="submit", command=json.loads(wire.encode(command)))
        await page.catch_up()
        await page.socket.close()

    async def _answer(self, page, moves):
        decision = None
        if moves:
            table = int(_TABLE.search(page.regions["heading"])[1])
            decision = self.asked = Decision(table, *moves[0]["command"]["turn"])
        if self.unanswered and self.unanswered[0] != decision:
            self.confirmed.update([self.unanswered])
            self.unanswered = None
        if moves and not self.unanswered:
            await asyncio.sleep(_PAUSE_SECONDS)
            weights = [_WEIGHTS.get(_move_of(message), _USUAL_WEIGHT) for message in moves]
            [message] = self._rng.choices(moves, weights)
            self.unanswered = decision, _move_of(message)
            await page.send(**message, marks=self._rng.randrange(8))


def _move_of(message):
    return message["command"]["action"][0]
