"""Chooses the pictures of a Hearthstone scene."""

from collections.abc import Iterator, Mapping, Sequence

from render.artist import Artist, Page, Picture
from render.hearthstone import battlefield, guide, hand, narration, notes, scenery, twin, versus
from render.hearthstone.wording import Table
from render.kit.compose import TALLEST, TURN_HEIGHT, stack
from rules.hearthstone.catalog import CATALOG, HEROES, POWERS
from rules.hearthstone.decks import basic_deck, ready_deck
from rules.hearthstone.facts import Fact
from rules.hearthstone.view import View


class HearthstoneArtist(Artist[View, Fact]):
    """The table, the viewer's hand, and then the notes, beneath the options of any pick that the viewer owes."""

    def draw(self, scene: Table) -> Iterator[Picture]:
        view = scene.view
        if scene.over:
            yield Picture("result", twin.result_alt(scene), battlefield.draw(scene))
        elif view.turn:
            yield from _turn(scene)
        else:
            yield Picture("heroes", twin.versus_alt(view), versus.draw(scene))
            if scene.viewer is not None:
                yield Picture("hand", twin.hand_alt(view), hand.opening_hand(view))

    def text(self, scene: Table) -> str:
        return twin.text(scene)

    def narrate(self, fact: Fact, scene: Table) -> str | None:
        return narration.narrate(fact, scene)

    def is_detail(self, fact: Fact) -> bool:
        return narration.is_detail(fact)

    def rehearsal(self) -> Iterator[object]:
        """The heroes, and the Classic and Basic decks with what they make. Other cards are painted when first seen."""
        yield scenery.bench(), scenery.field()
        for card in (*HEROES.values(), *POWERS.values()):
            yield battlefield.rehearse(card)
        dealt = {key for hero in HEROES for deck in (ready_deck(hero), basic_deck(hero)) for key in deck.cards}
        makers = dealt | {power.key for power in POWERS.values()}
        for key in sorted(dealt | {card.key for card in CATALOG.values() if makers.intersection(card.made_by)}):
            yield hand.rehearse(CATALOG[key]), battlefield.rehearse(CATALOG[key])

    def guide(self) -> Sequence[Page]:
        return guide.PAGES

    def glossary(self) -> Mapping[str, Page]:
        return guide.glossary()


def _turn(scene: Table) -> Iterator[Picture]:
    view = scene.view
    table = battlefield.draw(scene)
    yield Picture("battlefield", twin.table_alt(view), table)
    left = TURN_HEIGHT - table.height
    if scene.viewer is not None:
        cards = hand.hand(scene)
        yield Picture("hand", twin.hand_alt(view), cards)
        left -= cards.height
    if view.pending and view.pending.options:
        stem, alt, above = "options", twin.options_alt(view.pending), [hand.options(view.pending)]
    else:
        stem, alt, above = "notes", twin.notes_alt(scene), battlefield.legend_rows(scene, battlefield.LEGEND_ROWS)
    if view.brawl:
        above.append(battlefield.brawl_strip(view.brawl))
    taken = sum(strip.height for strip in above)
    # The options of a pick matter more than the notes, which then get only what is left of the screen.
    room = min(TALLEST, left) if stem == "options" else TALLEST
    yield Picture(stem, alt, stack([*above, *notes.strips(scene, room - taken, left - taken)]))
