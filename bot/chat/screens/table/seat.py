"""A player's seat: their cards, what they count as, the price and their buttons, in one private message."""

from functools import cached_property

from bot.chat.screens import buttons
from bot.chat.screens.cards import CardArt, faces
from bot.chat.screens.frame import Button, Frame, button, rows
from bot.chat.screens.markup import lines, small_print
from bot.chat.screens.table.actions import action_buttons, help_buttons
from bot.chat.screens.table.hand import hand_block
from bot.chat.screens.table.own_hand import own_cards, own_result, turn_prompt
from bot.chat.screens.table.page import Detail, Page, fit
from bot.chat.screens.table.public import new_game_line, table_page, time_left
from bot.chat.screens.table.public_buttons import (
    game_menu,
    is_game_new,
    limit_buttons,
    more_button,
    past_hand_buttons,
    rules_button,
    show_button,
)
from bot.chat.screens.table.seals import seal_line
from bot.chat.screens.table.seat_buttons import Picker, ahead_buttons, draw_buttons, next_draw, picker_buttons
from bot.chat.screens.table.tournament import link_to
from bot.person import SeatPlace
from bot.tables import commands
from bot.tables.offers import Offered, offered
from bot.tables.view import OwnSeat, PlayerView
from bot.words.seat import about_cards, command_label, what_is_left, without_cards
from bot.words.tournament import own_finish
from games.events import Event, Kind
from games.language import tr, tr_context
from games.view import View

_BUTTONS_ACROSS_A_PHONE = 3


def seat_frame(
    table: PlayerView,
    art: CardArt,
    seconds: int,
    picker: Picker,
    place: SeatPlace,
    is_table_behind: bool = False,
) -> Frame:
    """A DM always shows the table too. In the channel the table is just above, so only a turn repeats it.

    The seat repeats it throughout if the message above is behind the play.
    A player whose `place` is the table bets with its buttons, and here is asked only to draw.
    """
    in_dm = place is SeatPlace.DM
    view = table.hand
    if table.own is None and not (in_dm and table.hand_number):
        return Frame(_gone(table) or tr("This table has closed."))
    seat = _Seat(table, table.own, picker, seconds, place) if table.own else None
    link = _way_to_the_table(table) if in_dm else ""

    def write(art: CardArt, detail: Detail) -> Page:
        mine = seat.words(art) if seat else _gone(table)
        if view and seat and seat.is_on_turn:  # The first line is what a notification shows.
            return Page(
                seat.prompt(view), lines(hand_block(table, view, art), new_game_line(table), mine, link)
            )
        if not (in_dm or is_table_behind):
            return Page(mine, "")
        top, body = table_page(table, seconds, art, detail)
        return Page(top, lines(body, link, mine))

    if seat:
        return fit(write, art, _controls(table, seat, in_dm))
    was_dealt_in = view is not None and view.seat is not None
    return fit(write, art, Frame(rows=rows(past_hand_buttons(table) if was_dealt_in else [])))


def _controls(table: PlayerView, seat: "_Seat", in_dm: bool) -> Frame:
    others = seat.other_buttons()
    if is_game_new(table) and table.playing:
        others.append(rules_button(table))
    if in_dm:
        others.append(more_button(table))
    is_choosing = table.chooser == table.viewer
    limits = limit_buttons(table) if is_choosing else []
    groups = [group for group in (limits, *seat.buttons(), others) if group]
    if len(groups) > 1 and len(groups[-2] + groups[-1]) <= _BUTTONS_ACROSS_A_PHONE:
        groups[-2:] = [groups[-2] + groups[-1]]
    return Frame(rows=rows(*groups), menu=game_menu(table) if is_choosing else None)


def _way_to_the_table(table: PlayerView) -> str:
    return lines(
        small_print(tr("The table is in {channel}", channel=f"<#{table.channel_id}>")), seal_line(table)
    )


def _gone(table: PlayerView) -> str:
    if table.viewer and table.viewer in table.moves:
        return tr("**You have moved to** {table}", table=link_to(table, table.moves[table.viewer]))
    if table.tournament and table.viewer in table.tournament.standings:
        # This message is not edited again, so a link to their table would go out of date.
        return tr("Your seat is in a thread. **My table**, on the tournament's message, leads to it.")
    if finish := own_finish(table):
        return " ".join(finish)
    return "" if table.is_closed else tr("You are no longer at this table.")


class _Seat:
    def __init__(
        self, table: PlayerView, own: OwnSeat, picker: Picker, seconds: int, place: SeatPlace
    ) -> None:
        self._table = table
        self._own = own
        self._picker = picker
        self._seconds = seconds
        self._view = table.hand if table.hand and table.hand.seat is not None else None
        self._offers_bets = place is not SeatPlace.TABLE

    @cached_property
    def is_on_turn(self) -> bool:
        view = self._view
        return view is not None and view.actor == view.seat and (self._offers_bets or view.is_drawing)

    @cached_property
    def _is_picking(self) -> bool:
        view = self._view
        if view is None or view.seat is None or not view.draws_left(view.seat):
            return False
        has_to_bet = self.is_on_turn and not view.is_drawing
        return self._picker.draw == next_draw(self._table.hand_number, view) and not has_to_bet

    @cached_property
    def _offers(self) -> Offered:
        return offered(self._table)

    def prompt(self, view: View) -> str:
        return f"{turn_prompt(view)}, {time_left(self._table, self._seconds)}"

    def words(self, art: CardArt) -> str:
        view = self._view
        if view is None or view.seat is None:
            return without_cards(self._table)
        if view.is_over:
            return own_result(view, art)
        if view.seat not in view.live:
            if Event(Kind.OUT, view.seat) in view.log:
                return tr("You have no cards left and are behind, so you are out.")
            return tr("You folded {cards}", cards=art.row(faces(view.held)))
        marks = self._picker.marks
        about = what_is_left(view, marks) if self._is_picking else about_cards(self._table, view)
        can_choose_ahead = not (self.is_on_turn or self._is_picking) and self._ahead_buttons
        ahead = small_print(tr("Choose ahead of your turn:")) if can_choose_ahead else ""
        return lines(own_cards(view, art), art.inline(about), ahead)

    def buttons(self) -> list[list[Button]]:
        table = self._table
        view = self._view
        if view is None:
            return []
        if view.is_over:
            after = past_hand_buttons(table)
            if self._offers.of(commands.Show):
                after.append(show_button(table))
            return [after]
        if view.seat not in view.live:
            return []
        if self._is_picking:
            return picker_buttons(table, view, self._picker.marks, self.is_on_turn)
        if not self.is_on_turn:
            return [self._ahead_buttons]
        if view.is_drawing:
            return [draw_buttons(table, view)]
        return list(action_buttons(table, view))

    def other_buttons(self) -> list[Button]:
        table = self._table
        others = []
        if self.is_on_turn:
            others += help_buttons(table)
        elif table.playing and not self._offers_bets:
            others.append(
                button(tr_context("button", "Play here"), buttons.seat.PlayHere(table.id), "primary")
            )
        if self._own.public.is_out and self._offers.of(commands.Join):
            others.append(
                button(
                    command_label(table, commands.Join()),
                    buttons.table.Sit(table.id, buttons.table.SitLabel.BACK),
                    "success",
                )
            )
        return others

    @cached_property
    def _ahead_buttons(self) -> list[Button]:
        if self._view is None or not self._offers_bets:
            return []
        return ahead_buttons(self._table, self._view, self._offers)
