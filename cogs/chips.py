"""Wallets, and who is ahead."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat import reports
from bot.chat.client import Interaction, PokerBot
from bot.display.standings import stats_frame
from bot.storage import hands, players, totals
from games.variants import GAMES

_HANDS_CHARTED = 2_000


@app_commands.command(description="Your play chips in this server")
async def balance(interaction: Interaction) -> None:
    bot = interaction.client
    wallet, at_tables = await players.balance(bot.database, await bot.enrol(interaction))
    seated = f", and {at_tables:,} at tables" if at_tables else ""
    await bot.reply(interaction).say(f"You have **{wallet:,}** chips in your wallet{seated}.")


@app_commands.command(description="Collect today's free chips")
async def daily(interaction: Interaction) -> None:
    bot = interaction.client
    person = await bot.enrol(interaction)
    chips = await players.claim_daily(bot.database, person, bot.clock.now())
    wallet = (await players.balance(bot.database, person)).wallet
    await bot.reply(interaction).say(f"You collect **{chips:,}** chips and have {wallet:,} in your wallet.")


@app_commands.command(description="Who is ahead in this server")
@app_commands.describe(
    board="What to rank (default: net winnings)",
    game="Only this game",
    period="Only this period, in UTC (default: all time)",
    season="A season's number, to see a past one",
    page="Which page of ten",
)
@app_commands.choices(
    board=[Choice(name=name, value=name) for name in reports.BOARDS],
    game=[Choice(name=game.name, value=game.command) for game in GAMES],
    period=[Choice(name=name, value=name) for name in reports.PERIODS],
)
async def leaderboard(
    interaction: Interaction,
    board: str = reports.BOARDS[0],
    game: str | None = None,
    period: str = reports.PERIODS[0],
    season: Range[int, 1, 100_000] | None = None,
    page: Range[int, 1, 1_000_000] = 1,
) -> None:
    bot, reply = interaction.client, interaction.client.reply(interaction)
    games = [None, *(each.command for each in GAMES)]
    query = reports.BOARDS.index(board), games.index(game), reports.PERIODS.index(period), season or 0, page
    await reply.show(await reports.leaderboard(bot, reply, *query), public=True)


@app_commands.command(description="Hands, winnings and style of play, by game")
@app_commands.describe(player="Whose statistics (default: yours)")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    bot, reply = interaction.client, interaction.client.reply(interaction)
    if (person := await bot.find_person(interaction, player)) is None:
        await reply.say(f"{'They have' if player else 'You have'} not played in this server yet.")
        return
    results = await hands.cash_results(bot.database, person.id, _HANDS_CHARTED)
    await reply.show(stats_frame(person, await totals.by_game(bot.database, person), results), public=True)


async def setup(bot: PokerBot) -> None:
    bot.tree.add_command(balance)
    bot.tree.add_command(daily)
    bot.tree.add_command(leaderboard)
    bot.tree.add_command(stats)
