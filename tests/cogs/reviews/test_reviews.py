"""A review from its button to playing on, and who may have one."""

import json
import re
import sqlite3
from contextlib import closing, nullcontext

import pytest

from render.artists import ARTISTS
from rules.games import GAMES
from rules.host.steps import snapshot_of, state_in
from rules.plugins import BUILT_IN
from rules.rng import Rng
from tests.cogs.reviews.club import Contrary, coached_by, finished, play
from tests.cogs.tables import IN_ORDER, hand_over, resign
from tests.cogs.tournaments.club import Club

quick = pytest.mark.usefixtures("quick_coach")


def sql(world, query, *values):
    with closing(sqlite3.connect(world.path)) as connection, connection:
        return connection.execute(query, values).fetchall()


async def pages(human, result):
    summary = await human.click(result, "Review")
    return [summary, *[await human.forge(summary, each) for each in summary.buttons.values()]]


@quick
async def test_a_review_has_a_chart_and_three_decisions_each_as_i_saw_it(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, options=[IN_ORDER])
    seen = []
    for _ in range(4):
        while ann not in await world.waited_on(pair):
            await ben.move_well(await ben.slash("hand"))
        seen.append(await ann.slash("hand"))
        await ann.move_well(seen[-1])

    summary, *decisions = await pages(ann, await resign(ann))

    assert summary.private
    assert re.search(r"from start to end: \d+%.* → 0%\n", summary.text)
    assert "Decisions weighed: 4 of 4" in summary.text
    assert "sampled" not in summary.text
    costs = [
        int(best) - int(mine) for mine, best in re.findall(r"(\d+)% to win after your move, and (\d+)%", summary.text)
    ]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    for page in decisions:
        assert re.search(r"You played\*\* \(\d+% to win\): .+\nThis move dawdles\.\n\*\*Better.+: .+\n", page.text)
        assert "This move shines and ranks 1." in page.text
        *_, board, verdict = [part["content"] for part in page.parts if "content" in part]
        assert verdict.startswith("**You played**")
        assert any(board in each.text for each in seen)
    frame = await ann.click(decisions[-1], "Replay from here")
    assert board in frame.text
    assert (await ann.click(frame, "Review")).text == summary.text


@quick
async def test_a_crowded_table_does_not_push_the_verdict_off_its_page(world, pair, monkeypatch):
    summary = await pair[0].click(await finished(world, *pair, moves=1), "Review")
    monkeypatch.setattr(type(ARTISTS["towers"]), "text", lambda *_: "tower " * 1000)

    assert (await pair[0].click(summary, "Decision 1")).text.endswith("This move shines and ranks 1.")


@quick
async def test_the_chart_is_a_wide_picture_and_a_stored_review_speaks_its_readers_language(world, pair):
    ann, _ = pair
    result = await finished(world, *pair, moves=1)
    await ann.click(result, "Review")
    await ann.slash("settings", show="pictures", language="cs")

    summary = await ann.forge(result, result.buttons["Review"])

    (alt,) = summary.pictures
    assert re.fullmatch(r"Tvoje šance na výhru.* 0\s%.*", alt)
    assert "shines a ranks 1" in summary.text


@pytest.mark.parametrize(
    ("key", "moves"), [("towers", 2), *(pytest.param(key, 12, marks=pytest.mark.long) for key in BUILT_IN)]
)
async def test_a_review_is_the_same_when_all_that_i_never_saw_is_dealt_anew(world, pair, key, moves):
    """With the game's own coach, in the long run."""
    ann, game = pair[0], GAMES[key]
    with coached_by(Contrary) if moves == 2 else nullcontext():
        result = await finished(world, *pair, key, moves)
        before = [page.text for page in await pages(ann, result)]
        (report,) = sql(world, "DELETE FROM reviews RETURNING record")
        for (number,) in sql(world, "SELECT number FROM steps"):
            state = state_in(await world.host.store.snapshot(1, number), game)
            twin = game.imagine(game.view(state, 0), Rng.seeded(number))
            assert twin != state
            sql(world, "UPDATE steps SET snapshot = ? WHERE number = ?", snapshot_of(twin), number)

        assert [page.text for page in await pages(ann, result)] == before
    assert sql(world, "SELECT record FROM reviews") == [report]
    assert json.loads(report[0])["weighed"] >= 1


@quick
@pytest.mark.long
async def test_a_very_long_match_is_sampled_and_says_so(world, pair, monkeypatch):
    monkeypatch.setattr("rules.host.reviews.work.MOST_WEIGHED", 2)

    summary = await pair[0].click(await finished(world, *pair), "Review")

    assert "Decisions weighed: 2 of 4" in summary.text
    assert "very long, so I sampled it" in summary.text


@quick
async def test_nobody_gets_a_review_of_a_match_that_goes_on_or_of_another_players_seat(world, four):
    ann, ben, cat, dan = four
    await world.start("towers", ann, ben, cat, options=[IN_ORDER, "Replay: shows secrets"])
    await play(world, (ann, ben), 1)
    gone = await resign(ann)

    assert "Review" not in gone.buttons
    for click in ("review:1", "review-summary:1", "review-mistake:1:0", "play-on:1:0"):
        assert "once it is over for everyone" in (await ann.forge(gone, click)).text

    await resign(ben)
    await cat.click(await cat.slash("hand"), "Claim the win")
    assert "Decision 1" in (await ann.click(await ann.slash("replay"), "Review")).buttons
    watching = await dan.slash("replay")
    assert "Review" not in watching.buttons
    for click in ("review:1", "review-mistake:1:0", "play-on:1:0"):
        assert "Only those who played" in (await dan.forge(watching, click)).text
    assert "You made no move" in (await cat.forge(watching, "review:1")).text
    for click in ("review-mistake:1:1", "play-on:1:99"):
        assert "no such decision" in (await ann.forge(gone, click)).text


@quick
@pytest.mark.parametrize("replay", ["keeps secrets", "shows secrets"])
@pytest.mark.long
async def test_a_seat_that_changed_hands_is_reviewed_for_each_holders_own_moves_as_the_replay_allows(
    world, four, replay
):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben, options=[IN_ORDER, f"Replay: {replay}"])
    await play(world, (ann, ben), 1)
    await hand_over(ann, cat)
    await play(world, (cat, ben), 2)
    await resign(ben)

    assert "weighed: 2 of 2" in (await cat.forge(world.table, "review:1")).text
    expected = "weighed: 1 of 1" if replay == "shows secrets" else "keeps its secrets"
    assert expected in (await ann.forge(world.table, "review:1")).text


@quick
async def test_a_match_of_a_best_of_three_is_reviewed_only_once_the_pairing_is_decided(world, pair):
    club = Club(world, pair[0])
    await club.start(3, format="knockout", best_of=3)
    (first,) = await club.matches()
    world.match_id, (one, other) = first.id, club.seated(first)
    await play(world, (one, other), 1)
    await club.resign(one)

    assert "once the series is decided" in (await one.forge(one.dms[-1], f"review:{first.id}")).text

    await club.resign(one)
    assert (await club.stored()).is_open
    assert "Decision 1" in (await one.forge(one.dms[-1], f"review:{first.id}")).buttons


async def test_a_game_without_a_coach_has_the_plain_hint_and_no_review(world, pair):
    ann, ben = pair
    with coached_by(None):
        await world.start("towers", ann, ben, options=[IN_ORDER, "Rating: unrated"])
        hinted = await ann.click(ann.dms[-1], "Hint")
        await ann.move_well(hinted)
        result = await resign(ann)

        assert "**Hint:** the expert would choose" in hinted.text
        assert "Review" not in result.buttons
        assert "has no reviews" in (await ann.forge(result, "review:1")).text


class Faulty(Contrary):
    def candidates(self, view, rng, also=()):
        if view.table.turn == 1:
            raise LookupError("a bug")
        return super().candidates(view, rng, also)


@pytest.mark.long
async def test_a_fault_of_the_coach_costs_only_the_reason_of_a_hint_or_the_decisions_that_it_strikes(
    world, pair, errors
):
    ann, ben = pair
    with coached_by(Faulty):
        await world.start("towers", ann, ben, options=[IN_ORDER, "Rating: unrated"])
        assert "the expert would choose" in (await ann.click(ann.dms[-1], "Hint")).text
        await play(world, pair, 5)
        summary = await ann.click(await resign(ann), "Review")

    assert f"weighed: {5 - (len(errors) - 1)} of 5" in summary.text
    assert "Decision 1" in summary.buttons
    assert len(errors) > 1
    assert all("a bug" in each for each in errors)
    errors.clear()


@quick
async def test_playing_on_is_private_deals_the_secrets_anew_and_earns_nothing(world, pair):
    ann, _ = pair
    _, page = (await pages(ann, await finished(world, *pair, "hearthstone", moves=1)))[:2]
    game, public = GAMES["hearthstone"], len(world.public)
    records = [sql(world, f"SELECT * FROM {table}") for table in ("results", "hearthstone_ledger")]

    screen, again = await world.settled(*(ann.sends(page, page.buttons["Play on from here"]) for _ in range(2)))

    assert (screen.private, screen.match_id, again.match_id) == (True, 2, 2)
    assert "Ann vs Expert computer" in screen.text
    assert "Hint" in screen.buttons
    real, dealt = [state_in(await world.host.store.snapshot(match, 1), game) for match in (1, 2)]
    assert game.view(dealt, 0) == game.view(real, 0)
    assert dealt.rng.key != real.rng.key
    assert dealt.sides[0].deck != real.sides[0].deck
    cards = [sorted(held.card for held in (*state.sides[1].hand, *state.sides[1].deck)) for state in (real, dealt)]
    assert cards[0] != cards[1]

    assert "No move has been made yet." in (await ann.click(await ann.slash("hand"), "Log")).text
    await ann.move_well(await ann.slash("hand"))
    over = await resign(ann)
    assert not (await world.match(2)).rated
    assert [sql(world, f"SELECT * FROM {table}") for table in ("results", "hearthstone_ledger")] == records
    assert len(world.public) == public
    assert "Hearthstone #2 · Review" in (await ann.click(over, "Review")).text
    assert "Hearthstone #1 · Review" in (await ann.click(over, "Back to review #1")).text
    assert (await ann.forge(page, page.buttons["Play on from here"])).match_id == 3


@quick
async def test_a_review_is_exported_and_erased_with_its_user(world, pair):
    ann, ben = pair
    await ann.click(await finished(world, *pair, moves=1), "Review")

    exported = json.loads(json.dumps(await world.host.privacy.export(ann.id)))

    assert exported["reviews"]["1"]["mistakes"][0]["played"]["reason"] == "dawdles"
    assert "reviews" not in await world.host.privacy.export(ben.id)
    await world.host.privacy.erase(ann.id)
    assert sql(world, "SELECT * FROM reviews") == []


@quick
@pytest.mark.long
async def test_a_damaged_review_is_made_again(world, pair):
    result = await finished(world, *pair, moves=1)
    summary = await pair[0].click(result, "Review")
    sql(world, "UPDATE reviews SET record = '{'")

    assert (await pair[0].click(result, "Review")).text == summary.text
