"""The table between reveals: each hunter's shards, loot, party and armies. No pick changes it until it is revealed."""

from collections.abc import Sequence, Set

from PIL import Image

from render.kit.cache import sprite
from render.kit.compose import MARGIN, WIDTH, put, put_column, put_row
from render.kit.fonts import BODY, CAPTION, SMALL, STRONG
from render.kit.furniture import badge, crown, nameplate, pill, tick
from render.kit.palette import DUSK, GOLD, GOOD, MUTED, NIGHT, PANEL, PAPER, SEAT_COLOURS, Colour, mix
from render.kit.text import label, paragraph, write
from render.shardhunters import pieces
from render.shardhunters.armies import TINY, army_card
from render.shardhunters.wording import STATUS_PHRASES, Status, aim, roll_call, status
from rules.game import Seat
from rules.shardhunters.i18n import tr
from rules.shardhunters.view import Standing, View
from rules.words import Capitalised

ROW_HEIGHT = 92
_HEADING_HEIGHT = 54
_MEDALLION = 56
_SHARDS_LEFT, _LOOT_LEFT, _PARTY_LEFT = 276, 356, 450
_ARMY_MIDDLES = {1: 934, 2: 1033}
"""By fight. The third and fourth end the hunt, and so never wait here."""
_STATUS_COLOURS = {Status.READY: GOOD, Status.PICKING: GOLD, Status.TAVERN: (236, 160, 100)}


def draw(view: View, names: Sequence[str], hired: Set[str], below: Sequence[Image.Image] = ()) -> Image.Image:
    """A row for each hunter, between the coming fight and some opaque strips. Those just `hired` are named as new."""
    foot = _HEADING_HEIGHT + ROW_HEIGHT * len(names)
    picture = Image.new("RGB", (WIDTH, foot + sum(strip.height for strip in below)), NIGHT)
    _put_heading(picture, view)
    for seat, name in enumerate(names):
        _put_hunter(picture, _HEADING_HEIGHT + ROW_HEIGHT * seat, view, seat, name, hired)
    put_column(picture, below, foot)
    return picture


def _put_heading(picture: Image.Image, view: View) -> None:
    picture.paste(DUSK, (0, 0, WIDTH, _HEADING_HEIGHT))
    middle = _HEADING_HEIGHT / 2
    title = label(tr("Hunt {hunt}", hunt=view.hunt), STRONG, GOLD)
    taken = put_row(picture, (title, label(tr("Next: fight {fight}", fight=view.fight))), (MARGIN, middle), gap=20)
    at_goal = any(len(hunter.party) >= view.goal for hunter in view.hunters)
    stakes, colour = (tr("A full party can win now"), GOLD) if at_goal else (aim(view), MUTED)
    write(picture, stakes, (WIDTH - MARGIN, middle), SMALL, colour, anchor="rm", fit=WIDTH - taken - 3 * MARGIN)


def readiness(view: View) -> Image.Image:
    """Who has picked. It changes with every pick, so it is a strip of its own."""
    strip = Image.new("RGB", (WIDTH, 56), NIGHT)
    for seat, hunter in enumerate(view.hunters):
        doing = status(hunter)
        marks = [badge(seat, 42), pill(Capitalised(STATUS_PHRASES[doing]), _STATUS_COLOURS[doing])]
        if doing is Status.READY:
            marks.append(tick(36, GOOD))
        put_row(strip, marks, (WIDTH * (seat + 0.5) / len(view.hunters), 28), "mm", gap=6)
    return strip


@sprite
def row_ground(seat: Seat) -> Image.Image:
    """A plain band with a hint of the seat's colour."""
    strip = Image.new("RGB", (WIDTH, ROW_HEIGHT), NIGHT)
    _put_band(strip, 0, seat)
    return strip


def _put_band(picture: Image.Image, top: int, seat: Seat) -> None:
    picture.paste(mix(PANEL, SEAT_COLOURS[seat], 0.08), (0, top + 3, WIDTH, top + ROW_HEIGHT))
    picture.paste(SEAT_COLOURS[seat], (0, top + 3, 6, top + ROW_HEIGHT))


def _put_hunter(picture: Image.Image, top: int, view: View, seat: Seat, name: str, hired: Set[str]) -> None:
    hunter, middle = view.hunters[seat], top + ROW_HEIGHT / 2 + 1
    _put_band(picture, top, seat)
    put(picture, nameplate(seat, name, _SHARDS_LEFT - 22, BODY, tall=True), (14, middle), "lm")
    tallies = ((_SHARDS_LEFT, pieces.shards(str(hunter.shards))), (_LOOT_LEFT, pieces.loot(str(hunter.loot.score))))
    for (left, tally), gain in zip(tallies, _last_gains(view, seat), strict=True):
        put(picture, tally, (left, middle - 13 * bool(gain)), "lm")
        if gain:
            write(picture, f"+{gain}", (left + tally.width, middle + 25), CAPTION, GOLD, anchor="rm")
    left = _PARTY_LEFT + put_row(picture, _party(hunter, view.goal), (_PARTY_LEFT, middle), gap=-1) + 8
    right = _ARMY_MIDDLES[1] - TINY // 2 if view.fights else WIDTH - MARGIN
    caption, colour = _party_caption(hunter, view.goal, hired)
    put(picture, paragraph(caption, right - left, SMALL, colour, most_lines=2), (left, middle), "lm")
    for fight in view.fights:
        at, won = (_ARMY_MIDDLES[fight.number], middle), fight.winner == seat
        army = [army_card(card, TINY) for card in fight.sides[seat].army]
        width = (TINY - 2) * len(army) + 18
        if won:
            put(picture, pieces.winners_frame(width, ROW_HEIGHT - 2), at, "mm")
        put_row(picture, army, at, "mm", gap=-2)
        if won:
            put(picture, crown(34), (at[0] - width / 2 + 4, top + ROW_HEIGHT), "mb")


def _last_gains(view: View, seat: Seat) -> tuple[int, int]:
    """The shards and the loot that the last fight of this hunt brought."""
    if not view.fights:
        return 0, 0
    fight = view.fights[-1]
    takings = {None: len(fight.sides[seat].army), seat: sum(len(side.army) for side in fight.sides)}
    return sum(each.shards for each in fight.rewards if each.seat == seat), takings.get(fight.winner, 0)


def _party_caption(hunter: Standing, goal: int, hired: Set[str]) -> tuple[str, Colour]:
    if hunter.active is not None:
        return roll_call(hunter.active, "\n") or tr("Nobody active"), PAPER
    if new := [name for name in hunter.party if name in hired]:
        return tr("New: {adventurers}", adventurers=roll_call(new)), GOLD
    if len(hunter.party) >= goal:
        return tr("Full party!"), GOLD
    return tr("Party {size} of {goal}", size=len(hunter.party), goal=goal), MUTED


def _party(hunter: Standing, goal: int) -> list[Image.Image]:
    awake = hunter.party if hunter.active is None else hunter.active
    members = [
        pieces.medallion(name, _MEDALLION, resting=name not in awake, done=name in hunter.done) for name in hunter.party
    ]
    return members + [pieces.vacancy(_MEDALLION)] * (goal - len(members))
