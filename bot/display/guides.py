"""Help, rules and the privacy notice: one screen each."""

from bot.display.cards import CardArt
from bot.display.frame import Frame
from bot.display.study import verdict_lines, with_cards
from games.cards import parse_cards
from games.variant import Variant
from games.variants import GAMES, game_of

_FEATURED = 3


def help_frame() -> Frame:
    featured = "\n".join(f"`/{game.command} start` {game.default.reminder[0]}" for game in GAMES[:_FEATURED])
    others = " ".join(f"`/{game.command}`" for game in GAMES[_FEATURED:])
    text = f"""\
**1.** Type `/badugi start`. Alone? Add `computers: 3`.
**2.** Friends tap **Sit**, and you tap **Deal**.
**3.** Tap **My cards** to play in the channel, or **Play here** in the DM that brings your cards.

{featured}
Also {others}, each with `start` and `rules`; `/mixed` and `/tournament`.

**At a table** `/table` join, leave, sitout, rebuy, show, cut, end
**Plan** `/night` schedule, list, cancel, again
**Chips** `/balance` `/daily` `/leaderboard` `/stats`
**Learn** `/compare` `/odds` `/hand` `/history` `/review` `/drill`
**You** `/settings` `/privacy`"""
    return Frame(
        title="How to play", text=text, footer="Chips are play money: never bought, sold or transferred."
    )


def rules_frame(variant: Variant, art: CardArt) -> Frame:
    game = game_of(variant)
    hands, board = tuple(map(parse_cards, game.example)), parse_cards(game.example_board)
    shown = (
        variant if variant.hole_cards == game.default.hole_cards else game.default
    )  # What the example is of.
    forms = [
        f"**{other.name}:** {_difference(variant.reminder, other.reminder)}"
        for other in game.variants.values()
        if other.key != variant.key and not variant.house_rules
    ]
    sections = [
        "\n".join(
            [f"**{variant.reminder[0]}**", variant.reminder[1], *(f"• {rule}" for rule in game.rules), *forms]
        ),
        "\n".join(["**Example**", *verdict_lines(shown, hands, board)]),
    ]
    if rulings := game.rulings_for(variant):
        sections.append("\n".join(["**Our rulings**", *(f"• {ruling}" for ruling in rulings)]))
    footer = f"2-{variant.max_seats} players · {', '.join(variant.limits)}"
    return with_cards(Frame(title=f"{variant.full_name} rules", footer=footer), ["\n\n".join(sections)], art)


def _difference(usual: tuple[str, str], other: tuple[str, str]) -> str:
    return " ".join(line for line in other if line not in usual)
