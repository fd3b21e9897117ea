"""A look: the painters of one tileset, and what the symbols of a plan mean in it."""

from collections import namedtuple
from dataclasses import dataclass, field

from .tileset import Tileset

# A floor: its symbols in a plan's ground, the share of its tiles that have litter, and the names
# of that litter. A name given twice is twice as common.
Paving = namedtuple("Paving", "symbols untidiness litter")

# Something that hurts: the layer that tells the game so, a picture repeated over it (or None),
# the auto-tiles inside its border, and those on the floor round it.
Hazard = namedtuple("Hazard", "layer filling edge rim")
LAVA = Hazard("lava", "lava", "bank", "shore")
PIT = Hazard("pits", None, "pit", "lip")


@dataclass
class Look:
    """Every name in it is that of a picture, or a set of auto-tiles, that a painter adds."""

    name: str
    painters: list  # Modules with an add_tiles(tileset). Their order fixes the ids of the tiles.
    pavings: dict  # Name: Paving.
    coverings: dict  # Name of auto-tiles that lie on the paving: their symbols in the ground.
    emblems: dict  # Symbol in the ground: the picture centred there.
    props: dict  # Symbol in the layout: a solid picture.
    flames: dict = field(default_factory=dict)  # Symbol of a prop: the fire on top of it.
    hazards: dict = field(default_factory=lambda: {"~": LAVA, "_": PIT})
    littered_coverings: str = ""  # Symbols of the coverings that litter may lie on.
    clutter: tuple = ()  # What stands here and there on top of walls.
    sunken: tuple = ()  # Touches that are seen only down a pit.
    tall_north_wall: bool = False  # Whether its face is two tiles high, where there is room.

    def paint(self):
        """The look's Tileset."""
        tileset = Tileset(self.name)
        for painter in self.painters:
            painter.add_tiles(tileset)
        return tileset
