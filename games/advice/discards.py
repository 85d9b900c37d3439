"""The suggested discard, which the coach and the review share. It samples nothing, so it is quick."""

from math import comb, prod
from typing import NamedTuple

from games.cards import KING, Cards
from games.events import Kind
from games.players.discards import keep, other_cards
from games.players.reading.holdings import unseen_cards
from games.players.rounds import has_stood_pat
from games.ranking.badugi import BADUGI
from games.ranking.low import DEUCE_TO_SEVEN, Low
from games.view import View

_BADUGIS = comb(13, 4)
# If a part x of all badugis beats a hand, then x to this power of those that players keep does.
_POWER_IF_DEALT = 0.6
_POWER_IF_DRAWN = 0.33
_WORTH_A_RAISE = comb(11, 4) / _BADUGIS  # A player who raises on a pat hand has a jack or better.
_HITS = 0.21  # How often a one-card draw makes a badugi.
_LEAST_GAIN = 0.02  # Breaking must gain this much equity.
_SNOWS = 0.12  # The part of pat hands that are bluffs.
_GOOD_SECOND_CARD = 8  # Two cards this low are a better draw than the same two with a king.
# Heads-up, the top card of three is thrown if it is high, and sooner if the other two are low.
# These figures were fitted to the trained tables' draws. The key is the number of draws left.
_WEIGHT_OF_SECOND_CARD = 1 / 3
_ROUGHEST_HEADS_UP = {3: 8, 2: 9.5, 1: 10}
# With three draws left, a card this low does better without two whose ranks add up to this much.
_KEPT_ALONE = 5
_TWO_HIGH_CARDS = 21
_OPEN_ENDED = ({3, 4, 5, 6}, {4, 5, 6, 7}, {5, 6, 7, 8})
_THREE_CARDS_WIN = 0.7  # A draw that was worth breaking for wins this often when nobody has a badugi.


class _Rival(NamedTuple):
    """What an opponent is likely to end with."""

    badugi_chance: float
    power: float  # The lower it is, the better their badugis are.
    best_part: float = 1.0  # They hold one of this part of all badugis, counted from the best.


def suggested_discards(view: View) -> Cards:
    """Picks what to throw at the viewer's next draw, which is nothing if they have none left."""
    return other_cards(view, suggested_keep(view))


def suggested_keep(view: View) -> Cards:
    """Takes the sensible draw, but breaks a made hand that pat hands probably beat.

    It asks no trained table, which answers only at the draw, and could then contradict the earlier hint.
    """
    variant = view.variant
    cards = view.cards
    if view.seat is None or not (draws := view.draws_left(view.seat)):
        return cards
    kept = keep(variant, cards, draws)
    if variant.rankings == (BADUGI,) and len(kept) < len(cards):
        return _badugi_draw(view, kept, draws)
    if len(kept) < len(cards) or not pat_rivals(view):
        return kept
    if variant.rankings == (BADUGI,):
        lowest = tuple(sorted(cards, key=lambda card: card.low_rank)[:-1])
        rivals = _rivals(view, draws)
        standing = _chance_of_beating(rivals, cards)
        should_break = _equity_of_drawing(view, rivals, lowest, draws) > standing + _LEAST_GAIN
        return lowest if should_break else cards
    if isinstance(variant.rankings[0], Low):
        # A low that stands only because the draws have run out is too rough.
        smooth = keep(variant, cards, 2)
        ranks = {card.rank for card in smooth}
        is_straight_draw = variant.rankings[0] is DEUCE_TO_SEVEN and ranks in _OPEN_ENDED
        return smooth if len(smooth) == len(cards) - 1 and not is_straight_draw else cards
    return cards


def pat_rivals(view: View) -> int:
    return sum(has_stood_pat(view, seat) for seat in view.live if seat != view.seat)


def _badugi_draw(view: View, kept: Cards, draws: int) -> Cards:
    """Adjusts the sensible draw of a hand that is not yet a badugi."""
    playing = BADUGI.playing_cards(view.cards)
    if len(playing) < 3:
        return kept
    lowest, second, top = sorted(playing, key=lambda card: card.low_rank)
    if len(view.stacks) == 2:
        are_two_high = second.low_rank + top.low_rank >= _TWO_HIGH_CARDS
        if draws == 3 and are_two_high and lowest.low_rank <= _KEPT_ALONE:
            return kept
        is_too_rough = top.low_rank - _WEIGHT_OF_SECOND_CARD * second.low_rank > _ROUGHEST_HEADS_UP[draws]
        if not is_too_rough:
            return playing
    else:
        # Even at the last draw, a king spoils more three-card hands than it completes badugis.
        is_too_rough = top.rank == KING and second.low_rank <= _GOOD_SECOND_CARD
    return (lowest, second) if is_too_rough and len(kept) == 3 else kept


def _equity_of_drawing(view: View, rivals: list[_Rival], kept: Cards, draws: int) -> float:
    unseen = unseen_cards(view)
    ranks = {card.rank for card in kept}
    suits = {card.suit for card in kept}
    outs = [card for card in unseen if card.suit not in suits and card.rank not in ranks]
    made = [_chance_of_beating(rivals, (*kept, out)) for out in outs]
    equity = _THREE_CARDS_WIN * prod(1 - rival.badugi_chance for rival in rivals)
    for _ in range(draws):  # From the last draw back, since a poor badugi can be broken again.
        equity += sum(max(0.0, share - equity) for share in made) / len(unseen)
    return equity


def _rivals(view: View, draws: int) -> list[_Rival]:
    rivals = []
    for seat in view.live:
        if seat != view.seat:
            counts = view.draw_counts(seat)
            if has_stood_pat(view, seat):
                power = _POWER_IF_DRAWN if any(counts) else _POWER_IF_DEALT
                best_part = _WORTH_A_RAISE if _has_raised_on_these_cards(view, seat) else 1.0
                rivals.append(_Rival(1 - _SNOWS, power, best_part))
            else:
                drawing = counts[-1] if counts else 1
                misses_every_draw = (1 - _HITS / drawing) ** draws
                rivals.append(_Rival(1 - misses_every_draw, _POWER_IF_DRAWN))
    return rivals


def _has_raised_on_these_cards(view: View, seat: int) -> bool:
    """A raise before the first draw says too little to count."""
    has_drawn = has_raised = False
    for event in view.log:
        if event.seat == seat and event.kind is Kind.DRAW:
            has_drawn = True
            has_raised = has_raised and not event.cards
        elif event.seat == seat and event.kind is Kind.RAISE:
            has_raised = has_drawn
    return has_raised


def _chance_of_beating(rivals: list[_Rival], badugi: Cards) -> float:
    ranks = sorted(card.low_rank for card in badugi)
    # This counts the sets of four ranks that are lower.
    better = sum(comb(rank - 1, place) for place, rank in enumerate(ranks, 1)) / _BADUGIS
    return prod(
        1 - rival.badugi_chance * float(min(1.0, better / rival.best_part) ** rival.power) for rival in rivals
    )
