"""Help, and a player's own settings and data."""

from discord import app_commands

from bot.chat.client import Interaction, PokerBot
from bot.display.guides import help_frame, privacy_frame
from bot.storage import players, totals
from bot.storage.totals import Tally


@app_commands.command(name="help", description="How to start playing")
async def show_help(interaction: Interaction) -> None:
    await interaction.client.reply(interaction).show(help_frame())


@app_commands.command(description="Turn DMs and hints on or off for yourself")
@app_commands.describe(dms="Send my cards by DM", hints="Show coaching and suggested discards in My cards")
async def settings(interaction: Interaction, dms: bool | None = None, hints: bool | None = None) -> None:
    bot = interaction.client
    person = await bot.enrol(interaction)
    dms, hints = person.dms if dms is None else dms, person.hints if hints is None else hints
    await bot.manager.update_person(person, dms=dms, hints=hints)
    await bot.reply(interaction).say(
        f"DMs are **{'on' if dms else 'off'}** and hints are **{'on' if hints else 'off'}**."
    )


@app_commands.command(description="See, export or erase what is stored about you")
async def privacy(interaction: Interaction) -> None:
    bot, reply = interaction.client, interaction.client.reply(interaction)
    if (person := await bot.find_person(interaction)) is None:
        await reply.say("Nothing is stored about you in this server.")
        return
    played = (await totals.by_game(bot.database, person)).get(totals.ALL, Tally()).hands
    await reply.show(privacy_frame(await players.balance(bot.database, person), played))


async def setup(bot: PokerBot) -> None:
    bot.tree.add_command(show_help)
    bot.tree.add_command(settings)
    bot.tree.add_command(privacy)
