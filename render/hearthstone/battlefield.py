"""The whole table, with the viewer's side nearest."""

from collections.abc import Sequence
from operator import attrgetter

from PIL import Image

from render.hearthstone import bench, scenery
from render.hearthstone.art import emblem
from render.hearthstone.changes import Changes, gather, splashes
from render.hearthstone.marks import ASLEEP, READY_MARK, conditions, legend
from render.hearthstone.minions import Token, put_permanent, put_token, token_height, token_of
from render.hearthstone.wording import Table, actions_left, ending, far_and_near, name_of
from render.kit.cache import assembly, sprite
from render.kit.compose import MARGIN, WIDTH, blank, put, put_row, stack
from render.kit.fonts import CAPTION, SMALL, STRONG, Style
from render.kit.furniture import RESULT_HEADLINE, badge, panel, pill, result_banner
from render.kit.palette import DUSK, GOLD, INK, NIGHT, PAPER
from render.kit.shapes import Point
from render.kit.text import label, measure, paragraph
from rules.game import Seat, letter
from rules.hearthstone.brawl import Brawl
from rules.hearthstone.catalog import Kind, Printed
from rules.hearthstone.i18n import tr
from rules.hearthstone.state import BOARD_LIMIT
from rules.hearthstone.view import CharacterView, PermanentView, SideView

LEGEND_ROWS = 2
_FIGURE, _LARGE_FIGURE = 122, 138
"""A minion's width. It is large on a side where no name needs a second line."""
_WIDEST_PLACE = 272
_ROOM_FOR_NEWS = 210
_ROW_TOPS = (7, 252)
_DEATHS_WIDTH = 330


def draw(scene: Table) -> Image.Image:
    """From the top: any result, the two sides, and as much of the legend of the marks in use as there is room for."""
    view, changes = scene.view, gather(scene.recent, scene.viewer)
    sides = [view.sides[seat] for seat in far_and_near(view)]
    live = not scene.over
    far, near = (
        bench.draw(side, scene.names[side.seat], _marks(side.hero, scene), changes, live=live) for side in sides
    )
    heading = [] if live else [_headline(scene)]
    picture = stack([*heading, far, scenery.field(), near, *(legend_rows(scene, most=LEGEND_ROWS) if live else ())])
    top = sum(strip.height for strip in (*heading, far))
    middle = top + scenery.CLOTH_HEIGHT / 2
    turn = _whose_turn(scene) if live else pill(ending(view, scene.outcome), DUSK, PAPER, SMALL)
    put(picture, turn, (WIDTH / 2, middle), "mm")
    room = min(_DEATHS_WIDTH, (WIDTH - turn.width) // 2 - 100)
    for side, row_top, (edge, anchor) in zip(sides, _ROW_TOPS, ((10, "lm"), (WIDTH - 10, "rm")), strict=True):
        if dead := [name_of(key) for seat, key in changes.died if seat == side.seat and key]:
            put(picture, _deaths(side.seat, _roll(dead, room)), (edge, middle), anchor)
        _put_board(picture, scene, side, changes, top + row_top)
    return picture


def legend_rows(scene: Table, first: int = 0, most: int | None = None) -> list[Image.Image]:
    """The legend of the marks on the table. The battlefield has room for the first `LEGEND_ROWS`."""
    sides = scene.view.sides
    marks = [name for side in sides for each in (side.hero, *side.board) for name in _marks(each, scene)]
    return legend(marks, first, most)


def brawl_strip(brawl: Brawl) -> Image.Image:
    """The Brawl's name and its rule."""
    return _rule_strip(tr("Brawl: {brawl}", brawl=brawl.label), brawl.rule)


@sprite
def _rule_strip(title: str, text: str) -> Image.Image:
    name = label(title, STRONG, GOLD)
    rule = paragraph(text, WIDTH - 3 * MARGIN - name.width, SMALL)
    strip = Image.new("RGB", (WIDTH, rule.height + 16), DUSK)
    put_row(strip, (name, rule), (MARGIN, strip.height / 2), gap=MARGIN)
    return strip


def rehearse(card: Printed) -> list[Image.Image]:
    """A card in each form that the table shows it in."""
    forms = bench.rehearse(card)
    if card.kind is Kind.MINION:
        forms.append(blank(_WIDEST_PLACE, token_height(_LARGE_FIGURE)))
        for width in (_FIGURE, _LARGE_FIGURE):
            put_token(forms[-1], Token(card.key, 0, "", card.attack, card.health), width, (_WIDEST_PLACE / 2, 0))
    return forms


def _headline(scene: Table) -> Image.Image:
    """The result banner less its detail, which stands between the two sides."""
    whole = result_banner(scene.outcome, scene.names, ending(scene.view, scene.outcome))
    return stack([whole.crop((0, 0, WIDTH, RESULT_HEADLINE + 2)), whole.crop((0, whole.height - 4, *whole.size))])


def _marks(character: CharacterView, scene: Table) -> tuple[str, ...]:
    acting = not scene.over and character.seat == scene.view.active
    readiness = [READY_MARK] if character.can_attack else [ASLEEP] if character.asleep else []
    return (*(readiness if acting else ()), *conditions(character))


def _put_board(picture: Image.Image, scene: Table, side: SideView, changes: Changes, top: int) -> None:
    row: list[CharacterView | PermanentView] = [*side.board]
    for permanent in sorted(side.permanents, key=attrgetter("slot"), reverse=True):
        row.insert(permanent.slot, permanent)
    pitch = min(_WIDEST_PLACE, (WIDTH - 8) // max(len(row), 1))
    roomy = len(row) < BOARD_LIMIT and all(measure(name_of(each.card), SMALL) <= pitch - 6 for each in row)
    width = _LARGE_FIGURE if roomy else _FIGURE
    for place, each in enumerate(row):
        at = WIDTH / 2 + (place - (len(row) - 1) / 2) * pitch, top
        if isinstance(each, PermanentView):
            put_permanent(picture, each.card, width, at, pitch)
        else:
            _stand(picture, token_of(each, _marks(each, scene)), _news(each, changes), width, at, pitch)


def _stand(picture: Image.Image, token: Token, news: Sequence[Image.Image], width: int, at: Point, room: int) -> None:
    """What has just happened to a minion stands beside its face, unless a neighbour or its marks are there."""
    put_token(picture, token, width, at, room)
    x, y = at
    if room >= _ROOM_FOR_NEWS and len(token.marks) <= 3:
        put_row(picture, news, (x + 0.2 * width, y + 0.6 * width), gap=-14)
    else:
        put_row(picture, news, (x, y + 0.72 * width), "mm", gap=-14)


def _news(minion: CharacterView, changes: Changes) -> list[Image.Image]:
    hits = splashes(changes, minion.id, 60)
    if minion.id in changes.arrived and not hits:
        return [pill(tr("NEW", context="a minion"), GOLD, style=Style(24, "Black"))]
    return hits


def _whose_turn(scene: Table) -> Image.Image:
    view = scene.view
    mine = view.active == scene.viewer
    who = tr("Your move") if mine else tr("{seat} to move", seat=letter(view.active))
    words = f"{tr('Turn {turn}', turn=view.turn)} · {who}"
    if view.actions_left is not None:
        words += f" · {actions_left(view.actions_left)}"
    return pill(words, GOLD, INK, CAPTION) if mine else pill(words, DUSK, PAPER, CAPTION)


def _roll(names: Sequence[str], room: int) -> str:
    """As many of the names as fit, and how many more there are."""
    for shown in range(len(names), 0, -1):
        words = ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")
        if measure(words, SMALL) <= room:
            return words
    return f"×{len(names)}"


@assembly
def _deaths(seat: Seat, names: str) -> Image.Image:
    pieces = badge(seat, 32), emblem("skull@50,52,1.5,0", 32), label(names, SMALL)
    plate = panel(sum(piece.width for piece in pieces) + 24, 40, NIGHT, radius=20).copy()
    put_row(plate, pieces, (5, 20), gap=3)
    return plate
