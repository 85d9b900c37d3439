"""The buttons of the table's message. Everyone shares them, so each is shown if somebody could use it."""

from bot.chat.screens import buttons
from bot.chat.screens.buttons.table import SitLabel, Tool
from bot.chat.screens.frame import OPTION_LENGTH, Button, Menu, Style, button, menu
from bot.chat.screens.table.actions import action_buttons, help_buttons
from bot.tables import commands
from bot.tables.lineup import Offer
from bot.tables.offers import offered
from bot.tables.state.phase import Choosing, Overview
from bot.tables.view import PlayerView
from games.language import capitalised, tr, tr_context
from games.variant import Limit, Variant
from games.variants import GAMES, game_of
from games.view import View


def table_buttons(table: PlayerView) -> list[list[Button]]:
    if table.is_closed:
        # A cash game has this button on its recap.
        habits = [habits_button()] if table.tournament and table.hand_number else []
        return [past_hand_buttons(table), habits]
    if not table.has_started:
        return _lobby_buttons(table)
    if view := table.playing:
        return _buttons_in_hand(table, view)
    after = past_hand_buttons(table)
    view = table.hand
    if view and not view.variant.turning and len(view.shown) + len(table.volunteered) < len(table.players):
        after.append(show_button(table))
    return [limit_buttons(table), [*after, *_sit_buttons(table), *_room_buttons(table), more_button(table)]]


def is_game_new(table: PlayerView) -> bool:
    return table.is_new_game and table.terms.is_mixed


def habits_button() -> Button:
    return button(tr("My habits"), buttons.study.MyHabits())


def rules_button(table: PlayerView) -> Button:
    return button(tr_context("button", "Rules"), buttons.table.ShowRules(table.id))


def more_button(table: PlayerView) -> Button:
    return button(tr_context("button", "More"), buttons.table.More(table.id))


def show_button(table: PlayerView) -> Button:
    return button(tr_context("button", "Show"), buttons.table.Show(table.id, table.hand_number))


def review_button(table: PlayerView) -> Button:
    return button(tr_context("button", "Review"), buttons.report.Review(table.id, table.hand_number))


def past_hand_buttons(table: PlayerView) -> list[Button]:
    if table.hand is None:
        return []
    return [
        button(tr_context("button", "Replay"), buttons.past_hand.OpenHand(table.id, table.hand_number)),
        review_button(table),
    ]


def game_menu(table: PlayerView) -> Menu | None:
    if not table.chooser:
        return None
    options = [(_menu_label(game), _summary(game.variant)) for game in table.terms.lineup]
    return menu(tr("Choose the game"), buttons.table.GameMenu(table.id, table.hand_number), options)


def limit_buttons(table: PlayerView) -> list[Button]:
    """These are for a dealer who has named a game with several limits."""
    if not isinstance(table.phase, Choosing) or (game := table.phase.game) is None:
        return []
    return [
        button(
            capitalised(tr(limit.label)),
            buttons.table.ChooseLimit(table.id, table.hand_number, game, place),
            "primary",
        )
        for place, limit in enumerate(table.terms.lineup[game].variant.limits)
    ]


def _menu_label(game: Offer) -> str:
    if game.limit is Limit.KOREAN:  # Its name has said so.
        return game.variant.full_name
    usual, *others = game.variant.limits
    limits = tr("{limit} or another", limit=tr(usual)) if others else tr(usual)
    return f"{game.variant.full_name} · {limits}"


def every_game() -> list[tuple[str, str]]:
    """These are the options of a menu whose values are places in `GAMES`."""
    return [(tr(game.name), _summary(game.default)) for game in GAMES]


def _summary(variant: Variant) -> str:
    """A form of a game is told by how it differs, in as many whole sentences as a menu has room for."""
    usual = game_of(variant).default.reminder
    told = [line for line in variant.reminder if line not in usual] or variant.reminder
    summary = " ".join(map(tr, told)).rstrip(".")
    while len(summary) > OPTION_LENGTH and ". " in summary:
        summary = summary.rpartition(". ")[0]
    return summary


def _lobby_buttons(table: PlayerView) -> list[list[Button]]:
    first = [
        *_sit_buttons(table),
        button(tr_context("button", "Deal"), buttons.table.Deal(table.id), "primary"),
    ]
    if table.has_room_for_computer:
        add = buttons.table.AddComputer(table.id, table.terms.strategy == "strong", table.computers)
        first.append(button(tr_context("button", "Add computer"), add))
    if table.computers:
        remove = buttons.table.RemoveComputer(table.id, table.computers)
        first.append(button(tr_context("button", "Remove computer"), remove))
    return [first, [rules_button(table), *_room_buttons(table), more_button(table)]]


def _buttons_in_hand(table: PlayerView, view: View) -> list[list[Button]]:
    others = [
        button(tr_context("button", "My cards"), buttons.seat.MyCards(table.id)),
        *help_buttons(table),
        *_sit_buttons(table),
        *_room_buttons(table),
    ]
    if is_game_new(table):
        others.append(rules_button(table))
    others.append(more_button(table))
    if table.actor is None or table.actor.is_computer:
        return [others]
    return [*action_buttons(table, view), others]


def _sit_buttons(table: PlayerView) -> list[Button]:
    """They all do the same: put whoever taps into the game, in whichever way they need."""
    out = [seat for seat in table.seats if seat.is_out]
    ways = []
    if table.are_seats_fixed:
        ways += _ways_to_enter(table)
    elif offered(table).of(commands.Join):
        if not table.has_to_wait:
            ways.append((tr_context("button", "Sit"), SitLabel.SIT))
        elif not table.playing:
            ways.append((tr_context("button", "Wait for a seat"), SitLabel.WAIT))
    if isinstance(table.phase, Overview):
        ways.append((tr_context("button", "My table"), SitLabel.BACK))
    if any(seat.stack for seat in out):
        ways.append((tr_context("button", "I'm back"), SitLabel.BACK))
    if any(not seat.stack for seat in out) and not table.is_last_hand:
        ways.append((tr_context("button", "Rebuy"), SitLabel.REBUY))
    style: Style = "secondary" if table.playing or (table.has_to_wait and not out) else "success"
    return [button(text, buttons.table.Sit(table.id, label), style) for text, label in ways]


def _ways_to_enter(table: PlayerView) -> list[tuple[str, SitLabel]]:
    """A table in a thread offers entry only to somebody whom its last hand knocked out."""
    tournament = table.tournament
    if tournament is None or tournament.ending or not (tournament.takes_entries or table.held):
        return []
    if table.is_first_table:
        return [(tr_context("button", "Enter"), SitLabel.SIT)]
    still_in = {seat.player for seat in table.seats}.union(table.moves)
    if tournament.takes_entries and tournament.structure.reentries and not still_in.issuperset(table.players):
        return [(tr_context("button", "Enter again"), SitLabel.SIT)]
    return []


def _room_buttons(table: PlayerView) -> list[Button]:
    tournament = table.tournament
    shown = []
    ends_by_itself = tournament and tournament.pause and tournament.pause.is_timed
    if table.paused_until and not ends_by_itself:
        shown.append(
            button(tr_context("button", "Play on"), buttons.table.UseTool(table.id, Tool.RESUME), "primary")
        )
    if tournament and tournament.chop and not tournament.ending:
        shown.append(button(tr_context("button", "Chop?"), buttons.table.UseTool(table.id, Tool.CHOP)))
    if table.can_split:
        shown.append(button(tr_context("button", "Split table"), buttons.table.UseTool(table.id, Tool.SPLIT)))
    return shown
