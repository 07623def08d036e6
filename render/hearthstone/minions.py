"""A minion as it stands on the battlefield. It is 100 units wide, with its name beneath it."""

from typing import NamedTuple

from PIL import Image

from render.hearthstone.colours import CLASS_COLOURS, READY, STEEL
from render.hearthstone.gems import attack_gem, compared, health_gem
from render.hearthstone.heroes import DISC, framed
from render.hearthstone.lettering import fitting
from render.hearthstone.marks import FROZEN, READY_MARK, mark_badge
from render.kit.cache import sprite
from render.kit.canvas import Canvas, Linear, Radial
from render.kit.compose import put, trimmed
from render.kit.fonts import SMALL, Style
from render.kit.furniture import pill
from render.kit.palette import GOLD, INK, MAGIC, SEAT_COLOURS, WHITE, Colour, fade, lighten
from render.kit.shapes import Point, Shape, ellipse, path, star
from render.kit.text import label, measure, write
from rules.game import Seat
from rules.hearthstone.catalog import CATALOG
from rules.hearthstone.keywords import Keyword
from rules.hearthstone.view import CharacterView

_BODY_HEIGHT = 130
_NAME_HEIGHT = 48
_PORTRAIT = 108
_MARK = Style(28, "Black")
_WINDOW = ellipse(50, 50, 36, 44)
_OVAL = ellipse(50, 64, 40, 48)
_SHIELD = path("M50 8 Q80 12 106 3 V76 Q102 112 50 131 Q-2 112 -6 76 V3 Q20 12 50 8 Z")
_SHIELD_WINDOW = path("M50 8 Q68 12 83 9 V56 Q81 80 50 93 Q19 80 17 56 V9 Q32 12 50 8 Z")
_ICE = path("M10 96 L5 60 L18 78 L22 56 L32 84 L42 72 L50 88 L60 70 L68 84 L79 54 L83 78 L95 62 L90 96 Q50 132 10 96 Z")
_REACH = 59
"""How far to each side the gems and badges stand out."""
_BADGE = 31
_BADGE_SPAN = 76
"""The height that the badges down each side share."""


class Token(NamedTuple):
    """All that decides how a minion looks."""

    card: str
    seat: Seat
    mark: str
    attack: int
    health: int
    attack_ink: Colour = WHITE
    health_ink: Colour = WHITE
    hurt: bool = False
    marks: tuple[str, ...] = ()
    spell_damage: int = 0


def token_of(minion: CharacterView, marks: tuple[str, ...]) -> Token:
    """How a minion in play looks."""
    inks = compared(minion.attack, minion.printed_attack), compared(minion.max_health, minion.printed_health)
    stats = minion.attack, minion.health
    return Token(minion.card, minion.seat, minion.mark, *stats, *inks, minion.damage > 0, marks, minion.spell_damage)


def token_height(width: int) -> int:
    """How tall a minion of this width is, name and all."""
    return round(width * _BODY_HEIGHT / 100) + _NAME_HEIGHT


def put_token(picture: Image.Image, token: Token, width: int, at: Point, room: int | None = None) -> None:
    """Stand a minion with the middle of its top edge `at` a point. Its name may be as wide as `room`.

    Taunt, Divine Shield, Stealth, Immune and Freeze change the whole figure as well as having a badge.
    """
    unit, card = width / 100, CATALOG[token.card]
    x, top = round(at[0]), at[1]
    stand = _stand(width, Keyword.TAUNT in token.marks, READY_MARK in token.marks)
    put(picture, stand, (x, top + _stand_height(width) / 2), "mm")
    window = _SHIELD_WINDOW if Keyword.TAUNT in token.marks else _WINDOW
    portrait = framed(token.card, round(_PORTRAIT * unit), window, CLASS_COLOURS[card.hero])
    put(picture, portrait, (x, top + 64 * unit), "mm")
    for name in (Keyword.STEALTH, FROZEN, Keyword.DIVINE_SHIELD, Keyword.IMMUNE):
        if name in token.marks:
            put(picture, _veil(name, width), (x, top), "mt")
    _pin_badges(picture, token, unit, (x, top))
    size, foot = round(50 * unit), top + 128 * unit
    put(picture, attack_gem(token.attack, size, token.attack_ink), (x - _REACH * unit, foot), "lb")
    put(picture, health_gem(token.health, size, token.health_ink, hurt=token.hurt), (x + _REACH * unit, foot), "rb")
    if token.mark:
        put(picture, pill(token.mark, SEAT_COLOURS[token.seat], style=_MARK), (x, top - 3), "mt")
    _put_name(picture, card.name, width, (x, top), room or width + 30)


def put_permanent(picture: Image.Image, key: str, width: int, at: Point, room: int) -> None:
    """What fills a minion's place but cannot fight: round, and with neither numbers nor a label."""
    put(picture, framed(key, width, DISC, STEEL), (at[0], at[1] + 0.68 * width), "mm")
    _put_name(picture, CATALOG[key].name, width, at, room)


def _put_name(picture: Image.Image, name: str, width: int, at: Point, room: int) -> None:
    top = at[1] + _BODY_HEIGHT * width / 100 + 9
    for row, (line, style) in enumerate(_name_lines(name, room - 6)):
        put(picture, label(line, style, outline=2), (at[0], top + 25 * row), "mm")


def _pin_badges(picture: Image.Image, token: Token, unit: float, at: Point) -> None:
    for names, side, anchor in ((token.marks[::2], -_REACH, "lt"), (token.marks[1::2], _REACH, "rt")):
        step = min(_BADGE - 1, (_BADGE_SPAN - _BADGE) / max(len(names) - 1, 1))
        for row, name in enumerate(names):
            spot = at[0] + side * unit, at[1] + (8 + row * step) * unit
            put(picture, mark_badge(name, round(_BADGE * unit)), spot, anchor)
            if name == "Spell Damage" and token.spell_damage > 1:
                write(picture, f"+{token.spell_damage}", spot, Style(30, "Black"), anchor=anchor, outline=3)


def _name_lines(name: str, width: int) -> list[tuple[str, Style]]:
    """The name whole, on one line or the two that are most even."""
    words, lines = name.split(), [name]
    if len(words) > 1 and measure(name, SMALL) > width:
        splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
        lines = min(splits, key=lambda pair: max(measure(line, SMALL) for line in pair))
    style = min(fitting(line, SMALL.size, width, SMALL.weight) for line in lines)
    return [(line, style) for line in lines]


def _stand_height(width: int) -> int:
    return round(width * 1.4)


@sprite
def _stand(width: int, taunt: bool, ready: bool) -> Image.Image:
    canvas = Canvas(round(width * 1.24), _stand_height(width), units=124)
    outline = (_SHIELD if taunt else _OVAL).moved(12, 0)
    canvas.shadow(outline.scaled(0.96, 62, 64), 2, 6, 0.7)
    if ready:
        canvas.glow(outline, READY, 1.6, spread=2.5 if taunt else 8)
    if taunt:
        shield = outline.scaled(0.96, 62, 64)
        canvas.fill(shield, Linear(WHITE, lighten(STEEL, 0.4), STEEL, angle=160), outline=INK, width=1.4)
    return trimmed(canvas.finish())


@sprite
def _veil(name: str, width: int) -> Image.Image:
    canvas = Canvas(width, round(width * _BODY_HEIGHT / 100), units=100)
    if name == Keyword.STEALTH:
        canvas.fill(_OVAL, Radial(fade(INK, 0.4), fade(INK, 0.85)))
        for x, y in ((32, 42), (66, 78), (38, 92)):
            canvas.glow(ellipse(x, y, 22, 4).turned(-12, x, y), fade(STEEL, 0.7), 2.5)
    elif name == FROZEN:
        canvas.fill(_OVAL, Linear(fade(MAGIC, 0.3), fade(lighten(MAGIC, 0.4), 0.65)))
        canvas.fill(_ICE, Linear(fade(WHITE, 0.95), fade(MAGIC, 0.75)), outline=fade((30, 96, 190), 0.7), width=0.8)
    elif name == Keyword.DIVINE_SHIELD:
        bubble = ellipse(50, 64, 48, 56)
        canvas.fill(bubble, Radial(fade(GOLD, 0), fade(GOLD, 0.05), fade(GOLD, 0.25), fade((255, 220, 40), 0.95)))
        canvas.stroke(bubble, lighten(GOLD, 0.7), 1.8)
        canvas.stroke(path("M22 54 Q24 34 38 26"), fade(WHITE, 0.85), 3)
    else:
        sparks = (star(x, y, 8, 2, 4) for x, y in ((30, 34), (74, 50), (26, 76), (62, 90)))
        canvas.stroke(_OVAL, MAGIC, 5)
        canvas.fill(sum(sparks, Shape()), WHITE)
    return canvas.finish()
