"""A finished hand, told street by street from its events."""

from collections.abc import Mapping, Sequence
from itertools import groupby, takewhile

from bot.display import buttons
from bot.display.card_embed import with_art
from bot.display.cards import CardArt, Marker, faces
from bot.display.frame import GOLD, Frame, button, rows
from bot.display.names import TABLE_NAME_WIDTH, listed_names, safe_name
from bot.display.showdown import counts_as, pot_results
from bot.display.story import action_words
from bot.display.words import countdown, lines, sentence, signed, stakes_text
from bot.storage.hands import PastHand
from bot.storage.person import Person
from games.cards import Card, Cards, known, spell
from games.events import WAGERS, Event, Kind

Events = Sequence[Event]
_ENDING = (Kind.SHOW, Kind.MUCK, Kind.WIN)
_UNTOLD = (Kind.STREET, Kind.DEAL, Kind.BOARD, Kind.ANTE)  # The rows of cards and the pot show these.
_DEAD_MONEY = (Kind.ANTE, Kind.PAY, Kind.BUY)


def page_frame(
    past: PastHand, people: Mapping[int, Person], art: CardArt, page: int, can_share: bool
) -> Frame:
    """The pages are the streets that were dealt, and then the result."""
    story, hand = _Story(past, people), (past.table_id, past.number)
    last = len(story.streets)
    steps = (
        ("Back", buttons.HandPage(*hand, page - 1), page > 0),
        ("Next", buttons.HandPage(*hand, page + 1), page < last),
        ("Result", buttons.HandPage(*hand, last, is_jump=True), page < last - 1),
    )
    paging = [button(label, command, "primary") for label, command, is_offered in steps if is_offered]
    others = [
        *[button("Share", buttons.ShareHand(*hand))] * can_share,
        button("Check the shuffle", buttons.CheckShuffle(*hand)),
    ]
    frame = story.frame(f"{page + 1} of {last + 1}")._replace(rows=rows(paging, others))
    return with_art(frame, art, story.result if page >= last else lambda art: story.street(page, art))


def shared_frame(past: PastHand, people: Mapping[int, Person], art: CardArt, sharer: str) -> Frame:
    story = _Story(past, people)
    step = button("Step through it", buttons.OpenHand(past.table_id, past.number))
    frame = story.frame()._replace(content=f"-# Shared by {safe_name(sharer)}", rows=rows([step]))
    return with_art(frame, art, story.whole)


def outcome(past: PastHand) -> str:
    """How the viewer's hand ended, with the cards that they then held."""
    events, variant = past.history.events, past.history.setup.variant
    own = {event.kind for event in events if event.seat == past.seat}
    cards = _held(events, past.seat or 0)
    if Kind.FOLD in own:
        before = takewhile(lambda event: (event.kind, event.seat) != (Kind.FOLD, past.seat), events)
        street = max(event.amount for event in before if event.kind is Kind.STREET)
        return f"{spell(cards)} folded ({variant.streets[street].name})"
    if Kind.SHOW not in own:
        return f"{spell(cards)} won with no showdown"
    winners = {event.seat for event in events if event.kind is Kind.WIN}
    verb = "lost" if past.seat not in winners else "won" if len(winners) == 1 else "won part of the pot"
    return f"{spell(cards)} {verb} with {counts_as(variant, cards, _board(events))}"


class _Story:
    def __init__(self, past: PastHand, people: Mapping[int, Person]) -> None:
        self._past, self._events, self._variant = past, past.history.events, past.history.setup.variant
        names = listed_names(past.players, people, TABLE_NAME_WIDTH)
        self._names = [names[player] for player in past.players]
        starts = [place for place, event in enumerate(self._events) if event.kind is Kind.STREET]
        ending = len(list(takewhile(lambda event: event.kind in _ENDING, reversed(self._events))))
        # Where each street's events begin and end. The first has the forced bets too.
        self.streets = list(zip([0, *starts[1:]], [*starts[1:], len(self._events) - ending], strict=True))

    def frame(self, page: str = "") -> Frame:
        rules = map(": ".join, self._variant.house_rules)
        footer = " · ".join(filter(None, (page, stakes_text(self._past.history.setup.stakes), *rules)))
        return Frame(title=f"{self._variant.name}, hand {self._past.number}", footer=footer, colour=GOLD)

    def street(self, street: int, art: CardArt) -> str:
        start, end = self.streets[street]
        folded = {event.seat for event in self._events[:start] if event.kind is Kind.FOLD}
        so_far = self._events[:end]
        seats = [
            f"{art.row(faces(_held(so_far, seat), self._variant.wilds))} {self._name(seat)}"
            for seat in range(len(self._names))
            if seat not in folded
        ]
        board = art.row(faces(_board(so_far), self._variant.wilds))
        told = lines(*self._told(street, art), f"**Pot {_pot(so_far):,}**")
        return lines(self._heading(street), board and f"{board} on the board", *seats) + f"\n\n{told}"

    def result(self, art: CardArt) -> str:
        events, variant, board = self._events, self._variant, _board(self._events)
        shown = {event.seat for event in events if event.kind is Kind.SHOW}
        folded = {event.seat for event in events if event.kind is Kind.FOLD}
        nets = self._past.history.net or ()
        rows_ = []
        for seat in sorted(range(len(nets)), key=lambda seat: (seat not in shown, -nets[seat])):
            cards = _held(events, seat)
            is_open = seat not in folded or seat == self._past.seat
            drawn = art.row(faces(cards, variant.wilds) if is_open else [Marker.FOLDED])
            rows_.append(f"{drawn} {self._name(seat)} **{signed(int(nets[seat]))}**")
            if seat in shown:
                rows_.append(f"↳ {art.inline(counts_as(variant, cards, board))}")
        pots = pot_results(self._past.ending, self._names) if self._past.ending and shown else []
        reasons = [sentence(why) if len(pots) == 1 else f"{what}: {why}." for what, why in pots]
        wins = sorted((event for event in events if event.kind is Kind.WIN), key=lambda event: event.seat)
        winners = ", ".join(
            f"{self._names[seat]} wins {sum(win.amount for win in won):,}"
            for seat, won in groupby(wins, lambda event: event.seat)
        )
        return lines(
            f"**🏆 {winners}**" + ", as everyone else folded" * (not shown),
            *(art.inline(line) for line in reasons),
            f"{art.row(faces(board, variant.wilds))} on the board" * bool(board),
            *rows_,
            f"Played {countdown(self._past.ended_at)}",
        )

    def whole(self, art: CardArt) -> str:
        """The result comes first, so that a very long hand loses only its last bets."""
        streets = (
            lines(self._heading(street), " ".join(self._told(street, art)) or "No betting.")
            for street in range(len(self.streets))
        )
        return self.result(art) + "\n\n" + lines(*streets)

    def _heading(self, street: int) -> str:
        return f"**{self._variant.streets[street].name.capitalize()}**"

    def _told(self, street: int, art: CardArt) -> list[str]:
        return [
            f"{self._names[event.seat]} {art.inline(action_words(event))}."
            for event in self._events[slice(*self.streets[street])]
            if event.kind not in _UNTOLD and not (event.kind is Kind.EXTRA and not known(event.cards))
        ]

    def _name(self, seat: int) -> str:
        return self._names[seat] + " (you)" * (seat == self._past.seat)


def _held(events: Events, seat: int) -> Cards:
    cards: list[Card] = []
    for kind, holder, _, moved, _ in events:
        if holder == seat and kind in (Kind.DEAL, Kind.EXTRA):
            cards += moved
        elif holder == seat and kind is Kind.SHOW:
            cards = list(moved)
        elif holder == seat and kind is Kind.DRAW:
            for card in moved:
                cards.remove(card)
    return tuple(cards)


def _board(events: Events) -> Cards:
    return tuple(card for event in events if event.kind is Kind.BOARD for card in event.cards)


def _pot(events: Events) -> int:
    pot, bets = 0, dict[int, int]()
    for kind, seat, amount, _, _ in events:
        if kind is Kind.STREET and amount:
            pot, bets = pot + sum(bets.values()), {}
        elif kind in WAGERS:
            bets[seat] = amount
        elif kind in (Kind.BLIND, Kind.BRING_IN, Kind.CALL):
            bets[seat] = bets.get(seat, 0) + amount
        elif kind in _DEAD_MONEY or kind is Kind.REFUND:
            pot += -amount if kind is Kind.REFUND else amount
    return pot + sum(bets.values())
