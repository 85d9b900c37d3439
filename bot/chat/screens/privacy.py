"""What a player is told about their data."""

from bot.chat.screens import buttons
from bot.chat.screens.frame import Frame, button, rows
from bot.chat.screens.markup import lines
from bot.config import Contacts
from bot.person import Person
from bot.storage.people import private_tables
from bot.storage.people.erasures import KEPT_DAYS
from bot.storage.people.players import Balance
from games.language import tr, tr_context, tr_plural


def nothing_stored_frame() -> Frame:
    return Frame(title=tr("Your data"), text=tr("Nothing is stored about you in this server."))


def privacy_frame(balance: Balance, hands: int) -> Frame:
    stored = _bullets(
        tr("your Discord id, your display name, your `/settings`, and the id of our DM channel"),
        tr_plural(
            "your {count:,} chips, and every grant, buy-in and result behind them",
            "your {count:,} chips, and every grant, buy-in and result behind them",
            sum(balance),
        ),
        tr_plural(
            "the hands you played ({count:,} cash hand), with your cards",
            "the hands you played ({count:,} cash hands), with your cards",
            hands,
        ),
        tr("your places and league points, the nights you host, and your answers to invitations and drills"),
    )
    paragraphs = [
        lines(tr("For this server I store:"), stored),
        tr(
            "I never read what you write in chat. "
            "Whoever runs this bot can read its database, live cards included."
        ),
        tr(
            "**Export** sends you all of this as a file. "
            "**Erase me** burns your chips and deletes your id and name; "
            "past hands stay, as “Erased player”."
        ),
        _what_stays(),
    ]
    choices = [
        button(tr_context("button", "Export"), buttons.report.Export(), style="primary"),
        button(tr_context("button", "Erase me"), buttons.report.Erase(), style="danger"),
    ]
    return Frame(title=tr("Your data"), text="\n\n".join(paragraphs), rows=rows(choices))


def in_dm_frame(has_practised: bool) -> Frame:
    nothing = "" if has_practised else tr("Outside servers, nothing is stored about you.")
    elsewhere = tr("Use `/privacy` in a server to see what is stored there.")
    return Frame(title=tr("Your data"), text=lines(nothing, elsewhere))


def with_practice(frame: Frame) -> Frame:
    """Add what is stored outside any server."""
    stored = tr(
        "**Practice** belongs to no server. For {days} days I keep your Discord id with your practice game, "
        "your last {hands} hands in it and your `/puzzle` results. If you use `/drill` in our DM, "
        "I also keep your name and answers. Erasing yourself from a server erases these too.",
        hands=private_tables.HANDS_KEPT,
        days=private_tables.KEPT_DAYS,
    )
    choices = [
        button(tr_context("button", "Export practice"), buttons.report.ExportPractice()),
        button(tr_context("button", "Erase practice"), buttons.report.ErasePractice(), style="danger"),
    ]
    return frame._replace(text=f"{frame.text}\n\n{stored}", rows=frame.rows + rows(choices))


def with_contacts(frame: Frame, contacts: Contacts) -> Frame:
    """Add the operator's privacy policy and address for problems, where they have set them."""
    listed = []
    if contacts.privacy_policy:
        listed.append(tr("Privacy policy: {address}", address=_address(contacts.privacy_policy)))
    if contacts.report_to:
        listed.append(tr("Report a problem: {address}", address=_address(contacts.report_to)))
    if not listed:
        return frame
    return frame._replace(text=f"{frame.text}\n\n{lines(*listed)}")


def _address(text: str) -> str:
    """Angle brackets keep a link whole, and backticks keep an email address from being read as markup."""
    return f"<{text}>" if "://" in text else f"`{text}`"


def confirm_erasure_frame(person: Person) -> Frame:
    warning = tr(
        "This burns all your chips in this server, takes you off its boards and cancels the nights you host. "
        "It cannot be undone."
    )
    prizes = tr(
        "If you are out of a tournament that is still going, any prize or refund from it is burnt too."
    )
    return Frame(
        f"{warning} {prizes}\n\n{_what_stays()}",
        rows=rows([button(tr("Yes, erase me"), buttons.report.Erase(person.id), style="danger")]),
    )


def _what_stays() -> str:
    return lines(
        tr(
            "**It is not a fresh start.** For at most {days} days I keep keyed hashes of your id, "
            "with their expiry. If you come back in that time:",
            days=KEPT_DAYS,
        ),
        _bullets(
            tr("you get no starting chips, and no second `/daily` that day"),
            tr("you are on no board this season"),
            tr("a kick from a table, or a manager's taking you off the boards, still holds"),
            tr("you cannot enter a tournament that you were already in"),
        ),
    )


def _bullets(*items: str) -> str:
    return lines(*(f"• {item}" for item in items))
