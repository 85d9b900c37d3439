"""Every response and every call that writes a message, sent below discord.py's public methods.

Those would build a view for each message and a whole `Message` from each answer. The library still does the
sending, with its retries and rate limits. These parts of it are not public, so its minor version is pinned.
"""

import json
from collections.abc import Mapping
from typing import Any

import discord
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context

from bot.chat.api.payload import Payload

_Response = discord.InteractionResponseType
_PRIVATE = discord.MessageFlags(ephemeral=True).value
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


async def respond(interaction: discord.Interaction[Any], body: Payload, public: bool) -> int | None:
    """The one response, as a new message with no files. Returns its id, which Discord does not promise."""
    data = _parameters(_as_new(body, public)).payload
    answer = await _call_back(interaction, _Response.channel_message, data, {"with_response": "1"})
    return int(answer["interaction"].get("response_message_id") or 0) or None


async def update_clicked(interaction: discord.Interaction[Any], body: Payload) -> None:
    """The one response, as an edit with no files."""
    await _call_back(interaction, _Response.message_update, _parameters(body).payload)


async def acknowledge(interaction: discord.Interaction[Any]) -> None:
    """The one response, as nothing yet. Only for a tap or its form."""
    await _call_back(interaction, _Response.deferred_message_update, {})


async def show_thinking(interaction: discord.Interaction[Any], public: bool) -> None:
    """The one response, as a new message that an edit will fill."""
    await _call_back(interaction, _Response.deferred_channel_message, _as_new({}, public))


async def open_form(interaction: discord.Interaction[Any], form: discord.ui.Modal) -> None:
    """The one response, as a form. The library keeps nothing of it, so the router alone hears the answer."""
    await _call_back(interaction, _Response.modal, form.to_dict())


async def follow_up(webhook: discord.Webhook, body: Payload, public: bool) -> int:
    message = await _by_token(webhook, "POST", _WEBHOOK, _as_new(body, public))
    return int(message["id"])


async def edit_by_token(webhook: discord.Webhook, followup_id: int | None, body: Payload) -> int:
    message = await _by_token(webhook, "PATCH", _message_path(followup_id), body)
    return int(message["id"])


async def delete_by_token(webhook: discord.Webhook, followup_id: int | None) -> None:
    await _by_token(webhook, "DELETE", _message_path(followup_id), None)


async def post(client: discord.Client, channel_id: int, nonce: str, body: Payload) -> Mapping[str, Any]:
    once = _as_new(body) | {"nonce": nonce, "enforce_nonce": True}
    return await client.http.send_message(channel_id, params=_parameters(once))


async def edit_by_id(client: discord.Client, channel_id: int, message_id: int, body: Payload) -> None:
    await client.http.edit_message(channel_id, message_id, params=_parameters(body))


async def _call_back(
    interaction: discord.Interaction[Any],
    kind: _Response,
    data: Payload | None,
    query: dict[str, str] | None = None,
) -> Any:
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    response = {"type": kind.value, "data": data} if data else {"type": kind.value}
    return await async_context.get().request(route, interaction._session, payload=response, params=query)


async def _by_token(webhook: discord.Webhook, method: str, path: str, body: Payload | None) -> Any:
    route = Route(method, path, webhook_id=webhook.id, webhook_token=webhook.token)
    return await async_context.get().request(
        route, webhook.session, **_parameters(body)._asdict() if body else {}
    )


def _message_path(followup_id: int | None) -> str:
    return f"{_WEBHOOK}/messages/{followup_id or '@original'}"


def _as_new(body: Payload, public: bool = True) -> Payload:
    """A new message has nothing to clear, so its empty parts are left out."""
    given = {name: value for name, value in body.items() if value}
    return given if public else given | {"flags": _PRIVATE}


def _parameters(body: Payload) -> MultipartParameters:
    """A message notifies nobody unless it lists who."""
    body = {"allowed_mentions": {"parse": []}} | body
    if not (files := body.get("attachments")):
        return MultipartParameters(body, None, None)
    body["attachments"] = [file.to_dict(place) for place, file in enumerate(files)]
    uploads = [
        {
            "name": f"files[{place}]",
            "value": file.fp,
            "filename": file.filename,
            "content_type": "application/octet-stream",
        }
        for place, file in enumerate(files)
    ]
    return MultipartParameters(None, [{"name": "payload_json", "value": json.dumps(body)}, *uploads], files)
