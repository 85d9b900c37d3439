"""A written hand, played through the hand machine. Nothing is repaired."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from games.actions import BRING_IN, BUY, CALL, DECLINE, FOLD, PAY, Action, Move, draw, raise_to, refuse_amount
from games.cards import UNKNOWN, Card
from games.errors import HistoryError, IllegalAction, PokerError
from games.events import DEALS, Event, Kind
from games.hand import Hand
from games.history.amounts import UNKNOWN_STACK, Unit
from games.history.lines import Code, Holder, Line, holder_name
from games.history.record import History, sort_shows
from games.history.script import ScriptedDeck
from games.history.tracker import CardTracker
from games.stakes import Setup

_PLAIN_ACTIONS = {
    Code.BRING_IN: BRING_IN,
    Code.CALL: CALL,
    Code.FOLD: FOLD,
    Code.PAY: PAY,
    Code.BUY: BUY,
    Code.DECLINE: DECLINE,
}


class Replay:
    """A written hand in play. Give it all the lines, then `play` each in turn, then ask for the `history`."""

    def __init__(self, setup: Setup, unit: Unit, lines: Sequence[Line]) -> None:
        # The machine deals as soon as it can, so the cards and the mucks are looked up beforehand.
        folds_return = setup.variant.draws > 0
        ahead = CardTracker(folds_return)
        with suppress(PokerError):  # `play` meets the same fault in its turn.
            for line in lines:
                ahead.follow(line, reshuffled=True)
        mucks = dict.fromkeys(line.seat for line in lines if line.code is Code.MUCK and line.seat is not None)
        self._deck = ScriptedDeck(ahead.dealt)
        self._hand = Hand(setup._replace(mucks=tuple(mucks)), self._deck)
        self._cards = CardTracker(folds_return)
        self._written: defaultdict[Holder, list[Card]] = defaultdict(list)
        self._acted: set[Holder] = set()  # In this betting round.
        self._mucked: set[Holder] = set()
        self._showed: set[Holder] = set()  # Even if only as ????.
        self._turns_written = 0
        self._unit = unit

    def play(self, line: Line) -> None:
        if line.code in (Code.DEAL, Code.BOARD):
            self._deal(line)
        elif line.code is Code.TURN:
            self._turn(line)
        elif turn := self._turn_due():
            raise HistoryError("{player} has a card to turn first.", player=holder_name(turn.seat))
        elif line.code in (Code.SHOW, Code.MUCK):
            self._show_or_muck(line)
        elif not self._is_idle_check(line):
            self._check_turn(line)
            self._follow_cards(line)
            self._hand.act(self._action(line))
        if line.code in (Code.DEAL, Code.BOARD, Code.DRAW, Code.TURN):
            self._acted.clear()
        else:
            self._acted.add(line.seat)

    def history(self) -> History:
        hand = self._hand
        is_over = hand.is_over and not self._turn_due()
        is_decided = is_over and all(self._is_decided(pot.contenders) for pot in hand.view().pots)
        written = self._events_as_written()
        wins = [event for event in written if event.kind is Kind.WIN]
        events = [event for event in written if event.kind is not Kind.WIN]
        if is_decided:
            events += self._unknown_shows() + wins
        while events and events[-1].kind is Kind.STREET:
            events.pop()
        return sort_shows(
            History(hand.setup, tuple(events), hand.stacks if is_decided else None, unit=self._unit)
        )

    def _is_decided(self, contenders: Sequence[int]) -> bool:
        """A hand that is shown as unknown loses to a known one. One that is not shown may be yet to come."""
        seats = set(contenders) - self._mucked
        unknown = {seat for seat in seats if UNKNOWN in self._hand.view(seat).cards + self._hand.view().board}
        return len(seats) < 2 or (unknown < seats and unknown <= self._showed)

    def _unknown_shows(self) -> list[Event]:
        """The machine logs no show of unknown cards, though such shows decide the hand."""
        hands = {seat: self._hand.view(seat).cards for seat in self._hand.view().live}
        return [
            Event(Kind.SHOW, seat, cards=cards)
            for seat, cards in hands.items()
            if UNKNOWN in cards and seat in self._showed - self._mucked
        ]

    def _deal(self, line: Line) -> None:
        due = self._cards_due(line.seat)
        if len(line.cards) > due:
            holder = holder_name(line.seat)
            actor = self._hand.actor
            if due or actor is None:
                raise HistoryError(_cards_are(due) + " due to {holder} here.", count=due, holder=holder)
            raise HistoryError(
                "No cards are due to {holder} here. It is {actor}'s turn.",
                holder=holder,
                actor=holder_name(actor),
            )
        self._follow_cards(line)
        self._written[line.seat] += line.cards

    def _turn(self, line: Line) -> None:
        due = self._turn_due()
        if not due or due.seat != line.seat:
            raise HistoryError("{player} has no card to turn here.", player=holder_name(line.seat))
        self._cards.follow(line, reshuffled=False)
        self._turns_written += 1

    def _turn_due(self) -> Event | None:
        """Finds the first card that the machine has turned and the file has not."""
        if not self._hand.setup.variant.turning:
            return None
        turns = (event for event in self._hand.view().log if event.kind is Kind.TURN)
        return next(islice(turns, self._turns_written, None), None)

    def _show_or_muck(self, line: Line) -> None:
        if self._hand.actor is not None:
            raise HistoryError(
                "It is too early to show or muck: it is {actor}'s turn.", actor=holder_name(self._hand.actor)
            )
        if line.seat not in self._hand.view().live or line.seat in self._mucked:
            raise HistoryError("{player} has already given up the hand.", player=holder_name(line.seat))
        self._follow_cards(line)
        if line.code is Code.MUCK:
            self._mucked.add(line.seat)
        else:
            self._showed.add(line.seat)

    def _is_idle_check(self, line: Line) -> bool:
        """PokerKit gives a turn to the last player with chips, with nothing to call and nobody to bet at."""
        if line.code is not Code.CALL or not self._acted or line.seat in self._acted:
            return False
        if Move.CALL in self._hand.legal.moves:
            return False
        view = self._hand.view()
        all_in = {event.seat for event in view.log if event.all_in}
        return len(view.live) > 1 and set(view.live) - all_in == {line.seat}

    def _check_turn(self, line: Line) -> None:
        actor = self._hand.actor
        if actor is None:
            raise HistoryError("The betting is already over.")
        for holder in self._deck.dealt:
            # Those who have drawn may wait for their cards until everyone has.
            waits = line.code is Code.DRAW and holder is not None and holder < actor
            if (due := self._cards_due(holder)) and not waits:
                raise HistoryError(
                    _cards_are(due) + " still to be dealt to {holder}.", count=due, holder=holder_name(holder)
                )
        if line.seat != actor:
            raise HistoryError(
                "It is {actor}'s turn, not {player}'s.",
                actor=holder_name(actor),
                player=holder_name(line.seat),
            )

    def _action(self, line: Line) -> Action:
        if line.code is Code.DRAW:
            return draw(line.cards)
        if line.code is not Code.RAISE:
            return _PLAIN_ACTIONS[line.code]
        allowed = self._hand.legal.raise_to
        if allowed and line.amount < allowed[0]:
            # A raise may be written as all that any opponent can call. The rest of it comes back uncalled.
            view = self._hand.view()
            rivals = [seat for seat in view.live if seat != line.seat]
            if line.amount == max(view.stacks[seat] + view.bets[seat] for seat in rivals):
                return raise_to(allowed[0])
        if allowed and line.amount not in allowed:
            raise self._refuse_amount(line.amount, allowed)
        return raise_to(line.amount)

    def _refuse_amount(self, chips: int, allowed: range) -> IllegalAction:
        """Refuses as the machine would, but in the file's own amounts."""
        amount, least, most = map(self._unit.amount, (chips, allowed[0], allowed[-1]))
        if allowed[-1] > UNKNOWN_STACK // 2:
            return IllegalAction(
                "You cannot make it {amount:,}. The betting allows {least:,} or more.",
                amount=amount,
                least=least,
            )
        return IllegalAction(refuse_amount(chips, allowed).sentence, amount=amount, least=least, most=most)

    def _follow_cards(self, line: Line) -> None:
        self._cards.follow(line, reshuffled=bool(self._deck.reshuffles))

    def _cards_due(self, holder: Holder) -> int:
        return self._deck.dealt[holder] - len(self._written[holder])

    def _events_as_written(self) -> list[Event]:
        """Cuts the machine's log down to the deals and discards that the file gives."""
        deals = {holder: iter(cards) for holder, cards in self._written.items()}
        discards = (action.cards for action in self._hand.actions if action.move is Move.DRAW)
        events = []
        turns = 0
        for event in self._hand.view().log:
            if event.kind is Kind.TURN:
                turns += 1
                if turns > self._turns_written:
                    break
            if event.kind in DEALS:
                written = deals.get(None if event.kind is Kind.BOARD else event.seat, ())
                if cards := tuple(islice(written, len(event.cards))):
                    events.append(event._replace(cards=cards))
            elif event.kind is Kind.DRAW:
                events.append(event._replace(cards=next(discards)))
            elif UNKNOWN not in event.cards:
                events.append(event)
        return events


def _cards_are(count: int) -> str:
    return {0: "No cards are", 1: "1 card is"}.get(count, "{count} cards are")
