"""The reveal: one fight under its war banners, or several as a scoreboard."""

from collections.abc import Iterator, Sequence

from PIL import Image

from render.kit.cache import sprite
from render.kit.canvas import Canvas, Linear
from render.kit.compose import MARGIN, WIDTH, put, put_row, stack
from render.kit.fonts import CAPTION, HEADING, SMALL, STRONG
from render.kit.furniture import GILT, nameplate
from render.kit.names import drawn_name
from render.kit.palette import GOLD, INK, MUTED, NIGHT, PAPER, SEAT_COLOURS, darken, lighten, mix
from render.kit.shapes import box, circle, path, polygon
from render.kit.text import label, measure, shorten, write
from render.shardhunters import pieces, scoreboard
from render.shardhunters.armies import MEDIUM, MODEST, TINY, army_card, rule_mark, widest
from render.shardhunters.emblems import STEEL
from render.shardhunters.reveal import Reveal
from render.shardhunters.scenery import SKIES, battlefield
from render.shardhunters.wording import RULES, tie_break, won_on_colours, working
from rules.game import Seat
from rules.shardhunters.i18n import tr
from rules.shardhunters.results import Fight, Rule
from rules.words import say

_HEIGHT = 384
_WIDEST_STANDARD = 330
_STANDARDS_TOP = 82
_SHIELD = 84
_NOTE_HEIGHT = 36
_LONGEST_NAME_IN_NOTE = 260


def draw(reveal: Reveal, names: Sequence[str]) -> Image.Image:
    """All of a reveal, over a note on each tie."""
    one = len(reveal.fights) == 1
    picture = _one_fight(reveal.hunt, reveal.fights[0], names) if one else scoreboard.draw(reveal, names)
    notes = [*_ties(reveal, names)]
    if not notes:
        return picture
    foot = Image.new("RGB", (WIDTH, _NOTE_HEIGHT * len(notes) + 8), NIGHT)
    for line, (subject, note) in enumerate(notes):
        words = (label(subject, CAPTION, GOLD), label(note, SMALL, fit=WIDTH - 200))
        put_row(foot, words, (WIDTH / 2, 4 + _NOTE_HEIGHT * (line + 0.5)), "mm", gap=14)
    return stack([picture, foot])


def _ties(reveal: Reveal, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    def called(seat: Seat) -> str:
        return shorten(drawn_name(names[seat], seat), SMALL, _LONGEST_NAME_IN_NOTE)

    for fight in reveal.fights:
        if note := tie_break(fight, called):
            yield tr("Fight {fight}", fight=fight.number), note
    if hunt := reveal.ended:
        if hunt.winner is None:
            yield tr("Loot"), tr("Nobody wins the hunt")
        elif won_on_colours(hunt):
            yield tr("Loot"), tr("{who} wins the hunt on coloured cards", who=called(hunt.winner))


def _one_fight(hunt: int, fight: Fight, names: Sequence[str]) -> Image.Image:
    picture = _field_with_standards(fight.rule, len(names)).copy()
    write(picture, tr("Hunt {hunt}", hunt=hunt), (MARGIN, 40), STRONG, outline=2)
    write(picture, tr("Fight {fight} of 4", fight=fight.number), (WIDTH - MARGIN, 40), STRONG, anchor="rm", outline=2)
    put(picture, _ribbon(fight.rule, say(RULES[fight.rule])), (WIDTH / 2, 4), "mt")
    for seat, name in enumerate(names):
        _put_side(picture, fight, seat, name, *_place(seat, len(names)))
    return picture


def _place(seat: Seat, hunters: int) -> tuple[float, int]:
    """The middle and the width of a hunter's standard."""
    column = (WIDTH - 8) // hunters
    return 4 + column * (seat + 0.5), min(column - 20, _WIDEST_STANDARD)


@sprite
def _field_with_standards(rule: Rule, hunters: int) -> Image.Image:
    """Standards are too large to paste for each picture. Only the winner's is, over its plain one."""
    ground = battlefield(rule, _HEIGHT, 250).copy()
    for seat in range(hunters):
        middle, width = _place(seat, hunters)
        put(ground, _standard(seat, width, won=False), (middle, _STANDARDS_TOP), "mt")
    return ground


def _put_side(picture: Image.Image, fight: Fight, seat: Seat, name: str, middle: float, width: int) -> None:
    side, won = fight.sides[seat], seat == fight.winner
    if won:
        put(picture, _standard(seat, width, won=True), (middle, _STANDARDS_TOP), "mt")
    put(picture, nameplate(seat, name, width - 16, STRONG, GOLD if won else PAPER, tall=True), (middle, 125), "mm")
    card_width = widest((width - _SHIELD - 14) / len(side.army), MEDIUM, MODEST, TINY)
    left = middle - (card_width * len(side.army) + _SHIELD + 4) / 2
    left += put_row(picture, [army_card(card, card_width) for card in side.army], (left, 224), gap=0) + 4
    put(picture, pieces.shield(side.strength, _SHIELD, won=won), (left, 152))
    write(picture, working(side), (left + _SHIELD / 2, 282), SMALL, MUTED, anchor="mm", outline=2)
    gains = pieces.earnings(fight.rewards, seat, 44)
    if won:
        gains.insert(0, pieces.loot(f"+{sum(len(each.army) for each in fight.sides)}"))
    put_row(picture, gains, (middle, 320), "mm", gap=2)


@sprite
def _standard(seat: Seat, width: int, *, won: bool) -> Image.Image:
    """The war banner in a hunter's colour that their army is pinned to. The winner's is trimmed with gold."""
    colour = SEAT_COLOURS[seat]
    canvas = Canvas(width + 24, 298)
    middle, right = width / 2 + 12, width + 12
    cloth = polygon((12, 10), (right, 10), (right, 262), (middle, 292), (12, 262))
    shade = 0.4 if won else 0.6
    canvas.fill(cloth, Linear(darken(colour, shade), darken(colour, shade + 0.18)), outline=INK)
    canvas.stroke(cloth, GOLD if won else darken(colour, 0.25), 6 if won else 2.5)
    pole = box(10, 6, width + 4, 8, 4) + circle(10, 10, 7) + circle(width + 14, 10, 7)
    canvas.fill(pole, GILT if won else STEEL, outline=INK, width=1.5)
    return canvas.finish()


@sprite
def _ribbon(rule: Rule, words: str) -> Image.Image:
    cloth = mix(*SKIES[rule], 0.2)
    width = measure(words, HEADING) + 170
    canvas = Canvas(width, 76)
    tail = path("M3 20 H60 V72 H3 L20 46 Z")
    canvas.fill(tail + tail.mirrored(width / 2), darken(cloth, 0.35), outline=INK)
    band = box(34, 5, width - 68, 60, 5)
    canvas.fill(band, Linear(lighten(cloth, 0.12), darken(cloth, 0.35)), outline=INK, width=4)
    canvas.stroke(band, GILT, 3)
    image = canvas.finish()
    put_row(image, [*rule_mark(rule, 46), label(words, HEADING, outline=2)], (width / 2, 35), "mm")
    return image
