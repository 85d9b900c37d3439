"""The lines of the showdown, the payout and the summary."""

from collections import Counter
from collections.abc import Iterator

from games.betting.pots import form_pots
from games.cards import UNKNOWN, Cards
from games.events import Kind, board_cards, cards_held
from games.history.record import History
from games.pokerstars.games import GAMES
from games.pokerstars.seats import NamedSeats, bracketed


def result_lines(seats: NamedSeats) -> Iterator[str]:
    history = seats.history
    folds = _folds(history)
    live = [seat for seat in range(len(seats.names)) if seat not in folds]
    shown = _shown(history)
    pots = _winnings_by_pot(history, live)
    if len(live) > 1:
        yield "*** SHOW DOWN ***"
        for seat, cards in shown.items():
            yield f"{seats.names[seat]}: shows {bracketed(cards)} ({_described(history, cards)})"
        yield from (f"{seats.names[seat]}: mucks hand" for seat in live if seat not in shown)
    names = _pot_names(len(pots))
    for name, pot in reversed(list(zip(names, pots, strict=True))):
        for seat, chips in pot.items():
            yield f"{seats.names[seat]} collected {seats.chips(chips)} from {name}"

    yield "*** SUMMARY ***"
    won = sum(pots, Counter[int]())
    sizes = [f"Total pot {seats.chips(won.total())}"]
    if len(pots) > 1:
        for name, pot in zip(names, pots, strict=True):
            sizes.append(f"{name.capitalize()} {seats.chips(pot.total())}.")
    yield f"{' '.join(sizes)} | Rake 0"
    if board := board_cards(history.events):
        yield f"Board {bracketed(board)}"
    for seat, name in enumerate(seats.names):
        outcome = folds.get(seat) or _outcome(seats, shown.get(seat), won[seat])
        yield " ".join([f"Seat {seat + 1}: {name}", *_positions(seats, seat), outcome])


def _folds(history: History) -> dict[int, str]:
    """Finds the summary's words for each seat that folded."""
    streets = GAMES[history.setup.variant.key].streets
    street = streets[0]
    folds = {}
    for event in history.events:
        if event.kind is Kind.STREET:
            street = streets[event.amount]
        elif event.kind is Kind.FOLD:
            folds[event.seat] = f"folded {street.folded}"
    return folds


def _shown(history: History) -> dict[int, Cards]:
    """Hands that went face up early are written once, whole, at the showdown."""
    showing = [event.seat for event in history.events if event.kind is Kind.SHOW]
    mucking = {event.seat for event in history.events if event.kind is Kind.MUCK}
    hands = {seat: cards_held(history.events, seat) for seat in showing if seat not in mucking}
    return {seat: cards for seat, cards in hands.items() if UNKNOWN not in cards}


def _winnings_by_pot(history: History, live: list[int]) -> list[Counter[int]]:
    """The log pays the pots in order without saying where one ends, so they are formed again."""
    assert history.final_chips
    wins = [event for event in history.events if event.kind is Kind.WIN]
    paid = [start - end for start, end in zip(history.setup.stacks, history.final_chips, strict=True)]
    for win in wins:
        paid[win.seat] += win.amount
    dead = 0
    for event in history.events:
        if event.kind is Kind.ANTE and history.setup.dead_antes:
            paid[event.seat] -= event.amount
            dead += event.amount
    unpaid = (win for win in wins if win.amount)
    pots = []
    for pot in form_pots(paid, live, dead):
        winnings = Counter[int]()
        while winnings.total() < pot.amount:
            win = next(unpaid)
            winnings[win.seat] += win.amount
        pots.append(winnings)
    return pots


def _pot_names(count: int) -> list[str]:
    if count == 1:
        return ["pot"]
    if count == 2:
        return ["main pot", "side pot"]
    return ["main pot", *(f"side pot-{number}" for number in range(1, count))]


def _outcome(seats: NamedSeats, cards: Cards | None, won: int) -> str:
    if cards is None:
        return f"collected ({seats.chips(won)})" if won else "mucked"
    result = f"won ({seats.chips(won)})" if won else "lost"
    return f"showed {bracketed(cards)} and {result} with {_described(seats.history, cards)}"


def _described(history: History, cards: Cards) -> str:
    board = board_cards(history.events)
    return "; ".join(
        ranking.describe(strength)
        for ranking in history.setup.variant.rankings
        if (strength := ranking.strength(cards, board))
    )


def _positions(seats: NamedSeats, seat: int) -> list[str]:
    positions = {"(button)": seats.button, "(small blind)": seats.small_blind, "(big blind)": seats.big_blind}
    return [name for name, holder in positions.items() if holder == seat]
