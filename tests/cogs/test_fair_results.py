"""Nothing that one player does makes a result go away, or gives it to someone who left."""

import pytest

from cogs.screens.words import scene_of
from rules.game import Level
from rules.games import GAMES
from rules.host import seats
from rules.host.match import Ending, Status
from tests.cogs.tables import FORFEIT, IN_ORDER, SHORT, all_but, hand_over, more, offer, one_turn, record, resign
from tests.world import DAY, HOUR, MINUTE, World


@pytest.fixture(autouse=True)
def quick_stand_in(monkeypatch):
    monkeypatch.setattr(seats, "STAND_IN", Level.BASIC)


@pytest.fixture
async def slow_world(tmp_path, errors, seeded):
    """For waits of weeks."""
    async with World(tmp_path / "t.db", tick=12 * HOUR).running() as world:
        world.forbid(attach_files=True)
        yield world


async def time_out(world, late, *others):
    await all_but(late, world, [late, *others])
    await world.wait(HOUR + 10 * MINUTE)


@pytest.mark.parametrize("game", GAMES)
async def test_going_silent_loses_a_rated_match_and_the_rival_need_not_play_it_out(world, pair, game):
    ann, ben = pair
    await world.start(game, ann, ben, clock="1h")
    await time_out(world, ann, ben)
    assert "only from your own seat, once all your rivals have left" in (await ben.forge(world.table, "claim:1")).text

    while "Claim the win" not in (await ben.slash("hand")).buttons:
        await one_turn(world, ben)
    await ben.click(await ben.slash("hand"), "Claim the win")

    assert "**Ben** won, because all rivals had left" in ann.dms[-1].text
    assert "Ann (a computer played more than 3 of their turns)" in world.table.text
    assert (await record(ann))[:3] == (0, 0, 1)
    assert (await record(ann))[3] < 1000 < (await record(ben))[3]


@pytest.mark.parametrize(("turns", "stayed"), [(3, True), (4, False)])
async def test_whoever_comes_back_within_three_turns_can_still_win(world, pair, turns, stayed):
    ann, ben = pair
    await world.start("towers", ann, ben, clock="1h", options=[IN_ORDER])
    await time_out(world, ann, ben)
    assert "Turns that a computer has played for you" in (await ann.slash("hand")).text
    for _ in range(turns - 1):
        await one_turn(world, ben)
    await ann.click(await ann.slash("hand"), "Take my seat back")

    await resign(ben)

    assert ("You won" in ann.dms[-1].text) == stayed
    assert ("The computer in **Ann**'s seat won" in world.table.text) != stayed
    won, *_, rating = await record(ann)
    assert (won, rating > 1000) == (stayed, stayed)


async def test_a_computer_that_wins_in_a_resigners_seat_is_the_winner_everywhere(world, four):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben, cat, options=[IN_ORDER])
    await resign(ann)

    match = await world.play_out(ben, cat)  # at random, against the basic computer

    assert match.outcome.winners == (0,)
    assert all("The computer in **Ann**'s seat won." in shown.text for shown in (world.table, ben.dms[-1], ann.dms[-1]))
    assert scene_of(await world.host.perspectives.of(1, None)).names == ("Computer (Ann's seat)", "Ben", "Cat")
    ratings = [(await record(human))[3] for human in (ann, ben, cat)]
    assert ratings[0] < min(1000, *ratings[1:])
    assert "0 won, 0 drawn, 1 lost" in (await ann.slash("profile")).text


async def test_handing_over_is_leaving_and_the_substitute_is_not_rated(world, four):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben)
    assert "Claim the win" not in (await hand_over(ann, cat)).buttons
    assert "Claim the win" in (await ben.slash("resign")).buttons

    await resign(ben)

    assert "**Cat** won by resignation" in world.table.text
    assert await record(cat) == (1, 0, 0, None)
    assert (await record(ann))[3] < (await record(ben))[3] <= 1000


async def test_an_offer_of_a_seat_lapses_when_its_player_moves_on(world, four):
    ann, ben, cat, _ = four
    await cat.slash("help")
    await world.start("towers", ann, ben, options=[IN_ORDER])
    await offer(ann, cat)

    await one_turn(world, ann)

    assert "No seat in this match is on offer" in (await cat.click(cat.dms[-1], "Take the seat")).text


async def test_a_team_claims_together_once_the_other_has_left_and_not_before(world, four):
    ann, ben, cat, dan = four
    await world.start("towers", *four, options=["Teams: On", IN_ORDER])
    await resign(ben)
    assert "Claim the win" not in (await ann.slash("hand")).buttons
    await resign(dan)

    await cat.click(await cat.slash("hand"), "Claim the win")

    assert "**Ann** and **Cat** won" in world.table.text
    assert "Placed last for leaving: Dan (resigned) and Ben (resigned)." in world.table.text


async def test_calling_off_needs_the_absent_player_too(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, clock="1h")
    await time_out(world, ann, ben)

    await more(ben, "Propose to call off")
    assert (await world.match()).status is Status.PLAYING
    await ann.click(ann.dms[-1], "Agree")

    assert "Called off by agreement" in world.table.text
    assert await record(ann) is None


async def test_calling_off_spares_nobody_who_had_left(world, four):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben, cat)
    await resign(cat)
    await more(ann, "Propose to call off")
    await ben.click(ben.dms[-1], "Agree")

    assert "Placed last for leaving: Cat (resigned). For those who stayed it is a draw." in world.table.text
    assert (await record(cat))[2:] < (1, 1000)
    assert (await record(ann)) > (0, 1, 0, 1000)


async def test_nobody_calls_off_a_match_against_a_computer(world, pair):
    ann, _ = pair
    await world.start("towers", ann, computers=["basic"])

    assert "nobody to agree with" in (await ann.forge(world.table, "propose:1:end")).text


async def test_an_admin_cannot_end_their_own_rated_match(world, pair):
    boss = await world.human("Boss", admin=True, text_only=True)
    await world.start("towers", boss, pair[0])

    asked = await boss.pick(await boss.slash("admin matches"), "Wandering")

    assert "another admin must end it" in (await boss.click(asked, "End it")).text


async def test_a_proposal_lapses_when_it_is_ignored_and_can_be_withdrawn(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, options=[IN_ORDER])
    assert "Proposal" not in (await ann.click(await more(ann, "Propose a pause"), "Withdraw proposal")).text
    assert "no longer open" in (await ben.click(ben.dms[-1], "Agree")).text

    await more(ann, "Propose to call off")
    asked = ben.dms[-1]
    await one_turn(world, ann)
    assert "Agree" in ben.dms[-1].buttons, "the proposer's own move is no answer"
    await one_turn(world, ben)

    assert "no longer open" in (await ben.forge(asked, asked.buttons["Agree"])).text


async def test_a_proposal_to_an_absent_player_lapses_too(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, clock="1h")
    await time_out(world, ann, ben)
    await more(ben, "Propose to call off")

    for _ in range(3):
        await one_turn(world, ben)

    assert "Proposal" not in world.table.text


@pytest.mark.hourly
async def test_the_same_people_play_three_rated_matches_a_day(world, four):
    ann, ben, cat, _ = four

    async def is_rated(game, *humans):
        await world.start(game, *humans)
        hand = await (await world.waited_on(humans))[0].slash("hand")
        assert "Hint" not in hand.buttons
        rated = "Unrated: these players had started 3 rated matches" not in hand.text
        assert ("Ratings:" in (await resign(humans[1])).text) == rated
        return rated

    assert [await is_rated("towers", ann, ben) for _ in range(5)] == [True, True, True, False, False]
    assert await is_rated("towers", ann, cat)
    assert await is_rated("shardhunters", ann, ben)
    await world.wait(DAY)
    assert await is_rated("towers", ben, ann)


async def test_lobbies_started_at_one_instant_share_the_days_three(world, pair):
    ann, ben = pair
    lobbies = [await ben.click(await ann.slash("play", game="towers"), "Join") for _ in range(6)]

    await world.settled(*(ann.sends(lobby, lobby.buttons["Start"]) for lobby in lobbies))

    assert sum([(await world.match(number)).rated for number in range(1, 7)]) == 3


async def test_silence_loses_a_match_with_no_clock(slow_world):
    ann, ben = await slow_world.humans(2, text_only=True)
    await slow_world.start("towers", ann, ben, clock="none", options=[IN_ORDER, "Rating: unrated"])

    await slow_world.wait(38 * DAY)

    assert "**Ben** won, because all rivals had left" in ben.dms[-1].text
    assert await record(ann) == (0, 0, 1, None)


async def test_keeping_a_rated_match_open_for_ever_is_no_way_out(slow_world):
    ann, ben = await slow_world.humans(2, text_only=True)
    await slow_world.start("towers", ann, ben, clock="none", options=[IN_ORDER, FORFEIT])
    assert "time runs out" not in ann.dms[-1].text

    await slow_world.wait(31 * DAY)
    assert "time runs out" in (await ann.click(await ann.slash("hand"), "Keep it open")).text
    await slow_world.wait(7 * DAY)

    assert "**Ben** won on time" in ben.dms[-1].text


async def test_a_paused_match_that_is_forgotten_costs_nobody_anything(slow_world):
    ann, ben = await slow_world.humans(2, text_only=True)
    await slow_world.start("towers", ann, ben)
    await more(ann, "Propose a pause")
    await ben.click(ben.dms[-1], "Agree")

    await slow_world.wait(38 * DAY)

    assert (await slow_world.match()).ending is Ending.ABANDONED
    assert [await record(human) for human in (ann, ben)] == [None, None]


async def test_each_step_of_a_replay_goes_under_the_name_of_whoever_made_it(world, four):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben, clock="1h", options=[IN_ORDER])
    await one_turn(world, ann)
    await hand_over(ann, cat)
    await one_turn(world, ben)
    await one_turn(world, cat)
    await time_out(world, cat, ben)
    await resign(ben)

    (log,) = (await ann.click(await ann.slash("replay"), "Text log")).files.values()

    before, during = log.decode().split("Cat took over a seat.")
    during, after = during.split("Cat ran out of time")
    assert "\nAnn " in before
    assert "\nCat " not in before.split("\n\n", 1)[1]
    assert "\nCat " in during
    assert "\nAnn " not in during
    assert "\nComputer (Cat's seat) " in after


async def test_my_rivals_changes_of_mind_change_nothing_that_i_see(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben, options=[SHORT])
    while "> **Fight 1**" not in (await ben.slash("hand")).text:
        human = (await world.waited_on(pair))[0]
        await human.click_any(await human.slash("hand"))
    screen = await ann.click_any(await ann.slash("hand"))
    await ann.slash("vacation", length="2 days")
    await more(ben, "Propose a pause")
    before, table = await ben.slash("hand"), await ben.slash("board")

    for _ in range(85):
        screen = await ann.click_any(screen)

    after = await ben.slash("hand")
    assert (after.text, after.buttons) == (before.text, before.buttons)
    assert (await ben.slash("board")).text == table.text


async def test_waking_a_table_at_rest_gives_the_others_a_day_before_their_stand_ins_play(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, clock="1h", options=[IN_ORDER])
    await world.wait(9 * HOUR)

    await ann.click(await ann.slash("hand"), "Take my seat back")
    await one_turn(world, ann)
    await world.wait(20 * HOUR)

    assert "Take my seat back" in ben.dms[-1].buttons
    assert (await world.match()).players[1].stand_in_turns == ()
    await world.wait(4 * HOUR + 20 * MINUTE)
    assert len((await world.match()).players[1].stand_in_turns) == 1


async def test_no_stand_in_plays_in_a_pause(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, clock="1h", options=[IN_ORDER])
    await time_out(world, ann, ben)
    await more(ben, "Propose a pause")
    await ann.click(ann.dms[-1], "Agree")

    assert "Waiting on **Ann**" in (await one_turn(world, ben)).now().text
    assert len((await world.match()).players[0].stand_in_turns) == 1


async def test_passing_a_seat_to_and_fro_stops_no_clock(world, four):
    ann, ben, cat, dan = four
    await world.start("towers", ann, ben, cat, clock="1h", options=[IN_ORDER, FORFEIT])
    await world.wait(30 * MINUTE)
    await hand_over(ann, dan)

    assert world.deadline_in(await hand_over(dan, ann)) == 30 * MINUTE


async def test_resigning_while_the_rival_is_briefly_away_costs_the_resigner_and_not_the_rival(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, clock="1h")
    await time_out(world, ann, ben)

    await resign(ben)

    assert (await record(ben))[3] < (await record(ann))[3] == 1000


async def erase(human):
    await human.click(await human.click(await human.slash("privacy"), "Delete it"), "Delete everything")


async def test_erasing_does_not_reset_the_days_rated_matches(world, pair):
    ann, ben = pair
    for _ in range(3):
        await world.start("towers", ann, ben)
        await resign(ben)
    await erase(ben)

    await world.start("towers", ann, ben)

    assert not (await world.match()).rated


async def test_an_admin_cannot_take_away_a_win_that_could_be_claimed(world, pair):
    boss = await world.human("Boss", admin=True, text_only=True)
    await world.start("towers", boss, pair[0])
    await erase(boss)

    await boss.click(await boss.pick(await boss.slash("admin matches"), "Wandering"), "End it")

    assert (await record(pair[0]))[:3] == (1, 0, 0)


async def test_whoever_may_claim_is_told_and_wins_even_by_doing_nothing(slow_world):
    ann, ben = await slow_world.humans(2, text_only=True)
    await slow_world.start("towers", ann, ben, options=[IN_ORDER])
    await erase(ben)
    assert "Claim the win" in ann.dms[-1].buttons

    await slow_world.wait(38 * DAY)

    assert (await record(ann))[:3] == (1, 0, 0)


async def test_whoever_resigned_at_three_keeps_their_replay_and_their_place_in_the_rematch(world, four):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben, cat)
    asked = await ann.slash("resign")
    twice = await world.settled(*(ann.sends(asked, asked.buttons["Resign"]) for _ in range(2)))
    assert not any("You have no seat" in each.text for each in twice)
    await resign(ben)
    await cat.click(await cat.slash("hand"), "Claim the win")

    assert "Seen by Ann" in (await ann.slash("replay")).options
    await ann.click(ann.dms[-1], "Rematch")
    assert {*(await world.match(2)).users} == {ann.id, ben.id, cat.id}
