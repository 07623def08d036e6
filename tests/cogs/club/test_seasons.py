"""Seasons, as an admin and players meet them."""

import json
from datetime import UTC, datetime

import pytest

from rules.host.seasons.model import Length
from tests.world import DAY, HOUR


def ranks(shown):
    return [line.split(" · ")[0] for line in shown.text.splitlines() if line.startswith("`")]


@pytest.mark.parametrize(
    ("length", "start", "end"),
    [
        (Length.WEEK, "2027-01-04", "2027-01-11"),
        (Length.WEEK, "2027-01-07T23:59", "2027-01-11"),
        (Length.WEEK, "2027-01-08", "2027-01-18"),
        (Length.MONTH, "2027-01-31", "2027-03-01"),
        (Length.QUARTER, "2027-10-01", "2028-01-01"),
        (Length.YEAR, "2028-02-15", "2029-02-01"),
    ],
)
def test_a_season_ends_on_the_nearest_monday_or_first_of_a_month(length, start, end):
    start, end = (datetime.fromisoformat(each).replace(tzinfo=UTC) for each in (start, end))
    assert length.end(start) == end


@pytest.mark.hourly
async def test_a_seasons_turn_with_a_restart(world, pair, club):
    ann, ben = pair
    await club.beats(ben, ann)
    await club.beats(ben, ann)
    assert "Season 1 ends" in (await club.seasons("Seasons of 1 week")).text
    await club.beats(ann, ben)
    (board,) = club.posted("### Leaderboard · Season 1")
    assert ranks(board) == ["` 1` Ann", "` 2` Ben"]
    assert ranks(await ann.click(await ann.click(board, "My rank"), "All time")) == ["` 1` Ben", "` 2` Ann"]

    season = await world.host.seasons.running(world.guild.id)
    await world.restart(downtime=(season.ends_at - world.env.now()).total_seconds() - HOUR)
    assert not club.posted("is over")
    await world.wait(2 * HOUR)
    await world.restart(downtime=DAY)

    (crowning,) = club.posted("### Season 1 is over")
    assert f"🏆 Shardhunters: <@{ann.id}>" in crowning.text
    assert "Season 2 has begun" in crowning.text
    assert crowning.pinged == [ann.id]
    assert "Season 2" in board.now().text
    assert not ranks(board.now())

    await world.wait(DAY)  # or a fourth match between the two would be unrated
    await club.beats(ben, ann)
    assert ranks(board.now()) == ["` 1` Ben", "` 2` Ann"]
    assert ranks(await ben.click(crowning, "Final standings")) == ["` 1` Ann", "` 2` Ben"]
    assert "🏆 Shardhunters: Ann" in (await ben.click(await ben.slash("leaderboard"), "Past seasons")).text
    profile = (await ben.slash("profile", player=ann)).text
    assert "**Champion:** Season 1 (Shardhunters)" in profile
    assert "**Season 2:** no. 2 in Shardhunters" in profile
    assert "vs Ben: won 1, drew 0 and lost 3 of 4" in profile
    assert "3 of 4 recent matches with other people · by resigning: 3" in profile


async def test_a_match_counts_once_however_often_it_is_settled(world, pair, club):
    await club.seasons("Seasons of 1 month")
    await club.beats(*pair)
    match = await world.match()
    with world.env._bot_scope():  # where time is virtual
        await world.host.seasons.finished(match)

    assert "won 1 of 1" in (await pair[0].slash("leaderboard")).text


async def test_a_long_outage_and_an_empty_season_leave_no_trace(world, pair, club):
    await club.seasons("Seasons of 1 week")
    await world.restart(downtime=100 * DAY)

    season = await world.host.seasons.running(world.guild.id)
    assert season.number == 1
    assert season.starts_at <= world.env.now() < season.ends_at
    assert not club.posted("is over")


async def test_changing_the_length_loses_nothing_and_the_last_season_is_played_out(world, pair, club):
    await club.seasons("Seasons of 12 months")
    await club.beats(*pair)
    await world.restart(downtime=40 * DAY)
    await club.seasons("Seasons of 1 week")
    assert "and is the last" in (await club.seasons("No further seasons")).text
    assert not club.posted("is over")

    await world.restart(downtime=DAY)

    (crowning,) = club.posted("Season 1 is over")
    assert "has begun" not in crowning.text
    assert "**Seasons** are off" in (await club.page("Results & seasons")).text


async def test_an_erased_champion_is_gone_and_nobody_inherits_the_title(world, pair, club):
    ann, ben = pair
    await club.seasons("Seasons of 1 week")
    await club.beats(ann, ben)
    await club.beats(ann, ben)
    await club.beats(ben, ann)
    await club.run_out()
    await club.beats(ann, ben, "towers")
    exported = await world.host.privacy.export(ann.id)
    assert [each["champion"] for each in exported["seasons"]["standings"]] == [1, 0]
    assert "Ben" not in json.dumps(exported["seasons"])

    await world.host.privacy.erase(ann.id)
    await world.wait(HOUR)

    assert ranks(club.posted("### Leaderboard")[0]) == ["` 1` Ben"]
    assert "No champion is on record" in (await ben.click(await ben.slash("leaderboard"), "Past seasons")).text
    assert "Ann" not in (await ben.slash("profile")).text


async def test_a_new_name_reaches_past_seasons_and_stays_text(world, pair, club):
    ann, ben = pair
    await club.seasons("Seasons of 1 week")
    await club.beats(ann, ben)
    await club.run_out()

    await world.host.store.rename(ann.id, world.guild.id, "**A**")

    assert r"Shardhunters: \*\*A\*\*" in (await ben.click(await ben.slash("leaderboard"), "Past seasons")).text


async def test_a_departed_servers_seasons_are_cleared(world, pair, club):
    await club.seasons("Seasons of 1 week")
    await club.beats(*pair)
    await world.host.store.note_departures([world.guild.id], [], world.host.clock.now() - 31 * DAY)

    await world.host.departures.clear_due()

    for table in ("seasons", "season_ratings", "season_rating_counts", "announcements"):
        assert not await world.database.execute_fetchall(f"SELECT * FROM {table}")
