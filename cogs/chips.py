"""Wallets, and who is ahead."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.client import Interaction, PokerBot
from bot.chat.interactions import reports
from bot.display.buttons import Leaderboard
from bot.display.charts import stats_frame
from bot.display.standings import BoardKind
from bot.storage import daily as daily_grant
from bot.storage import hands, players, practice, totals
from games.variants import GAMES

_HANDS_CHARTED = 2_000


@app_commands.command(description="Your play chips in this server")
async def balance(interaction: Interaction) -> None:
    request = interaction.client.request(interaction)
    wallet, at_tables = await players.balance(request.database, await request.enrol())
    seated = f", and {at_tables:,} at tables" if at_tables else ""
    await request.reply.say(f"You have **{wallet:,}** chips in your wallet{seated}.")


@app_commands.command(description="Collect today's free chips")
async def daily(interaction: Interaction) -> None:
    request = interaction.client.request(interaction)
    person = await request.enrol()
    chips = await daily_grant.claim(request.database, person, request.now)
    wallet = (await players.balance(request.database, person)).wallet
    await request.reply.say(f"You collect **{chips:,}** chips and have {wallet:,} in your wallet.")


@app_commands.command(description="Who is ahead in this server")
@app_commands.describe(
    board="What to rank (default: net winnings)",
    game="Only this game",
    period="Only this period, in UTC (default: all time, or this season for the league)",
    season="A season's number, to see a past one",
    page="Which page of ten",
)
@app_commands.choices(
    board=[Choice(name=name, value=name.value) for name in reports.BOARDS],
    game=[Choice(name=game.name, value=game.command) for game in GAMES],
    period=[Choice(name=name, value=name.value) for name in reports.PERIODS],
)
async def leaderboard(
    interaction: Interaction,
    board: str = reports.BOARDS[0].value,
    game: str | None = None,
    period: str | None = None,
    season: Range[int, 1, 100_000] | None = None,
    page: Range[int, 1, 1_000_000] = 1,
) -> None:
    request = interaction.client.request(interaction)
    games = [None, *(each.command for each in GAMES)]
    usual = totals.Period.SEASON if board == BoardKind.LEAGUE else totals.Period.ALL_TIME
    query = Leaderboard(
        reports.BOARDS.index(BoardKind(board)),
        games.index(game),
        reports.PERIODS.index(totals.Period(period or usual)),
        season or 0,
        page,
    )
    await request.reply.show(await reports.leaderboard(request, query), public=True)


@app_commands.command(description="Winnings and style of play by game, and practice by week")
@app_commands.describe(player="Whose statistics (default: yours)")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    request = interaction.client.request(interaction)
    if (person := await request.find_person(player)) is None:
        await request.reply.say(f"{'They have' if player else 'You have'} not played in this server yet.")
        return
    person = person._replace(name=(player or interaction.user).display_name)
    results = await hands.cash_results(request.database, person.id, _HANDS_CHARTED)
    weeks = await practice.recent_weeks(request.database, person.id, request.now)
    await request.reply.show(
        stats_frame(person, await totals.by_game(request.database, person), results, weeks), public=True
    )


async def setup(bot: PokerBot) -> None:
    bot.tree.add_command(balance)
    bot.tree.add_command(daily)
    bot.tree.add_command(leaderboard)
    bot.tree.add_command(stats)
