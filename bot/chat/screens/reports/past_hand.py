"""A finished hand, told street by street from its events."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from bot.chat.screens import buttons
from bot.chat.screens.card_embed import with_art
from bot.chat.screens.cards import CardArt, Marker, faces
from bot.chat.screens.frame import GOLD, Frame, button, rows
from bot.chat.screens.markup import bold, countdown, lines, small_print
from bot.chat.screens.names import TABLE_NAME_WIDTH, listed_names, safe_name
from bot.ids import PlayerId
from bot.person import Person
from bot.storage.hands import PastHand
from bot.words.phrases import game_and_hand, sentence, signed, stakes_text
from bot.words.showdown import counts_as, headline, pot_results
from bot.words.story import tell, tell_turning, wild_line
from games.advice.words import say_street
from games.cards import Cards, known
from games.events import LEAVING, Kind, board_cards, cards_held, followed_rank, pot_size
from games.language import tr, tr_context

_ENDING = (Kind.SHOW, Kind.MUCK, Kind.WIN)
# The rows of cards, the pot and the lines on turning show these.
_UNTOLD = (Kind.STREET, Kind.DEAL, Kind.BOARD, Kind.ANTE, Kind.TURN, Kind.OUT)


def page_frame(
    past: PastHand, people: Mapping[PlayerId, Person], art: CardArt, page: int, can_share: bool
) -> Frame:
    """The pages are the streets that were dealt, and then the result."""
    story = _Story(past, people)
    hand = (past.table_id, past.number)
    last = len(story.streets)
    steps = (
        (tr_context("page button", "Previous"), buttons.past_hand.HandPage(*hand, page - 1), page > 0),
        (tr_context("page button", "Next"), buttons.past_hand.HandPage(*hand, page + 1), page < last),
        (
            tr_context("page button", "Result"),
            buttons.past_hand.HandPage(*hand, last, is_jump=True),
            page < last - 1,
        ),
    )
    paging = [button(label, command, "primary") for label, command, is_offered in steps if is_offered]
    others = []
    if can_share:
        others.append(button(tr_context("button", "Share"), buttons.past_hand.ShareHand(*hand)))
    others.append(button(tr_context("button", "Check the shuffle"), buttons.past_hand.CheckShuffle(*hand)))
    frame = story.frame(tr_context("pages", "{page} of {pages}", page=page + 1, pages=last + 1))._replace(
        rows=rows(paging, others)
    )
    return with_art(frame, art, story.result if page >= last else lambda art: story.street(page, art))


def shared_frame(past: PastHand, people: Mapping[PlayerId, Person], art: CardArt, sharer: str) -> Frame:
    story = _Story(past, people)
    step = button(
        tr_context("button", "Step through it"), buttons.past_hand.OpenHand(past.table_id, past.number)
    )
    frame = story.frame()._replace(
        content=small_print(tr("Shared by {name}", name=safe_name(sharer))), rows=rows([step])
    )
    return with_art(frame, art, story.whole)


class _Story:
    """The text of each of a hand's pages."""

    def __init__(self, past: PastHand, people: Mapping[PlayerId, Person]) -> None:
        self._past = past
        self._events = past.history.events
        self._variant = past.history.setup.variant
        names = listed_names(past.players, people, TABLE_NAME_WIDTH)
        self._names = [names[player] for player in past.players]
        starts = [place for place, event in enumerate(self._events) if event.kind is Kind.STREET]
        ending = len(list(takewhile(lambda event: event.kind in _ENDING, reversed(self._events))))
        # These are where each street's events begin and end. The first has the forced bets too.
        self.streets = list(zip([0, *starts[1:]], [*starts[1:], len(self._events) - ending], strict=True))

    def frame(self, page: str = "") -> Frame:
        rules = map(tr, self._variant.house_rule_labels)
        footer = " · ".join(filter(None, (page, stakes_text(self._past.history.setup.stakes), *rules)))
        return Frame(title=game_and_hand(self._variant, self._past.number), footer=footer, colour=GOLD)

    def street(self, street: int, art: CardArt) -> str:
        start, end = self.streets[street]
        folded = {event.seat for event in self._events[:start] if event.kind in LEAVING}
        so_far = self._events[:end]
        wilds = self._variant.following(followed_rank(so_far)).wilds
        seats = [
            f"{art.row(faces(cards_held(so_far, seat), wilds))} {self._name(seat)}"
            for seat in range(len(self._names))
            if seat not in folded
        ]
        told = lines(*self._told(street, art), bold(tr("Pot {chips:,}", chips=pot_size(so_far))))
        return (
            lines(self._heading(street), self._on_the_board(board_cards(so_far), art), *seats) + f"\n\n{told}"
        )

    def result(self, art: CardArt) -> str:
        events = self._events
        variant = self._variant.following(followed_rank(events))
        board = board_cards(self._events)
        shown = {event.seat for event in events if event.kind is Kind.SHOW}
        folded = {event.seat for event in events if event.kind is Kind.FOLD}
        nets = self._past.history.net or ()
        seats = []
        for seat in sorted(range(len(nets)), key=lambda seat: (seat not in shown, -nets[seat])):
            cards = cards_held(events, seat)
            is_open = seat not in folded or seat == self._past.seat
            drawn = art.row(faces(cards, variant.wilds) if is_open else [Marker.FOLDED])
            seats.append(f"{drawn} {self._name(seat)} **{signed(int(nets[seat]))}**")
            if seat in shown:
                seats.append(f"↳ {art.inline(counts_as(variant, cards, board))}")
        pots = pot_results(self._past.ending, self._names) if self._past.ending and shown else []
        reasons = [sentence(why) if len(pots) == 1 else f"{what}: {why}." for what, why in pots]
        won: Counter[int] = Counter()
        for event in events:
            if event.kind is Kind.WIN:
                won[event.seat] += event.amount
        winners = bold(f"🏆 {headline(dict(sorted(won.items())), self._names)}")
        return lines(
            winners
            if shown or any(event.kind is Kind.OUT for event in events)
            else tr("{winners}, as everyone else folded", winners=winners),
            *(art.inline(line) for line in reasons),
            wild_line(variant) if variant.changing_wilds else "",
            self._on_the_board(board, art),
            *seats,
            tr("Played {ago}", ago=countdown(self._past.ended_at)),
        )

    def whole(self, art: CardArt) -> str:
        """The result comes first, so that a very long hand loses only its last bets."""
        streets = (
            lines(self._heading(street), " ".join(self._told(street, art)) or tr("No betting."))
            for street in range(len(self.streets))
        )
        return self.result(art) + "\n\n" + lines(*streets)

    def _heading(self, street: int) -> str:
        return bold(say_street(self._variant.streets[street]))

    def _on_the_board(self, board: Cards, art: CardArt) -> str:
        return tr("{cards} on the board", cards=art.row(faces(board, self._variant.wilds))) if board else ""

    def _told(self, street: int, art: CardArt) -> list[str]:
        events = self._events[slice(*self.streets[street])]
        return [art.inline(line, self._variant.wilds) for line in tell_turning(events, self._names)] + [
            tell(event, self._names, self._variant, art.inline)
            for event in events
            if event.kind not in _UNTOLD and not (event.kind is Kind.EXTRA and not known(event.cards))
        ]

    def _name(self, seat: int) -> str:
        return tr("{name} (you)", name=self._names[seat]) if seat == self._past.seat else self._names[seat]
