"""How a hand ended, in plain sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.cards import Cards, spell
from games.compare import Rank, rank_cards
from games.variant import Variant
from games.view import View


class PotResult(NamedTuple):
    """One pot, or one half of it."""

    outcome: str  # `Main pot of 90 to Bob`
    why: str


def counts_as(variant: Variant, hole: Cards, board: Cards) -> str:
    return with_stand_ins(rank_cards(variant, hole, board))


def with_stand_ins(rank: Rank) -> str:
    """What the cards make, and what each wild stands for."""
    stand_ins = ", ".join(f"{card} as {name}" for half in rank.halves for card, name in half.stand_ins)
    return f"{rank} (wild {stand_ins})" if stand_ins else str(rank)


def spell_marked(view: View, cards: Cards) -> str:
    """With which of them are wild, and which were earned as extras."""
    groups = (("wild", view.variant.wilds), ("extra", view.extra_cards()))
    marks = [
        f"{word} {spell(marked)}" for word, group in groups if (marked := [c for c in cards if c in group])
    ]
    return spell(cards) + (f" ({', '.join(marks)})" if marks else "")


def winnings(view: View) -> dict[int, int]:
    """By seat, most first."""
    won: Counter[int] = Counter()
    for award in view.awards:
        won[award.seat] += award.amount
    return dict(won.most_common())


def headline(view: View, names: Sequence[str]) -> str:
    return ", ".join(f"{names[seat]} wins {chips:,}" for seat, chips in winnings(view).items())


def pot_results(view: View, names: Sequence[str]) -> list[PotResult]:
    rankings, pots, results = view.variant.rankings, view.pots, []
    for pot, half in dict.fromkeys((award.pot, award.ranking) for award in view.awards):
        awards = [award for award in view.awards if (award.pot, award.ranking) == (pot, half)]
        title = f"Side pot {pot}" if pot else "Main pot" if view.awards[-1].pot else "Pot"
        why = "nobody else was left in it" if view.shown else "everyone else folded"
        if half is not None:
            ranking = rankings[half]
            title += f" ({ranking.name})" if len(rankings) > 1 else ""
            strengths = (ranking.strength(view.exposed[seat], view.board) for seat in pots[pot].contenders)
            *_, runner_up, best = sorted(strengths)
            why = ranking.why(best, runner_up)
        shares = [f"{names[award.seat]} {award.amount:,}" for award in awards]
        winners = f"split {', '.join(shares)}" if len(awards) > 1 else f"to {names[awards[0].seat]}"
        results.append(PotResult(f"{title} of {sum(award.amount for award in awards):,} {winners}", why))
    return results
