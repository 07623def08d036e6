"""The badge for each keyword and condition of a character, and the legend that explains them."""

from collections.abc import Iterable, Mapping

from PIL import Image

from render.hearthstone.art import emblem
from render.kit.cache import sprite
from render.kit.canvas import Canvas, Radial
from render.kit.compose import MARGIN, WIDTH, put, put_row
from render.kit.fonts import SMALL
from render.kit.furniture import GILT
from render.kit.palette import INK, NIGHT, Colour, darken, lighten
from render.kit.shapes import circle
from render.kit.text import label
from rules.hearthstone.i18n import msg
from rules.hearthstone.keywords import Keyword
from rules.hearthstone.terms import term
from rules.hearthstone.view import CharacterView

READY_MARK = "Can attack"
FROZEN = "Frozen"
ASLEEP = "Asleep"

MARKS: Mapping[str, tuple[str, Colour]] = {
    READY_MARK: ("sword:white@50,50,1.15,45", (24, 150, 50)),
    Keyword.TAUNT: ("shield:white@50,50,1.1,0", (50, 58, 84)),
    Keyword.DIVINE_SHIELD: ("rings:yellow bubble@50,50,0.8,0", (110, 60, 10)),
    Keyword.STEALTH: ("void@50,52,1.2,0 glare:white@50,54,1.3,0 hood:grey@50,52,1.15,0", (20, 20, 34)),
    Keyword.IMMUNE: ("crystal:white", (20, 120, 130)),
    FROZEN: ("flake", (30, 96, 190)),
    Keyword.POISONOUS: ("potion", (24, 70, 30)),
    Keyword.WINDFURY: ("tornado:white", (40, 110, 140)),
    Keyword.LIFESTEAL: ("heart:pink", (90, 20, 90)),
    Keyword.ELUSIVE: ("swirl:ice", (80, 50, 160)),
    Keyword.CHARGE: ("chevrons:yellow@50,50,0.95,90", (190, 70, 20)),
    Keyword.CLUMSY: ("dice@50,50,0.9,15", (120, 80, 40)),
    Keyword.CANT_ATTACK: ("forbid", (226, 220, 210)),
    Keyword.MEGA_WINDFURY: ("tornado:yellow@32,50,0.75,0 tornado:yellow@68,50,0.75,0", (20, 50, 90)),
    Keyword.CLEAVE: ("great-axe@50,50,1.05,30", (150, 40, 30)),
    Keyword.TIRELESS: ("hourglass", (30, 40, 40)),
    Keyword.CANT_ATTACK_HEROES: ("crown:black@50,92,1.5,0", (226, 220, 210)),
    "Silenced": ("hush", (70, 70, 84)),
    "Spell Damage": ("spark:white", (150, 40, 190)),
    "Deathrattle": ("skull@50,54,1.5,0", (40, 34, 46)),
    "Trigger": ("bolt", (50, 50, 110)),
    "Inspire": ("banner:gold", (30, 60, 150)),
    "Aura": ("sun:orange", (110, 50, 20)),
    "Enraged": ("flame:yellow", (180, 20, 24)),
    "Enchanted": ("chevrons:lime", (30, 70, 80)),
    ASLEEP: ("sleep@50,50,0.85,0", (44, 70, 96)),
}
"""Each mark's figures and ground, from the most to the least pressing. Its key is never shown: its label is."""

MARK_LABELS: Mapping[str, str] = {
    **{keyword: term(keyword) for keyword in Keyword},
    **{word: term(word) for word in ("Spell Damage", "Deathrattle", "Inspire")},
    READY_MARK: msg("Can attack"),
    FROZEN: msg("Frozen", context="a mark"),
    "Silenced": msg("Silenced", context="a mark"),
    "Trigger": msg("Trigger", context="a mark"),
    "Aura": msg("Aura", context="a mark"),
    "Enraged": msg("Enraged", context="a mark"),
    "Enchanted": msg("Enchanted", context="a mark"),
    ASLEEP: msg("Asleep", context="a mark"),
}

_LEGEND_ROW = 42
_LEGEND_GAP = 18


def conditions(character: CharacterView) -> list[str]:
    """The names of the marks that say what a character is, rather than whether it may attack now."""
    held = {
        FROZEN: character.frozen,
        "Silenced": character.silenced,
        "Spell Damage": character.spell_damage > 0,
        "Deathrattle": character.deathrattle,
        "Trigger": character.trigger,
        "Inspire": character.inspire,
        "Aura": character.aura,
        "Enraged": character.enraged,
        "Enchanted": bool(character.enchantments),
    }
    return [name for name in MARKS if held.get(name) or name in character.keywords]


@sprite
def mark_badge(name: str, size: int) -> Image.Image:
    """One mark on its medallion."""
    recipe, colour = MARKS[name]
    canvas = Canvas(size, size, units=100)
    canvas.fill(circle(50, 50, 46), GILT, outline=INK, width=4)
    canvas.fill(circle(50, 50, 41), Radial(lighten(colour, 0.1), darken(colour, 0.3)))
    image = canvas.finish()
    put(image, emblem(recipe, round(size * 0.76)), (size / 2, size / 2), "mm")
    return image


def legend(names: Iterable[str], first: int = 0, most: int | None = None) -> list[Image.Image]:
    """Opaque strips that name these marks: at `most` so many, from the `first` on."""
    wanted = set(names)
    rows: list[list[str]] = []
    room = 0
    for name in filter(wanted.__contains__, MARKS):
        needed = _entry(name).width + _LEGEND_GAP
        if needed > room:
            rows.append([])
            room = WIDTH - MARGIN
        rows[-1].append(name)
        room -= needed
    rows = rows[first:][:most]
    strips = [Image.new("RGB", (WIDTH, _LEGEND_ROW), NIGHT) for _ in rows]
    for strip, row in zip(strips, rows, strict=True):
        put_row(strip, [_entry(name) for name in row], (WIDTH / 2, _LEGEND_ROW / 2), "mm", _LEGEND_GAP)
    return strips


def _entry(name: str) -> Image.Image:
    return _labelled_badge(name, MARK_LABELS[name])


@sprite
def _labelled_badge(name: str, words: str) -> Image.Image:
    pieces = mark_badge(name, 38), label(words, SMALL)
    image = Image.new("RGB", (sum(piece.width for piece in pieces) + 6, _LEGEND_ROW), NIGHT)
    put_row(image, pieces, (0, _LEGEND_ROW / 2), gap=6)
    return image
