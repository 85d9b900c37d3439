"""How a hand ended, in plain sentences."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.cards import Card, Cards, spell
from games.compare import Rank, rank_cards
from games.events import Kind
from games.language import number, tr
from games.variant import Variant
from games.view import View


class PotResult(NamedTuple):
    """One pot, or one half of it."""

    outcome: str  # `Main pot of 90 to Bob`
    why: str


def counts_as(variant: Variant, hole: Cards, board: Cards) -> str:
    return with_stand_ins(rank_cards(variant, hole, board))


def with_stand_ins(rank: Rank) -> str:
    """Says what the cards make, and what each wild stands for."""
    stand_ins = ", ".join(
        # Translators: a wild card and what it stands for, as in "3♠ as K".
        tr("{card} as {other}", card=str(card), other=name)
        for half in rank.halves
        for card, name in half.stand_ins
    )
    return tr("{hand} (wild {stand_ins})", hand=str(rank), stand_ins=stand_ins) if stand_ins else str(rank)


def in_playing_order(view: View, held: Cards, rank: Rank) -> tuple[Cards, Cards]:
    """Returns the cards that play, in the order in which they are compared, and then the rest.

    They are never as they were dealt, which would tell which of them were drawn.
    """
    counting = {card for half in rank.halves for card in half.cards}
    _, order = view.variant.rankings[0].read(rank.halves[0].strength)

    def place(card: Card) -> tuple[int, Card]:
        found = [order.index(value) for value in (card.rank, card.low_rank) if value in order]
        return (found[0] if found and card not in view.variant.wilds else len(order)), card

    if not view.variant.board_cards:  # A stud hand's shared card reads best among its own.
        held += tuple(counting.intersection(view.board))
    playing = sorted(counting.intersection(held), key=place)
    return tuple(playing), tuple(sorted(set(held) - counting, reverse=True))


def spell_marked(view: View, cards: Cards) -> str:
    """Spells the cards, and says which are wild and which were earned as extras."""
    groups = (("wild", view.variant.wilds), ("extra", view.extra_cards()))
    marks = [
        f"{word} {spell(marked)}" for word, group in groups if (marked := [c for c in cards if c in group])
    ]
    return spell(cards) + (f" ({', '.join(marks)})" if marks else "")


def winnings(view: View) -> dict[int, int]:
    """Returns what each seat won, most first."""
    won: Counter[int] = Counter()
    for award in view.awards:
        won[award.seat] += award.amount
    return dict(won.most_common())


def headline(won: Mapping[int, int], names: Sequence[str]) -> str:
    return ", ".join(
        tr("{name} wins {amount:,}", name=names[seat], amount=chips) for seat, chips in won.items()
    )


def pot_results(view: View, names: Sequence[str]) -> list[PotResult]:
    rankings = view.variant.rankings
    results = []
    for pot, half in dict.fromkeys((award.pot, award.ranking) for award in view.awards):
        awards = [award for award in view.awards if (award.pot, award.ranking) == (pot, half)]
        title = pot_name(pot, view.awards[-1].pot + 1)
        if half is None:
            by_folds = not view.shown and all(event.kind is not Kind.OUT for event in view.log)
            why = tr("everyone else folded") if by_folds else tr("nobody else was left in it")
        else:
            ranking = rankings[half]
            if len(rankings) > 1:
                title += f" ({tr(ranking.name)})"
            contenders = view.pots[pot].contenders
            ranks = [rank_cards(view.variant, view.exposed[seat], view.board) for seat in contenders]
            *_, runner_up, best = sorted(rank.halves[half].strength for rank in ranks)
            why = "; ".join([ranking.why(best, runner_up), *_unclaimed_halves(view, pot)])
        total = sum(award.amount for award in awards)
        if len(awards) > 1:
            shares = ", ".join(f"{names[award.seat]} {number(award.amount)}" for award in awards)
            # Translators: as in "Main pot of 90 split Ann 45, Bob 45".
            outcome = tr("{pot} of {chips:,} split {shares}", pot=title, chips=total, shares=shares)
        else:
            # Translators: as in "Main pot of 90 to Bob".
            outcome = tr("{pot} of {chips:,} to {name}", pot=title, chips=total, name=names[awards[0].seat])
        results.append(PotResult(outcome, why))
    return results


def _unclaimed_halves(view: View, pot: int) -> list[str]:
    claimed = {award.ranking for award in view.awards if award.pot == pot}
    halves = enumerate(view.variant.rankings)
    return [
        tr(ranking.if_unclaimed) for half, ranking in halves if ranking.if_unclaimed and half not in claimed
    ]


def pot_name(pot: int, pots: int) -> str:
    if pot:
        return tr("Side pot {number}", number=pot)
    return tr("Main pot") if pots > 1 else tr("Pot")
