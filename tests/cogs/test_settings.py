"""`/settings`, and the notices and reminders that follow them."""

from datetime import timedelta, timezone

import pytest

from tests.world import DAY, HOUR


def reminders(human):
    return [shown for shown in human.received if "Reminder" in shown.text]


async def test_settings_are_read_as_typed_and_outlive_a_restart(world):
    ann = await world.human("Ann")
    await ann.slash("settings", timezone="new york", quiet_hours="22.00 – 7.30", reminders="1,5 h", notify="ping")
    await world.restart()

    text = (await ann.slash("settings", where="dm")).text

    assert all(part in text for part in ("America/New_York", "22:00–07:30", "1 hour 30 minutes", "by a ping"))


@pytest.mark.parametrize(
    ("option", "typed", "example"),
    [("timezone", "Mordor", "like `"), ("quiet_hours", "night", "`22:00-7:30`"), ("reminders", "5 min", "`12h`")],
)
async def test_a_bad_setting_gives_an_example_and_saves_nothing(world, option, typed, example):
    ann = await world.human("Ann")

    assert example in (await ann.slash("settings", show="text", **{option: typed})).text
    assert "**Show:** pictures" in (await ann.slash("settings")).text


async def test_time_zones_are_offered_while_typing(world):
    ann = await world.human("Ann")

    offered = await ann.member.autocomplete(world.channel, "settings", "timezone", "prag")

    assert offered[0]["value"] == "Europe/Prague"


@pytest.mark.parametrize(
    ("typed", "zone", "understood"),
    [("Bombay", "Asia/Kolkata", "Mumbai, India"), ("+0530", "UTC+5:30", "that time zone")],
)
async def test_a_saved_zone_shows_what_was_understood_and_rules_the_quiet_hours(world, pair, typed, zone, understood):
    ann, ben = pair
    local = (await ann.slash("settings")).sent_at.astimezone(timezone(timedelta(hours=5.5)))
    quiet = f"{local - timedelta(minutes=10):%H:%M}-{local + timedelta(minutes=10):%H:%M}"

    text = (await ann.slash("settings", timezone=typed, quiet_hours=quiet)).text
    await world.restart()
    await world.start("shardhunters", ann, ben)

    assert [part for part in (f"`{zone}`", understood, f"now {local:%H:%M}") if part not in text] == []
    assert ann.dms[-1].silent


async def test_cities_are_offered_with_their_countries(world):
    ann = await world.human("Ann")

    offered = await ann.member.autocomplete(world.channel, "settings", "timezone", "brn")

    assert (offered[0]["name"], offered[0]["value"]) == ("Brno, Czechia (Europe/Prague)", "Europe/Prague")


@pytest.mark.hourly
async def test_one_reminder_names_all_my_waiting_matches(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben)
    await world.wait(2 * HOUR)
    await world.start("hearthstone", ann, ben)

    await world.wait(DAY + 4 * HOUR)

    (reminder,) = (each.now() for each in reminders(ann))
    assert list(reminder.buttons) == ["Shardhunters #1", "Hearthstone #2", "Stop DMs"]
    assert (await ann.click(reminder, "Hearthstone #2")).clicks()


async def test_without_a_pace_only_the_last_warning_comes(world, pair):
    ann, ben = pair
    await ann.slash("settings", reminders="none")
    await world.start("shardhunters", ann, ben, clock="2d")

    await world.wait(36 * HOUR - HOUR)
    assert not reminders(ann)
    await world.wait(12 * HOUR)
    assert len(reminders(ann)) == 1


async def test_a_last_warning_that_would_come_too_late_in_the_morning_comes_the_evening_before(world, pair):
    ann, ben = pair
    await ann.slash("settings", reminders="none", quiet_hours="20:00-9:00")
    await world.start("shardhunters", ann, ben, clock="30h")

    await world.wait(29 * HOUR)

    assert [shown.sent_at.hour for shown in reminders(ann)] == [19]


async def test_a_notice_in_quiet_hours_makes_no_sound(world, pair):
    ann, ben = pair
    await ann.slash("settings", quiet_hours="11pm to 6am")

    await world.start("shardhunters", ann, ben)

    assert (ann.dms[-1].silent, ben.dms[-1].silent) == (True, False)


@pytest.mark.hourly
async def test_someone_who_chose_pings_gets_no_dm(world, pair):
    ann, ben = pair
    await ann.slash("settings", notify="ping")
    await world.start("shardhunters", ann, ben)
    await world.wait(DAY + HOUR)

    start, reminder = (shown for shown in world.public if shown.pinged == [ann.id])

    assert not ann.dms
    assert "I cannot DM you" not in start.text
    assert (await ann.click(start, "My hand")).private
    assert "a reminder" in reminder.text


async def test_a_turn_notice_is_one_new_message_with_the_recap_and_the_deadline(world, pair):
    await world.start("towers", *pair, options=["Seating: in the lobby's order"], clock="36 hours")
    ann, ben = pair

    await ann.take_turn(ann.dms[-1])

    (notice,) = ben.dms
    assert len(ben.received) == 2
    assert notice.text.startswith("### Wandering Towers #1 · Your move")
    assert "\n> " in notice.text
    assert world.deadline_in(notice) == 36 * HOUR


async def change(world, human, **fields):
    form = await human.click(await human.slash("settings"), "Change")
    return world.answer(await human.member.submit_modal(form.result, form.filled([]) | fields), form.clicked)


async def test_the_form_changes_several_settings_at_once_and_a_mistake_costs_only_its_own(world):
    ann = await world.human("Ann")

    shown = await change(world, ann, timezone="Prague", quiet_hours="soon", reminders="", switches=["notify"])

    profile = await world.host.members.profile(ann.id)
    assert (profile.zone, profile.quiet, profile.pace) == ("Europe/Prague", None, None)
    assert (profile.by_dm, profile.text_only, profile.takes_invitations) == (True, True, False)
    assert all(words in shown.text for words in ("Not saved", "`soon`"))


async def test_a_form_that_is_sent_as_it_opened_changes_nothing(world):
    ann = await world.human("Ann", language="cs")
    await ann.slash("settings", timezone="UTC+5:30", quiet_hours="22-7", reminders="36h")
    before = await world.host.members.amend(ann.id, refuses=(7,))
    form = await ann.click(await ann.slash("settings"), "Změnit")
    fields = [label["component"] for label in form.result.modal["components"]]

    await ann.member.submit_modal(form.result, form.filled([]) | {f["custom_id"]: f["value"] for f in fields[:3]})

    assert await world.host.members.profile(ann.id) == before
