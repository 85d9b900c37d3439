"""Finding a table by its id, its room or its channel, and limiting how many are open."""

from collections.abc import Iterable

from bot.ids import ChannelId, RoomId, TableId
from bot.person import Person
from bot.tables.dealer import Dealer
from bot.tables.errors import NoTable, TableError
from bot.tables.state.table import Table
from bot.tables.viewing import TableViews

TABLES_A_HOST = 5
TABLES_A_SERVER = 100


class Directory:
    """Knows each table's dealer until the table is forgotten, and its channel for as long as it is open."""

    def __init__(self) -> None:
        self.dealers: dict[TableId, Dealer] = {}  # The tables of a room share one.
        self._by_room: dict[RoomId, Dealer] = {}
        self._by_channel: dict[ChannelId, TableId] = {}
        self._channel_of: dict[TableId, ChannelId] = {}
        self._latest_views: dict[TableId, TableViews] = {}

    def update(self, dealer: Dealer, tables: Iterable[Table]) -> None:
        for table in tables:
            self.dealers[table.id] = dealer
            self._by_room[table.room.id] = dealer
            self._free_channel(table.id)
            if table.has_channel and not table.is_closed:
                self._by_channel[table.channel_id] = table.id
                self._channel_of[table.id] = table.channel_id

    def forget(self, table_id: TableId) -> None:
        if dealer := self.dealers.pop(table_id, None):
            room_id = dealer.tables[table_id].room.id
            dealer.forget(table_id)
            if not dealer.tables:
                del self._by_room[room_id]
        self._latest_views.pop(table_id, None)
        self._free_channel(table_id)

    def table(self, table_id: TableId) -> Table:
        return self.dealers[table_id].tables[table_id]

    def tables_in(self, room_id: RoomId) -> list[Table]:
        dealer = self._by_room.get(room_id)
        return list(dealer.tables.values()) if dealer else []

    def views_of(self, table: Table) -> TableViews:
        """A tap reads the views that were made to show the last change, so those are kept."""
        still_open = (other for other in self.tables_in(table.room.id) if not other.is_closed)
        first = next(still_open, table)
        views = self._latest_views.get(table.id)
        if views is None or not views.are_of(table, first):
            views = TableViews(table, first)
            if table.id in self.dealers:
                self._latest_views[table.id] = views
        return views

    def open_dealer(self, table_id: TableId) -> Dealer:
        dealer = self.dealers.get(table_id)
        if not (dealer and dealer.is_open(table_id)):
            raise NoTable("That table has closed. Start a new one with /badugi start.")
        return dealer

    def id_in(self, channel_id: ChannelId) -> TableId:
        if channel_id not in self._by_channel:
            raise NoTable
        return self._by_channel[channel_id]

    def require_room_for(self, host: Person, channel_id: ChannelId) -> None:
        """A channel has one table. Toward the other limits, a whole room counts as one."""
        if channel_id in self._by_channel:
            raise TableError("There is already a table here. Use /table show to see it, or open a thread.")
        tables = [self.table(table_id) for table_id in self._by_channel.values()]
        here = [table for table in tables if table.server_id == host.server_id]
        hosts = list({table.room.id: table.room.host for table in here}.values())
        if hosts.count(host.id) >= TABLES_A_HOST:
            raise TableError(
                "You are hosting {most} tables, which is the most. Try again once you end or leave one.",
                most=TABLES_A_HOST,
            )
        if len(hosts) >= TABLES_A_SERVER:
            raise TableError(
                "This server has {most} tables open, which is the most. Try again once one has closed.",
                most=TABLES_A_SERVER,
            )

    def _free_channel(self, table_id: TableId) -> None:
        if table_id in self._channel_of:
            del self._by_channel[self._channel_of.pop(table_id)]
