"""Help, and a player's own settings and data."""

from discord import app_commands

from bot.chat.client import Interaction, PokerBot
from bot.display.guides import help_frame
from bot.display.privacy import privacy_frame
from bot.storage import players, totals
from bot.storage.totals import Tally


@app_commands.command(name="help", description="How to start playing")
async def show_help(interaction: Interaction) -> None:
    await interaction.client.request(interaction).reply.show(help_frame())


@app_commands.command(description="Turn DMs and hints on or off for yourself")
@app_commands.describe(dms="Send my cards by DM", hints="Show coaching and suggested discards in My cards")
async def settings(interaction: Interaction, dms: bool | None = None, hints: bool | None = None) -> None:
    request = interaction.client.request(interaction)
    person = await request.enrol()
    dms, hints = person.dms if dms is None else dms, person.hints if hints is None else hints
    await request.manager.update_person(person, dms=dms, hints=hints)
    await request.reply.say(
        f"DMs are **{'on' if dms else 'off'}** and hints are **{'on' if hints else 'off'}**."
    )


@app_commands.command(description="See, export or erase what is stored about you")
async def privacy(interaction: Interaction) -> None:
    request = interaction.client.request(interaction)
    if (person := await request.find_person()) is None:
        await request.reply.say("Nothing is stored about you in this server.")
        return
    played = (await totals.by_game(request.database, person)).get(totals.ALL, Tally()).hands
    await request.reply.show(privacy_frame(await players.balance(request.database, person), played))


async def setup(bot: PokerBot) -> None:
    bot.tree.add_command(show_help)
    bot.tree.add_command(settings)
    bot.tree.add_command(privacy)
