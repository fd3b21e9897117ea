"""An arena as its designer types it, and the symmetries that save typing all of it."""

from dataclasses import dataclass

OTHER_TEAM = str.maketrans("BR", "RB")


@dataclass
class Plan:
    """Two grids of the same size, one character a tile, and a list of finishing touches.

    layout:  #  wall (at least two tiles from north to south: a top and a face)
             ~  lava           _  pit            .  floor
             B  blue spawn     R  red spawn      S  any spawn      1  first spawn
             +  health         w  weapon         r  rune           d  dummy
             b  barrel         c  crate          X  teleporter, to the one opposite
             J, K  jump pads, to the nearest j or k
             ^  door           $  reward         &  stall
             l  lectern        f  ice flask      o  ore cart       g  gong
             The look has the symbols for props.
    ground:  the look's symbols for pavings, coverings and emblems
    touches: the name of a picture in the tileset, and the top left cell of each copy of it
    """

    title: str
    description: str
    look: str
    layout: list
    ground: list
    touches: dict
    facing: str = "face"  # What the faces of the walls are made of.
    left_out: tuple = ()  # Layers to do without.
    things: tuple = ()  # Objects that have no symbol.

    def __post_init__(self):
        for row in self.layout + self.ground:
            if len(row) != len(self.layout[0]):
                raise ValueError(f"{self.title}: this row is the wrong length: {row}")


def cells(grid, symbols):
    """The (x, y) of every cell of a grid that has one of these symbols."""
    return {(x, y) for y, row in enumerate(grid) for x, mark in enumerate(row) if mark in symbols}


def paved(layout, areas):
    """Ground to go under a layout, from (symbol, left, top, right, bottom), later ones on top."""
    grid = [["."] * len(row) for row in layout.split()]
    for symbol, left, top, right, bottom in areas:
        for row in grid[top:bottom + 1]:
            row[left:right + 1] = symbol * (right + 1 - left)
    return "\n".join(map("".join, grid))


def turned(half):
    """A whole grid with point symmetry, from its rows down to and including the middle one."""
    rows = half.split()
    return rows + [row[::-1].translate(OTHER_TEAM) for row in reversed(rows[:-1])]


def mirrored(quarter):
    """A whole grid from its north-west quarter, which includes the middle row and column."""
    rows = [row + row[-2::-1].translate(OTHER_TEAM) for row in quarter.split()]
    return rows + rows[-2::-1]


def along(y, *columns):
    """Some cells of one row, for a list of touches."""
    return [(x, y) for x in columns]
