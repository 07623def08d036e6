"""A Discord server with the real bot in it, on a real database file, and people who only use what they are shown."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import wraps

import discord
import simcord
from discord import app_commands
from msgspec.structs import replace
from simcord.backend import serializers
from simcord.components import walk_components
from simcord.enums import InteractionType
from simcord.interactions import base_payload
from simcord.results import InteractionResult, ResponseMessage

from bot import Turnkeeper
from cogs.kit.throttle import Throttle
from cogs.permissions import PERMISSIONS
from cogs.routes import path_text
from db.connection import Database
from rules.game import Level
from rules.host.match import Status
from rules.host.thinker import Thinker
from rules.menu import click_paths
from rules.rng import Rng
from tests.wire import Wire

MINUTE, HOUR, DAY = 60, 3600, 86400
TICK = 10 * MINUTE
BUTTON, SELECT, TEXT, GALLERY, FILE, RADIO = 2, 3, 10, 12, 13, 21


def _translated_once(translate):
    """Every start would translate the same commands twice, for each of Discord's locales: half of what it costs."""
    payloads = {}

    @wraps(translate)
    async def payload_of(command, tree, translator):
        key = command.callback, repr(command.to_dict(tree))
        if key not in payloads:
            payloads[key] = json.dumps(await translate(command, tree, translator))
        return json.loads(payloads[key])

    return payload_of


app_commands.Command.get_translated_payload = _translated_once(app_commands.Command.get_translated_payload)


class Unanswered(AssertionError):
    """Discord would say "This interaction failed"."""


class Discord(simcord.Env):
    async def _settle_internal(self, **how):
        """Look again soon: at simcord's own 50 ms, each beat of a virtual day would cost that much real time.

        And be patient: the five seconds that it gives a start are too few on a busy machine.
        """
        await super()._settle_internal(**how | {"idle": 0.001, "timeout": 120})


class Shown:
    """A message as it looked at one moment. Its buttons can still be clicked after it has changed."""

    def __init__(self, world, message):
        self.world, self.message = world, message
        self.id, self.channel_id, self.private = message.id, message.channel_id, message.is_ephemeral
        self.parts = list(walk_components(self.handle.components))
        self.content = message.content
        texts = [self.content, *(part["content"] for part in self.parts if part["type"] == TEXT)]
        self.text = "\n".join(filter(None, texts))
        self.buttons = {p["label"]: p["custom_id"] for p in self.parts if p["type"] == BUTTON and not p.get("disabled")}
        self.selects = [part for part in self.parts if part["type"] == SELECT]
        self.options = [option["label"] for select in self.selects for option in select["options"]]
        self.pictures = [item["description"] for p in self.parts if p["type"] == GALLERY for item in p["items"]]
        self.pinged = list(message.mention_user_ids) if not message.mention_everyone else "everyone"
        self.silent = discord.MessageFlags._from_value(message.flags).silent
        self.files = {each["filename"]: world.env.backend.cdn.get(each["url"]) for each in message.attachments}

    @property
    def handle(self):
        return ResponseMessage(self.world.env, self.message)

    @property
    def sent_at(self):
        return discord.utils.snowflake_time(self.id)

    @property
    def match_id(self):
        return int(re.search(r" #(\d+)", self.text)[1])

    def now(self):
        """The same message, as it is now."""
        return Shown(self.world, self.world.env.backend.get_message(self.channel_id, self.id))

    def clicks(self):
        """Every way to answer a game's menu here, as (id, values to pick from, least, most)."""
        found = [(each, [], 0, 0) for label, each in self.buttons.items() if each.startswith("m:") and label != "Back"]
        for select in self.selects:
            values = [option["value"] for option in select["options"]]
            if select["custom_id"].startswith("n:") or values[0].startswith("m:"):
                found.append((select["custom_id"], values, select["min_values"], select["max_values"]))
        return found

    def __repr__(self):
        return f"<{self.text!r} buttons={list(self.buttons)} options={self.options}>"


class Form:
    """A form that a click opened. Its choices go by the labels that a panel's lists have, like "Rating: unrated"."""

    def __init__(self, result, clicked):
        self.result, self.clicked, self.text = result, clicked, result.modal["title"]
        self.choices, self.ticked = {}, {}
        for label in result.modal["components"]:
            field = label.get("component", {})
            for option in field.get("options", ()):
                self.choices[f"{label['label']}: {option['label']}"] = (field, option["value"])
                if option.get("default"):
                    self.ticked.setdefault(field["custom_id"], []).append(option["value"])
        self.options = list(self.choices)

    def filled(self, labels):
        """What is sent when these are chosen and the rest is left as it is."""
        chosen = {}
        for label in labels:
            field, value = next(choice for name, choice in self.choices.items() if name.startswith(label))
            chosen.setdefault(field["custom_id"], []).append(value)
        radios = {field["custom_id"] for field, _ in self.choices.values() if field["type"] == RADIO}
        return {key: values[0] if key in radios else values for key, values in (self.ticked | chosen).items()}


class Human:
    """A member of the server. Each action gives the message that answered it."""

    def __init__(self, world, member):
        self.world, self.member, self.user, self.id, self.name = world, member, member.user, member.id, member.name

    @property
    def dms(self):
        return self.world.messages(self.world.env.backend.dm_channels.get(self.id))

    @property
    def received(self):
        """Each DM as it first arrived, those that have since been replaced too."""
        return self.world.sent.get(self.world.env.backend.dm_channels.get(self.id), [])

    def close_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.world.env.inject_error("POST", path, status=403, code=50007, times=None)

    async def slash(self, name, /, where=None, **options):
        """`where` is a channel, or "dm"; by default the server's own channel."""
        options = {key: value.member if isinstance(value, Human) else value for key, value in options.items()}
        if where == "dm":
            return self.world.answer(await self.user.slash(name, **options))
        return self.world.answer(await self.member.slash(where or self.world.channel, name, **options))

    async def click(self, shown, label):
        assert label in shown.buttons, f"no button {label!r} on {shown}"
        result = await self._actor(shown).click(shown.handle, custom_id=shown.buttons[label])
        return Form(result, shown) if result.modal else self.world.answer(result, shown)

    async def pick(self, shown, *labels):
        """Pick lines from the list that has them, by how their labels start."""
        if isinstance(shown, Form):
            sent = await self._actor(shown.clicked).submit_modal(shown.result, shown.filled(labels))
            return self.world.answer(sent, shown.clicked)
        for select in shown.selects:
            found = [next((o["value"] for o in select["options"] if o["label"].startswith(l)), None) for l in labels]  # noqa: E741
            if all(found):
                return await self.select(shown, select["custom_id"], found)
        raise AssertionError(f"no list has {labels} on {shown}")

    async def pick_entities(self, shown, *handles):
        """Pick from the message's list of users or of channels."""
        select = next(part for part in shown.parts if part["type"] in (5, 8))
        return await self.select(shown, select["custom_id"], [getattr(each, "member", each) for each in handles])

    async def select(self, shown, custom_id, values):
        return self.world.answer(await self._actor(shown).select(shown.handle, values, custom_id=custom_id), shown)

    def sends(self, shown, custom_id, values=None):
        """Send a click without waiting, whether or not the message offers it. `World.settled` gives its answer."""
        backend = self.world.env.backend
        data = {"custom_id": custom_id, "component_type": BUTTON if values is None else SELECT}
        record, payload = base_payload(
            backend,
            type=InteractionType.MESSAGE_COMPONENT,
            channel_id=shown.channel_id,
            guild_id=backend.get_channel(shown.channel_id).guild_id,
            user_id=self.id,
            data=data if values is None else data | {"values": values},
        )
        record.source_message_id = shown.id
        backend.emit("INTERACTION_CREATE", payload | {"message": serializers.message_payload(backend, shown.message)})
        return InteractionResult(self.world.env, record), shown

    async def forge(self, shown, custom_id, values=None):
        return (await self.world.settled(self.sends(shown, custom_id, values)))[0]

    def any_click(self, shown):
        """One random answer to the game's menu on a screen, as (id, values)."""
        rng = self.world.rng
        custom_id, values, least, most = rng.choice(shown.clicks())
        return custom_id, rng.sample(values, rng.randint(least, most)) if values else None

    async def click_any(self, shown):
        return await self._answer(shown, *self.any_click(shown))

    async def _answer(self, shown, custom_id, values):
        if values is not None:
            return await self.select(shown, custom_id, values)
        return self.world.answer(await self._actor(shown).click(shown.handle, custom_id=custom_id), shown)

    async def move_well(self, shown):
        """Make the basic computer's move, by the clicks that lead to it. Random play can take thousands."""
        perspective = await self.world.host.perspectives.of(shown.match_id, self.id)
        game = perspective.match.game
        move = game.think(perspective.view, Level.BASIC, Rng.seeded(self.world.rng.random()))
        path = next(route.path for route in click_paths(game.menu(perspective.view)) if route.move == move)
        return await self.follow(shown, path)

    async def follow(self, shown, path):
        """Make the clicks of a path through the game's menus, each on the screen that the last one gave."""
        for depth, (key, *items) in enumerate(path, 1):
            ending = f":{path_text(path[: depth - 1])}:{key}" if items else f":{path_text(path[:depth])}"
            custom_id, value = next(
                (each, value)
                for each, values, _, _ in shown.clicks()
                for value in (each, *values)
                if value.endswith(ending)
            )
            shown = await self._answer(shown, custom_id, items or (None if value == custom_id else [value]))
        return shown

    async def take_turn(self, shown, *, well=False):
        """Click for as long as the screen says that it is their move."""
        while "· Your move" in shown.text:
            shown = await (self.move_well(shown) if well else self.click_any(shown))
        return shown

    async def screen(self):
        """Their newest DM or, if they have none, what the table's button gives them."""
        if self.dms:
            return self.dms[-1]
        table = self.world.table
        return await self.click(table, "My hand") if "My hand" in table.buttons else table

    async def open(self, match_id):
        """Their screen of one of several matches."""
        listed = await self.slash("matches", where="dm")
        return await self.pick(listed, next(each for each in listed.options if f" #{match_id} " in each))

    def _actor(self, shown):
        return self.member if self.world.env.backend.get_channel(shown.channel_id).guild_id else self.user


class World:
    """`tick` is the heartbeat in virtual seconds. Computers think on threads unless a `thinker` is given."""

    def __init__(self, path, tick=TICK, thinker=None, throttle=None, operations=None):
        self.path, self.rng = path, random.Random(0)
        self.locales = {}
        self.sent = {}
        """Each channel's messages as they first arrived."""
        self._new_bot = lambda: Turnkeeper(
            self.database,
            thinker=thinker or Thinker(lambda: ThreadPoolExecutor(1)),
            throttle=throttle or Throttle(burst=10**6),
            tick=tick,
            operations=operations,
            shard_count=1,
        )

    @asynccontextmanager
    async def running(self):
        self.database = await Database.open(self.path)
        self.bot = self._new_bot()
        self.env = Discord(self.bot, settle_timeout=120)
        self.wire = Wire(self.env.backend)
        self._send_locales(self.env.backend)
        self.env.backend.subscribers.append(self._note_message)
        await self.env.start()
        try:
            self.guild = self.new_server()
            await self.env.settle()  # while it has no channel for the greeting
            self.channel = self.guild.create_text_channel("games")
            await self.env.settle()
            yield self
        finally:
            await self._stop()
            await self.env.shutdown()
        self.env.raise_errors()
        assert not self.wire.faults, "\n".join(self.wire.faults)

    def _send_locales(self, backend):
        """Discord says with each interaction what language its user's client is in; simcord does not."""
        emit = backend.emit

        def with_locale(event, payload, *others, **named):
            if event == "INTERACTION_CREATE":
                user = payload.get("user") or payload["member"]["user"]
                payload = payload | {"locale": self.locales.get(int(user["id"]), "en-US")}
            emit(event, payload, *others, **named)

        backend.emit = with_locale

    def _note_message(self, event, payload):
        if event == "MESSAGE_CREATE":
            message = self.env.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            if not message.is_ephemeral:
                self.sent.setdefault(message.channel_id, []).append(Shown(self, message))

    async def speak(self, language):
        """Set the server's language."""
        await self.host.servers.amend(self.guild.id, lambda rules: replace(rules, language=language))

    async def restart(self, downtime=0):
        await self._stop()
        self.env.backend.advance_clock(downtime)
        self.database = await Database.open(self.path)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)

    async def _stop(self):
        await self.bot.wind_down()
        await self.database.close()

    def new_server(self):
        """One in which the bot has only the permissions that its invite link asks for."""
        guild = self.env.create_guild()
        (role,) = self.env.backend.get_member(guild.id, self.env.backend.bot_user.id).role_ids
        self.env.backend.edit_role(guild.id, role, {"permissions": PERMISSIONS.value})
        return guild

    @property
    def host(self):
        return self.bot.host

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def announce(self, event, *arguments):
        """An event that discord.py raises itself, and simcord never does."""
        with self.env._bot_scope():
            self.bot.dispatch(event, *arguments)
        await self.env.settle()

    def deadline_in(self, shown):
        """Seconds from now to the first deadline on a screen."""
        return round(int(re.search(r"time runs out <t:(\d+):R>", shown.text)[1]) - self.env.now().timestamp(), -1)

    async def human(self, name, *, text_only=False, dms=True, admin=False, language=None):
        roles = [self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))] if admin else []
        human = Human(self, self.guild.add_member(self.env.create_user(name), roles=roles))
        if language:
            self.locales[human.id] = language
        if not dms:
            human.close_dms()
        if text_only:
            await human.slash("settings", show="text")
        return human

    async def humans(self, count, **how):
        return [await self.human(name, **how) for name in ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")[:count]]

    def forbid(self, **permissions):
        """Make the default channel one in which the bot lacks these permissions."""
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        self.channel = self.guild.create_text_channel("strict", overwrites={self.guild.me: denied})

    def messages(self, channel_id):
        """What everyone in a channel sees, oldest first."""
        stored = self.env.backend.messages.get(channel_id, {}).values()
        return [Shown(self, message) for message in stored if not message.is_ephemeral]

    @property
    def public(self):
        """Every public message of the channel and its threads, oldest first."""
        places = [self.channel.id, *(thread.id for thread in self.channel.threads)]
        return sorted((shown for place in places for shown in self.messages(place)), key=lambda shown: shown.id)

    @property
    def table(self):
        """The newest table message."""
        return [shown for shown in self.public if re.match(r"### .* #\d+ · (?!Lobby)", shown.text)][-1]

    def answer(self, result, clicked=None):
        """What an interaction showed: its last follow-up, else its own message, else the clicked one as it is now."""
        if not result.acknowledged:
            raise Unanswered
        reply = result.followups[-1] if result.followups else result.response
        shown = reply or clicked
        if shown.id not in self.env.backend.messages.get(shown.channel_id, {}):  # a newer notice has replaced it
            return self.messages(shown.channel_id)[-1]
        return Shown(self, self.env.backend.get_message(shown.channel_id, shown.id))

    async def settled(self, *sent):
        await self.env.settle()
        return [self.answer(result, clicked) for result, clicked in sent]

    async def start(self, game, owner, *others, options=(), computers=(), **arguments):
        """Start a match through its lobby. `options` are labels on the panels, like "Rating: unrated"."""
        lobby = await owner.slash("play", game=game, seats=1 + len(others) + len(computers), **arguments)
        for level in computers:
            await owner.pick(await owner.click(lobby, "Players"), level.capitalize())
        for label in options:
            panel = await owner.click(lobby, "Options")
            if not any(each.startswith(label) for each in panel.options):
                panel = await owner.click(lobby, "Clock & table")
            assert "Not changed" not in (await owner.pick(panel, label)).text
        for other in others:  # last, so that they join on the final terms
            await other.click(lobby, "Join")
        lobby = lobby.now()
        started = await owner.click(lobby, "Start solo" if "Start solo" in lobby.buttons else "Start")
        assert "has started" in started.text, started
        self.match_id = int(lobby.buttons["Join"].split(":")[1])
        return self.match_id

    async def match(self, match_id=None):
        """The host's record, of the match last started by default. For assertions; people go by their screens."""
        return await self.host.repository.match(match_id or self.match_id)

    async def waited_on(self, humans):
        match = await self.match()
        return [human for human in humans if match.waits_on(human.id)]

    async def play_out(self, *humans, well=False):
        """Everyone plays from the screens that they were sent, until none says that it is their move."""
        moved = True
        while moved:
            moved = False
            for human in humans:
                if "· Your move" in (screen := await human.screen()).text:
                    await human.take_turn(screen, well=well)
                    moved = True
        match = await self.match()
        assert match.status is Status.OVER, f"stuck at {[await human.screen() for human in humans]}"
        return match
