"""The Grand Orrery: a gallery round a well of stars, with islands that orbit a brass sun."""

from ..objects import for_capture
from ..plan import Plan, along, mirrored, paved

LAYOUT = """
    ##########################
    ##########################
    ##########################
    #####*.........##.....*...
    ###.........B..##........+
    ##........................
    #...B...............cc....
    #......GG......:::::::::..
    #......GG...::::::::::::..
    #..........::::...........
    #*........::::..w.........
    ###..b.............:::::..
    ###..............J.:::::..
    #.......:::::::...:::::...
    #..B...:::::::::::::::...r
    #......::::::::::::::..j..
    #.....::::...:::::::*.....
    ###............:::::....AA
    ###.......+..K.:::::..k.AA
"""

GROUND = [("x", 9, 9, 25, 18), (",", 9, 9, 13, 13), (",", 24, 7, 25, 12),
          (",", 19, 9, 23, 10), ("B", 9, 4, 14, 6), ("=", 18, 3, 25, 5), ("B", 2, 13, 5, 15),
          ("O", 25, 18, 25, 18)]

PLAN = Plan(
    title="The Grand Orrery",
    description="Islands circle a brass sun in a well of stars. Leap for the runes; do not fall.",
    look="library",
    layout=mirrored(LAYOUT),
    ground=mirrored(paved(LAYOUT, GROUND)),
    things=for_capture((4, 18), (46, 18), (25, 14), (25, 22)),
    touches={
        "orbits": [(6, 7)],
        "window": along(1, 7, 11, 19, 30, 38, 42),
        "moonbeam": along(3, 7, 11, 19, 30, 38, 42),
        "clock": [(25, 1)],
        "portrait": along(1, 22, 27),
        "ladder": [(15, 3), (48, 19)],
        "candles": [(1, 15), (49, 21), (8, 33), (42, 33), (18, 33), (32, 33)],
    },
)
