"""A single-table sit-and-go. Entries wait in seat accounts until the end; the stacks are not chips at all."""

from itertools import groupby

from bot.storage import ledger
from bot.storage.totals import Tally
from bot.tables.step import Step
from bot.tables.table import Deal, Finish, Seat, Table
from bot.tables.terms import STACK_IN_SMALL_BETS, Terms
from games.pots import split

DEFAULT_LEVEL_HANDS = 6
# How many times the opening stakes each level is. The last puts every stack all in.
LEVELS = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200, 300, 500)
_PERCENTS = {7: (50, 30, 20), 4: (65, 35), 0: (100,)}  # By the least number of entrants.


def starting_stack(terms: Terms) -> int:
    return STACK_IN_SMALL_BETS * max(terms.stakes(game).small_bet for game in terms.lineup)


def level(table: Table, hand_number: int) -> int:
    """From 0. Levels go by hands, so that a pause or an outage costs nobody anything."""
    if not table.terms.level_hands:
        return 0
    return min(max(hand_number - 1, 0) // table.terms.level_hands, len(LEVELS) - 1)


def prizes(entrants: int, buy_in: int) -> list[int]:
    percents = next(percents for least, percents in _PERCENTS.items() if entrants >= least)
    lower = [entrants * buy_in * percent // 100 for percent in percents[1:]]
    return [entrants * buy_in - sum(lower), *lower]


def enter(step: Step, seat: Seat) -> None:
    table = step.table
    stake = ledger.seat(table.id, seat.player)
    step.transfer(ledger.wallet(seat.player), stake, table.terms.buy_in, "tournament entry")
    table.bought[seat.player] = table.terms.buy_in
    seat.stack = starting_stack(table.terms)


def refund(step: Step, player: int) -> None:
    entry = step.table.bought.pop(player, 0)
    step.transfer(ledger.seat(step.table.id, player), ledger.wallet(player), entry, "tournament refund")


def knock_out(step: Step, deal: Deal) -> None:
    """Place those who busted by the stacks they began the hand with. Equal stacks share their places."""
    table = step.table
    began = dict(zip(deal.players, deal.hand.setup.stacks, strict=True))
    busted = sorted((seat for seat in table.seats if not seat.stack), key=lambda seat: began[seat.player])
    for _, level_stacks in groupby(busted, key=lambda seat: began[seat.player]):
        _place(step, list(level_stacks))
    if len(table.seats) == 1:
        _place(step, table.seats.copy())
        _pay(step)
        table.closed = "The tournament is over."
    elif busted and table.last_hand is not None:  # Or cancelling would be a way out of a lost all-in.
        table.last_hand = None
        step.announce("That hand knocked someone out, so the tournament is not cancelled.")


def _place(step: Step, seats: list[Seat]) -> None:
    table = step.table
    last = len(table.seats)
    first = last - len(seats) + 1
    shared = 0 if table.practice else sum(prizes(len(table.bought), table.terms.buy_in)[first - 1 : last])
    for seat, prize in zip(seats, split(shared, len(seats)), strict=True):
        table.seats.remove(seat)
        table.finishes.append(Finish(seat.player, first, prize))
        if first > 1:
            step.announce(f"{{name}} is out in place {first}.", seat.player)


def _pay(step: Step) -> None:
    """All at the end, so that until then everyone can be refunded."""
    table = step.table
    if table.practice:
        return
    for player, entry in table.bought.items():
        step.transfer(ledger.seat(table.id, player), ledger.pool(table.id), entry, "prize pool")
    for player, place, prize in table.finishes:
        step.transfer(ledger.pool(table.id), ledger.wallet(player), prize, "tournament prize")
        step.effects.tournament[player] = Tally(hands=1, net=prize - table.terms.buy_in, wins=place == 1)
