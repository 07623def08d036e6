"""A stand-in for Discord on loopback, with a network's delays and Discord's rate limits.

It knows only what a running match needs, and does little work for it, because it shares the cores with the bot.
"""

import asyncio
import random
import re
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count
from time import perf_counter
from typing import Any
from zlib import crc32

from aiohttp import web
from discord import AppCommandOptionType, AppCommandType, ComponentType, InteractionResponseType, InteractionType
from discord.enums import try_enum
from msgspec import json

from cogs.permissions import PERMISSIONS

DELAY = (0.1, 0.3)
"""The seconds that a call takes, spread evenly."""
UPLOAD_SPEED = 2e6
"""Bytes a second, for each call on its own."""
GLOBAL_LIMIT = 50
"""Calls a second, apart from answers to interactions."""
ROUTE_LIMIT, ROUTE_WINDOW = 5, 5.0
"""So many calls of one method in one channel, in so many seconds."""
FIRST_ANSWER = 3.0

BOT = {"id": "123456789012345678", "username": "Turnkeeper", "discriminator": "0", "avatar": None}
_APPLICATION = BOT | {"name": "", "description": "", "icon": None, "owner": BOT, "verify_key": ""}
_SERVER = str(2**40)
_CHANNEL = {"id": _SERVER, "type": 0, "name": "games", "position": 0, "permission_overwrites": []}
_IDENTIFY, _HEARTBEAT, _HELLO, _HEARTBEAT_ACK = 2, 1, 10, 11
_FILE_NAME = re.compile(rb'filename="([^"]*)"')

Json = dict[str, Any]


@dataclass(slots=True)
class Message:
    """Of each attachment it keeps only the name and a checksum, by id."""

    id: int
    channel: int
    components: list[Json] = field(default_factory=list)
    flags: int = 0
    files: dict[str, tuple[str, int]] = field(default_factory=dict)

    def parts(self) -> Iterator[Json]:
        for part in self.components:
            yield from part.get("components", (part,))

    def payload(self) -> Json:
        known = {"id": str(self.id), "channel_id": str(self.channel), "flags": self.flags}
        return known | {"components": self.components, "type": 0, "content": "", "author": BOT}


@dataclass(slots=True)
class _Interaction:
    message: Message
    began: float
    shown: asyncio.Future[Message]


class _RefusedError(Exception):
    def __init__(self, status: HTTPStatus, code: int) -> None:
        self.status, self.code = status, code


class _Window:
    """Discord's kind of limit: so many calls from the first, until the window ends."""

    def __init__(self, limit: int = ROUTE_LIMIT, seconds: float = ROUTE_WINDOW) -> None:
        self._limit, self._seconds = limit, seconds
        self._ends, self.left = 0.0, 0

    @property
    def resets_after(self) -> float:
        return max(0.001, self._ends - perf_counter())

    def admit(self) -> bool:
        if perf_counter() >= self._ends:
            self._ends, self.left = perf_counter() + self._seconds, self._limit
        self.left -= 1
        return self.left >= 0


class StandIn:
    """A user's DM channel has the user's own id. A call takes effect when its delay is over."""

    def __init__(self) -> None:
        self.address = ""
        self.connected = asyncio.Event()
        self.counts = Counter[str]()
        """`limited_calls`, `answer_calls`, `bytes`, `answer_bytes`, `needless_uploads` and `refused_calls`."""
        self._ids, self._random = count(10**17), random.Random(0)
        self._messages: dict[int, Message] = {}
        self._interactions: dict[str, _Interaction] = {}
        self._watched: dict[int, asyncio.Future[Message]] = {}
        self._global = _Window(GLOBAL_LIMIT, 1.0)
        self._routes: defaultdict[tuple[str, str], _Window] = defaultdict(_Window)
        self._socket = web.WebSocketResponse(compress=False)

    @asynccontextmanager
    async def running(self) -> AsyncIterator["StandIn"]:
        runner = web.ServerRunner(web.Server(self._answer, access_log=None), shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            self.address = f"127.0.0.1:{runner.addresses[0][1]}"
            yield self
        finally:
            await runner.cleanup()

    def new_message(self, channel: int) -> Message:
        message = Message(next(self._ids), channel)
        self._messages[message.id] = message
        return message

    async def add_server(self) -> None:
        """Put the bot in a server of one channel, of which everybody is a member."""
        everyone = {"id": _SERVER, "name": "@everyone", "permissions": str(PERMISSIONS.value)}
        server = {"id": _SERVER, "roles": [everyone], "channels": [_CHANNEL], "members": [_member(BOT["id"])]}
        await self._dispatch("GUILD_CREATE", server)

    def next_screen(self, channel: int) -> asyncio.Future[Message]:
        """The next message with a picture that the bot puts in a channel of its own accord."""
        self._watched[channel] = asyncio.get_running_loop().create_future()
        return self._watched[channel]

    async def click(self, message: Message, custom_id: str, values: list[str] | None = None) -> Message:
        """Click in a DM, and wait for the message that answers."""
        kind = ComponentType.button if values is None else ComponentType.select
        data = {"custom_id": custom_id, "component_type": kind.value, "values": values or []}
        return await self._interact(InteractionType.component, message, data=data, message=message.payload())

    async def command(self, user: int, name: str, options: Mapping[str, str], *, in_server: bool = False) -> Message:
        """Type a slash command, and wait for the message that answers. Clicks on that always count as made in a DM."""
        given = [{"name": key, "type": AppCommandOptionType.string.value, "value": options[key]} for key in options]
        data = {"id": "1", "type": AppCommandType.chat_input.value, "name": name, "options": given}
        where = {"guild_id": _SERVER, "channel": _CHANNEL, "member": _member(user)} if in_server else {}
        return await self._interact(InteractionType.application_command, Message(0, user), data=data, **where)

    async def _interact(self, kind: InteractionType, at: Message, **fields: Any) -> Message:
        number, shown = str(next(self._ids)), asyncio.get_running_loop().create_future()
        self._interactions[number] = _Interaction(at, perf_counter(), shown)
        interaction = {
            "id": number,
            "token": number,
            "type": kind.value,
            "version": 1,
            "application_id": BOT["id"],
            "attachment_size_limit": 10 * 2**20,
            "user": _user(at.channel),
            "channel": {"id": str(at.channel), "type": 1},
        }
        await self._dispatch("INTERACTION_CREATE", interaction | fields)
        answer: Message = await shown
        return answer

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path == "/gateway":
            return await self._gateway(request)
        path, body = request.path.split("/")[1:], await request.content.read()
        is_answer = path[0] in ("interactions", "webhooks")
        self.counts["answer_calls" if is_answer else "limited_calls"] += 1
        self.counts.update(bytes=len(body), answer_bytes=len(body) * is_answer)
        route = self._routes[request.method, path[1]] if path[0] == "channels" else None
        full = next((each for each in (self._global, route) if each and not is_answer and not each.admit()), None)
        await asyncio.sleep(self._random.uniform(*DELAY) + len(body) / UPLOAD_SPEED)
        status, answer = HTTPStatus.TOO_MANY_REQUESTS, dict[str, Any]()
        try:
            if full:
                answer = {"retry_after": full.resets_after, "global": full is self._global}
            else:
                status, answer = HTTPStatus.OK, self._carry_out(request.method, path, *_parse(request, body))
        except _RefusedError as refused:
            status, answer = refused.status, {"code": refused.code, "message": refused.status.phrase}
        self.counts["refused_calls"] += status is not HTTPStatus.OK
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}  # or discord.py takes a 429 for a ban
        if route:
            limit = {"Limit": ROUTE_LIMIT, "Remaining": max(0, route.left), "Reset-After": route.resets_after}
            headers |= {f"X-RateLimit-{name}": str(value) for name, value in limit.items()}
        return web.Response(body=json.encode(answer), status=status, headers=headers)

    def _carry_out(self, method: str, path: list[str], body: Json, files: list[tuple[str, int]]) -> Any:
        match method, path:
            case "POST", ["interactions", number, _, "callback"]:
                return self._first_answer(number, body, files)
            case "PATCH", ["webhooks", _, token, "messages", "@original"]:
                return self._show(token, self._interactions[token].message, body, files)
            case "POST", ["webhooks", _, token]:
                return self._show(token, self.new_message(self._interactions[token].message.channel), body, files)
            case "POST", ["channels", channel, "messages"]:
                return self._post(self.new_message(int(channel)), body, files)
            case "PATCH", ["channels", _, "messages", number]:
                return self._post(self._messages[int(number)], body, files)
            case "DELETE", ["channels", _, "messages", number]:
                del self._messages[int(number)]
            case "POST", ["users", "@me", "channels"]:
                return {"id": str(body["recipient_id"]), "type": 1, "recipients": [BOT | {"id": body["recipient_id"]}]}
            case "GET", ["users", "@me"]:
                return BOT
            case "GET", ["guilds", _, "members", user]:
                return _member(user)
            case "GET", ["oauth2", *_]:
                return _APPLICATION | {"bot_public": True, "bot_require_code_grant": False}
            case "GET", ["gateway", "bot"]:
                return {"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": {}}
            case _, ["applications", _, "commands"]:
                return []
        return {}

    def _first_answer(self, token: str, body: Json, files: list[tuple[str, int]]) -> Json:
        interaction, kind = self._interactions[token], try_enum(InteractionResponseType, body["type"])
        if perf_counter() > interaction.began + FIRST_ANSWER:
            raise _RefusedError(HTTPStatus.NOT_FOUND, 10062)
        if kind in (InteractionResponseType.channel_message, InteractionResponseType.deferred_channel_message):
            interaction.message = self.new_message(interaction.message.channel)
        answer: Json = {"interaction": {"id": token, "type": InteractionType.component.value}}
        if kind in (InteractionResponseType.channel_message, InteractionResponseType.message_update):
            message = self._show(token, interaction.message, body["data"], files)
            answer["resource"] = {"type": kind.value, "message": message}
        return answer

    def _show(self, token: str, message: Message, body: Json, files: list[tuple[str, int]]) -> Json:
        self._write(message, body, files)
        if not (shown := self._interactions[token].shown).done():
            shown.set_result(message)
        return message.payload()

    def _post(self, message: Message, body: Json, files: list[tuple[str, int]]) -> Json:
        self._write(message, body, files)
        if message.files and (watched := self._watched.pop(message.channel, None)) and not watched.done():
            watched.set_result(message)
        return message.payload()

    def _write(self, message: Message, body: Json, files: list[tuple[str, int]]) -> None:
        listed = [str(each["id"]) for each in body.get("attachments", ())]
        kept = {key: message.files[key] for key in listed if key in message.files}
        if len(kept) + len(files) != len(listed):
            raise _RefusedError(HTTPStatus.BAD_REQUEST, 50035)
        shown = {checksum for _, checksum in message.files.values()}
        self.counts["needless_uploads"] += sum(checksum in shown for _, checksum in files)
        message.files = kept | {str(next(self._ids)): file for file in files}
        message.components, message.flags = body.get("components", []), body.get("flags", message.flags)
        ids = {name: key for key, (name, _) in message.files.items()}
        for item in (item for part in message.components for item in part.get("items", ())):
            name = item["media"]["url"].rpartition("/")[2]
            item["media"] = {"url": f"http://{self.address}/{ids[name]}/{name}?ex=0", "attachment_id": ids[name]}

    async def _gateway(self, request: web.BaseRequest) -> web.WebSocketResponse:
        await self._socket.prepare(request)
        await self._socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in self._socket:
            if (operation := frame.json()["op"]) == _HEARTBEAT:
                await self._socket.send_json({"op": _HEARTBEAT_ACK})
            elif operation == _IDENTIFY:
                session = {"session_id": "1", "resume_gateway_url": f"ws://{self.address}/gateway", "shard": [0, 1]}
                await self._dispatch("READY", session | {"user": BOT, "guilds": []})
                self.connected.set()
        return self._socket

    async def _dispatch(self, event: str, data: Json) -> None:
        await self._socket.send_str(json.encode({"op": 0, "s": 1, "t": event, "d": data}).decode())


def _user(number: object) -> Json:
    return BOT | {"id": str(number), "username": f"Player {number}"}


def _member(number: object) -> Json:
    return {"user": _user(number), "roles": [], "flags": 0}


def _parse(request: web.BaseRequest, body: bytes) -> tuple[Json, list[tuple[str, int]]]:
    """A call's JSON, and the name and checksum of each file. aiohttp's own reader takes many times as long."""
    _, is_form, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if not is_form:
        return json.decode(body or b"{}"), []
    (_, _, payload), *files = (part.partition(b"\r\n\r\n") for part in body.split(f"--{boundary}".encode())[1:-1])
    return json.decode(payload), [(_FILE_NAME.findall(head)[0].decode(), crc32(data)) for head, _, data in files]
