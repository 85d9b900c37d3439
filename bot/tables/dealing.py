"""The run of hands: who is dealt in, which game, and settling up."""

from bot.storage import ledger
from bot.storage.hands import FinishedHand, HandKind
from bot.tables import tournament
from bot.tables.errors import OutOfTurn, TableError
from bot.tables.step import Step
from bot.tables.table import TIME_BANK, Deal, Seat, Table
from games.deck import Deck
from games.hand import Hand
from games.stakes import set_up

_HANDS_A_TIME_BANK = 10


def ready_seats(table: Table) -> list[Seat]:
    """Who the next hand would go to, or nobody if it cannot be dealt."""
    # A tournament deals to the absent too, which blinds them off.
    seats = [seat for seat in table.seated if seat.stack and (table.terms.is_tournament or not seat.is_out)]
    # Computers do not play on by themselves.
    return seats if len(seats) > 1 and any(not seat.level and not seat.is_out for seat in seats) else []


def begin_hand(step: Step) -> None:
    """Deal, unless a new orbit must first wait for the button to choose its game."""
    table = step.table
    seats = ready_seats(table)
    if table.terms.is_mixed and table.orbit_left <= 0:
        table.new_game = True
        if not table.terms.dealers_choice:
            table.game_index = (table.game_index + bool(table.hand_number)) % len(table.terms.lineup)
        elif (button := _from_left_of_button(table, seats)[-1]).level:
            table.game_index = step.rng.randrange(len(table.terms.lineup))
        elif table.chooser is None and not button.is_out:
            table.chooser, table.deadline = button.player, step.now + table.terms.clock
            table.active_at = step.now
            return
        # With one hand more than an orbit, the choice passes to the next player.
        table.orbit_left = len(seats) + table.terms.dealers_choice
    elif table.hand_number:
        table.new_game = False
    undecided = table.chooser
    _deal(step, seats)
    if undecided:
        step.announce(
            f"{{name}} did not choose in time, so the game is {table.game.variant.name}.", undecided
        )


def choose_game(step: Step, player: int | None, hand_number: int, game_index: int) -> None:
    table = step.table
    if table.chooser is None or hand_number != table.hand_number:
        raise OutOfTurn("The game has already been chosen.")
    if player != table.chooser:
        raise OutOfTurn("The player on the button chooses the game.")
    if not 0 <= game_index < len(table.terms.lineup):
        raise TableError("That game is not offered here.")
    table.game_index, table.new_game, table.orbit_left = game_index, True, len(ready_seats(table)) + 1
    _deal(step, ready_seats(table))


def settle(step: Step, deal: Deal) -> None:
    """Move each player's result between the seat accounts. Bets never touch the ledger."""
    table, hand = step.table, deal.hand
    results = []
    for player, stack in zip(deal.players, hand.stacks, strict=True):
        seat = table.seat_of(player)
        results.append((stack - seat.stack, player))
        seat.stack = stack
    for net, player in sorted(results) if table.is_cash else ():
        ends = ledger.pool(table.id), ledger.seat(table.id, player)
        source, target = ends if net > 0 else reversed(ends)
        step.transfer(source, target, abs(net), "settlement")
    kind: HandKind = "practice" if table.practice else "cash" if table.is_cash else "tournament"
    step.effects.hands.append(FinishedHand(table.hand_number, kind, deal.players, hand, deal.timeouts))
    table.deadline, table.active_at = None, step.now
    if table.terms.is_tournament:
        tournament.knock_out(step, deal)


def void_hand(step: Step, why: str) -> None:
    """Stacks change only at a settlement, so dropping the hand gives every bet back."""
    table = step.table
    if table.playing:
        step.announce(f"Hand {table.hand_number} is void: {why}. Every bet went back.")
        table.deal = None
    table.deadline = table.chooser = None


def _deal(step: Step, seats: list[Seat]) -> None:
    table, variant = step.table, step.table.game.variant
    step.touched_hand = True
    table.hand_number += 1
    table.orbit_left -= 1
    table.notices, table.chooser, table.deadline = [], None, None
    around = _from_left_of_button(table, seats)
    table.big_blind = around[0 if len(around) == 2 else 1].position
    order = seats if variant.bring_in else around
    level = tournament.level(table, table.hand_number)
    if level > tournament.level(table, table.hand_number - 1):
        step.announce(f"Level {level + 1}: the stakes have gone up.")
    posts = [place for place, seat in enumerate(order) if seat.owes_blind]
    stakes = table.terms.stakes(table.game, tournament.LEVELS[level])
    hand = Hand(set_up(variant, stakes, [seat.stack for seat in order], posts), Deck.shuffled(step.rng))
    table.deal = Deal(tuple(seat.player for seat in order), hand)
    table.dealt_in += [player for player in table.deal.players if player not in table.dealt_in]
    for seat in table.seats:
        seat.pre_actions = ()
        if not variant.bring_in:
            seat.owes_blind = seat not in seats and seat.player in table.dealt_in
        if table.hand_number % _HANDS_A_TIME_BANK == 0:
            seat.time_bank = min(TIME_BANK, seat.time_bank + 1)
    if hand.is_over:  # The forced bets put everyone all in.
        settle(step, table.deal)


def _from_left_of_button(table: Table, seats: list[Seat]) -> list[Seat]:
    """The big blind always moves on by one player, so nobody posts it twice running or skips it."""
    before_blind = 0 if len(seats) == 2 else 1
    if table.big_blind is None:
        blind = before_blind + 1  # The first seat has the first button.
    else:
        blind = sum((seat.position or 0) <= table.big_blind for seat in seats)
    first = (blind - before_blind) % len(seats)
    return seats[first:] + seats[:first]
