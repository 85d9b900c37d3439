"""A line or two for a newcomer: what their hand counts as, and which unseen cards help it."""

from collections.abc import Callable
from math import comb

from games.cards import Card, Cards, rank_word, spell
from games.players.discards import badugi_cards, best_top_card, heights, keep, top_of_low
from games.players.holdings import unseen_cards
from games.ranking.badugi import Badugi
from games.ranking.base import Ranking, dashed, unpack
from games.ranking.high import KINDS, High
from games.ranking.low import EightOrBetter, Low
from games.ranking.omaha import ExactlyTwo
from games.view import View

_NUMBERS = ("no", "one", "two", "three", "four", "five")
_GOOD_LOW = 8


def coach(view: View) -> str:
    """It changes only with the cards that the viewer has seen and their draws left."""
    if view.seat is None:
        return ""
    variant, unseen = view.variant, unseen_cards(view)
    if not variant.draws:
        dealt = set(view.cards + view.board) - view.extra_cards()
        to_come = variant.hole_cards + variant.board_cards - len(dealt)
        lines = [line for ranking in variant.rankings for line in _dealt(view, ranking, to_come, unseen)]
    elif isinstance(ranking := variant.rankings[0], Badugi):
        lines = _badugi(view, ranking, view.draws_left(view.seat), unseen)
    else:
        lines = _five_card_draw(view, view.draws_left(view.seat), unseen)
    return "\n".join(line[0].upper() + line[1:] for line in lines if line)


def _outs(unseen: Cards, helps: Callable[[Card], bool]) -> int:
    return sum(map(helps, unseen))


def _count(outs: int, unseen: Cards, verb: str, rest: str) -> str:
    return f"{outs} of {len(unseen)} unseen cards {verb}{'s' * (outs == 1)} {rest}."


def _over_draws(outs: int, unseen: Cards, draws: int) -> str:
    chance = 1 - comb(len(unseen) - outs, draws) / comb(len(unseen), draws)
    return f"That is {chance:.0%} " + (
        f"over {_NUMBERS[draws]} draws." if draws > 1 else "with one draw left."
    )


def _listed(cards: Cards) -> str:
    *first, last = map(str, cards)
    return f"{', '.join(first)} and {last}" if first else last


def _repeats(spare: Cards, what: str) -> str:
    return f"; your {_listed(spare)} repeat{'s' * (len(spare) == 1)} {what}" if spare else ""


def _advice(kept: Cards, cards: Cards) -> str:
    if not kept:
        return f"Nothing is worth keeping: draw {_NUMBERS[len(cards)]}."
    return (
        f"Keep {spell(card for card in cards if card in kept)} and draw {_NUMBERS[len(cards) - len(kept)]}."
    )


def _badugi(view: View, ranking: Badugi, draws: int, unseen: Cards) -> list[str]:
    counting = badugi_cards(ranking, view.cards)
    spare = tuple(card for card in view.cards if card not in counting)
    ranks = {card.rank for card in counting}
    faults = sorted({"rank" if card.rank in ranks else "suit" for card in spare})
    line = ranking.describe(ranking.strength(counting)) + _repeats(spare, "a " + " or ".join(faults)) + "."
    if not draws:
        return [line]
    if len(counting) == 4:
        return [f"{line} It beats every three-card hand."]
    kept = keep(view.variant, view.cards, draws)
    suits = {card.suit for card in counting}
    outs = _outs(unseen, lambda card: card.rank not in ranks and card.suit not in suits)
    goal = "a badugi" if len(counting) == 3 else f"a {_NUMBERS[len(counting) + 1]}-card hand"
    line += " " + _count(outs, unseen, "make", goal)
    if len(kept) == len(view.cards) - 1:
        return [line, _over_draws(outs, unseen, draws)]
    return [line, "High cards make weak badugis. " * (len(kept) < len(counting)) + _advice(kept, view.cards)]


def _five_card_draw(view: View, draws: int, unseen: Cards) -> list[str]:
    variant, cards = view.variant, view.cards
    line = " and ".join(ranking.describe(ranking.strength(cards)) for ranking in variant.rankings) + "."
    kept, ranking = keep(variant, cards, draws), variant.rankings[0]
    if len(kept) == len(cards):
        return [line, "Good enough to stand pat." if draws else ""]
    advice = _advice(kept, cards)
    if len(kept) == len(cards) - 1 and isinstance(ranking, Low):
        goal = max(best_top_card(ranking) + 2, _GOOD_LOW, *(heights(ranking)[card] for card in kept))
        outs = _outs(unseen, lambda card: (top_of_low(ranking, (*kept, card)) or goal + 1) <= goal)
        article = "an" if goal == 8 else "a"
        advice += " " + _count(outs, unseen, "make", f"{article} {rank_word(goal)}-low or better")
    elif len(kept) == len(cards) - 1 and isinstance(ranking, High):
        advice += _high_outs(ranking, kept, unseen, at_least=2)
    return [line, advice]


def _dealt(view: View, ranking: Ranking, to_come: int, unseen: Cards) -> list[str]:
    """A game without draws gets a line for each half of the pot."""
    cards = view.cards + view.board
    if isinstance(ranking, ExactlyTwo):
        return [_exactly_two(ranking, view.cards, view.board)]
    if isinstance(ranking, EightOrBetter):
        return [_qualifying_low(ranking, cards, to_come, unseen)]
    if isinstance(ranking, Low):
        return [_low(ranking, cards, to_come, unseen)]
    line = ranking.describe(ranking.strength(view.cards, view.board))
    if wilds := tuple(card for card in view.cards if card in ranking.wilds):
        line += f"; your {_listed(wilds)} {'is' if len(wilds) == 1 else 'are'} wild"
    line += "."
    # Before a flop, one card's outs say little.
    if to_come and len(cards) > 2 * bool(view.variant.board_cards) and isinstance(ranking, High):
        line += _high_outs(ranking, cards, unseen)
    if not ranking.wilds or len(view.variant.rankings) > 1:
        return [line]
    hidden = _outs(unseen, ranking.wilds.__contains__)
    return [line, f"{hidden} of the {len(ranking.wilds)} wilds {'is' if hidden == 1 else 'are'} unseen."]


def _high_outs(ranking: High, cards: Cards, unseen: Cards, at_least: int = 0) -> str:
    now = unpack(ranking.strength(cards))[0]
    made = [ranking.strength((*cards, card)) >> 20 for card in unseen]
    better = [category for category in made if category > now and category >= at_least]
    if not better:
        return ""
    goal = KINDS[min(better)] + " or better" * (max(better) > min(better))
    return " " + _count(len(better), unseen, "make", goal)


def _low(ranking: Low, cards: Cards, to_come: int, unseen: Cards) -> str:
    height, strength = heights(ranking), ranking.strength(cards)
    ranks = [height[card] for card in cards]
    distinct = sorted(set(ranks), reverse=True)
    if not to_come:
        return ranking.describe(strength) + "."
    if len(distinct) >= 5:
        outs = _outs(unseen, lambda card: ranking.strength((*cards, card)) > strength)
        return f"{ranking.describe(strength)}. {_count(outs, unseen, 'improve', 'it')}"
    paired = tuple(card for place, card in enumerate(cards) if height[card] in ranks[:place])
    line = f"{_NUMBERS[len(distinct)]}-card {dashed(distinct)} so far{_repeats(paired, 'a rank')}."
    return f"{line} {_new_low_ranks(ranking, cards, unseen)}"


def _new_low_ranks(ranking: Low, cards: Cards, unseen: Cards) -> str:
    height = heights(ranking)
    held = {height[card] for card in cards}
    outs = _outs(unseen, lambda card: height[card] <= _GOOD_LOW and height[card] not in held)
    return _count(outs, unseen, "add", f"a new rank of {_GOOD_LOW} or lower")


def _qualifying_low(ranking: EightOrBetter, cards: Cards, to_come: int, unseen: Cards) -> str:
    if strength := ranking.strength(cards):
        return ranking.describe(strength) + "."
    missing = 5 - len({card.low_rank for card in cards if card.low_rank <= _GOOD_LOW})
    if missing > to_come:
        return "no low is possible." if to_come else "no low."
    return f"a low needs {_NUMBERS[missing]} more. {_new_low_ranks(ranking, cards, unseen)}"


def _exactly_two(ranking: ExactlyTwo, hole: Cards, board: Cards) -> str:
    rank = ranking.rank(hole, board)
    if not rank.strength:
        return f"{rank}: it takes two of your cards and three from the board, all {_GOOD_LOW} or lower."
    return f"{rank}, playing your {_listed(tuple(card for card in hole if card in rank.cards))}."
