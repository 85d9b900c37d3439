"""Settling arguments and learning from hands."""

import asyncio

from discord import app_commands
from discord.app_commands import Range

from bot.chat.client import Interaction, PokerBot
from bot.chat.interactions import reports
from bot.display.study import compare_frame, history_frame, odds_frame
from bot.storage import hands as past_hands
from bot.storage import players
from cogs.options import VARIANT_CHOICES
from games.advice.odds import odds as work_out_odds
from games.cards import MAX_TYPED_LENGTH
from games.typed.hands import read_deal, read_showdown, split_hands
from games.variants import VARIANTS

Typed = Range[str, 0, MAX_TYPED_LENGTH]
_HANDS = "Two or more hands, like: As 2d 3h 4c vs Kc Qd 9h 2s"
_BOARD = "The shared cards, in Hold'em and Omaha"


@app_commands.command(description="Which hand wins, and why")
@app_commands.describe(game="The game", hands=_HANDS, board=_BOARD)
@app_commands.choices(game=VARIANT_CHOICES)
async def compare(interaction: Interaction, game: str, hands: Typed, board: Typed = "") -> None:
    request = interaction.client.request(interaction)
    held, shared = read_showdown(VARIANTS[game], split_hands(hands), board)
    frame = compare_frame(VARIANTS[game], held, shared, request.public_art)
    await request.reply.show(frame, public=True)


@app_commands.command(description="Each typed hand's share of the pot")
@app_commands.describe(
    game="The game",
    hands="Two or more, like: As 2d 3h vs Kc Qd 9h 2s, or AKs vs QQ+, or AA vs random",
    board=_BOARD,
    dead="Cards that are out of play",
    draws="Draws left (default: all). A whole hand discards sensibly; type only the cards kept to choose",
)
@app_commands.choices(game=VARIANT_CHOICES)
async def odds(
    interaction: Interaction,
    game: str,
    hands: Typed,
    board: Typed = "",
    dead: Typed = "",
    draws: Range[int, 0, 3] | None = None,
) -> None:
    request, variant = interaction.client.request(interaction), VARIANTS[game]
    held, shared, gone = read_deal(variant, split_hands(hands), board, dead)
    with request.slow_command() as worker:
        shares = await worker.run(
            request.server_id, work_out_odds, variant, held, board=shared, dead=gone, draws=draws
        )
    # Private, since the cards typed may be the asker's own in a live hand.
    await request.reply.show(odds_frame(variant, held, shared, gone, shares, await request.own_art()))


@app_commands.command(description="Your recent hands, with a file of them for poker tools")
@app_commands.describe(hands="How many to put in the file (default 20)")
async def history(interaction: Interaction, hands: Range[int, 1, 200] = 20) -> None:
    request = interaction.client.request(interaction)
    person = await request.find_person()
    with request.slow_command():
        recent = await past_hands.recent(request.database, person.id, hands) if person else []
        people = await players.people(
            request.database, {player for past in recent for player in past.players}
        )
        frame = await asyncio.to_thread(history_frame, recent, people, await request.own_art())
    await request.reply.show(frame)


@app_commands.command(description="Go over your decisions in your last hand")
async def review(interaction: Interaction) -> None:
    await reports.review_hand(interaction.client.request(interaction))


async def setup(bot: PokerBot) -> None:
    bot.tree.add_command(compare)
    bot.tree.add_command(odds)
    bot.tree.add_command(history)
    bot.tree.add_command(review)
