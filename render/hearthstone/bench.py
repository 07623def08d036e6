"""One player's edge of the table: hero, weapon and power in the middle, cards at the left and mana at the right."""

from PIL import Image

from render.hearthstone import scenery
from render.hearthstone.art import emblem
from render.hearthstone.card import back
from render.hearthstone.changes import Changes, splashes
from render.hearthstone.colours import CLASS_COLOURS, READY, STEEL
from render.hearthstone.gems import attack_gem, compared, health_gem, mana_gem, shield_gem
from render.hearthstone.heroes import ARCH, DISC, aglow, framed, portrait, secret_seal
from render.hearthstone.lettering import fitting
from render.hearthstone.marks import READY_MARK, mark_badge
from render.kit.cache import assembly
from render.kit.compose import WIDTH, blank, put, put_row
from render.kit.fonts import CAPTION, SMALL, Style
from render.kit.furniture import nameplate
from render.kit.palette import BAD, GOLD, MAGIC, MUTED, PAPER, Colour
from render.kit.text import label, write
from rules.hearthstone.catalog import CATALOG, Kind, Printed
from rules.hearthstone.i18n import tr
from rules.hearthstone.state import MANA_LIMIT, Mana
from rules.hearthstone.terms import term
from rules.hearthstone.view import SideView

_MIDDLE = WIDTH // 2
_HERO = 110
_GEAR = 88
_POWER_X = 700
_LEFT, _RIGHT = 16, 760
_TRAY = scenery.TRAY_WIDTH - 20
_UPPER, _LOWER = 29, 72
_COUNT = Style(36, "Black")
_SPENT: Colour = (52, 60, 88)


def draw(side: SideView, name: str, marks: tuple[str, ...], changes: Changes, *, live: bool) -> Image.Image:
    """A new strip. `marks` are the hero's, and nothing is shown as ready unless the match is `live`."""
    image = scenery.bench().copy()
    put(image, nameplate(side.seat, name, _TRAY + 6, Style(30, "Bold")), (_LEFT - 4, _UPPER), "lm")
    _cards(image, side)
    _mana(image, side.mana)
    _standing_effects(image, side)
    _weapon(image, side)
    _power(image, side, live)
    _hero(image, side, marks)
    for row, splash in enumerate(splashes(changes, side.hero.id, 58)):
        put(image, splash, (_MIDDLE, 73 - 46 * row), "mm")
    return image


def rehearse(card: Printed) -> list[Image.Image]:
    """A hero, weapon or power as it is shown here."""
    if card.kind is Kind.HERO:
        return [portrait(card.key, _HERO)]
    colour = STEEL if card.kind is Kind.WEAPON else CLASS_COLOURS[card.hero]
    return [framed(card.key, _GEAR, DISC, colour)] if card.kind in (Kind.WEAPON, Kind.HERO_POWER) else []


def _cards(image: Image.Image, side: SideView) -> None:
    piles = [(tr("Hand"), side.hand_size, PAPER), (tr("Deck"), side.deck_size, PAPER)]
    if not side.deck_size:
        piles[1] = (tr("Fatigue"), -side.tally.fatigue - 1, BAD)
    put(image, back(27), (_LEFT + 3, _LOWER), "lm")
    x = _LEFT + 44
    for word, count, colour in piles:
        x += write(image, str(count).replace("-", "−"), (x, _LOWER), _COUNT, colour) + 4
        style = fitting(word, SMALL.size, _LEFT + _TRAY - x, SMALL.weight)
        x += put_row(image, [label(word, style, MUTED)], (x, _LOWER + 2)) + 18


def _mana(image: Image.Image, mana: Mana) -> None:
    write(image, f"{mana.available}/{mana.crystals}", (_RIGHT, _UPPER), _COUNT, MAGIC)
    spent = max(mana.crystals - mana.available - mana.locked, 0)
    if mana.available or mana.crystals:
        row = _crystals(mana.available, spent, min(mana.locked, mana.crystals))
        put(image, row, (_RIGHT + (98 if mana.crystals > 9 else 72), _UPPER), "lm")


@assembly
def _crystals(full: int, spent: int, locked: int) -> Image.Image:
    crystals = [
        *[mana_gem(None, 26)] * full,
        *[mana_gem(None, 26, colour=_SPENT)] * spent,
        *[emblem("padlock:orange", 26)] * locked,
    ][:MANA_LIMIT]
    row = blank(sum(each.width - 3 for each in crystals) + 3, max(each.height for each in crystals))
    put_row(row, crystals, (0, row.height / 2), gap=-3)
    return row


def _standing_effects(image: Image.Image, side: SideView) -> None:
    """A Quest, Secrets, Spell Damage and Overload, which close ranks when they are many; or else the class."""
    size = scenery.SOCKET
    row = [secret_seal(secret.hero_class, secret.card, size) for secret in side.secrets]
    if side.quest:
        row[:0] = framed(side.quest.card, size, DISC, GOLD), label(f"{side.quest.progress}/{side.quest.goal} ", CAPTION)
    if side.spell_damage:
        row += mark_badge("Spell Damage", 38), label(f"+{side.spell_damage} ", CAPTION)
    if owed := side.mana.owed:
        spelt = [label(tr("Overload {amount}", amount=owed), SMALL, BAD)]
        fits = sum(piece.width for piece in (*row, *spelt)) <= _TRAY
        row += spelt if fits else (emblem("padlock:orange", 34), label(str(owed), CAPTION, BAD))
    row = row or [label(term(side.hero_class), SMALL, MUTED)]
    spare = _TRAY + 8 - sum(piece.width for piece in row)
    put_row(image, row, scenery.SOCKETS_AT, gap=min(0, spare / max(len(row) - 1, 1)))


def _hero(image: Image.Image, side: SideView, marks: tuple[str, ...]) -> None:
    hero, centre, foot = side.hero, (_MIDDLE, scenery.BENCH_HEIGHT / 2), scenery.BENCH_HEIGHT
    if READY_MARK in marks:
        put(image, aglow(_HERO, ARCH, READY), centre, "mm")
    put(image, portrait(hero.card, _HERO, grey=hero.model.dying), centre, "mm")
    for place, name in enumerate(marks):
        put(image, mark_badge(name, 38), (_MIDDLE - 66 + place * min(32, 96 / len(marks)), 21), "mm")
    if hero.armor:
        put(image, shield_gem(hero.armor, 50), (_MIDDLE + 84, -2), "mt")
    put(image, health_gem(hero.health, 72), (_MIDDLE + 66, foot + 2), "mb")
    if hero.attack:
        put(image, attack_gem(hero.attack, 58), (_MIDDLE - 60, foot), "mb")


def _weapon(image: Image.Image, side: SideView) -> None:
    if weapon := side.weapon:
        printed, (x, _) = CATALOG[weapon.card], scenery.WEAPON_AT
        put(image, framed(weapon.card, _GEAR, DISC, STEEL), scenery.WEAPON_AT, "mm")
        attack = attack_gem(weapon.attack, 46, compared(weapon.attack, printed.attack))
        put_row(image, (attack, shield_gem(weapon.durability, 46)), (x, scenery.BENCH_HEIGHT), "mb", gap=16)


def _power(image: Image.Image, side: SideView, live: bool) -> None:
    power, centre = side.power, (_POWER_X, 46)
    if live and power.way:
        put(image, aglow(_GEAR, DISC, READY), centre, "mm")
    put(image, framed(power.card, _GEAR, DISC, CLASS_COLOURS[side.hero_class], grey=power.used), centre, "mm")
    if power.used:
        write(image, tr("Used"), (_POWER_X, 80), fitting(tr("Used"), CAPTION.size, 96), anchor="mm", outline=3)
    else:
        put(image, mana_gem(power.cost, 44), (_POWER_X + 26, scenery.BENCH_HEIGHT), "mb")
