"""A room as its designer types it. The walls are hung and the corners filled automatically."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ..canvas import chance
from ..objects import Thing
from ..plan import Plan, cells, paved

Cell = tuple[int, int]
Area = tuple[str, int, int, int, int]  # A symbol of the ground; left, top, right and bottom.
Touches = dict[str, list[Cell]]

WIDTHS = {"window": 2, "portrait": 2, "wheel": 2, "pipe": 3}  # In tiles. The rest are one.
HUNG_LOW = ("vent", "tools")
TALL_FACE_ROW = 2  # Where a north wall has room for a face two tiles high, that ends here.
CANDLE_CHANCE = 0.6


@dataclass
class Style:
    """What the rooms of one floor are dressed with."""

    look: str
    hangings: str  # Pictures for the faces of walls, in turn.
    tall_hangings: str = ""  # The same, for a face that is two tiles high.
    has_candles: bool = True


@dataclass
class Room:
    """A layout in Plan's symbols. Unless it `is_whole`, it and the ground are the west half."""

    title: str
    description: str
    layout: str
    ground: list[Area]
    is_whole: bool = False
    facing: str = "face"
    touches: Touches = field(default_factory=dict)
    things: tuple[Thing, ...] = ()
    fall_damage: int = 15

    def plan(self, style: Style) -> Plan:
        """The whole room, dressed."""
        layout = self._unfolded(self.layout)
        touches: Touches = defaultdict(list)
        for name, cell in [*_hangings(layout, style), *_corners(layout, style)]:
            touches[name].append(cell)
        for name, places in self.touches.items():
            touches[name] += places
        return Plan(self.title, self.description, style.look, layout,
                    self._unfolded(paved(self.layout, self.ground)), touches, self.facing,
                    things=self.things + self._safety_net(layout))

    def _unfolded(self, grid: str) -> list[str]:
        """The last column of a half is the middle one of the whole."""
        return [row if self.is_whole else row + row[-2::-1] for row in grid.split()]

    def _safety_net(self, layout: list[str]) -> tuple[Thing, ...]:
        """One slip shouldn't end a whole run."""
        pits = cells(layout, "_:")
        return (Thing("safety-net", min(pits), {"damage": self.fall_damage}),) if pits else ()


def _bare_faces(layout: list[str]) -> Iterator[tuple[int, list[int]]]:
    """The row and the columns of each stretch of wall face, leaving room above the doors."""
    for y, (row, below) in enumerate(zip(layout, layout[1:])):
        bare = [mark == "#" and below[x] not in "#~F" and "^" not in below[max(0, x - 1):x + 2]
                for x, mark in enumerate(row)]
        for is_bare, columns in groupby(range(len(row)), bare.__getitem__):
            if is_bare:
                yield y, list(columns)


def _hangings(layout: list[str], style: Style) -> Iterator[tuple[str, Cell]]:
    """Each stretch is hung from the end that is nearer the middle, so that the halves match."""
    for y, columns in _bare_faces(layout):
        is_tall = y == TALL_FACE_ROW and bool(style.tall_hangings)
        names = (style.tall_hangings if is_tall else style.hangings).split()
        doors = [x for x, _ in cells(layout, "^")]
        if min(doors) < columns[0] < max(doors):  # There a window would pass for an open door.
            names = [name for name in names if name != "window"]
        first = (len(columns) + y) % len(names)
        used = 1 - len(columns) % 2 if len(columns) < 4 else 1
        for name in (names[first:] + names[:first]) * len(columns):
            width = WIDTHS.get(name, 1)
            if used + width > len(columns):
                continue
            is_west = columns[0] + columns[-1] < len(layout[0])
            x = columns[-1] + 1 - used - width if is_west else columns[0] + used
            if name != "-":
                yield name, (x, y - (is_tall and name not in HUNG_LOW))
            if name == "window":
                yield "moonbeam", (x, y + 1)
            used += width + 1


def _corners(layout: list[str], style: Style) -> Iterator[tuple[str, Cell]]:
    """Cobwebs in the crypt's upper corners, and candles in some of the rest."""
    walls = cells(layout, "#")
    for x, y in sorted(cells(layout, ".")):
        side = "west" if (x - 1, y) in walls else "east" if (x + 1, y) in walls else ""
        if side and (x, y - 1) in walls and style.look == "crypt":
            yield f"{side} web", (x, y)
        elif side and (x, y + 1) in walls and style.has_candles:
            if chance(x, y, "candles") < CANDLE_CHANCE:
                yield "candles", (x, y)
