"""`/admin selftest`: makes each kind of call that a table makes, and cleans up. It moves no chips."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.api.failures import CALL_FAILED, Failure, classify
from bot.chat.api.outbox import Sent, ThreadKind
from bot.chat.api.payload import Payload, payload, says
from bot.chat.api.permissions import is_private_thread, missing_permissions, what_threads_need, what_to_mend
from bot.chat.api.probe import probe
from bot.chat.api.reply import Token
from bot.chat.interactions.request import Request
from bot.chat.interactions.selftest.tester import Answers, running, with_button
from bot.chat.screens.cards import NEEDED, TEXT, faces
from bot.chat.screens.frame import Frame
from bot.chat.screens.selftest import Check, CheckOutcome, report_frame
from bot.ids import ChannelId
from bot.tables.errors import TableError
from games.cards import parse_cards
from games.language import Phrase, tr

T = TypeVar("T")

TAP_SECONDS = 20
_NO_UPLOADS = Phrase("Allow me **Attach Files**, or reports come without their charts and files.")
_EMOJI_LOST = Phrase(
    "Discord did not keep the emoji. Use `/admin settings cards:text`, and tell the operator."
)


class _Failed(Exception):
    """A check that failed with no error from Discord. It says how to mend it."""


class _Skipped(Exception):
    """A check that cannot be tried here, or that needs an earlier one to have passed."""


async def run(request: Request) -> None:
    user_id = request.user_id
    if user_id in running:
        raise TableError("Your self-test is still running. Try again in half a minute.")
    running[user_id] = Answers()
    try:
        await _SelfTest(request, running[user_id]).run()
    finally:
        del running[user_id]


class _SelfTest:
    def __init__(self, request: Request, answers: Answers) -> None:
        self._request = request
        self._outbox = request.open_tables.outbox
        self._answers = answers
        self._token: Token | None = None
        self._post_id: int | None = None
        self._to_delete: list[tuple[ChannelId, int]] = []  # Each message's channel and id.
        self._outcomes: dict[Check, CheckOutcome] = {}

    async def run(self) -> None:
        checks: dict[Check, Callable[[], Awaitable[None]]] = {
            Check.PRIVATE_REPLY: self._private_reply,
            Check.DM: self._send_dm,
            Check.POST: self._post,
            Check.EDIT_BY_ID: self._edit_by_id,
            Check.EDIT_BY_TOKEN: self._edit_by_token,
            Check.EMOJI: self._emoji,
            Check.EMOJI_IN_EDIT: self._emoji_in_edit,
            Check.UPLOAD: self._upload,
            Check.PRIVATE_FOLLOW_UP: self._private_follow_up,
            Check.THREAD: self._thread,
            Check.GATEWAY: self._gateway,
            Check.DM_TAP: self._dm_tap,
            Check.FORM: self._form,
            Check.DELETE: self._delete,
        }
        for check, attempt in checks.items():
            self._outcomes[check] = await self._outcome(check, attempt)
        report = report_frame(self._outcomes)
        if self._token and self._outcomes[Check.EDIT_BY_TOKEN].has_passed:
            await self._token.edit(payload(report))
        else:
            await self._request.reply.show(report)

    async def _outcome(self, check: Check, attempt: Callable[[], Awaitable[None]]) -> CheckOutcome:
        try:
            await attempt()
        except _Skipped as skipped:
            return CheckOutcome(None, str(skipped))
        except _Failed as failure:
            return CheckOutcome(False, str(failure))
        except CALL_FAILED as error:
            advice = self._advice(check, classify(error, "A self-test"))
            if isinstance(error, discord.HTTPException):
                advice += " " + tr("(Discord's error {code})", code=str(error.code or error.status))
            return CheckOutcome(False, advice)
        return CheckOutcome(True)

    def _advice(self, check: Check, failure: Failure) -> str:
        if failure is Failure.DMS_CLOSED:
            return tr(
                "Allow direct messages in this server's Privacy Settings. "
                "Players without them use “My cards”."
            )
        if failure is Failure.QUARANTINED:
            return tr("Discord has stopped the bot's DMs as spam. Its operator must appeal.")
        if failure is Failure.FORBIDDEN and check is Check.THREAD:
            return what_threads_need(self._request.interaction) or tr(
                "For large games, allow me **Create Public Threads** and **Send Messages in Threads**."
            )
        if failure in (Failure.FORBIDDEN, Failure.NO_UPLOADS) and check is Check.UPLOAD:
            return tr(_NO_UPLOADS)
        if failure is Failure.FORBIDDEN:
            return what_to_mend(self._request.interaction)
        if failure is Failure.PASSING:
            return tr("Discord was slow or busy. Try again in a minute.")
        return tr("Tell whoever runs the bot. Its log has a line for this.")

    def _test_message(self, more: str = "") -> Payload:
        with self._request.in_public():
            text = tr("This goes away in half a minute.")
            return payload(Frame(tr("Poker self-test."), text=f"{text} {tr(more)}"))

    async def _private_reply(self) -> None:
        text = tr("Testing. Tap the button in my DM to you within {seconds} seconds.", seconds=TAP_SECONDS)
        self._token, _ = await self._request.reply.send(payload(Frame(text)))

    async def _send_dm(self) -> None:
        channel_id = await self._outbox.open_dm(self._request.user_id)
        frame = with_button(tr("This is the self-test."), tr("Tap me"))
        sent = await self._outbox.send(channel_id, None, payload(frame))
        self._to_delete.append((channel_id, sent.message_id))

    async def _post_here(self, body: Payload) -> Sent:
        sent = await self._outbox.send(self._request.channel_id, None, body)
        self._to_delete.append((self._request.channel_id, sent.message_id))
        return sent

    async def _post(self) -> None:
        sent = await self._post_here(self._test_message())
        self._post_id = sent.message_id
        # Without Embed Links, Discord takes the message and drops its embed.
        if sent.is_outdated or missing_permissions(self._request.interaction):
            raise _Failed(what_to_mend(self._request.interaction))

    async def _edit_by_id(self) -> None:
        await self._outbox.edit(
            self._request.channel_id, _needed(self._post_id), self._test_message(Phrase("Edited."))
        )

    async def _edit_by_token(self) -> None:
        await _needed(self._token).edit(payload(Frame(tr("Testing. Tap the button in my DM to you."))))

    async def _emoji(self) -> None:
        emoji = self._request.open_tables.preferences.emoji
        if emoji.art is TEXT:
            made = sum(str(one) in emoji.ids for one in NEEDED)
            raise _Failed(
                tr(
                    "{made} of {needed} are made, so cards are text for now. "
                    "Discord may take only fifty an hour; "
                    "if the number does not rise, the bot's log says why.",
                    made=made,
                    needed=len(NEEDED),
                )
            )
        sent = await self._post_here(self._cards())
        if sent.is_outdated:  # Discord rewrites an emoji that the sender may not use.
            raise _Failed(tr(_EMOJI_LOST))

    def _cards(self) -> Payload:
        art = self._request.open_tables.preferences.emoji.art
        return payload(Frame(art.row(faces(parse_cards("As 2d 3h 4c")))))

    async def _emoji_in_edit(self) -> None:
        """An edit by token is made with other permissions than an edit by id, so both are tried."""
        self._require(Check.EMOJI, Check.EDIT_BY_ID, Check.EDIT_BY_TOKEN)
        token = _needed(self._token)
        cards = self._cards()
        by_id = await self._outbox.edit(self._request.channel_id, _needed(self._post_id), cards)
        by_token = await token.edit(cards)
        await self._edit_by_token()
        if not (says(by_id, cards) and says(by_token, cards)):
            raise _Failed(tr(_EMOJI_LOST))

    async def _upload(self) -> None:
        _needed(self._post_id)
        if not self._request.reply.can_attach:
            raise _Failed(tr(_NO_UPLOADS))
        body = self._test_message()
        body["attachments"] = [discord.File(io.BytesIO(b"Poker self-test\n"), "selftest.txt")]
        await self._post_here(body)

    async def _private_follow_up(self) -> None:
        """A seat in the channel is sent, edited and deleted like this."""
        token, _ = await _needed(self._token).follow_up(payload(Frame(tr("This is the self-test."))))
        await token.edit(payload(Frame(tr("Edited."))))
        await token.delete()

    async def _thread(self) -> None:
        interaction = self._request.interaction
        channel = interaction.channel
        parent = channel.parent if isinstance(channel, discord.Thread) else channel
        if not isinstance(parent, discord.TextChannel) or parent.is_news():
            raise _Skipped(tr("Further tables open in threads, which I can only do in a text channel."))
        kind: ThreadKind = discord.ChannelType.public_thread
        if is_private_thread(channel):
            kind = discord.ChannelType.private_thread
        with self._request.in_public():
            name = tr("Poker self-test")
        thread = await self._outbox.open_thread(parent, name, kind)
        try:
            await self._outbox.send(ChannelId(thread.id), None, self._test_message())
        finally:
            await self._outbox.remove_thread(thread, interaction.app_permissions.manage_threads)

    async def _gateway(self) -> None:
        client = self._request.interaction.client
        server = self._request.interaction.guild
        if not (
            server and client.user and client.get_guild(server.id) and await probe(server, client.user.id)
        ):
            raise _Failed(
                tr("Discord did not answer. A silent outage would go unnoticed, and timeouts come late.")
            )

    async def _dm_tap(self) -> None:
        self._require(Check.DM)
        tap = self._answers.tap
        await asyncio.wait([tap], timeout=TAP_SECONDS)
        if not tap.done():
            raise _Failed(
                tr("No tap arrived. If you did tap, leave the application's Interactions Endpoint URL empty.")
            )
        token, _ = await tap.result().follow_up(payload(Frame(tr("A seat by DM works."))), public=True)
        await token.delete()

    async def _form(self) -> None:
        self._require(Check.DM_TAP)
        try:
            await asyncio.wait_for(self._answers.form.wait(), TAP_SECONDS)
        except TimeoutError:
            raise _Failed(
                tr("No form arrived. Tap the second button in my DM, and submit the form.")
            ) from None

    async def _delete(self) -> None:
        if not self._to_delete:
            raise _Skipped
        deletions = [
            self._outbox.delete(channel_id, message_id) for channel_id, message_id in self._to_delete
        ]
        for outcome in await asyncio.gather(*deletions, return_exceptions=True):
            if outcome:
                raise outcome

    def _require(self, *earlier: Check) -> None:
        if not all(self._outcomes[check].has_passed for check in earlier):
            raise _Skipped


def _needed(earlier: T | None) -> T:
    if earlier is None:
        raise _Skipped
    return earlier
