"""Tools for learning: comparisons, odds and history."""

from collections.abc import Mapping, Sequence

from bot.display.card_embed import with_art
from bot.display.cards import TEXT, CardArt
from bot.display.frame import Frame
from bot.display.names import name_of
from bot.display.past_hand import outcome
from bot.display.showdown import counts_as
from bot.display.words import countdown, counted, signed
from bot.storage.hands import HandKind, PastHand
from bot.storage.person import Person
from games.advice.odds import Odds
from games.cards import Cards, spell
from games.compare import compare
from games.hand_range import Holding
from games.history.writer import write_phhs
from games.variant import Variant

_HANDS_LISTED = 10


def with_cards(frame: Frame, lines: Sequence[str], art: CardArt) -> Frame:
    """Fill the frame's embed with lines that spell cards: as emoji if those fit."""
    return with_art(frame, art, lambda cards: cards.inline("\n".join(lines)))


def verdict_lines(variant: Variant, hands: Sequence[Cards], board: Cards) -> list[str]:
    verdicts = compare(variant, hands, board)
    lines = [f"Board {spell(board)}"] if board else []
    lines += [
        f"Hand {number}: {spell(hole)}\n↳ {counts_as(variant, hole, board)}"
        for number, hole in enumerate(hands, 1)
    ]
    for ranking, _, winners, reason in verdicts:
        prize = f"the {ranking.name}" if len(verdicts) > 1 else "the pot"
        numbers = " and ".join(str(place + 1) for place in winners)
        outcome = (
            f"Hands {numbers} split"
            if len(winners) > 1
            else f"Hand {numbers} wins"
            if winners
            else "Nobody wins"
        )
        lines.append(f"**{outcome} {prize}**, as {reason}.")
    return lines


def compare_frame(variant: Variant, hands: Sequence[Cards], board: Cards, art: CardArt) -> Frame:
    return with_cards(Frame(title=variant.full_name), verdict_lines(variant, hands, board), art)


def odds_lines(hands: Sequence[Holding], board: Cards, dead: Cards, odds: Odds, bold: str = "") -> list[str]:
    lines = [f"{title} {spell(cards)}" for title, cards in (("Board", board), ("Dead", dead)) if cards]
    for hole, kept, share in zip(hands, odds.kept, odds.shares, strict=True):
        lines.append(f"{bold}{share:.1%}{bold} {_holding(hole, kept)}")
    return lines


def _holding(hole: Holding, kept: Cards) -> str:
    if not isinstance(hole, tuple):
        return hole.name
    thrown = [card for card in hole if card not in kept]
    return (spell(hole) or "a new hand") + (f", throwing {spell(thrown)}" if thrown else "")


def odds_method(odds: Odds) -> str:
    draws = f"{counted(odds.draws, 'draw')} left. " if odds.draws else ""
    return draws + (
        "Exact." if odds.exact else f"Sampled from {odds.trials:,} deals: ±{odds.margin:.1%} at 95%."
    )


def odds_frame(
    variant: Variant, hands: Sequence[Holding], board: Cards, dead: Cards, odds: Odds, art: CardArt
) -> Frame:
    frame = Frame(title=f"{variant.full_name}: share of the pot", footer=odds_method(odds))
    return with_cards(frame, odds_lines(hands, board, dead, odds, bold="**"), art)


def history_frame(hands: Sequence[PastHand], people: Mapping[int, Person], art: CardArt = TEXT) -> Frame:
    if not hands:
        return Frame("You have not played a hand in this server yet. Try /badugi start.")
    lines = []
    for past in hands[:_HANDS_LISTED]:
        kind = "" if past.kind is HandKind.CASH else f" ({past.kind})"
        title = f"**{signed(past.net)}** {past.history.setup.variant.name}, hand {past.number}{kind}"
        lines.append(f"{title}, {countdown(past.ended_at)}\n↳ {outcome(past)}")
    histories = [
        past.history._replace(players=tuple(name_of(player, people) for player in past.players))
        for past in reversed(hands)
    ]
    frame = Frame(
        title="Your recent hands",
        footer=f"The file has your last {len(hands)} in PHH, with their proofs. Unseen cards are ??.",
        document=("hands.phhs", write_phhs(histories)),
    )
    return with_cards(frame, lines, art)
