"""The illustrations of the guide and the glossary."""

from render.artist import Picture
from render.kit.compose import WIDTH, put, put_row, stack
from render.kit.fonts import DISPLAY, STRONG, TITLE
from render.kit.furniture import backdrop, banner, pill
from render.kit.palette import GOLD, MAGIC, PAPER, darken
from render.kit.text import label, paragraph, write
from render.shardhunters import battlefield, hand, pieces, roster, scenery
from render.shardhunters.armies import LIVERIES, army_card
from render.shardhunters.emblems import EMBLEMS
from render.shardhunters.reveal import Reveal
from render.shardhunters.twin import reveal_alt
from render.shardhunters.wording import roll_call
from rules.shardhunters.adventurers import ADVENTURERS
from rules.shardhunters.cards import DECKS, Cards, cards, written
from rules.shardhunters.cards import Colour as Suit
from rules.shardhunters.i18n import msg, tr
from rules.shardhunters.names import COLOUR_OF_MANY, COLOUR_OF_ONE, adventurer_name
from rules.shardhunters.results import Fight, Reward, Rule, Side
from rules.shardhunters.view import Secrets
from rules.words import Capitalised, say

EXAMPLE_FIGHT = Fight(
    number=2,
    sides=(Side(cards("W9 Y6"), 15, 15, 1), Side(cards("B3 W5"), 8, 6, 1), Side(cards("W2 Y5"), 7, 7, 1)),
    rule=Rule.BLUE,
    tied=(),
    winner=1,
    rewards=(Reward(1, 1, "Captain"),),
)


def cover() -> Picture:
    """The title over one hand, split into its four armies."""
    image = scenery.battlefield(Rule.HIGHEST, 500, 300).copy()
    put_row(image, [pieces.shard(84), label("Shardhunters", DISPLAY, GOLD, outline=4)], (WIDTH / 2, 84), "mm", gap=16)
    left = 56
    for number, army in enumerate(("R5", "B1 W3", "W7 Y8 W9", "B4"), 1):
        span = put_row(image, [army_card(card, 128) for card in cards(army)], (left, 310), gap=-2)
        put(image, pill(tr("Fight {fight}", fight=number)), (left + span / 2, 434), "mm")
        left += span + 33
    return Picture("shardhunters", tr("A hand of seven cards, split into armies of 1, 2, 3 and 1."), image)


def example_fight() -> Picture:
    """A fight that blue and an edge decide."""
    reveal = Reveal(1, (EXAMPLE_FIGHT,), None)
    return Picture("fight", reveal_alt(reveal), battlefield.draw(reveal, ("", "", "")))


def example_offer() -> Picture:
    """A visit to the tavern."""
    return Picture("tavern", tr("The tavern offers the Captain and the Ranger."), hand.offer(("Captain", "Ranger"), 4))


def example_plan() -> Picture:
    """A hand with two armies set, and the third to go."""
    mine = Secrets(0, cards("B1 W3 B4 R5 W7 Y8 W9"), (cards("R5"), cards("B1 W3")), (), ())
    return Picture(
        "plan", tr("A hand with armies set for fights 1 and 2, and fight 3 to plan."), stack(hand.planning(1, mine))
    )


def gallery() -> Picture:
    """Every adventurer's emblem."""
    image = stack([banner(tr("The adventurers")), roster.gallery(list(ADVENTURERS), {})])
    return Picture("adventurers", tr("The emblems of the {adventurers}.", adventurers=roll_call(ADVENTURERS)), image)


def adventurer(name: str) -> Picture:
    """One adventurer, large."""
    each = ADVENTURERS[name]
    image = backdrop(WIDTH, 380, darken(EMBLEMS[name].field, 0.3)).copy()
    put(image, pieces.painted_medallion(name, 280), (190, 190), "mm")
    write(image, adventurer_name(name), (370, 90), TITLE, GOLD, outline=2)
    put(image, pieces.shards(f"+{each.deed.pays}", TITLE), (WIDTH - 48, 90), "rm")
    parts = ((pill(tr("Edge"), MAGIC), each.edge.text, MAGIC), (pill(tr("Deed"), PAPER), each.deed.text, PAPER))
    left, top = 372 + max(112, *(term.width + 12 for term, _, _ in parts)), 156
    for term, words, colour in parts:
        if words:
            block = paragraph(words, 1054 - left, STRONG, colour)
            put(image, term, (372, top))
            put(image, block, (left, top))
            top += block.height + 22
    alt = tr("The emblem of the {adventurer}. {text}", adventurer=adventurer_name(name), text=each.text)
    return Picture(name.lower(), alt, image)


def of_colour(suit: Suit, hunters: int) -> Cards:
    """The cards of one colour in the deck for this many hunters."""
    return tuple(card for card in DECKS[hunters] if card.colour is suit)


def army(suit: Suit) -> Picture:
    """Each different card of a colour."""
    shown = sorted(set(of_colour(suit, max(DECKS))))
    image = backdrop(WIDTH, 260, darken(LIVERIES[suit].cloth, 0.6)).copy()
    width = min(150, 1040 // len(shown))
    put_row(image, [army_card(card, width) for card in shown], (WIDTH / 2, 130), "mm", gap=2)
    alt = msg(
        "The {colour} cards, marked with {sigil}: {cards}.",
        colour=COLOUR_OF_MANY[suit],
        sigil=LIVERIES[suit].sigil,
        cards=written(shown),
    )
    title = msg("The {colour} army", colour=COLOUR_OF_ONE[suit])
    return Picture(suit.word, say(Capitalised(alt)), stack([banner(Capitalised(title)), image]))
