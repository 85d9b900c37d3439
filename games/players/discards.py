"""The plain way to draw, which looks only at one's own cards and the draws left."""

from games.cards import Cards
from games.ranking.base import remembered
from games.variant import Variant
from games.view import View


def sensible_discards(view: View) -> Cards:
    """Picks what to throw at the viewer's next draw, which is nothing if they have none left."""
    draws = 0 if view.seat is None else view.draws_left(view.seat)
    return other_cards(view, keep(view.variant, view.cards, draws))


def other_cards(view: View, cards: Cards) -> Cards:
    """Returns the rest of the viewer's hand: what is thrown if these are kept, or the reverse."""
    return tuple(card for card in view.cards if card not in cards)


def has_made_hand(view: View) -> bool:
    """A made hand is one that would stand pat at the last draw."""
    return len(keep(view.variant, view.cards, 1)) == len(view.cards)


def without_worst_card(variant: Variant, cards: Cards) -> Cards:
    return max((cards[:out] + cards[out + 1 :] for out in range(len(cards))), key=variant.strengths)


@remembered(1 << 14)
def keep(variant: Variant, cards: Cards, draws: int) -> Cards:
    """Picks the cards to hold with `draws` to come. Between equal choices, the earlier cards stay."""
    first, *other_half = variant.rankings
    return first.keep(cards, draws, *other_half) if draws else cards
