"""The table harness with the real web server on loopback, and pages that speak its protocol."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
from aiohttp.test_utils import unused_port

from bot.config import WebAddress
from bot.ids import UserId
from bot.storage.people.passes import PracticeHolder, SeatHolder
from bot.tables.private.practice import Owner, Practice
from bot.tables.workers import Worker
from bot.web.limits import Limits
from bot.web.site import Site
from games.language import ENGLISH
from tests.support.table_harness import TableHarness
from tools.browser.reading import buttons_on, text_of

PATIENCE_SECONDS = 120  # Only a test that has hung waits this long.
QUICK = Limits(
    time_to_sign_in=PATIENCE_SECONDS,
    time_to_read=PATIENCE_SECONDS,
    time_before_moving=0,
    time_for_a_computer=0,
)
LEARNER = Owner(UserId(7), "Lee")


def loopback_address(path="/"):
    port = unused_port()
    return WebAddress(f"http://127.0.0.1:{port}{path}", "127.0.0.1", port)


class PageClient:
    """Makes the requests that the page's script does."""

    def __init__(self, http, address):
        self.http = http
        self.address = address
        self.origin = f"http://{address.listen}"

    async def redeem(self, link):
        """Returns the pass, or None if the link is refused."""
        secret = link.partition("#")[2]
        headers = {"Origin": self.origin}
        async with self.http.post(self.address.url + "pass", data=secret, headers=headers) as response:
            return await response.text() if response.ok else None

    async def socket(self, **options):
        return SocketPage(
            await self.http.ws_connect(self.address.url + "socket", origin=self.origin, **options)
        )

    async def page_with(self, secret):
        page = await self.socket()
        page.secret = secret
        await page.send(type="hello", secret=secret)
        await page.until(lambda: page.regions or page.farewell)
        return page


class ServedTables(TableHarness, PageClient):
    def __init__(self, path, address, limits):
        TableHarness.__init__(self, path)
        PageClient.__init__(self, aiohttp.ClientSession(), address)
        self.limits = limits
        self._serving = AsyncExitStack()

    async def serve(self):
        self.practice = Practice(self.database, self.clock, self.rng, Worker(), Worker())
        self.site = Site(self.address, self.manager, self.practice, Worker(), self.limits)
        await self._serving.enter_async_context(self.site.serving())

    async def stop_serving(self):
        await self._serving.aclose()

    async def restart(self, down_for=0):
        await self.stop_serving()
        await super().restart(down_for)
        await self.serve()

    def link(self, name, language=ENGLISH):
        return self.site.new_link(SeatHolder(self.id(name), self.table.room.id), language)

    async def practice_link(self, language=ENGLISH):
        await self.practice.open(LEARNER)
        return self.site.new_link(PracticeHolder(LEARNER.user_id), language)

    async def page(self, name, language=ENGLISH):
        return await self.page_with(await self.redeem(self.link(name, language)))


@asynccontextmanager
async def serving(path, limits=QUICK, address=None):
    tables = ServedTables(path, address or loopback_address(), limits)
    try:
        await tables.serve()
        yield tables
    finally:
        await tables.http.close()
        await tables.stop_serving()
        await tables.manager.stop()
        tables.disk.close()


class SocketPage:
    """What the script keeps of the server's updates, and every frame that it was sent."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.regions = {}
        self.notices = []
        self.sheet = ""
        self.farewell = ""

    async def send(self, **message):
        await self.socket.send_json(message)

    async def until(self, is_done):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not is_done():
                assert not self.socket.closed, "The socket has closed."
                await self.read()

    async def read(self):
        received = await self.socket.receive()
        if received.type is not aiohttp.WSMsgType.TEXT:
            return
        self.frames.append(received.data)
        update = json.loads(received.data)
        self.regions.update(update.get("regions", {}))
        self.sheet = update.get("sheet", self.sheet)
        self.farewell = update.get("farewell", self.farewell)
        if "notice" in update:
            self.notices.append(update["notice"])

    async def catch_up(self, is_in_front=False):
        """The server answers in order, so its answer to this comes after all that it had to send."""
        seen = len(self.frames)
        await self.send(type="attention", is_in_front=is_in_front)
        await self.until(lambda: "{}" in self.frames[seen:])

    async def until_closed(self):
        await self.until(lambda: self.socket.closed)

    def text(self, region):
        return text_of(self.regions[region])

    @property
    def buttons(self):
        """Maps each label to its message."""
        return buttons_on("".join([*self.regions.values(), self.sheet]))

    async def tap(self, label, **added):
        await self.send(**self.buttons[label], **added)
        await self.catch_up()

    async def open(self, sheet):
        self.sheet = ""
        await self.send(type="open", sheet=sheet)
        await self.until(lambda: self.sheet)
        return text_of(self.sheet)
