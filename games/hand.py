"""The one hand machine. It deals any variant, from the forced bets to the payout."""

from functools import lru_cache
from typing import Self

from games.actions import DRAWING, NOTHING, Action, Legal, Move, Wager
from games.betting import Betting
from games.cards import UNKNOWN, Cards, known
from games.deck import Deck
from games.errors import IllegalAction, SetupError
from games.events import DEALER, Event, Kind, Secrets
from games.pots import Award, award_pots, form_pots
from games.stakes import Setup
from games.variant import Limit, Street
from games.view import View

# A hand in progress is resumed by replaying it. Raise this when the same record would play differently.
RULES_VERSION = 1

_WAGER_EVENTS = {Wager.BET: Kind.BET, Wager.COMPLETE: Kind.COMPLETE, Wager.RAISE: Kind.RAISE}

# Most events recur hand after hand, and finding one is quicker than building it.
_event = lru_cache(4096)(Event)


class Hand:
    """One hand in play. `actor` chooses from `legal`, and `act` plays on to the next decision."""

    def __init__(self, setup: Setup, deck: Deck) -> None:
        seats = len(setup.stacks)
        self.setup = setup
        self.deck = deck
        self.actor: int | None = None
        self.legal: Legal = NOTHING
        self.actions: list[Action] = []
        self._betting = Betting(setup.stakes, setup.stacks)
        self._street = 0
        self._holdings: list[Cards] = [()] * seats
        self._exposed: list[Cards] = [()] * seats
        self._secrets: list[Secrets] = [()] * seats
        self._board: Cards = ()
        self._to_draw: list[int] = []
        self._log: list[Event] = []
        self._awards: tuple[Award, ...] = ()
        self._post_forced_bets()
        self._deal_street()
        self._play_on()

    def copy(self) -> Self:
        """Playing either leaves the other as it is."""
        # It starts empty, so a field that is left out here fails at its first use instead of being shared.
        twin = object.__new__(type(self))
        twin.setup = self.setup
        twin.deck = self.deck.copy()
        twin.actor = self.actor
        twin.legal = self.legal
        twin.actions = self.actions.copy()
        twin._betting = self._betting.copy()
        twin._street = self._street
        twin._holdings = self._holdings.copy()
        twin._exposed = self._exposed.copy()
        twin._secrets = self._secrets.copy()
        twin._board = self._board
        twin._to_draw = self._to_draw.copy()
        twin._log = self._log.copy()
        twin._awards = self._awards
        return twin

    @property
    def is_over(self) -> bool:
        return self.actor is None

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._betting.stacks)

    def view(self, seat: int | None = None) -> View:
        betting = self._betting
        if seat is not None and not 0 <= seat < len(betting.stacks):
            raise SetupError(
                "There is no seat {seat}. They are 0 to {last}.", seat=seat, last=len(betting.stacks) - 1
            )
        return View(
            self.setup,
            seat,
            () if seat is None else self._holdings[seat],
            () if seat is None else self._secrets[seat],
            tuple(self._exposed),
            self._board,
            self._street,
            self.actor,
            self.legal,
            tuple(betting.live),
            tuple(betting.stacks),
            tuple(betting.bets),
            tuple(betting.paid),
            betting.price,
            betting.pot,
            tuple(self._log),
            self._awards,
        )

    def act(self, action: Action) -> None:
        """Play the actor's action. An illegal one raises IllegalAction and changes nothing."""
        seat, moves = self.actor, self.legal.moves
        if seat is None:
            raise IllegalAction("The hand is over.")
        if action.move not in moves:
            refused, *allowed = (move.replace("-", " ") for move in (action.move, *moves))
            raise IllegalAction(
                "You cannot {move} now. You can {moves}.", move=refused, moves=" or ".join(allowed)
            )
        _PLAYS[action.move](self, seat, action)
        self.actions.append(action)
        self._play_on()

    def _fold(self, seat: int, action: Action) -> None:
        self._betting.fold(seat)
        self._log.append(_event(Kind.FOLD, seat))
        if self.setup.variant.draws:  # In stud, folded cards never return.
            self.deck.muck(self._holdings[seat])

    def _call(self, seat: int, action: Action) -> None:
        cost = self._betting.call(seat)
        self._log_chips(Kind.CALL if cost else Kind.CHECK, seat, cost)

    def _bring_in(self, seat: int, action: Action) -> None:
        self._log_chips(Kind.BRING_IN, seat, self._betting.call(seat))

    def _raise(self, seat: int, action: Action) -> None:
        amount, allowed = action.amount, self.legal.raise_to
        if type(amount) is not int or amount not in allowed:
            raise _refuse_amount(amount, allowed)
        self._betting.raise_to(seat, amount)
        self._log_chips(_WAGER_EVENTS[self.legal.wager], seat, amount)

    def _draw(self, seat: int, action: Action) -> None:
        discards, kept = action.cards, list(self._holdings[seat])
        for card in discards:
            if card not in kept:
                raise IllegalAction("You can only throw cards that you hold.")
            kept.remove(card)
        self._log_secret(Kind.DRAW, seat, discards, (UNKNOWN,) * len(discards))
        if discards:
            fresh = self.deck.replace(seat, discards)
            self._holdings[seat] = (*kept, *fresh)
            self._log_secret(Kind.DEAL, seat, fresh, (UNKNOWN,) * len(fresh))
        self._to_draw.remove(seat)

    def _play_on(self) -> None:
        betting = self._betting
        while len(betting.live) > 1:
            if self._to_draw:
                self.actor, self.legal = self._to_draw[0], DRAWING
                return
            if (seat := betting.actor()) is not None:
                self.actor, self.legal = seat, betting.legal(seat)
                return
            self._refund_uncalled()
            variant = self.setup.variant
            if self._street == len(variant.streets) - 1:
                break
            if not variant.draws and betting.is_all_in() and not self._is_face_up():
                self._show_hands()
            self._street += 1
            self._deal_street()
        self._pay_out()

    def _post_forced_bets(self) -> None:
        setup, betting = self.setup, self._betting
        for seat, ante in enumerate(setup.antes):
            if ante:
                self._log_chips(Kind.ANTE, seat, betting.ante(seat, ante, setup.dead_antes))
        for seat, blind in enumerate(setup.blinds):
            due = setup.stakes.small_bet if seat in setup.posts else blind
            if due and (posted := betting.blind(seat, due)):
                self._log_chips(Kind.BLIND, seat, posted)

    def _deal_street(self) -> None:
        variant, live = self.setup.variant, self._betting.live
        street = variant.streets[self._street]
        self._log.append(_event(Kind.STREET, DEALER, self._street))
        if self._street or variant.burns_first:
            self.deck.burn()
        if street.draw:
            self._to_draw = live.copy()
        if self.deck.available < (street.down + street.up) * len(live):
            self._deal_board(1)  # A stud deck that runs out gives one shared card.
        elif street.down or street.up:
            self._deal_players(street)
        if street.board:
            self._deal_board(street.board)
        if self._street:
            self._open_later_round(street)
        else:
            self._open_first_round(street)

    def _deal_board(self, count: int) -> None:
        cards = tuple([self.deck.deal(None) for _ in range(count)])
        self._board += cards
        self._log.append(Event(Kind.BOARD, cards=cards))

    def _deal_players(self, street: Street) -> None:
        live, deal, earns_extra = self._betting.live, self.deck.deal, self.setup.variant.earns_extra_card
        face_down = tuple([deal(seat) for seat in live * street.down])
        backs, ups = (UNKNOWN,) * street.down, range(street.up)
        for place, seat in enumerate(live):
            down = face_down[place :: len(live)]
            up = tuple([deal(seat) for _ in ups]) if ups else ()
            self._log_secret(Kind.DEAL, seat, down + up, backs + up)
            while earns_extra and up and earns_extra(up[-1]):
                up += (deal(seat),)
                self._log.append(Event(Kind.EXTRA, seat, cards=up[-1:]))
            self._holdings[seat] += down + up
            self._exposed[seat] += backs + up

    def _open_first_round(self, street: Street) -> None:
        blinds, betting = self.setup.blinds, self._betting
        if stud := self.setup.variant.bring_in:
            upcards = [cards[street.down] for cards in self._exposed]
            # A history may leave out an upcard that did not matter.
            worst = max(known(upcards), key=stud.upcard, default=UNKNOWN)
            betting.open_with_bring_in(upcards.index(worst))
        elif len(blinds) == 2 and any(blinds):
            betting.open(1)  # Heads-up, the button acts first.
        else:
            # Left of the big blind, which is the later of two equal ones.
            betting.open(len(blinds) - blinds[::-1].index(max(blinds)))

    def _open_later_round(self, street: Street) -> None:
        betting, stakes, stud = self._betting, self.setup.stakes, self.setup.variant.bring_in
        size = stakes.big_bet if street.big_bet and stakes.limit is Limit.FIXED else stakes.small_bet
        first, open_pair = 0, False
        if stud:
            boards = [known(self._exposed[seat]) for seat in betting.live]
            first = betting.live[boards.index(max(boards, key=stud.board.strength))]
            if street.open_pair_allows_big_bet:
                open_pair = any(len({card.rank for card in board}) < len(board) for board in boards)
        betting.start_round(size, stakes.big_bet if open_pair else size)
        betting.open(first)

    def _refund_uncalled(self) -> None:
        seat, excess = self._betting.refund_uncalled()
        if excess:
            self._log.append(_event(Kind.REFUND, seat, excess))

    def _is_face_up(self) -> bool:
        return any(event.kind is Kind.SHOW for event in self._log)

    def _show_hands(self) -> None:
        """From the round's last bettor or raiser, or else the first seat."""
        first = self._betting.aggressor or 0
        for seat in sorted(self._betting.live, key=lambda seat: seat < first):
            if seat not in self.setup.mucks and self._exposed[seat] != self._holdings[seat]:
                self._exposed[seat] = self._holdings[seat]
                self._log.append(Event(Kind.SHOW, seat, cards=self._holdings[seat]))

    def _pay_out(self) -> None:
        betting, variant, mucks = self._betting, self.setup.variant, self.setup.mucks
        self._refund_uncalled()
        strengths = {}
        if len(betting.live) > 1:
            self._show_hands()
            self._log += [Event(Kind.MUCK, seat) for seat in mucks if seat in betting.live]
            # Only a history has cards that nobody knows.
            showing = [
                seat
                for seat in betting.live
                if seat not in mucks and UNKNOWN not in self._holdings[seat] + self._board
            ]
            if odd_chip := variant.odd_chip:
                showing.sort(key=lambda seat: max(map(odd_chip, self._holdings[seat])), reverse=True)
            strengths = {seat: variant.strengths(self._holdings[seat], self._board) for seat in showing}
        pots = form_pots(betting.paid, betting.live, dead=betting.pot - sum(betting.paid))
        self._awards = award_pots(pots, strengths, mucks)
        for award in self._awards:
            betting.stacks[award.seat] += award.amount
            self._log.append(Event(Kind.WIN, award.seat, award.amount))
        betting.start_round(0, 0)
        self.actor, self.legal = None, NOTHING

    def _log_chips(self, kind: Kind, seat: int, amount: int) -> None:
        self._log.append(_event(kind, seat, amount, (), not self._betting.stacks[seat]))

    def _log_secret(self, kind: Kind, seat: int, cards: Cards, as_others_see: Cards) -> None:
        if cards != as_others_see:
            self._secrets[seat] += ((len(self._log), cards),)
        self._log.append(_event(kind, seat, 0, as_others_see))


def _refuse_amount(amount: object, allowed: range) -> IllegalAction:
    refused = "You cannot make it {amount:,}. " if type(amount) is int else "You cannot make it {amount!r}. "
    choices = (
        "{least:,} to {most:,}" if allowed[2:] else "{least:,} or {most:,}" if allowed[1:] else "{least:,}"
    )
    sentence = refused + "The betting allows " + choices + "."
    return IllegalAction(sentence, amount=amount, least=allowed[0], most=allowed[-1])


_PLAYS = {
    Move.FOLD: Hand._fold,
    Move.CALL: Hand._call,
    Move.BRING_IN: Hand._bring_in,
    Move.RAISE: Hand._raise,
    Move.DRAW: Hand._draw,
}
