"""The table's one message: the lobby, a hand in play, or a result. It is drawn from the rail's view alone."""

from bot.display import buttons, seats, showdown
from bot.display.choices import action_buttons, time_bank_buttons
from bot.display.frame import GOLD, SLATE, Button, Frame, button, rows
from bot.display.names import hand_names, mention, name_of, player_name
from bot.display.news import close_reason, news_lines
from bot.display.pictures import Picture, table_picture
from bot.display.pictures.faces import board_name
from bot.display.story import tell
from bot.display.words import code_cards, countdown, counted, ordinal, stakes_text
from bot.tables.state.formats import prizes
from bot.tables.state.phase import Closed, CloseReason
from bot.tables.view import TableView
from games.actions import Move
from games.cards import spell
from games.events import DECISIONS
from games.variant import Limit
from games.view import View

_LAST_ACTIONS = 3


def table_frame(table: TableView) -> Frame:
    view = table.hand
    if view and not view.is_over:
        return _in_play(table, view)
    frame = result_frame(table) if table.hand_number else _lobby(table)
    if isinstance(table.phase, Closed):
        return _closed(table, table.phase.reason, frame)
    standing = [*seats.seat_lines(table), *seats.rail_lines(table)]
    return frame._replace(
        content=f"{frame.content} {_what_next(table)}".strip(),
        text=_paragraphs([frame.text], standing, news_lines(table) if view or not table.hand_number else []),
        footer=_footer(table),
        rows=rows(_game_choices(table), _between_hands(table), _computer_buttons(table)),
    )


def result_frame(table: TableView) -> Frame:
    """What stays in the channel once the next hand has its own message."""
    view = table.hand
    if view is None:
        return Frame(
            title=f"Hand {table.hand_number}", text="\n".join(news_lines(table)) or "Void.", colour=SLATE
        )
    names = hand_names(table)
    shown = [
        f"**{names[seat]}** {spell(view.exposed[seat])}\n"
        f"↳ {showdown.counts_as(view.variant, view.exposed[seat], view.board)}"
        for seat in view.shown
    ]
    board = [f"{board_name(view.variant)} {spell(view.board)}"] if view.board else []
    return Frame(
        content=f"🏆 {showdown.headline(view, names)}",
        title=f"{view.variant.name} · hand {table.hand_number}",
        text=code_cards(_paragraphs(showdown.pot_lines(view, names), board + shown)),
        colour=GOLD,
        rows=rows([review_button(table)]),
        picture=_picture(table, view),
    )


def review_button(table: TableView) -> Button:
    return button("Review", buttons.Review(table.id, table.hand_number))


def pot_line(view: View) -> str:
    board = code_cards(f" · board {spell(view.board)}") if view.board else ""
    return f"**Pot {view.pot:,}**{board}"


def turn_clock(table: TableView) -> str:
    if table.paused_until:
        return f"Paused; the clock restarts {countdown(table.paused_until)}."
    return f"Time's up {countdown(table.deadline or 0)}."


def _in_play(table: TableView, view: View) -> Frame:
    actor, legal = table.actor, view.legal
    assert actor
    names = hand_names(table)
    if view.is_drawing or Move.BRING_IN in legal.moves:
        task = "to draw" if view.is_drawing else "to bring in"
    else:
        task = f"to act, {legal.cost:,} to call" if legal.cost else "to act"
    clock = "" if actor.is_computer and not table.paused_until else f" {turn_clock(table)}"
    latest = [event for event in view.log if event.kind in DECISIONS][-_LAST_ACTIONS:]
    story = " ".join(tell(event, names, view.variant) for event in latest)
    reminder = list(view.variant.reminder) if table.is_new_game and table.terms.is_mixed else []
    own = [button("My cards", buttons.MyCards(table.id)), *time_bank_buttons(table), *_seat_buttons(table)]
    return Frame(
        content=f"{mention(table, actor.player)} {task}.{clock}",
        title=f"{view.variant.name} · hand {table.hand_number} · {view.variant.streets[view.street].name}",
        text=_paragraphs(
            reminder,
            [pot_line(view), *seats.hand_lines(table, view)],
            [*seats.rail_lines(table), *([f"*{story}*"] if story else []), *news_lines(table)],
        ),
        footer=_footer(table),
        rows=rows(own) if actor.is_computer else rows(*action_buttons(table, view), own),
        picture=_picture(table, view),
    )


def _lobby(table: TableView) -> Frame:
    terms, variant = table.terms, table.game.variant
    if terms.dealers_choice:
        name, about = "Dealer's choice", ["The player on the button picks the game for each orbit."]
    elif terms.is_mixed:
        games = [
            game.variant.name if game.limit is Limit.FIXED else f"{game.limit} {game.variant.name}"
            for game in terms.lineup
        ]
        name, about = "Mixed games", [f"An orbit each of {', '.join(games)}."]
    else:
        name, about = variant.name, list(variant.reminder)
    price = "Free stacks" if table.is_practice else f"Buy-in {terms.buy_in:,}"
    facts = [f"**{price}** · {len(table.seated)} of {terms.seats} seats · {terms.clock} s a turn"]
    if tournament := table.tournament:
        stack = tournament.starting_stack
        facts.append(f"Stacks of {stack:,}; the stakes rise every {counted(tournament.level_hands, 'hand')}.")
        if not table.is_practice:
            places = enumerate(prizes(max(2, len(table.seats)), terms.buy_in), start=1)
            payouts = ", ".join(f"{ordinal(place)} {prize:,}" for place, prize in places)
            facts.append(f"Prizes with {max(2, len(table.seats))} players: {payouts}.")
    facts.append("Your cards come by DM, and **My cards** shows them here.")
    return Frame(title=f"{name} tournament" if tournament else name, text=_paragraphs(about, facts))


def _closed(table: TableView, reason: CloseReason, last: Frame) -> Frame:
    places = [
        f"{ordinal(place)} {player_name(table, player)}" + (f" · wins {prize:,}" if prize else "")
        for player, place, prize in reversed(table.tournament.finishes if table.tournament else ())
    ]
    returned = "" if table.is_practice or places else " Every chip is back in its wallet."
    return last._replace(
        content=f"{last.content} {close_reason(table, reason)}{returned}".strip(),
        text=_paragraphs([last.text] if table.hand_number else ["This table has closed."], places),
        colour=GOLD if table.hand else SLATE,
    )


def _what_next(table: TableView) -> str:
    if table.paused_until:
        return turn_clock(table)
    if not table.has_started:
        return f"Tap **Sit** to play. {mention(table, table.host)} taps **Deal** when everyone is in."
    if table.deadline is None:
        return "Waiting for players."
    if table.chooser:
        return f"{mention(table, table.chooser)} to choose the game. {turn_clock(table)}"
    return f"Next hand {countdown(table.deadline)}."


def _footer(table: TableView) -> str:
    parts = ["Practice table"] if table.is_practice else []
    if table.tournament and table.hand_number:
        parts.append(f"level {table.tournament.level(table.hand_number) + 1}")
    parts.append(stakes_text(table.stakes))
    if table.last_hand is not None:
        parts.append(f"ends after hand {table.last_hand}")
    text = " · ".join(parts)
    return text[0].upper() + text[1:]


def _picture(table: TableView, view: View) -> Picture | None:
    return table_picture(view, [name_of(player, table.people) for player in table.players])


def _seat_buttons(table: TableView) -> list[Button]:
    """They all do the same: put whoever taps into the game, in whichever way they need."""
    out = [seat for seat in table.seats if seat.is_out]
    is_full = len(table.seats) - table.computers >= table.terms.seats
    goes_on = not table.is_last_hand
    offered = {
        "Sit": goes_on and not is_full and not table.are_seats_fixed,
        "Wait for a seat": goes_on and is_full and not table.tournament,
        "I'm back": any(seat.stack for seat in out),
        "Rebuy": goes_on and any(not seat.stack for seat in out),
    }
    return [
        button(label, buttons.Sit(table.id, kind), style="secondary" if table.playing else "success")
        for kind, label in zip(buttons.SitLabel, offered, strict=True)
        if offered[label]
    ]


def _between_hands(table: TableView) -> list[Button]:
    leave = [] if table.are_seats_fixed else [button("Leave", buttons.Leave(table.id))]
    if not table.has_started:
        deal = button("Deal", buttons.Deal(table.id), style="primary")
        return [*_seat_buttons(table), deal, button("Rules", buttons.ShowRules(table.id)), *leave]
    return [*([review_button(table)] if table.hand else []), *_seat_buttons(table), *leave]


def _computer_buttons(table: TableView) -> list[Button]:
    if len(table.seats) >= table.terms.seats or not table.takes_computers:
        return []
    labels = ("Add computer", "Add strong computer")
    return [
        button(label, buttons.AddComputer(table.id, bool(strong), table.computers))
        for strong, label in enumerate(labels)
    ]


def _game_choices(table: TableView) -> list[Button]:
    return [
        button(game.variant.name, buttons.ChooseGame(table.id, table.hand_number, index), style="primary")
        for index, game in enumerate(table.terms.lineup if table.chooser else ())
    ]


def _paragraphs(*groups: list[str]) -> str:
    return "\n\n".join(text for lines in groups if (text := "\n".join(lines)))
