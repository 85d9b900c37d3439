"""How a hand ended, in plain sentences."""

from collections import Counter
from collections.abc import Sequence

from games.cards import Cards, spell
from games.compare import rank_cards
from games.variant import Variant
from games.view import View


def counts_as(variant: Variant, hole: Cards, board: Cards) -> str:
    """What the cards make, and what each wild stands for."""
    rank = rank_cards(variant, hole, board)
    stand_ins = ", ".join(f"{card} as {name}" for half in rank.halves for card, name in half.stand_ins)
    return f"{rank} (wild {stand_ins})" if stand_ins else str(rank)


def spell_marked(view: View, cards: Cards) -> str:
    return spell(cards) + special_cards(view, cards)


def special_cards(view: View, cards: Cards) -> str:
    """Which of them are wild, and which were earned as extras."""
    groups = (("wild", view.variant.wilds), ("extra", view.extra_cards()))
    marks = [
        f"{word} {spell(marked)}" for word, group in groups if (marked := [c for c in cards if c in group])
    ]
    return f" ({', '.join(marks)})" if marks else ""


def headline(view: View, names: Sequence[str]) -> str:
    won: Counter[int] = Counter()
    for award in view.awards:
        won[award.seat] += award.amount
    return ", ".join(f"{names[seat]} wins {chips:,}" for seat, chips in won.most_common()) + "."


def pot_lines(view: View, names: Sequence[str]) -> list[str]:
    """Who won each pot, or each half of it, and why."""
    if not view.shown:
        return ["Everyone else folded."]
    rankings, lines = view.variant.rankings, []
    levels = sorted({view.paid[seat] for seat in view.live})
    for pot, half in dict.fromkeys((award.pot, award.ranking) for award in view.awards):
        awards = [award for award in view.awards if (award.pot, award.ranking) == (pot, half)]
        title = f"Side pot {pot}" if pot else "Main pot" if view.awards[-1].pot else "Pot"
        why = "nobody else was left in it"
        if half is not None:
            ranking = rankings[half]
            title += f" ({ranking.name})" if len(rankings) > 1 else ""
            contenders = [seat for seat in view.live if view.paid[seat] >= levels[pot]]
            *_, runner_up, best = sorted(
                ranking.strength(view.exposed[seat], view.board) for seat in contenders
            )
            why = ranking.why(best, runner_up)
        shares = [f"{names[award.seat]} {award.amount:,}" for award in awards]
        winners = f"split {', '.join(shares)}" if len(awards) > 1 else f"to {names[awards[0].seat]}"
        lines.append(f"{title} of {sum(award.amount for award in awards):,} {winners}: {why}.")
    return lines
