"""What a player is told about their data."""

from bot.display import buttons
from bot.display.frame import Frame, button, rows
from bot.display.words import counted
from bot.storage.erasures import KEPT_DAYS
from bot.storage.person import Person
from bot.storage.players import Balance

_WHAT_STAYS = f"""\
**It is not a fresh start.** For at most {KEPT_DAYS} days I keep keyed hashes of your id, with their expiry. \
If you come back in that time:
• you get no starting chips, and no second `/daily` that day
• you are on no board this season
• a kick from a table still holds"""


def privacy_frame(balance: Balance, hands: int) -> Frame:
    text = f"""\
For this server I store:
• your Discord id, your display name, your `/settings`, and the id of our DM channel
• your {sum(balance):,} chips, and every grant, buy-in and result behind them
• the hands you played ({counted(hands, "cash hand")}), with your cards
• your league points, the nights you host, and your answers to invitations and drills

I never read what you write in chat. Whoever runs this bot can read its database, live cards included.

**Export** sends you all of this as a file. **Erase** burns your chips and deletes your id and name; \
past hands stay, as “Erased player”.

{_WHAT_STAYS}"""
    choices = [
        button("Export", buttons.Export(), style="primary"),
        button("Erase me", buttons.Erase(), style="danger"),
    ]
    return Frame(title="Your data", text=text, rows=rows(choices))


def confirm_erasure_frame(person: Person) -> Frame:
    return Frame(
        "This burns all your chips in this server, takes you off its boards and cancels the nights you host. "
        f"It cannot be undone.\n\n{_WHAT_STAYS}",
        rows=rows([button("Yes, erase me", buttons.Erase(person.id), style="danger")]),
    )
