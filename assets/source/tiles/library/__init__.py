"""The library: parquet, bookshelves, lamplight and moonlight."""

from .. import fire, plinths, rings, shadows
from ..look import LAVA, PIT, Hazard, Look, Paving
from . import floors, furniture, hazards, heavens, litter, ornaments, roof, shelves

LOOK = Look(
    name="library",
    painters=[floors, shelves, furniture, ornaments, hazards, heavens, litter, plinths, rings,
              shadows, fire, roof],
    pavings={
        "parquet": Paving(".=BR", 0.07, "page page pages book tome scroll ink".split()),
        "boards": Paving(",", 0.14, "page pages pages book tome splinters".split()),
        "night tiles": Paving("xOZ", 0.03, ["page", "scroll"]),
    },
    coverings={"brass strip": "xOZ", "carpet": "=", "blue rug": "B", "red rug": "R"},
    emblems={"O": "compass", "Z": "dial"},
    props={"D": "desk", "G": "globe", "I": "book pile",  # 3x2, 2x2, 1x2
           "A": "sun", "C": "cauldron", "*": "lamp"},  # 3x3, 2x2, 1x1
    hazards={"~": LAVA, "_": PIT, ":": Hazard("pits", "stars", "brink", "brass lip"),
             "/": Hazard("sky-walls", "stars", "railing", "brass lip")},
    clutter=("stacked books", "stacked books", "scrolls", "flasks", "open book", "candles"),
    sunken=("orbits",),
    tall_north_wall=True,
)
