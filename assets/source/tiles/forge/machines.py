"""Solid things: furnaces, anvils, engines, crucibles, boilers and fire baskets."""

import math

from .. import fire, kit
from ..canvas import brick_at, phases
from ..sketch import Sketch
from ..tileset import Light
from .gears import gear

BASKET = """
    06011111111060 06666666666550 04r4o4o4o4r430 04d4r4r4r4d430 .055555544430. .040.0430.030.
    0540.0430.0330 0000.0000.0000
"""


def add_tiles(tileset):
    """Add each machine and its shadow."""
    kit.add_prop(tileset, "furnace", *map(_furnace, phases(6)), light=Light("o", 0x40, 64))
    kit.add_prop(tileset, "anvil", _anvil(), light=Light("O", 0x28, 32))
    kit.add_prop(tileset, "engine", *map(_engine, phases(6)))
    kit.add_prop(tileset, "crucible", *map(_crucible, phases(6)), light=Light("O", 0x58, 52))
    kit.add_prop(tileset, "boiler", *map(_boiler, (-1, 0, 1, 0)), milliseconds=200)
    basket = Sketch()
    basket.stamp(BASKET, 1, 8)
    kit.add_prop(tileset, "fire basket", basket.image)


def _furnace(phase):
    def dome(x, y):
        if math.hypot(x - 23.5, max(0, 27 - y)) > 22.5 or y > 46:
            return "."
        mouth = math.hypot(x - 23.5, max(0, 35 - y))
        if mouth < 15:
            return "d" if mouth < 11 else ("6" if x < 24 else "5") if 12 < mouth < 14 else "0"
        u, v, tone = brick_at(x, y, 6, 4, 48)
        if u == 0 or v == 3:
            return "k"
        if x + 8 * tone > 42:
            return "d"
        return "s" if v == 0 and x < 22 else "W" if tone > 0.6 else "r"

    furnace = Sketch(3, 3)
    furnace.paint(dome)
    furnace.column("4655443", 16, 4, 31, 13)
    furnace.oval("6", 15, 1, 32, 7)
    furnace.oval("d", 18, 2, 29, 5)
    furnace.column("4566554433", 5, 15, 42, 17)
    for x, height, start in ((14, 13, 0.3), (25, 14, 0.6), (19, 19, 0)):
        furnace.stamp(fire.flame(9, height, phase + start, fire.WARM), x, 44 - height)
    for x in range(16, 33, 5):
        furnace.box("1", x, 37, x, 43)
    furnace.slab("643", 1, 43, 46, 46)
    return furnace.outlined()


def _anvil():
    anvil = Sketch(2, 2)
    anvil.oval("w", 3, 22, 28, 30)
    anvil.column("wWWwwk", 3, 21, 28, 26)
    anvil.oval("t", 3, 16, 28, 25)
    anvil.shape("4", 12, 11, 22, 11, 20, 16, 25, 21, 8, 21, 13, 16)
    anvil.line("5", 13, 16, 9, 20, 23, 20)
    anvil.shape("5", 1, 6, 30, 6, 30, 10, 24, 13, 10, 13)
    anvil.shape("6", 1, 5, 10, 2, 30, 2, 30, 8, 10, 8)
    anvil.line("7", 1, 5, 10, 8, 30, 8)
    anvil.stamp("......R...... .oOyy8OtWww.. RoOOOyOtWww.. ......R......", 12, 3)
    return anvil.outlined()


def _engine(phase):
    engine, wheels = Sketch(2, 2), Sketch(2, 2)
    engine.slab("543", 1, 8, 30, 24)
    engine.box("1", 3, 10, 28, 22)
    wheels.stamp(gear(13, 6, "765", -phase), 18, 11)
    wheels.stamp(gear(22, 8, "OtW", phase), 1, 1)
    engine.stamp(wheels.outlined())
    engine.slab("643", 1, 23, 30, 30)
    engine.paint(lambda x, y: "O1"[(x + y) // 3 % 2] if 2 < x < 29 and 24 < y < 29 else ".")
    return engine.outlined()


def _crucible(phase):
    pot = Sketch(2, 2)
    pot.slab("543", 1, 26, 30, 30)
    for left in (1, 27):
        pot.column("6543", left, 10, left + 3, 27)
    pot.ball("55443d", 16, 15, 11)
    for inset, key in ((0, "6"), (2, "R"), (3, "O"), (5, "y")):
        pot.oval(key, 3 + inset, 1 + inset, 28 - inset, 16 - inset)
    size = int(phase * 5)
    pot.ring("8", 15 - size, 8 - size // 2, 16 + size, 9 + size // 2)
    pot.stamp("OyO oO. .O. .o. .R.", 10, 15)
    return pot.outlined()


def _boiler(needle):
    boiler = Sketch(1, 2)
    boiler.ball("SstWw", 8, 8, 6)
    boiler.column("WsStWWwk", 2, 8, 14, 28)
    for y in (9, 22):
        boiler.column("5765443", 1, y, 14, y + 1)
    boiler.slab("543", 1, 27, 14, 30)
    boiler.oval("1", 4, 12, 12, 20)
    boiler.oval("7", 5, 13, 11, 19)
    boiler.line("R", 8, 17, 8 + 2 * needle, 14)
    return boiler.outlined()
