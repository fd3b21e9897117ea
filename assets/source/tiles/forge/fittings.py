"""Things fixed to walls: pipes, vents, tools, chains, wheels and the sluices that feed channels."""

from ..canvas import phases, pick
from ..sketch import Sketch
from ..tileset import Light
from .gears import gear

TOOLS = """
    WWWWWWWWWWWWWW ..t....6...6.. ..t....6...6.. ..t...6.6..6.. ..t...6.6..6.. 77766..6...6..
    66655.6.6.766. ......6.6.655.
"""
LINK = ".6. 6.5 6.5 .5. .7."


def add_tiles(tileset):
    """Add the fittings. Chains, wheels and sluices need a face that is two tiles high."""
    tileset.add("pipe", _pipe())
    tileset.add("vent", *map(_vent, range(3)), milliseconds=180, light=Light("o", 0xD0, 60))
    tools, chains = Sketch(), Sketch(1, 2)
    tools.stamp(TOOLS, 1, 3)
    tileset.add("tools", tools.outlined())
    for x, links in ((3, 5), (10, 3)):
        for link in range(links):
            chains.stamp(LINK, x, 5 * link)
        chains.stamp("..6. ..6. 7..6 .76.", x - 1, 5 * links)
    tileset.add("chains", chains.outlined())
    tileset.add("wheel", *map(_wheel, phases(6)))
    tileset.add("sluice", *map(_sluice, phases(4)), light=Light("o", 0x30, 48))


def _pipe():
    pipe = Sketch(3, 1)
    pipe.paint(lambda x, y: "tSsWw"[y - 5] if 1 < x < 46 and 4 < y < 10 else ".")
    for x in (1, 15, 30, 44):
        pipe.slab("754", x, 3, x + 2, 11)
    pipe.ring("R", 20, 3, 27, 10)
    return pipe.outlined()


def _vent(frame):
    vent = Sketch()
    vent.slab("643", 1, 2, 14, 13)
    for x in (3, 6, 9, 12):
        for y in range(4, 12):
            vent.box(pick("rRoOyy", (y - 4 + (x // 3 + frame) % 3) / 10), x, y, min(x + 1, 12), y)
    return vent.outlined()


def _wheel(phase):
    wheel = Sketch(2, 2)
    wheel.oval("1", 4, 4, 27, 27)
    wheel.stamp(gear(30, 10, "OtW", phase), 1, 1)
    return wheel.outlined()


def _sluice(phase):
    def stream(x, y):
        if not 12 < x < 35 or y < 13:
            return "."
        return "r" if x in (13, 34) else pick("ddrrRoRr", (y / 16 - phase + x * x * 0.37) % 1)

    sluice = Sketch(3, 2)
    sluice.slab("643", 6, 2, 41, 31)
    sluice.box("d", 11, 9, 36, 31)
    sluice.paint(stream)
    sluice.paint(lambda x, y: "O1"[(x + y) // 3 % 2] if 8 < x < 39 and 3 < y < 8 else ".")
    return sluice.outlined()
