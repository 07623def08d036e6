"""Who reads what in which language, through the cogs."""

import discord
import pytest

from cogs import i18n
from cogs.kit import screen as kit
from cogs.sync import sync_if_changed
from render import jobs
from render.artists import ARTISTS
from rules.games import GAMES
from rules.host.match import Status
from rules.search import folded
from rules.words import LANGUAGES, reader
from rules.words.translations import read_translations
from tests.cogs.test_sync import writes
from tests.playthroughs.tour import Tour
from tests.world import Human

SETTINGS = {"en": "Your settings", "cs": "Tvoje nastavení", "pl": "Twoje ustawienia"}
YOUR_MOVE = {"en": "· Your move", "cs": "· Jsi na tahu", "pl": "· Twój ruch"}
JOIN = {"en": "Join", "cs": "Přidat se", "pl": "Dołącz"}
MORE = {"en": "More", "cs": "Více", "pl": "Więcej"}
REPLAY = {"en": "Replay", "cs": "Záznam", "pl": "Powtórka"}
IN_ORDER = ["Seating: in the lobby's order"]
LONGEST_DESCRIPTION, LONGEST_COMMAND = 100, 8000


@pytest.fixture
async def readers(world):
    """People on text alone, by the language of their client."""
    world.forbid(attach_files=True)
    names = {"en": "Ann", "cs": "Ben", "pl": "Cat"}
    return {code: await world.human(name, text_only=True, language=code, admin=True) for code, name in names.items()}


@pytest.mark.parametrize(("locale", "language"), [("cs", "cs"), ("pl", "pl"), ("en-GB", "en"), ("ja", "en")])
async def test_the_language_follows_the_client_from_the_first_command(world, locale, language):
    ann = await world.human("Ann", language=locale)

    assert SETTINGS[language] in (await ann.slash("settings")).text


async def test_a_dm_is_in_the_language_that_its_reader_last_used(world, readers):
    await world.start("towers", readers["en"], readers["cs"], options=IN_ORDER)
    await world.restart()

    await readers["en"].take_turn(readers["en"].dms[-1], well=True)

    assert YOUR_MOVE["cs"] in readers["cs"].dms[-1].text


async def test_the_setting_overrides_the_client_until_it_is_auto_again(readers):
    ben = readers["cs"]

    assert SETTINGS["pl"] in (await ben.slash("settings", language="pl")).text
    assert SETTINGS["pl"] in (await ben.slash("settings")).text
    assert SETTINGS["cs"] in (await ben.slash("settings", language="auto")).text
    assert SETTINGS["cs"] in (await ben.slash("settings")).text


async def test_public_posts_follow_the_admins_choice_and_else_the_servers_locale(world):
    server = world.env.create_guild(preferred_locale="pl")
    channel, owner = server.create_text_channel("games"), world.env.create_user("Ann")
    role = server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    ann = Human(world, server.add_member(owner, roles=[role]))
    await world.env.settle()

    assert JOIN["pl"] in (await ann.slash("play", channel, game="towers")).buttons
    setup = await ann.pick(await ann.slash("admin setup", channel), "Public posts: Čeština")
    assert JOIN["cs"] in (await ann.slash("play", channel, game="towers")).buttons
    await ann.pick(setup, "Public posts: as set")
    assert JOIN["pl"] in (await ann.slash("play", channel, game="towers")).buttons


@pytest.mark.parametrize("game", GAMES)
async def test_each_reads_a_whole_match_in_their_own_language(world, readers, game, monkeypatch):
    cut_off, cut = [], kit.cut

    def watched_cut(text, length):
        if kit.length_of(text) > length:
            cut_off.append(text)
        return cut(text, length)

    monkeypatch.setattr(kit, "cut", watched_cut)
    seated = ["en", "cs", "pl"] if 3 in GAMES[game].seat_counts else ["cs", "pl"]
    language = {readers[code]: code for code in seated}
    await start(world, game, *language)

    while (await world.match()).status is not Status.OVER:
        mover = (await world.waited_on(language))[0]
        shown = await mover.slash("hand")
        assert YOUR_MOVE[language[mover]] in shown.text
        last = await mover.move_well(shown)
        if "en" not in seated and (await world.match()).status is not Status.OVER:
            assert "Waiting on" in (await readers["en"].slash("board")).text

    for human, code in language.items():
        assert REPLAY[code] in (last if human is mover else human.dms[-1]).buttons
        assert not {label for dm in human.dms for label in dm.buttons} & ({*MORE.values()} - {MORE[code]})
    assert REPLAY["en"] in world.table.buttons
    assert not cut_off


@pytest.mark.parametrize("game", GAMES)
async def test_spectators_share_a_picture_only_with_those_of_their_language(world, pair, game, monkeypatch):
    await world.start(game, *pair)
    drawn_for, file_name = [], jobs.file_name
    monkeypatch.setattr(jobs, "file_name", lambda *picture: drawn_for.append(reader()) or file_name(*picture))
    seen = {}

    for name, code in zip(("Cat", "Dan", "Eve", "Fay"), ("cs", "pl", "en", "cs"), strict=True):
        shown = await (await world.human(name, language=code)).slash("board")
        seen[name] = (*shown.files.values(),), (*shown.pictures,)

    assert seen["Cat"] == seen["Fay"]
    assert [len({*each}) for each in zip(*seen.values(), strict=True)] == [3, 3]
    assert drawn_for == [code for code in ("cs", "pl", "en") for _ in shown.files]


async def test_names_that_the_host_gave_are_read_in_each_language(world, readers):
    ann, ben, cat = readers.values()
    await world.start("towers", ann, ben, computers=["basic"], options=IN_ORDER)
    assert "Základní počítač" in (await ben.slash("hand")).text

    await ann.click(await ann.click(await ann.slash("privacy"), "Delete it"), "Delete everything")

    assert "Bývalý hráč" in (await ben.slash("hand")).text
    assert "Były gracz, Komputer podstawowy i Ben" in (await cat.slash("board")).text


async def test_a_thread_is_named_in_the_servers_language(world, readers):
    await world.speak("pl")

    await start(world, "towers", readers["en"], readers["cs"])

    assert " kontra " in world.channel.threads[0].name


@pytest.mark.parametrize(
    "catalog",
    [b"\xff\x00 no catalog", b'msgid "Your move"\nmsgstr "{"\n\nmsgid "Waiting on {names}."\nmsgstr "{nobody}"\n'],
)
async def test_a_broken_catalog_costs_no_move(world, readers, catalog, tmp_path, monkeypatch):
    (file := tmp_path / "cs.po").write_bytes(catalog)
    monkeypatch.setattr(i18n.DOMAIN, "_translations", {"cs": read_translations(file)})
    ben = readers["cs"]
    await world.start("towers", readers["en"], ben, options=IN_ORDER)
    await readers["en"].take_turn(readers["en"].dms[-1], well=True)

    shown = await ben.take_turn(await ben.slash("hand"), well=True)

    assert "Waiting on **Ann**" in shown.text


async def test_a_reward_stored_as_an_english_sentence_still_shows(world, readers):
    await world.start("towers", readers["en"], readers["cs"], options=IN_ORDER)
    async with world.host.desk.edit(world.match_id) as draft:
        draft.match.players[1].reward = "You won **10 gold**."

    assert "You won **10 gold**." in (await readers["cs"].slash("hand")).text


@pytest.mark.parametrize("typed", ["Taunt", "Prowokacja", "prowokacj"])
async def test_a_keyword_is_found_in_english_or_in_the_readers_language(world, readers, typed):
    cat = readers["pl"]

    assert "### Prowokacja" in (await cat.slash("rules", game="hearthstone", card=typed)).text
    offered = await cat.member.autocomplete(world.channel, "rules", "card", typed, game="hearthstone")
    assert (offered[0]["name"], offered[0]["value"]) == ("Prowokacja", "Taunt")


@pytest.mark.parametrize("language", ["cs", "pl"])
async def test_a_name_is_found_with_or_without_its_accents(readers, language):
    names = [name.finished(language) for name in ARTISTS["towers"].glossary()]
    name = next(name for name in names if folded(name) != "".join(name.lower().split()))

    for typed in (name, folded(name)):
        assert f"### {name}" in (await readers[language].slash("rules", game="towers", card=typed)).text


async def test_help_describes_commands_in_the_readers_language(readers):
    assert "> Otevři čekárnu" in (await readers["cs"].slash("help")).text


@pytest.mark.parametrize("language", ["cs", "pl"])
async def test_every_description_and_choice_is_translated_within_discords_limits(world, language):
    tree = world.bot.tree
    proper_names = {*LANGUAGES.values(), *(game.title for game in GAMES.values())}

    def length(entry):
        """As Discord counts a command: each name, description and value, in its longest translation."""
        key = "description" if "description" in entry else "name"
        translations = entry.get(f"{key}_localizations") or {}
        assert language in translations or entry[key] in proper_names, entry[key]
        assert key == "name" or not entry.get("name_localizations")
        longest = max(map(len, (entry[key], *translations.values())))
        assert longest <= LONGEST_DESCRIPTION
        inner = (*entry.get("options", ()), *entry.get("choices", ()))
        return longest + len(str(entry.get("value", entry["name"]))) + sum(map(length, inner))

    for command in tree.get_commands():
        assert length(await command.get_translated_payload(tree, tree.translator)) <= LONGEST_COMMAND


async def test_a_change_to_a_translation_alone_is_synced_once(world, monkeypatch):
    entries, command = i18n.DOMAIN.translations("cs").entries, discord.app_commands.Command
    monkeypatch.setattr(command, "get_translated_payload", command.get_translated_payload.__wrapped__)  # not cached

    for count, english in enumerate(("Open a lobby for a match", "What to play", "pictures"), 2):
        monkeypatch.setitem(entries, ("", english), [{"": "Jinak"}])
        await sync_if_changed(world.bot.tree)
        await sync_if_changed(world.bot.tree)
        assert writes(world) == count, english


async def start(world, game, owner, *others):
    """`World.start` goes by English labels."""
    await Tour(world).start(game, owner, *others, seats=1 + len(others))
