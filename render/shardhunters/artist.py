"""Chooses the pictures of a Shardhunters scene."""

from collections.abc import Iterator, Mapping, Sequence

from render.artist import Artist, Page, Picture
from render.shardhunters import battlefield, guide, hand, narration, result, roster, standings, twin
from render.shardhunters.reveal import Table, full_outcome, hunter_names, latest_reveal
from rules.shardhunters.facts import Fact, Hired, LeftTavern, PartiesRevealed
from rules.shardhunters.view import View


class ShardhuntersArtist(Artist[View, Fact]):
    """The battlefield if there is news from it, then the standings, then the viewer's hand."""

    def draw(self, scene: Table) -> Iterator[Picture]:
        view, names = scene.view, hunter_names(scene)
        if reveal := latest_reveal(scene):
            yield Picture("battlefield", twin.reveal_alt(reveal), battlefield.draw(reveal, names))
        if scene.over:
            outcome = full_outcome(scene)
            yield Picture("result", twin.result_alt(view, outcome), result.draw(view, names, outcome))
        elif view.hunt == 0:
            yield Picture("adventurers", twin.roster_alt(view), roster.draw(view, names))
        else:
            yield from _between_fights(scene, names)

    def text(self, scene: Table) -> str:
        return twin.text(scene)

    def narrate(self, fact: Fact, scene: Table) -> str | None:
        return narration.narrate(fact, scene)

    def is_detail(self, fact: Fact) -> bool:
        """What the standings show too."""
        return isinstance(fact, LeftTavern | PartiesRevealed)

    def guide(self) -> Sequence[Page]:
        return guide.PAGES

    def glossary(self) -> Mapping[str, Page]:
        return guide.GLOSSARY


def _between_fights(scene: Table, names: Sequence[str]) -> Iterator[Picture]:
    """A picture is sent again only if it has changed, so all that a player's pick changes is in their hand's."""
    view, mine = scene.view, scene.view.mine
    hired = {fact.adventurer for fact in scene.recent if isinstance(fact, Hired)}
    below = hand.adventurers(view, mine) if mine else standings.readiness(view)
    yield Picture("standings", twin.standings_alt(view), standings.draw(view, names, hired, [below]))
    if mine:
        yield Picture("hand", twin.secrets_alt(view, mine), hand.draw(view, mine))
