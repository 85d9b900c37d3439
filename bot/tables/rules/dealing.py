"""The run of hands: who is dealt in, which game, and settling up."""

from bot.ids import PlayerId
from bot.storage.hands import FinishedHand, HandKind
from bot.tables.errors import OutOfTurn, TableError
from bot.tables.rules import blinds
from bot.tables.rules.step import Step
from bot.tables.state.news import NewsKind
from bot.tables.state.phase import Choosing, Running
from bot.tables.state.sealed_deck import SealedDeck
from bot.tables.state.seat import TIME_BANK, Seat
from bot.tables.state.table import Deal, Orbit, Table
from games.hand import Hand
from games.stakes import set_up
from games.variant import Limit

_HANDS_A_TIME_BANK = 10


def ready_seats(table: Table) -> list[Seat]:
    """Who the next hand would go to, or nobody if it cannot be dealt."""
    format_ = table.room.format
    seats = [seat for seat in table.seated if seat.stack and (format_.deals_to_absent or not seat.is_out)]
    has_a_place = table.has_channel or table.room.is_private
    if len(seats) < 2 or not has_a_place or format_.holds(table.id):
        return []
    if table.are_seats_fixed:
        # The absent pay their blinds, but no faster than those who are playing.
        return seats if format_.is_behind(table.id) or any(not seat.is_out for seat in seats) else []
    # Computers do not play on by themselves.
    return seats if any(not seat.is_computer and not seat.is_out for seat in seats) else []


def begin_hand(step: Step) -> None:
    """Deal, unless a new orbit must first wait for the button to choose its game."""
    table = step.table
    step.rules.before_dealing()
    seats = ready_seats(table)
    late_chooser = table.chooser
    new_orbit = None
    if table.terms.is_mixed and not table.terms.dealers_choice:
        new_orbit = step.rules.next_orbit(len(seats))
    elif table.terms.is_mixed and table.orbit.hands_left <= 0:
        button = blinds.next_order(table, seats).seats[-1]
        if late_chooser is None and not (button.is_computer or button.is_out):
            table.phase = Choosing(button.player)
            table.deadline = step.now + table.terms.clock
            table.active_at = step.now
            return
        new_orbit = _orbit_chosen_for(step, button)
    table.orbit = new_orbit or table.orbit._replace(is_new=not table.hand_number)
    _deal(step, seats)
    if late_chooser:
        step.announce(NewsKind.DID_NOT_CHOOSE, late_chooser, game=table.game.key)


def orbit_of_rotation(table: Table, players: int) -> Orbit | None:
    """Without levels, the game changes once everyone has had the button."""
    if table.orbit.hands_left > 0:
        return None
    if not table.hand_number:
        return Orbit(table.orbit.game, players)
    return Orbit(table.terms.game_after(table.orbit.game), players)


def _orbit_chosen_for(step: Step, button: Seat) -> Orbit:
    """A computer picks by lot. A person who did not choose gets the game that they named, or the last one."""
    table = step.table
    if button.is_computer:
        return _chosen_orbit(table, step.rng.randrange(len(table.terms.lineup)), None)
    if isinstance(table.phase, Choosing) and table.phase.game is not None:
        return _chosen_orbit(table, table.phase.game, None)
    return _chosen_orbit(table, table.orbit.game, table.orbit.limit)


def _chosen_orbit(table: Table, game: int, limit: Limit | None) -> Orbit:
    """It has one hand more than there are players, so that the choice passes on."""
    return Orbit(game, len(ready_seats(table)) + 1, limit=limit)


def name_game(step: Step, player: PlayerId | None, hand_number: int, game: int) -> None:
    """Deal it, unless it has more than one limit to choose from. The clock runs on."""
    if len(_limits_to_choose(step.table, player, hand_number, game)) == 1:
        choose_game(step, player, hand_number, game)
    elif player is not None:
        step.table.phase = Choosing(player, game)


def choose_game(step: Step, player: PlayerId | None, hand_number: int, game: int, limit: int = 0) -> None:
    """`limit` is a place among the game's limits, of which the first is the usual one."""
    table = step.table
    chosen = _limits_to_choose(table, player, hand_number, game)[limit]
    table.orbit = _chosen_orbit(table, game, chosen)
    _deal(step, ready_seats(table))


def _limits_to_choose(
    table: Table, player: PlayerId | None, hand_number: int, game: int
) -> tuple[Limit, ...]:
    if table.chooser is None or hand_number != table.hand_number:
        raise OutOfTurn("The game has already been chosen.")
    if player != table.chooser:
        raise OutOfTurn("The player on the button chooses the game.")
    if table.tournament and table.tournament.pause:  # It never deals unannounced.
        raise TableError("The tournament is paused. Choose the game when play goes on.")
    if not 0 <= game < len(table.terms.lineup):
        raise TableError("That game is not offered here.")
    return table.terms.lineup[game].variant.limits


def stop_choosing(table: Table) -> None:
    if table.chooser:
        table.phase = Running()


def settle(step: Step, deal: Deal) -> None:
    table = step.table
    results = {}
    for player, stack in zip(deal.players, deal.hand.stacks, strict=True):
        seat = table.seat_of(player)
        results[player] = stack - seat.stack
        seat.stack = stack
    kind = HandKind.PRACTICE if step.room.is_practice else step.rules.hand_kind
    shuffle = table.deck.shuffle if table.deck else None
    step.effects.hands.append(
        FinishedHand(
            table.id,
            table.hand_number,
            kind,
            deal.players,
            deal.hand,
            deal.timeouts,
            table.channel_id,
            shuffle,
        )
    )
    table.deadline = None
    table.active_at = step.now
    step.rules.after_hand(results)


def void_hand(step: Step, why: NewsKind) -> None:
    """Stacks change only at a settlement, so dropping the hand gives every bet back."""
    table = step.table
    if table.playing:
        step.announce(why, hand=table.hand_number)
        table.deal = None
    table.deadline = None
    stop_choosing(table)


def _deal(step: Step, seats: list[Seat]) -> None:
    table = step.table
    variant = table.game.variant
    step.touched_hands.add(table.id)
    table.hand_number += 1
    table.orbit = table.orbit._replace(hands_left=table.orbit.hands_left - 1)
    table.phase = Running()
    table.news = ()
    table.moves = {}
    table.deadline = None
    has_blinds = variant.has_blinds
    order = blinds.next_order(table, seats, has_blinds)
    blinds.move_on(table, order, has_blinds)
    dealt = blinds.dealt_seats(order, variant)
    step.rules.before_hand(dealt)
    posts = [place for place, seat in enumerate(dealt) if seat.owes_blind]
    stacks = [seat.stack for seat in dealt]
    setup = set_up(variant, table.stakes, stacks, posts, dead_small_blind=order.small is None)
    table.deck = table.next_deck or SealedDeck.new(step.rng)
    table.next_deck = None
    table.deal = Deal(tuple(seat.player for seat in dealt), Hand(setup, table.deck.shuffle.deck(step.rng)))
    table.dealt_in += tuple(player for player in table.deal.players if player not in table.dealt_in)
    for seat in table.seats:
        seat.pre_actions = ()
        if has_blinds and seat in dealt:
            seat.owes_blind = False
        if table.hand_number % _HANDS_A_TIME_BANK == 0:
            seat.time_bank = min(TIME_BANK, seat.time_bank + 1)
    if table.deal.hand.is_over:  # The forced bets put everyone all in.
        settle(step, table.deal)
