"""What each of a table's messages should show now. A fault in drawing gives a plainer frame."""

import logging
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager

from msgspec.structs import replace

from bot.chat.api.preferences import Preferences
from bot.chat.pickers import Pickers
from bot.chat.screens.cards import CardArt
from bot.chat.screens.frame import Frame
from bot.chat.screens.table.browser import with_open_table
from bot.chat.screens.table.dm import dm_frame
from bot.chat.screens.table.plain import plain_frame
from bot.chat.screens.table.public import result_frame, table_frame
from bot.chat.screens.table.seat import seat_frame
from bot.chat.screens.table.seat_buttons import Picker
from bot.ids import PlayerId
from bot.person import Person, SeatPlace
from bot.scheduler import Scheduler
from bot.tables.view import PlayerView
from bot.tables.viewing import TableViews
from games.language import in_language, tr

log = logging.getLogger(__name__)


class Frames:
    """Holds a table's latest state, and draws it for the channel or for one player."""

    def __init__(self, views: TableViews, preferences: Preferences, scheduler: Scheduler) -> None:
        self.views = views
        self.table = views.public
        self.pickers: Pickers[PlayerId] = Pickers()
        self.hides_names = False  # Names are the only text that people write, so AutoMod can object to them.
        # While this is set the public table lags, so seats in the channel show the whole table.
        self.saves_calls = False
        self._preferences = preferences
        self._scheduler = scheduler
        self._seconds = self._seconds_left()
        self._public: Frame | None = None
        self._seats: dict[tuple[PlayerId, SeatPlace, Picker], Frame] = {}
        # These viewers' usual frames were refused in this hand.
        self._plain_for: set[PlayerId | None] = set()
        self._has_logged = False

    def changed(self, views: TableViews) -> None:
        before = self.table
        self.views = views
        self.table = views.public
        self._forget_frames()
        # Kept from when the deadline was set, so that a secret choice causes no edit.
        if self.table.deadline != before.deadline:
            self._seconds = self._seconds_left()
        if self.table.hand_number != before.hand_number:
            self._plain_for.clear()
            self.pickers = Pickers()

    def person(self, player: PlayerId | None) -> Person | None:
        return None if player is None else self.views.people.get(player)

    def art_for(self, viewer: PlayerId | None) -> CardArt:
        return self._preferences.art_for(self.table.server_id, self.person(viewer))

    def in_language_of(self, viewer: PlayerId | None) -> AbstractContextManager[None]:
        """No viewer means the channel. A background task must ask, since it inherits its cause's language."""
        if person := self.person(viewer):
            return in_language(self._preferences.language_of_person(person))
        return in_language(self._preferences.language_of_server(self.table.server_id))

    def hide_names(self) -> None:
        self.hides_names = True
        self._forget_frames()

    def make_plain(self, viewer: PlayerId | None) -> bool:
        """Discord has refused this viewer's frame. Return whether a plainer one is left to try."""
        was_plain = viewer in self._plain_for
        self._plain_for.add(viewer)
        self._forget_frames()
        return not was_plain

    def public(self) -> Frame:
        if self._public is None:
            self._public = self._draw(self.table, lambda view, art: table_frame(view, art, self._seconds))
        return self._public

    def result(self, last: PlayerView) -> Frame:
        return self._draw(last, result_frame)

    def seat(self, player: PlayerId, place: SeatPlace) -> Frame:
        """It is kept until the table changes, since a tap's answer and then its updater both ask."""
        picker = self.pickers.of(player)
        if (key := (player, place, picker)) not in self._seats:
            self._seats[key] = self._draw(
                self.views.of(player),
                lambda view, art: seat_frame(view, art, self._seconds, picker, place, self.saves_calls),
            )
        return self._seats[key]

    def hole_cards(self, player: PlayerId) -> Frame:
        return self._draw(self.views.of(player), dm_frame)

    def _forget_frames(self) -> None:
        self._public = None
        self._seats = {}

    def _draw(self, view: PlayerView, draw: Callable[[PlayerView, CardArt], Frame]) -> Frame:
        with self.in_language_of(view.viewer):
            if self.hides_names and view.viewer is None:
                numbered = enumerate(view.names, start=1)
                view = replace(
                    view, names={player: tr("Player {number}", number=n) for n, player in numbered}
                )
            if view.viewer not in self._plain_for:
                try:
                    frame = draw(view, self.art_for(view.viewer))
                    return with_open_table(frame, view) if self._preferences.offers_browser else frame
                except Exception as fault:
                    self._log_once(fault)
            return plain_frame(view, {person.id: person.user_id for person in self.views.people.values()})

    def _log_once(self, fault: Exception) -> None:
        """It logs where the fault was, but not what it says, since that could name a card."""
        if not self._has_logged:
            where = "".join(traceback.format_tb(fault.__traceback__))
            log.error(
                "Table %d is shown plainly after a %s in\n%s", self.table.id, type(fault).__name__, where
            )
        self._has_logged = True

    def _seconds_left(self) -> int:
        return max(0, round((self.table.deadline or 0) - self._scheduler.now()))
