"""The Ossuary: a duel on one screen, round a charnel pit with a rune on the bridge across it."""

from ..objects import for_capture
from ..plan import Plan, along, paved, turned

LAYOUT = """
    #######################################
    #######################################
    ##%.........###~~~~~~~~~###........HH##
    #...B.......###~~~~~~~~~###.....+..HH##
    #.....................................#
    #.....####.......b.w........HH........#
    #.....####c.............b...HH.....R..#
    #.....................................#
    #............%____...____%............#
    #.....##.....____.....____.....##.....#
    #..B..##...J.____.jrj.____.J...##..R..#
"""

GROUND = [(";", 0, 0, 11, 6), (";", 27, 0, 38, 7), (",", 0, 7, 5, 10), (",", 33, 7, 38, 10),
          ('"', 1, 5, 3, 8), ("x", 17, 7, 21, 10)]

PLAN = Plan(
    title="The Ossuary",
    description="A duel among the skulls. The only rune is on the bridge over the charnel pit.",
    look="crypt",
    layout=turned(LAYOUT),
    ground=turned(paved(LAYOUT, GROUND)),
    facing="skulls",
    things=for_capture((3, 10), (35, 10), (19, 10)),
    touches={
        "gate": [(18, 0)],
        "torch": along(1, 7, 30) + along(3, 13, 25) + [(8, 6), (30, 15)],
        "candles": [(1, 12), (37, 8), (11, 2), (27, 18), (8, 11), (30, 9), (27, 2), (11, 18)],
        "west web": [(27, 2), (1, 3)],
    },
)
