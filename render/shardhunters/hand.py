"""What only the viewer sees: their hand and plan, their active adventurers and the tavern's offer."""

from PIL import Image

from render.kit.cache import sprite
from render.kit.compose import MARGIN, WIDTH, blank, put, put_row, stack
from render.kit.fonts import BODY, CAPTION, HEADING, SMALL, STRONG, Style
from render.kit.furniture import panel, pill
from render.kit.palette import BRONZE, EDGE, GOLD, GOOD, MAGIC, MUTED, PANEL, PAPER, Colour, darken, mix
from render.kit.text import label, wrap, write
from render.shardhunters import pieces
from render.shardhunters.armies import MEDIUM, TINY, army_card, card_slot, sigil, spent_card
from render.shardhunters.scenery import tavern_wall
from render.shardhunters.standings import readiness
from render.shardhunters.wording import edge_and_deed
from rules.shardhunters.adventurers import ADVENTURERS, HIRE_COST, Names
from rules.shardhunters.cards import ARMY_SIZES, LAST_FIGHT, Cards, count
from rules.shardhunters.cards import Colour as Suit
from rules.shardhunters.i18n import tr
from rules.shardhunters.names import adventurer_name
from rules.shardhunters.view import Secrets, View

_FELT: Colour = (24, 58, 76)
_CARDS_LEFT = 320
_CARDS_HEIGHT = 160
_PLAN_HEIGHT = 104
_PLAQUE_TEXT_LEFT = 104
_TAVERN_SIGN_HEIGHT = 76
_TAVERN_TALLEST = 340


def draw(view: View, mine: Secrets) -> Image.Image:
    """All that a pick changes: who is ready, the hand, and the army set for each fight to come."""
    return stack([readiness(view), *planning(view.fight, mine, view.hunters[mine.seat].loot.cards)])


def planning(coming: int, mine: Secrets, loot: Cards = ()) -> list[Image.Image]:
    """Opaque strips: the hand, over its armies unless a visit to the tavern comes first."""
    fights = fight_of_each_card(coming, mine)
    cards = _cards(mine, fights, loot)
    return [cards] if mine.offer else [cards, _plan(coming, mine.hand, fights)]


def adventurers(view: View, mine: Secrets) -> Image.Image:
    """The offer in the tavern, and the active adventurers otherwise."""
    me = view.hunters[mine.seat]
    return offer(mine.offer, me.shards) if mine.offer else _actives(mine.active, me.done)


def fight_of_each_card(fight: int, mine: Secrets) -> list[int | None]:
    """The fight that each card of the hand is set aside for. Of two equal cards, each has its own."""
    fights: list[int | None] = [None] * len(mine.hand)
    for number, army in enumerate(mine.picks, fight):
        for card in army:
            place = next(i for i, held in enumerate(mine.hand) if held == card and fights[i] is None)
            fights[place] = number
    return [number or LAST_FIGHT for number in fights] if fights.count(None) == 1 else fights


def _cards(mine: Secrets, fights: list[int | None], loot: Cards) -> Image.Image:
    strip, middle = Image.new("RGB", (WIDTH, _CARDS_HEIGHT), _FELT), _CARDS_HEIGHT / 2
    title = tr("Your new hand") if mine.offer else tr("Your hand")
    write(strip, title, (MARGIN, 36 if loot else middle), HEADING, GOLD, fit=_CARDS_LEFT - MARGIN - 8)
    if loot:  # Several deeds count its colours.
        write(strip, tr("Your loot"), (MARGIN, 88), SMALL, MUTED)
        held = ((suit, count(loot, suit)) for suit in Suit)
        marks = [mark for suit, cards in held if cards for mark in (sigil(suit, 38), label(f"{cards} ", BODY))]
        put_row(strip, marks, (MARGIN - 4, 126), gap=0)
    step = MEDIUM + 8
    left = (_CARDS_LEFT + WIDTH - MARGIN - step * (len(mine.hand) - 1)) / 2
    for place, (card, fight) in enumerate(zip(mine.hand, fights, strict=True)):
        put(strip, (spent_card if fight else army_card)(card, MEDIUM), (left + place * step, middle), "mm")
        if fight:
            put(strip, pill(str(fight), PAPER), (left + place * step, _CARDS_HEIGHT - 3), "mb")
    return strip


def _plan(coming: int, hand: Cards, fights: list[int | None]) -> Image.Image:
    """A place for each army still to fight. The next one to fill is pointed at."""
    strip = Image.new("RGB", (WIDTH, _PLAN_HEIGHT), darken(_FELT, 0.35))
    numbers = range(coming, LAST_FIGHT + 1)
    to_fill = next((number for number in numbers if number not in fights), None)
    places = []
    for number in numbers:
        army = [army_card(card, TINY) for card, fight in zip(hand, fights, strict=True) if fight == number]
        title = label(tr("Fight {fight}", fight=number), CAPTION, GOLD if number == to_fill else PAPER)
        parts = [title, blank(8, 1), *(army or [card_slot(TINY)] * ARMY_SIZES[number])]
        if number == to_fill:
            parts.insert(0, pieces.pointer(26))
        width = sum(part.width - 2 for part in parts) + 28
        place = _plate(width, _PLAN_HEIGHT - 8, darken(_FELT, 0.35), GOLD if number == to_fill else EDGE).copy()
        put_row(place, parts, (width / 2, place.height / 2), "mm", gap=-2)
        places.append(place)
    put_row(strip, places, (WIDTH / 2, _PLAN_HEIGHT / 2), "mm", gap=8)
    return strip


@sprite
def _plate(width: int, height: int, ground: Colour, edge: Colour) -> Image.Image:
    image = Image.new("RGB", (width, height), ground)
    put(image, panel(width, height, mix(PANEL, _FELT, 0.3), edge, 14), (0, 0))
    return image


def _actives(active: Names, done: Names) -> Image.Image:
    width, height = _plaque_size(active)
    strip = Image.new("RGB", (WIDTH, 44 + (height + 8 if active else 0)), _FELT)
    write(strip, tr("Your active adventurers") if active else tr("No adventurer is active"), (MARGIN, 23), CAPTION)
    for column, name in enumerate(active):
        left = 8 + column * (width + 8)
        put(strip, _plate(width, height, _FELT, GOOD if name in done else BRONZE), (left, 44))
        _put_adventurer(strip, name, (left, 44, width, height), done=name in done)
    return strip


def _plaque_size(names: Names) -> tuple[int, int]:
    """Plaques stand side by side, as high as the longer text needs."""
    width = (WIDTH - 8) // max(len(names), 1) - 8
    return width, 56 + max((_plaque_text(name, width).height for name in names), default=0)


def _plaque_text(name: str, width: int) -> Image.Image:
    return powers(name, width - _PLAQUE_TEXT_LEFT - 10, SMALL)


def _put_adventurer(strip: Image.Image, name: str, place: tuple[int, int, int, int], *, done: bool = False) -> None:
    left, top, width, height = place
    put(strip, pieces.medallion(name, 80, done=done), (left + 54, top + height / 2), "mm")
    write(strip, adventurer_name(name), (left + _PLAQUE_TEXT_LEFT, top + 28), STRONG, GOLD)
    pay = pill(tr("Done"), GOOD) if done else pieces.shards(f"+{ADVENTURERS[name].deed.pays}")
    put(strip, pay, (left + width - 14, top + 29), "rm")
    put(strip, _plaque_text(name, width), (left + _PLAQUE_TEXT_LEFT, top + 46))


def powers(name: str, width: int, style: Style) -> Image.Image:
    """An adventurer's edge, if any, above their deed."""
    return _powers(*edge_and_deed(name), width, style)


@sprite
def _powers(edge: str, deed: str, width: int, style: Style) -> Image.Image:
    lines = [
        label(line, style, colour)
        for words, colour in ((edge, MAGIC), (deed, PAPER))
        for line in wrap(words, style, width - 2)
    ]
    step = style.size + 4
    image = blank(max(line.width for line in lines), step * (len(lines) - 1) + lines[0].height)
    for index, line in enumerate(lines):
        put(image, line, (0, index * step))
    return image


def offer(names: Names, purse: int) -> Image.Image:
    """Two adventurers for hire, pinned to the tavern's wall."""
    width, height = _plaque_size(names)
    picture = _tavern(tr("The Tavern")).crop((0, 0, WIDTH, _TAVERN_SIGN_HEIGHT + height + 10))
    terms = [label(tr("Hire one for"), BODY, outline=2), pieces.shards(str(HIRE_COST))]
    terms += [label("  " + tr("You have"), BODY, outline=2), pieces.shards(str(purse))]
    put_row(picture, terms, (WIDTH - 110, 40), "rm")
    for column, name in enumerate(names):
        left = 8 + column * (width + 8)
        put(picture, panel(width, height, (52, 36, 44), GOLD, 14), (left, _TAVERN_SIGN_HEIGHT))
        _put_adventurer(picture, name, (left, _TAVERN_SIGN_HEIGHT, width, height))
    return picture


@sprite
def _tavern(sign: str) -> Image.Image:
    wall = tavern_wall(_TAVERN_TALLEST)
    write(wall, sign, (110, 40), HEADING, GOLD, outline=3)
    return wall
