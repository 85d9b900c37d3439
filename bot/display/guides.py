"""Help, rules and the privacy notice: one screen each."""

from bot.display.frame import Frame
from bot.display.study import verdict_lines
from bot.display.words import code_cards
from games.cards import parse_cards
from games.variant import Game
from games.variants import GAMES

CARDS_BY_DM = "Your cards come by DM, and **My cards** shows them here. `/settings` turns DMs and hints off."
_FEATURED = 3


def help_frame() -> Frame:
    featured = "\n".join(f"`/{game.command} start` {game.default.reminder[0]}" for game in GAMES[:_FEATURED])
    others = " ".join(f"`/{game.command}`" for game in GAMES[_FEATURED:])
    text = f"""\
**1.** Type `/badugi start`. Alone? Add `computers: 3`.
**2.** Friends tap **Sit**, and you tap **Deal**.
**3.** Cards come by DM, or tap **My cards**. Play with the buttons.

{featured}
Also {others}, each with `start` and `rules`; `/mixed` and `/tournament`.

**At a table** `/table` join, leave, sitout, rebuy, show, end
**Plan** `/night` schedule, list, cancel, again
**Chips** `/balance` `/daily` `/leaderboard` `/stats`
**Learn** `/compare` `/odds` `/history` `/review`
**You** `/settings` `/privacy`"""
    return Frame(
        title="How to play", text=text, footer="Chips are play money: never bought, sold or transferred."
    )


def rules_frame(game: Game) -> Frame:
    variant = game.default
    hands, board = tuple(map(parse_cards, game.example)), parse_cards(game.example_board)
    forms = [
        f"**{other.name}:** {_difference(variant.reminder, other.reminder)}"
        for other in game.variants.values()
        if other is not variant
    ]
    sections = [
        "\n".join(
            [f"**{variant.reminder[0]}**", variant.reminder[1], *(f"• {rule}" for rule in game.rules), *forms]
        ),
        "\n".join(["**Example**", *verdict_lines(variant, hands, board)]),
    ]
    if game.rulings:
        sections.append("\n".join(["**Our rulings**", *(f"• {ruling}" for ruling in game.rulings)]))
    footer = f"2-{variant.max_seats} players · {', '.join(variant.limits)}"
    return Frame(title=f"{game.name} rules", text=code_cards("\n\n".join(sections)), footer=footer)


def _difference(usual: tuple[str, str], other: tuple[str, str]) -> str:
    return " ".join(line for line in other if line not in usual)
