"""People at the table's web page. All of the page's server runs, except for the socket itself."""

import json

from bot.storage.people.passes import SeatHolder
from bot.tables.workers import Worker
from bot.web.access import Services
from bot.web.limits import Limits
from bot.web.sign_in import SignIn
from bot.web.visit import Visit
from tools.browser.reading import cards_on, commands_on
from tools.simulator.promise import require
from tools.simulator.secrecy import may_see

_MOST_PAGES = 3  # Drawing a page costs more than the step that changed it.
_LIMITS = Limits(time_before_moving=0)  # That wait is by the real clock.


class _Page:
    def __init__(self, secret):
        self.secret = secret
        self.visit = None
        self.regions = {}

    async def show(self, update):
        self.regions.update(update.regions)


class Browsers:
    def __init__(self, run):
        self._run, self._rng, self._checker = run, run.rng, run.checker
        self._pages = {}  # By their holders.

    async def resume(self):
        """After each start, the pages that were open come back with the passes that they have."""
        run = self._run
        self._sign_in = SignIn(run.manager)
        self._services = Services(run.manager, run.practice, Worker(), self._sign_in, _LIMITS)
        await self._sign_in.resume()
        were_open, self._pages = self._pages, {}
        for page in were_open.values():
            self._checker.tally["pages that came back after a restart"] += await self._connect(page.secret)

    async def open(self, table, player):
        if len(self._pages) >= _MOST_PAGES or self.has_page(table, player):
            return
        link = self._sign_in.new_link(SeatHolder(player, table.room.id), "en-US")
        if secret := await self._sign_in.redeem(link):
            self._checker.tally["pages opened"] += await self._connect(secret)

    def has_page(self, table, player):
        return SeatHolder(player, table.room.id) in self._pages

    def tap(self, table, player):
        """Check the page against the table as last saved, and return the request of one of its buttons."""
        page = self._pages[SeatHolder(player, table.room.id)]
        table = self._checker.shown.get(self._run.manager.table_of(player, table.room.id))
        if table is None:
            return None
        offered = commands_on(page.regions)
        self._check(page, table, player, offered)
        if not offered:
            return None
        message = self._rng.choice(offered)
        kind = message["command"]["type"]
        if kind == "show":
            self._checker.may_show.add((table.id, table.hand_number, player))
        self._checker.tally["moves tapped in a browser"] += kind == "act"
        return page.visit.receive(json.dumps(message | {"marks": self._rng.randrange(16)}))

    def _check(self, page, table, player, offered):
        leaked = cards_on("".join(page.regions.values())) - may_see(table.deal, player)
        require(not leaked, "A hidden card was on the page of", player, "at table", table.id)
        turns = {tuple(one["command"]["turn"]) for one in offered if one["command"]["type"] == "act"}
        is_to_act = table.actor is not None and table.actor.player == player
        require(turns == ({table.turn} if is_to_act else set()), "A page fell behind table", table.id)

    async def _connect(self, secret):
        """Return whether the pass was let in."""
        held = await self._sign_in.find(secret)
        if held is None or held.holder in self._pages:
            return False
        page = self._pages[held.holder] = _Page(secret)
        page.visit = Visit(held, self._services, page.show)
        self._run.spawn(self._follow(page, held.holder))
        return True

    async def _follow(self, page, holder):
        await page.visit.follow()
        page.visit.end()
        del self._pages[holder]
