"""The forge: iron plate, red brick, turning gears and molten metal."""

from .. import fire, plinths, rings, shadows
from ..look import Look, Paving
from . import fittings, floors, hazards, litter, machines, walls

LOOK = Look(
    name="forge",
    painters=[floors, walls, machines, fittings, hazards, litter, plinths, rings, shadows, fire],
    pavings={
        "plates": Paving(".OBR", 0.09, "nuts nuts oil cog links tongs".split()),
        "firebrick": Paving(",", 0.16, "coal coal cinders cinders hammer horseshoe".split()),
        "grating": Paving("x", 0, []),
    },
    coverings={"frame": "x"},
    emblems={"O": "great cog", "B": "blue cog", "R": "red cog"},
    props={"F": "furnace", "A": "anvil", "G": "engine", "Q": "crucible",  # 3x3, and the rest 2x2
           "I": "boiler", "*": "fire basket"},  # 1x2, 1x1
    flames={"*": "blaze"},
    clutter=("ingots", "valve", "flue"),
    tall_north_wall=True,
)
