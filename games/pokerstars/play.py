"""The lines from the forced bets to the last action."""

from collections.abc import Iterator, Sequence

from games.cards import UNKNOWN, known
from games.events import WAGERS, Event, Kind, board_cards, cards_held
from games.pokerstars.games import GAMES
from games.pokerstars.seats import NamedSeats, bracketed


def play_lines(seats: NamedSeats) -> Iterator[str]:
    events = seats.history.events
    yield from _forced_bets(seats)
    bets: dict[int, int] = {}
    for place, event in enumerate(events):
        match event.kind:
            case Kind.STREET:
                if event.amount:
                    bets.clear()
                yield from _heading(seats, place)
            case Kind.DEAL:
                yield from _deal(seats, event, events[:place])
            case Kind.REFUND:
                yield f"Uncalled bet ({seats.chips(event.amount)}) returned to {seats.names[event.seat]}"
            case _:
                if words := _action(seats, event, max(bets.values(), default=0)):
                    yield _said_of(seats, event, words)
        if event.kind in WAGERS:
            bets[event.seat] = event.amount
        elif event.kind in (Kind.BLIND, Kind.BRING_IN, Kind.CALL):
            bets[event.seat] = bets.get(event.seat, 0) + event.amount


def _forced_bets(seats: NamedSeats) -> Iterator[str]:
    events = seats.history.events
    for event in events:
        if event.kind is Kind.ANTE:
            yield _said_of(seats, event, f"posts the ante {seats.chips(event.amount)}")
    blinds = [event for event in events if event.kind is Kind.BLIND]
    # The small blind is written first, heads-up too.
    for event in sorted(blinds, key=lambda event: event.seat != seats.small_blind):
        yield _said_of(seats, event, f"posts {_blind_name(seats, event.seat)} {seats.chips(event.amount)}")


def _blind_name(seats: NamedSeats, seat: int) -> str:
    setup = seats.history.setup
    if seat == seats.big_blind or seat in setup.posts:
        return "big blind"
    if seat == seats.small_blind or abs(setup.blinds[seat]) < setup.stakes.small_bet:
        return "small blind"
    return "straddle"


def _heading(seats: NamedSeats, place: int) -> Iterator[str]:
    """Writes the heading of the street that starts at this place in the log, with any shared cards."""
    events = seats.history.events
    heading = GAMES[seats.history.setup.variant.key].streets[events[place].amount].heading
    if heading is None:
        return
    boards = [board_cards(events[:place]), board_cards(events[place : place + 2])]
    yield " ".join([f"*** {heading} ***", *(bracketed(cards) for cards in boards if cards)])


def _deal(seats: NamedSeats, deal: Event, earlier: Sequence[Event]) -> Iterator[str]:
    """Writes the cards that the player kept, and then the new ones. Hidden cards are left out."""
    unshown = [event for event in earlier if event.kind is not Kind.SHOW]
    if seats.history.setup.variant.bring_in:
        held = known(cards_held(unshown, deal.seat))
        fresh = known(deal.cards)
    elif _is_face_down(seats, deal.seat):
        return
    else:
        held = cards_held(unshown, deal.seat)
        fresh = deal.cards
    if fresh:
        groups = [bracketed(cards) for cards in (held, fresh) if cards]
        yield f"Dealt to {seats.names[deal.seat]} {' '.join(groups)}"


def _is_face_down(seats: NamedSeats, seat: int) -> bool:
    own = (event for event in seats.history.events if event.seat == seat)
    return any(UNKNOWN in event.cards for event in own)


def _action(seats: NamedSeats, event: Event, highest_bet: int) -> str | None:
    amount = seats.chips(event.amount)
    match event.kind:
        case Kind.FOLD:
            return "folds"
        case Kind.CHECK:
            return "checks"
        case Kind.CALL:
            return f"calls {amount}"
        case Kind.BRING_IN:
            return f"brings in for {amount}"
        case Kind.BET | Kind.COMPLETE | Kind.RAISE if highest_bet:
            return f"raises {seats.chips(event.amount - highest_bet)} to {amount}"
        case Kind.BET | Kind.COMPLETE | Kind.RAISE:
            return f"bets {amount}"
        case Kind.DRAW:
            return _draw(seats, event)
        case _:
            return None


def _draw(seats: NamedSeats, event: Event) -> str:
    count = len(event.cards)
    if not count:
        return "stands pat"
    words = "discards 1 card" if count == 1 else f"discards {count} cards"
    return words if _is_face_down(seats, event.seat) else f"{words} {bracketed(event.cards)}"


def _said_of(seats: NamedSeats, event: Event, words: str) -> str:
    line = f"{seats.names[event.seat]}: {words}"
    return f"{line} and is all-in" if event.all_in else line
