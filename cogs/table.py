"""`/table`: the table in this channel."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.client import Interaction, PokerBot
from bot.chat.interactions import organising, sitting
from bot.chat.interactions.table_request import TableRequest
from bot.ids import UserId
from bot.tables import commands
from bot.tables.terms import LONGEST_CLOCK, SHORTEST_CLOCK, most_seats
from cogs.options import Chips, Option, listed_command
from games.language import Phrase, tr
from games.typed.lists import complete_games
from games.variants import VARIANTS

table = app_commands.Group(name="table", description=Phrase("Join, leave or run the table in this channel"))


def _here(interaction: Interaction) -> TableRequest:
    return TableRequest.here(interaction.client.request(interaction))


async def _submit(here: TableRequest, command: commands.Command) -> None:
    await here.reply.show(await here.submit(command))


@table.command(description=Phrase("Sit down, join the waiting list, or come back from sitting out"))
@app_commands.describe(buy_in=Phrase("Chips to sit with (default: the table's buy-in)"))
async def join(interaction: Interaction, buy_in: Chips | None = None) -> None:
    here = _here(interaction)
    await sitting.join(here, buy_in)
    here.messages.answered(here.reply)


@table.command(description=Phrase("Cash out. In a hand, you fold in turn and leave after it"))
async def leave(interaction: Interaction) -> None:
    await _submit(_here(interaction), commands.Leave())


@table.command(
    description=Phrase("Skip the next hands, keeping your seat for ten minutes, or longer in a slow game")
)
@app_commands.describe(player=Phrase("Host: somebody else, who is not answering"))
async def sitout(interaction: Interaction, player: discord.User | None = None) -> None:
    here = _here(interaction)
    if player is None or player.id == interaction.user.id:
        await _submit(here, commands.SitOut())
    else:
        await _submit(here, commands.SitPlayerOut(here.player_of(player)))


@table.command(description=Phrase("Add chips from your wallet. In a hand, they arrive after it"))
@app_commands.describe(amount=Phrase("Chips to add (default: up to the table's buy-in)"))
async def rebuy(interaction: Interaction, amount: Chips | None = None) -> None:
    await _submit(_here(interaction), commands.TopUp(amount))


@table.command(description=Phrase("Cut the next hand's sealed deck with a word of your own"))
async def cut(interaction: Interaction) -> None:
    await sitting.ask_cut(_here(interaction))


@table.command(description=Phrase("Bring the table to the bottom of the channel"))
async def show(interaction: Interaction) -> None:
    here = _here(interaction)
    here.request.require_permissions()
    publisher = here.messages.publisher
    publisher.repost()
    if publisher.is_refused:
        await here.reply.say(tr("Discord refused the table last time, so I am trying again."))
    else:
        await here.reply.say(tr("The table is coming to the bottom of the channel."))
    here.messages.answered(here.reply)


@table.command(description=Phrase("Host: close the table after this hand, or offer to end a tournament"))
async def end(interaction: Interaction) -> None:
    here = _here(interaction)
    await here.reply.show(await organising.end(here))


@table.command(description=Phrase("Host: play one more orbit, then close with a recap of the night"))
async def lastorbit(interaction: Interaction) -> None:
    await _submit(_here(interaction), commands.LastOrbit())


@table.command(
    description=Phrase("Host: stop the clocks for up to ten minutes, or a tournament for up to a week")
)
async def pause(interaction: Interaction) -> None:
    await _submit(_here(interaction), commands.Pause())


@table.command(description=Phrase("End a pause. It takes the host, or half of the other players"))
async def resume(interaction: Interaction) -> None:
    await _submit(_here(interaction), commands.Resume())


@table.command(description=Phrase("Host: remove a player after this hand, with their chips"))
@app_commands.describe(player=Phrase("Who to remove"))
async def kick(interaction: Interaction, player: discord.User) -> None:
    here = _here(interaction)
    await _submit(here, commands.Kick(here.player_of(player)))


@table.command(description=Phrase("Host: make another player the host"))
@app_commands.describe(player=Phrase("The new host"))
async def host(interaction: Interaction, player: discord.User) -> None:
    here = _here(interaction)
    await _submit(here, commands.HandOver(here.player_of(player)))


@table.command(description=Phrase("Host: let a player whom you kicked play again"))
@app_commands.describe(player=Phrase("Who to let back"))
async def unkick(interaction: Interaction, player: discord.User) -> None:
    here = _here(interaction)
    erased = await here.request.manager.kicked_as(here.views.id, UserId(player.id))
    await _submit(here, commands.Readmit(erased or here.player_of(player)))


@table.command(description=Phrase("Host: share your powers with a player, or take them back"))
@app_commands.describe(player=Phrase("The co-host"), remove=Phrase("Take the powers back"))
async def cohost(interaction: Interaction, player: discord.User, remove: bool = False) -> None:
    here = _here(interaction)
    await _submit(here, commands.SetCoHost(here.player_of(player), is_cohost=not remove))


_CHANGES = [
    Option("stakes", Range[str, 1, 40], Phrase("The new stakes, like 20/40")),
    Option(
        "games",
        Range[str, 1, 300],
        Phrase("The new game or games, like: razz, no limit holdem"),
        complete=complete_games,
    ),
    Option("clock", Range[int, SHORTEST_CLOCK, LONGEST_CLOCK], Phrase("Seconds a turn")),
    Option("seats", Range[int, 2, most_seats(VARIANTS.values())], Phrase("Seats at a table")),
]


async def _change(interaction: Interaction, given: dict[str, Any]) -> None:
    here = _here(interaction)
    server = await here.request.server()
    await _submit(here, commands.ChangeTerms(**given, house_rules=server.house_rules))


table.add_command(
    listed_command("change", Phrase("Host: change a cash game from its next hand"), _CHANGES, _change)
)


async def setup(bot: PokerBot) -> None:
    bot.tree.add_command(table)
