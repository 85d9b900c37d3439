"""The one hand machine. It deals any variant, from the forced bets to the payout."""

from functools import lru_cache
from typing import Self

from games.actions import DRAWING, NOTHING, Action, Legal, Move, Wager, refuse_amount, refuse_move
from games.betting.opening import open_first_round, open_later_round
from games.betting.pots import Award, award_pots, form_pots
from games.betting.rounds import Betting
from games.betting.upcards import moves_for, offer
from games.cards import UNKNOWN, Card, Cards, known
from games.deck import Deck
from games.errors import IllegalAction, SetupError
from games.events import DEALER, Event, Kind, Secrets
from games.stakes import Setup
from games.turning import Piles
from games.variant import ChangingWilds, ExtraCard, Street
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
        self._piles: list[Cards] = [()] * seats  # No view has these cards until they are turned.
        self._followed_rank: int | None = None
        self._board: Cards = ()
        self._to_draw: list[int] = []
        self._to_choose: list[tuple[int, tuple[Move, ...]]] = []  # Seats, and what their upcards ask.
        self._log: list[Event] = []
        self._awards: tuple[Award, ...] = ()
        self._post_forced_bets()
        self._deal_street()
        self._play_on()

    def copy(self) -> Self:
        """Playing the copy leaves this hand as it is, and the other way round."""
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
        twin._piles = self._piles.copy()
        twin._followed_rank = self._followed_rank
        twin._board = self._board
        twin._to_draw = self._to_draw.copy()
        twin._to_choose = self._to_choose.copy()
        twin._log = self._log.copy()
        twin._awards = self._awards
        return twin

    @property
    def is_over(self) -> bool:
        return self.actor is None

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._betting.stacks)

    def cards_of(self, seat: int) -> Cards:
        """This is the same as `view(seat).cards`, without building the view."""
        return self._holdings[seat]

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
            self._followed_rank,
        )

    def act(self, action: Action) -> None:
        """Play the actor's action. An illegal one raises IllegalAction and changes nothing."""
        seat = self.actor
        moves = self.legal.moves
        if seat is None:
            raise IllegalAction("The hand is over.")
        if action.move not in moves:
            raise refuse_move(action.move, moves)
        _PLAYS[action.move](self, seat, action)
        self.actions.append(action)
        self._play_on()

    def _fold(self, seat: int, action: Action) -> None:
        self._betting.fold(seat)
        self._log.append(_event(Kind.FOLD, seat))
        if self.setup.variant.draws:  # In stud, folded cards never return.
            self.deck.muck(self._holdings[seat])
        if self._to_choose:
            self._end_choice()

    def _call(self, seat: int, action: Action) -> None:
        cost = self._betting.call(seat)
        self._log_chips(Kind.CALL if cost else Kind.CHECK, seat, cost)

    def _bring_in(self, seat: int, action: Action) -> None:
        self._log_chips(Kind.BRING_IN, seat, self._betting.call(seat))

    def _raise(self, seat: int, action: Action) -> None:
        amount = action.amount
        allowed = self.legal.raise_to
        if type(amount) is not int or amount not in allowed:
            raise refuse_amount(amount, allowed)
        self._betting.raise_to(seat, amount)
        self._log_chips(_WAGER_EVENTS[self.legal.wager], seat, amount)

    def _draw(self, seat: int, action: Action) -> None:
        discards = action.cards
        kept = list(self._holdings[seat])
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

    def _pay_or_buy(self, seat: int, action: Action) -> None:
        if cost := self._betting.put_in_pot(seat, self.legal.cost, dead=True):
            self._log_chips(Kind.BUY if action.move is Move.BUY else Kind.PAY, seat, cost)
        if action.move is Move.BUY:
            self._deal_extra(seat)
        self._end_choice()

    def _decline(self, seat: int, action: Action) -> None:
        self._log.append(_event(Kind.DECLINE, seat))
        self._end_choice()

    def _end_choice(self) -> None:
        del self._to_choose[0]
        if not self._to_choose:
            self._open_round()

    def _play_on(self) -> None:
        betting = self._betting
        while len(betting.live) > 1:
            if self._to_draw:
                self.actor = self._to_draw[0]
                self.legal = DRAWING
                return
            if self._to_choose:
                seat, moves = self._to_choose[0]
                self.actor = seat
                self.legal = offer(moves, seat, betting)
                if self.legal.cost:
                    return
                self._pay_or_buy(seat, Action(moves[-1]))  # What is free is taken without asking.
                continue
            if (actor := betting.actor()) is not None:
                self.actor = actor
                self.legal = betting.legal(actor)
                return
            self._refund_uncalled()
            variant = self.setup.variant
            if self._street == len(variant.streets) - 1:
                break
            if variant.turning:
                if not any(self._piles[seat] for seat in betting.live):
                    break
            elif not variant.draws and betting.is_all_in() and not self._is_face_up():
                self._show_hands()
            self._street += 1
            self._deal_street()
        self._pay_out()

    def _post_forced_bets(self) -> None:
        setup = self.setup
        betting = self._betting
        for seat, ante in enumerate(setup.antes):
            if ante:
                self._log_chips(Kind.ANTE, seat, betting.put_in_pot(seat, ante, setup.dead_antes))
        for seat, blind in enumerate(setup.blinds):
            due = setup.stakes.small_bet if seat in setup.posts else abs(blind)
            if due and (posted := betting.blind(seat, due)):
                self._log_chips(Kind.BLIND, seat, posted)

    def _deal_street(self) -> None:
        variant = self.setup.variant
        live = self._betting.live
        street = variant.streets[self._street]
        self._log.append(_event(Kind.STREET, DEALER, self._street))
        if variant.turning:
            piles = Piles(
                variant, self.deck, self._betting, self._piles, self._holdings, self._exposed, self._log
            )
            piles.deal(street.down)
            piles.turn_to_next_lead(variant.turning)
            return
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
        if not self._to_choose:
            self._open_round()
        elif self._street:
            self._betting.clear_round()  # The last round's bets are gone while the choices are made.

    def _deal_board(self, count: int) -> None:
        cards = tuple([self.deck.deal(None) for _ in range(count)])
        self._board += cards
        self._log.append(Event(Kind.BOARD, cards=cards))
        if wilds := self.setup.variant.changing_wilds:
            self._change_wilds(wilds, cards)

    def _deal_players(self, street: Street) -> None:
        live = self._betting.live
        deal = self.deck.deal
        variant = self.setup.variant
        face_down = tuple([deal(seat) for seat in live * street.down])  # One card at a time to each.
        backs = (UNKNOWN,) * street.down
        upcards_matter = street.up and (variant.earns_extra_card or variant.must_match_pot)
        for place, seat in enumerate(live):
            down = face_down[place :: len(live)]
            up = tuple([deal(seat) for _ in range(street.up)]) if street.up else ()
            self._log_secret(Kind.DEAL, seat, down + up, backs + up)
            self._holdings[seat] += down + up
            self._exposed[seat] += backs + up
            if variant.changing_wilds:
                self._change_wilds(variant.changing_wilds, up)
            if upcards_matter:
                self._follow_upcard(seat, up[-1])

    def _change_wilds(self, wilds: ChangingWilds, upcards: Cards) -> None:
        for card in known(upcards):
            rank = wilds.after(self._followed_rank, card)
            if rank is not None and rank != self._followed_rank:
                self._followed_rank = rank
                self._log.append(_event(Kind.WILD, DEALER, rank))

    def _follow_upcard(self, seat: int, card: Card) -> None:
        variant = self.setup.variant
        if moves := moves_for(variant, card):
            self._to_choose.append((seat, moves))
        elif variant.earns_extra_card and variant.earns_extra_card(card):
            self._deal_extra(seat)

    def _deal_extra(self, seat: int) -> None:
        card = self.deck.deal(seat)
        face_up = self.setup.variant.extra_card is ExtraCard.FACE_UP
        as_others_see = (card if face_up else UNKNOWN,)
        self._log_secret(Kind.EXTRA, seat, (card,), as_others_see)
        self._holdings[seat] += (card,)
        self._exposed[seat] += as_others_see
        if face_up:
            if wilds := self.setup.variant.changing_wilds:
                self._change_wilds(wilds, (card,))
            self._follow_upcard(seat, card)

    def _open_round(self) -> None:
        variant = self.setup.variant.following(self._followed_rank)
        street = variant.streets[self._street]
        if self._street:
            open_later_round(self._betting, variant, street, self._exposed)
        else:
            open_first_round(self._betting, self.setup, street, self._exposed)

    def _refund_uncalled(self) -> None:
        seat, excess = self._betting.refund_uncalled()
        if excess:
            self._log.append(_event(Kind.REFUND, seat, excess))

    def _is_face_up(self) -> bool:
        return any(event.kind is Kind.SHOW for event in self._log)

    def _show_hands(self) -> None:
        """The round's last bettor or raiser shows first, or else the first seat does."""
        first = self._betting.aggressor or 0
        clockwise = sorted(self._betting.live, key=lambda seat: seat < first)
        for seat in clockwise:
            # Cards that were turned one by one are all face up already, and are still shown down.
            is_to_show = self.setup.variant.turning or self._exposed[seat] != self._holdings[seat]
            if is_to_show and seat not in self.setup.mucks:
                self._exposed[seat] = self._holdings[seat]
                self._log.append(Event(Kind.SHOW, seat, cards=self._holdings[seat]))

    def _pay_out(self) -> None:
        betting = self._betting
        variant = self.setup.variant.following(self._followed_rank)
        mucks = self.setup.mucks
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
        betting.clear_round()
        self.actor = None
        self.legal = NOTHING

    def _log_chips(self, kind: Kind, seat: int, amount: int) -> None:
        is_all_in = not self._betting.stacks[seat]
        self._log.append(_event(kind, seat, amount, (), is_all_in))

    def _log_secret(self, kind: Kind, seat: int, cards: Cards, as_others_see: Cards) -> None:
        if cards != as_others_see:
            self._secrets[seat] += ((len(self._log), cards),)
        self._log.append(_event(kind, seat, 0, as_others_see))


_PLAYS = {
    Move.FOLD: Hand._fold,
    Move.CALL: Hand._call,
    Move.BRING_IN: Hand._bring_in,
    Move.RAISE: Hand._raise,
    Move.DRAW: Hand._draw,
    Move.PAY: Hand._pay_or_buy,
    Move.BUY: Hand._pay_or_buy,
    Move.DECLINE: Hand._decline,
}
