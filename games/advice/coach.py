"""A line or two for a newcomer: what their hand counts as, and which unseen cards help it."""

from games.advice.discards import pat_rivals, suggested_keep
from games.cards import UNKNOWN, Cards
from games.language import capitalised, listed, tr, tr_plural
from games.players.discards import keep
from games.players.reading.holdings import unseen_cards
from games.ranking.hints import say_draw
from games.view import View


def coach(view: View) -> str:
    """The lines change only with the cards seen, the draws left, the discard and who has stood pat."""
    if view.seat is None:
        return ""
    unseen = unseen_cards(view)
    lines = (
        _draw_game_lines(view, view.draws_left(view.seat), unseen)
        if view.variant.draws
        else _dealt_game_lines(view, unseen)
    )
    return "\n".join(capitalised(line) for line in lines if line)


def _draw_game_lines(view: View, draws: int, unseen: Cards) -> list[str]:
    variant = view.variant
    cards = view.cards
    counts_as = listed(ranking.describe(ranking.strength(cards)) for ranking in variant.rankings)
    kept = suggested_keep(view)
    is_made = draws > 0 and len(keep(variant, cards, draws)) == len(cards)
    if is_made and len(kept) < len(cards):
        return [
            tr("{hand}. It is probably beaten, and has a good draw in it.", hand=counts_as),
            say_draw(kept, cards),
        ]
    if is_made and pat_rivals(view):
        return [
            f"{counts_as}.",
            tr("Stand pat at the draw. A player who has stood pat usually has a made hand too."),
        ]
    return variant.rankings[0].draw_hints(counts_as, cards, kept, draws, unseen)


def _dealt_game_lines(view: View, unseen: Cards) -> list[str]:
    """A game without draws gets a line for each half of the pot."""
    variant = view.variant
    wilds = variant.wilds
    to_come = (
        variant.hole_cards + variant.board_cards - len(set(view.cards + view.board) - view.extra_cards())
    )
    if variant.board_cards and not view.board:
        to_come = 0  # Before a flop, one card's outs say little.
    if variant.turning:
        lines = [_say_pile(view)]
    else:
        lines = [ranking.hint(view.cards, view.board, to_come, unseen) for ranking in variant.rankings]
    if wilds and len(lines) == 1:
        hidden = len(wilds.intersection(unseen))
        lines.append(
            tr_plural(
                "{count} of the {wilds} wilds is unseen.",
                "{count} of the {wilds} wilds are unseen.",
                hidden,
                wilds=len(wilds),
            )
        )
    if variant.changing_wilds and any(street.up for street in variant.streets[view.street + 1 :]):
        lines[-1] += " " + tr("The wilds can still change.")
    return lines


def _say_pile(view: View) -> str:
    assert view.seat is not None
    left = view.exposed[view.seat].count(UNKNOWN)
    ranking = view.variant.rankings[0]
    hand = ranking.describe(ranking.strength(view.cards))
    if not left:
        return tr("{hand}, with no cards left to turn.", hand=hand)
    if not view.cards:
        return tr("All your cards are still to be turned.")
    return tr_plural(
        "{hand}, with {count} card still to turn.",
        "{hand}, with {count} cards still to turn.",
        left,
        hand=hand,
    )
