"""The ways that a deal can go on from known hands: all of them, or one at random."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import comb, perm
from random import Random
from typing import NamedTuple

from games.cards import DECK, Cards, spell
from games.errors import CardError, UserText
from games.language import Phrase
from games.variant import ExtraCard, Variant

Keep = Callable[[Cards, int], Cards]  # From a whole hand and the draws to come, the cards that it holds.


class TooManyDeals(Exception):
    """A hand threw a card that it began with, so there are more deals than were reckoned."""


class _CardsDue(NamedTuple):
    """Cards for one hand, or for the board, which comes after the hands."""

    place: int
    size: int  # In a draw, what the first one takes.
    earns_extra: bool = False
    draws_after: int | None = None  # None unless it is a draw.


class Start(NamedTuple):
    """A deal so far, after the first discards."""

    cards: tuple[Cards, ...]  # Each hand's, and then the board.
    to_deal: Sequence[_CardsDue]
    deck: Cards
    thrown: Cards
    keeps: Sequence[Keep]  # How each hand draws.


def start_of(
    variant: Variant, hands: Sequence[Cards], board: Cards, dead: Cards, draws: int, keeps: Sequence[Keep]
) -> Start:
    gone = {card for cards in (*hands, board, dead) for card in cards}
    deck = tuple([card for card in DECK if card not in gone])
    if not variant.draws:
        return Start((*hands, board), _due_in_deals(variant, hands, board, deck), deck, (), keeps)
    kept = tuple(
        keep(hand, draws) if draws and len(hand) == variant.hole_cards else hand
        for hand, keep in zip(hands, keeps, strict=True)
    )
    thrown = tuple(card for hand, held in zip(hands, kept, strict=True) for card in hand if card not in held)
    to_deal = _due_in_draws(variant, kept, draws, len(deck) + len(thrown))
    return Start((*kept, board), to_deal, deck, thrown, keeps)


def _too_many(variant: Variant, hand: Cards) -> CardError:
    return CardError(
        Phrase(
            "A hand of {game} has {most} cards, but “{hand}” has {count}. "
            "Type them in the order dealt, each extra card after the upcard that earned it."
        )
        if variant.earns_extra_card
        else Phrase("A hand of {game} has {most} cards, but “{hand}” has {count}."),
        game=variant.name,
        most=variant.hole_cards,
        hand=UserText(spell(hand)),
        count=len(hand),
    )


def check_deck(needed: int, left: int) -> None:
    if needed > left:
        raise CardError(
            "These hands may need {needed} more cards, but the deck has only {left} left.",
            needed=needed,
            left=left,
        )


def _due_in_draws(variant: Variant, hands: Sequence[Cards], draws: int, left: int) -> list[_CardsDue]:
    size = variant.hole_cards
    for hand in hands:
        if len(hand) > size:
            raise _too_many(variant, hand)
        if len(hand) < size and not draws:
            raise CardError(
                "With no draws left a hand needs {size} cards, but “{hand}” has {count}.",
                size=size,
                hand=UserText(spell(hand)),
                count=len(hand),
            )
    check_deck(sum(size - len(hand) for hand in hands), left)
    return [
        _CardsDue(place, size - len(hand), draws_after=after)
        for after in reversed(range(draws))
        for place, hand in enumerate(hands)
        if len(hand) < size
    ]


def _due_in_deals(variant: Variant, hands: Sequence[Cards], board: Cards, deck: Cards) -> list[_CardsDue]:
    earns_extra = variant.earns_extra_card
    to_come = [_faces_left(variant, hand) for hand in hands]
    shared = variant.board_cards - len(board)
    extras = sum(map(earns_extra, deck)) if earns_extra and any(map(any, to_come)) else 0
    if variant.bring_in and all(to_come) and sum(map(len, to_come)) + extras > len(deck):
        # A stud deck that runs out gives one shared last card.
        to_come = [faces[:-1] for faces in to_come]
        shared += 1
    check_deck(sum(map(len, to_come)) + extras + shared, len(deck))
    to_deal = []
    for place, faces in enumerate(to_come):
        earning = sum(faces) if extras else 0
        to_deal += [_CardsDue(place, 1, earns_extra=True)] * earning
        if variant.goes_by_deal_order:
            to_deal += [_CardsDue(place, 1)] * (len(faces) - earning)
        else:
            to_deal.append(_CardsDue(place, len(faces) - earning))
    return [due for due in (*to_deal, _CardsDue(len(hands), shared)) if due.size]


def _faces_left(variant: Variant, hand: Cards) -> list[bool]:
    faces = list(variant.faces)
    for card in hand:
        if not faces:
            raise _too_many(variant, hand)
        if faces.pop(0) and variant.earns_extra_card and variant.earns_extra_card(card):
            faces.insert(0, variant.extra_card is ExtraCard.FACE_UP)
    return faces


def most_deals(variant: Variant, to_deal: Sequence[_CardsDue], deck: Cards) -> float:
    """Bounds the ways to finish the hand. They are endless if discards may have to be dealt again."""
    deals = 1
    left = len(deck)
    for due in to_deal:
        if due.size > left:
            return float("inf")
        deals *= comb(left, due.size)
        left -= due.size
    if variant.earns_extra_card and (upcards := sum(due.earns_extra for due in to_deal)):
        earners = sum(map(variant.earns_extra_card, deck))
        deals *= sum(comb(upcards + hit - 1, hit) * perm(earners, hit) for hit in range(earners + 1))
    return deals


def _wanted(variant: Variant, due: _CardsDue, held: Cards) -> int:
    return due.size if due.draws_after is None else variant.hole_cards - len(held)


def _take(start: Start, due: _CardsDue, held: Cards, fresh: Cards) -> Cards:
    if due.draws_after and fresh:
        return start.keeps[due.place](held + fresh, due.draws_after)
    return held + fresh


def _extra_earned(variant: Variant, due: _CardsDue, fresh: Cards) -> _CardsDue | None:
    """A card that is for sale is taken to be bought."""
    if due.earns_extra and variant.earns_extra_card and variant.earns_extra_card(fresh[0]):
        return _CardsDue(due.place, 1, earns_extra=variant.extra_card is ExtraCard.FACE_UP)
    return None


def every_deal(variant: Variant, start: Start, chance: float) -> Iterator[tuple[tuple[Cards, ...], float]]:
    """Yields each way that the hands and the board can end, with its part of `chance`."""
    if not start.to_deal:
        yield start.cards, chance
        return
    due, *later = start.to_deal
    held = start.cards[due.place]
    before = start.cards[: due.place]
    after = start.cards[due.place + 1 :]
    count = _wanted(variant, due, held)
    if count > due.size:
        raise TooManyDeals
    chance /= comb(len(start.deck), count)
    for fresh in combinations(start.deck, count):
        dealt = (*before, _take(start, due, held, fresh), *after)
        extra = _extra_earned(variant, due, fresh)
        to_deal = [extra, *later] if extra else later
        if to_deal:
            deck = tuple([card for card in start.deck if card not in fresh])
            yield from every_deal(variant, Start(dealt, to_deal, deck, start.thrown, start.keeps), chance)
        else:
            yield dealt, chance


def one_deal(variant: Variant, start: Start, rng: Random) -> tuple[Cards, ...]:
    """Finishes the hands and the board from one shuffle."""
    cards = list(start.cards)
    stub = list(start.deck)
    muck = list(start.thrown)
    due: _CardsDue | None
    for due in start.to_deal:
        while due:
            held = cards[due.place]
            count = _wanted(variant, due, held)
            fresh: Cards = ()
            for _ in range(count):
                if not stub:
                    stub = muck
                    muck = []
                fresh += (stub.pop(int(rng.random() * len(stub))),)
            kept = _take(start, due, held, fresh)
            cards[due.place] = kept
            if due.draws_after:
                muck += [card for card in held + fresh if card not in kept]
            due = _extra_earned(variant, due, fresh)
    return tuple(cards)
