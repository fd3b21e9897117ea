"""The crypt: cold stone, tombs, moss and lava."""

from .. import fire, plinths, rings, shadows
from ..look import Look, Paving
from . import bones, floors, hazards, inlays, litter, ornaments, props, walls

LOOK = Look(
    name="crypt",
    painters=[floors, inlays, plinths, props, ornaments, walls, hazards, shadows, litter, fire,
              rings, bones],
    pavings={
        "flags": Paving(".=@", 0.13, "crack crack crack pebbles pebbles rubble bones skull "
                                     "drain".split()),
        "cobbles": Paving(',"', 0.22, "weeds weeds weeds bones skull ribs toadstools "
                                      "rubble".split()),
        "diamonds": Paving("xO", 0.05, ["crack", "pebbles"]),
        "grave dirt": Paving(";", 0.3, ["bones", "skull", "ribs"]),
    },
    coverings={"kerb": "xO", "carpet": "=", "moss": '"'},
    littered_coverings='"',
    emblems={"O": "circle", "@": "bullseye"},
    props={"I": "pillar", "T": "tomb", "U": "broken tomb", "H": "bone heap",  # 1x2, 2x3, 2x3, 2x2
           "*": "brazier", "%": "brazier"},
    flames={"*": "blaze", "%": "witchfire"},
)
