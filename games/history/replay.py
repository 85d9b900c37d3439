"""A written hand, played through the hand machine. Nothing is repaired."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from games.actions import BRING_IN, CALL, FOLD, Action, Move, draw, raise_to
from games.cards import UNKNOWN, Card
from games.errors import HistoryError, PokerError
from games.events import Event, Kind
from games.hand import Hand
from games.history.fields import Step
from games.history.record import History
from games.history.script import CardTrail, Holder, ScriptedDeck
from games.stakes import Setup

_PLAIN_ACTIONS = {"pb": BRING_IN, "cc": CALL, "f": FOLD}
_DEALS = (Kind.DEAL, Kind.EXTRA, Kind.BOARD)


class Replay:
    """Give it all the steps, then `play` each in turn, then ask for the `history`."""

    def __init__(self, setup: Setup, steps: Sequence[Step]) -> None:
        # The machine deals as soon as it can, so the cards and the mucks are looked up beforehand.
        folds_return = setup.variant.draws > 0
        ahead = CardTrail(folds_return)
        with suppress(PokerError):  # `play` meets the same fault in its turn.
            for step in steps:
                ahead.follow(step, reshuffled=True)
        mucks = dict.fromkeys(step.seat for step in steps if step.code == "muck" and step.seat is not None)
        self._deck = ScriptedDeck(ahead.dealt)
        self._hand = Hand(setup._replace(mucks=tuple(mucks)), self._deck)
        self._trail = CardTrail(folds_return)
        self._written: defaultdict[Holder, list[Card]] = defaultdict(list)
        self._acted: set[Holder] = set()  # In this betting round.
        self._mucked: set[Holder] = set()

    def play(self, step: Step) -> None:
        if step.code in ("dh", "db"):
            self._deal(step)
        elif step.code in ("sm", "muck"):
            self._show_or_muck(step)
        elif not self._is_idle_check(step):
            self._check_turn(step)
            self._trail.follow(step, bool(self._deck.reshuffles))
            self._hand.act(self._action(step))
        if step.code in ("dh", "db", "sd"):
            self._acted.clear()
        else:
            self._acted.add(step.seat)

    def history(self, players: tuple[str, ...]) -> History:
        hand = self._hand
        view = hand.view()
        showing = [hand.view(seat).cards + view.board for seat in view.live if seat not in hand.setup.mucks]
        decided = hand.is_over and (len(showing) < 2 or all(UNKNOWN not in cards for cards in showing))
        events = [event for event in self._events_as_written() if decided or event.kind is not Kind.WIN]
        while events and events[-1].kind is Kind.STREET:
            events.pop()
        return History(hand.setup, tuple(events), hand.stacks if decided else None, players)

    def _deal(self, step: Step) -> None:
        due = self._cards_due(step.seat)
        if len(step.cards) > due:
            actor = "" if due or self._hand.actor is None else f" It is {_name(self._hand.actor)}'s turn."
            raise HistoryError(f"{_count(due).capitalize()} due to {_name(step.seat)} here.{actor}")
        self._trail.follow(step, bool(self._deck.reshuffles))
        self._written[step.seat] += step.cards

    def _show_or_muck(self, step: Step) -> None:
        if self._hand.actor is not None:
            raise HistoryError(f"It is too early to show or muck: it is {_name(self._hand.actor)}'s turn.")
        if step.seat not in self._hand.view().live or step.seat in self._mucked:
            raise HistoryError(f"{_name(step.seat)} has already given up the hand.")
        self._trail.follow(step, bool(self._deck.reshuffles))
        if step.code == "muck":
            self._mucked.add(step.seat)

    def _is_idle_check(self, step: Step) -> bool:
        """PokerKit gives a turn to the last player with chips, with nothing to call and nobody to bet at."""
        if step.code != "cc" or not self._acted or step.seat in self._acted:
            return False
        if Move.CALL in self._hand.legal.moves:
            return False
        view = self._hand.view()
        all_in = {event.seat for event in view.log if event.all_in}
        return len(view.live) > 1 and set(view.live) - all_in == {step.seat}

    def _check_turn(self, step: Step) -> None:
        actor = self._hand.actor
        if actor is None:
            raise HistoryError("The betting is already over.")
        for holder in self._deck.dealt:
            # Those who have drawn may wait for their cards until everyone has.
            waits = step.code == "sd" and holder is not None and holder < actor
            if (due := self._cards_due(holder)) and not waits:
                raise HistoryError(f"{_count(due).capitalize()} still to be dealt to {_name(holder)}.")
        if step.seat != actor:
            raise HistoryError(f"It is {_name(actor)}'s turn, not {_name(step.seat)}'s.")

    def _action(self, step: Step) -> Action:
        if step.code == "sd":
            return draw(step.cards)
        if step.code != "cbr":
            return _PLAIN_ACTIONS[step.code]
        allowed = self._hand.legal.raise_to
        if allowed and step.amount < allowed[0]:
            # A raise may be written as all that any opponent can call. The rest of it comes back uncalled.
            view = self._hand.view()
            if step.amount == max(view.stacks[s] + view.bets[s] for s in view.live if s != step.seat):
                return raise_to(allowed[0])
        return raise_to(step.amount)

    def _cards_due(self, holder: Holder) -> int:
        return self._deck.dealt[holder] - len(self._written[holder])

    def _events_as_written(self) -> list[Event]:
        """The machine's log, with the deals and discards as far as the file gives them, and no further."""
        deals = {holder: iter(cards) for holder, cards in self._written.items()}
        discards = (action.cards for action in self._hand.actions if action.move is Move.DRAW)
        events = []
        for event in self._hand.view().log:
            if event.kind in _DEALS:
                written = deals.get(None if event.kind is Kind.BOARD else event.seat, ())
                if cards := tuple(islice(written, len(event.cards))):
                    events.append(event._replace(cards=cards))
            elif event.kind is Kind.DRAW:
                events.append(event._replace(cards=next(discards)))
            elif UNKNOWN not in event.cards:
                events.append(event)
        return events


def _name(holder: Holder) -> str:
    return "the board" if holder is None else f"p{holder + 1}"


def _count(cards: int) -> str:
    return "1 card is" if cards == 1 else f"{cards or 'no'} cards are"
