"""What a table promises each seat in its next turn. At a `memory` table nothing that is covered is read."""

from functools import cache, lru_cache

from rules.game import Seat
from rules.towers.board import SPACES, Stack
from rules.towers.coach import odds
from rules.towers.coach.odds import COVERED, ON_TOWER, Hand, Means, Spells
from rules.towers.table import Table

# A search reads thousands of boards that differ in two stacks. So what a stack adds to the figures is worked out once,
# as the fields of one integer, and a board is the sum of sixteen. Spaces are counted clockwise from the castle.
_OCCUPIED, _SEATS = SPACES, 2 * SPACES
"""Where the fields begin. The spaces with towers come first."""
_VISIBLE, _WAY, _SEEN, _FREE, _SEAT_SIZE = 64, 80, 88, 96, 104
"""Within a seat's part, after its spots."""
_SPOT_BITS, _SPACE_BITS, _COUNT_BITS = (1 << _VISIBLE) - 1, (1 << SPACES) - 1, 0xFF
_HALF_WAY = SPACES // 2
_WITHIN_A_CARD = 5


class Prospects:
    """`viewer` holds `hand`, and the other hands are unknown."""

    __slots__ = ("_castle_on_tower", "_occupied", "_seats", "_towers", "hand", "table", "viewer")

    def __init__(self, table: Table, viewer: Seat, hand: Hand) -> None:
        self.table, self.viewer, self.hand = table, viewer, hand
        stacks, castle = table.board.stacks, table.board.castle
        read = _from_above if table.variant.memory else _in_full
        board = sum(map(read, range(SPACES), stacks[castle:] + stacks[:castle]))
        self._castle_on_tower = len(stacks[castle]) > 1
        self._towers, self._occupied = board & _SPACE_BITS, board >> _OCCUPIED & _SPACE_BITS
        self._seats = [board >> _SEATS + seat * _SEAT_SIZE for seat in range(len(table.players))]

    def wizards(self, seat: Seat) -> tuple[int, int, float]:
        """How many are out, how many of those are trapped, and the laps that they have to go in all."""
        fields, out = self._seats[seat], self.table.on_ring(seat)
        way = (fields >> _WAY & _COUNT_BITS) + (out - (fields >> _SEEN & _COUNT_BITS)) * _HALF_WAY
        return out, out - (fields >> _FREE & _COUNT_BITS), way / SPACES

    def spaces(self, seat: Seat) -> int:
        """On how many spaces the seat has a wizard that is free to move."""
        return self._visible(seat).bit_count()

    def is_near_next_perch(self, seat: Seat) -> bool:
        """Whether one card could take a wizard of the seat's to where the castle goes next."""
        board, visible = self.table.board, self._visible(seat)
        twice_round, furthest = visible | visible << SPACES, board.next_perch() - board.castle - _WITHIN_A_CARD
        return bool(twice_round >> furthest % SPACES & (1 << _WITHIN_A_CARD) - 1)

    def means(self, seat: Seat, kept: int = 0) -> Means:
        """Of a seat's next turn, or the rest of this one, if it is to keep so many flasks full."""
        table = self.table
        hand = self.hand if seat == self.viewer else ()
        spells = _affordable(table.variant.spells, table.players[seat].full - kept)
        if seat == table.active:
            return hand, table.actions_left, spells if table.spells_left else ()
        return hand, table.variant.actions_a_turn, spells

    def entering(self, seat: Seat, means: Means) -> float:
        """That the seat brings home a wizard of its own or, with those all home, of its partner's."""
        variant = self.table.variant
        owner = variant.side_of(seat)[1] if variant.teams and not self.table.on_ring(seat) else seat
        return odds.entering(self._seats[owner] & _SPOT_BITS, self._castle_on_tower, means)

    def filling(self, means: Means) -> tuple[float, float]:
        """That a tower can be dropped on anyone, once and twice."""
        return odds.trapping(self._towers, self._occupied, means)

    def exposure(self, seat: Seat, means: Means) -> float:
        """That someone with these means can trap one of the seat's wizards."""
        return odds.trapping(self._towers, self._visible(seat), means)[0]

    def _visible(self, seat: Seat) -> int:
        return self._seats[seat] >> _VISIBLE & _SPACE_BITS


@lru_cache(maxsize=1 << 13)
def _from_above(space: int, stack: Stack) -> int:
    tower, wizards, distance = len(stack) > 1, stack[-1].wizards, -space % SPACES
    fields = tower << space | bool(wizards) << _OCCUPIED + space
    for owner in set(wizards):
        counts = wizards.count(owner) * (distance << _WAY | 1 << _SEEN | 1 << _FREE)
        fields += (1 << distance + tower * ON_TOWER | 1 << _VISIBLE + space | counts) << _SEATS + owner * _SEAT_SIZE
    return fields


@lru_cache(maxsize=1 << 13)
def _in_full(space: int, stack: Stack) -> int:
    fields, distance = _from_above(space, stack), -space % SPACES
    for level, floor in enumerate(stack[:-1]):
        for owner in floor.wizards:
            start = _SEATS + owner * _SEAT_SIZE
            fields |= 1 << start + distance + COVERED + (level > 0) * ON_TOWER
            fields += ((distance or _HALF_WAY) << _WAY | 1 << _SEEN) << start
    return fields


@cache
def _affordable(spells: Spells, flasks: int) -> Spells:
    return tuple(spell for spell in spells if spell.cost <= flasks)
