"""All that Discord shows of one table: its message, DMs, panels, ping and recap."""

from collections.abc import Callable
from functools import partial

from bot.chat.api.failures import CALL_FAILED, classify
from bot.chat.api.outbox import Outbox
from bot.chat.messages import ping, publisher
from bot.chat.messages.contents import Contents
from bot.chat.messages.dms import CardsByDM
from bot.chat.messages.panel import Panel
from bot.display.standings import recap_frame
from bot.storage import hands
from bot.storage.files import StorageError
from bot.storage.journal import Posted
from bot.tables.manager import TableManager
from bot.tables.state.table import Table
from bot.tables.viewing import view_table


class TableMessages:
    """Passes each change of one table on to the messages that show it."""

    def __init__(
        self,
        table: Table,
        messages: dict[str, Posted],
        manager: TableManager,
        outbox: Outbox,
        on_empty: Callable[[], object],
    ) -> None:
        self.table = table
        self.publisher = publisher.Publisher(
            table, messages.get(publisher.SLOT), manager, outbox, self._shown_last
        )
        self._ping = ping.SlowPing(table, messages.get(ping.SLOT), manager, outbox)
        self._messages = messages
        self._manager = manager
        self._outbox = outbox
        self._on_empty = on_empty
        self._dms: dict[int, CardsByDM] = {}
        self._panels: dict[int, Panel] = {}
        self._can_post_recap: bool | None = None  # Known once the publisher has finished.

    def changed(self, table: Table) -> None:
        self.table = table
        self.publisher.changed(table)
        self._ping.changed(table)
        for panel in self._panels.values():
            panel.changed(table)
        dealt_in = table.deal.players if table.deal else ()
        for player in dealt_in:
            if player not in self._dms:
                self._dms[player] = CardsByDM(
                    table, player, self._messages.get(str(player)), self._manager, self._outbox
                )
        for cards in self._dms.values():
            cards.changed(table)
        present = {*dealt_in, *(seat.player for seat in table.seats)}
        self._dms = {player: cards for player, cards in self._dms.items() if player in present}
        self._panels = {player: panel for player, panel in self._panels.items() if player in present}
        self._close_up()

    def panel(self, player: int | None) -> Panel:
        seat = self.table.seat_of(player)
        if seat.player not in self._panels:
            self._panels[seat.player] = Panel(self.table, seat.player, self._manager, self.publisher.uploads)
        return self._panels[seat.player]

    def _shown_last(self, reachable: bool) -> None:
        self._can_post_recap = reachable
        self._close_up()

    def _close_up(self) -> None:
        if self.table.is_closed and self._can_post_recap is not None:
            self._on_empty()
            self._manager.scheduler.spawn(self._post_recap_and_forget(self._can_post_recap))
            self._can_post_recap = None

    async def _post_recap_and_forget(self, reachable: bool) -> None:
        if reachable and not self.table.tournament:
            try:
                await self._post_recap()
            except (StorageError, *CALL_FAILED) as error:
                classify(error, "The recap")
        await self._manager.forget(self.table.id)

    async def _post_recap(self) -> None:
        table = self.table
        if night := await hands.night(self._manager.database, table.id):
            send = partial(self._outbox.send, table.channel_id, f"recap-{table.id}")
            await Contents(self.publisher.uploads, lambda: None).draw(
                recap_frame(view_table(table), night), send
            )
