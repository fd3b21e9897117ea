"""Solid things: reading desks, globes, piles of books, lamps and a cauldron."""

import math

from .. import kit
from ..canvas import chance, noise, phases, pick
from ..sketch import Sketch
from ..tileset import Light
from .shelves import BINDINGS

SPREAD = """
    .7777S.S7777. 7777777777777 7555776755577 7777776777777 7555576755557 7777776777777
    7557776755577 SSSSSS5SSSSSS rrrrrrRrrrrrr ......R......
"""
SHADE = """
    ...gGGGg... .gGGgggggM. gGggggggMMm 00000000000 .yy88888yy. .....t..... .....t.....
    ...OtttW...
"""
QUILL = "....88 ...887 ..877. ..7... .6.... 0n0... nbn... 0n0..."


def add_tiles(tileset):
    """Add each piece and its shadow."""
    kit.add_prop(tileset, "desk", _desk(), light=Light("y", 0x38, 48))
    kit.add_prop(tileset, "globe", *map(_globe, phases(12)), milliseconds=220)
    kit.add_prop(tileset, "book pile", _book_pile())
    kit.add_prop(tileset, "lamp", *map(_lamp, (4, 5)), milliseconds=400, light=Light("O", 0xFF, 80))
    kit.add_prop(tileset, "cauldron", *map(_cauldron, phases(6)), light=Light("G", 0x40, 40))


def _desk():
    desk = Sketch(3, 2)
    for left in (2, 33):
        desk.slab("wwk", left, 21, left + 12, 30)
        desk.box("k", left, 26, left + 12, 26)
        for y in (24, 28):
            desk.box("O", left + 5, y, left + 7, y)
    desk.box("1", 15, 21, 32, 26)
    desk.slab("tWw", 1, 3, 46, 22)
    desk.slab("mMM", 4, 6, 43, 19)
    desk.stamp(SPREAD, 18, 8)
    desk.stamp(SHADE, 5, 6)
    desk.stamp(QUILL, 36, 6)
    desk.slab("7S6", 33, 14, 40, 18)
    return desk.outlined()


def _globe(phase):
    def surface(x, y):
        dx, dy = x - 15.5, y - 12.5
        if math.hypot(dx, dy) > 10:
            return "."
        longitude = math.asin(dx / math.sqrt(101 - dy * dy)) / math.tau + phase
        land = noise(longitude * 48, y, 4, 48, "continents") > 0.55
        return pick("SSttWw" if land else "BBbbnn", math.hypot(dx + 4, dy + 4) / 15)

    globe = Sketch(2, 2)
    globe.oval("w", 5, 24, 26, 30)
    globe.oval("W", 5, 23, 26, 28)
    globe.column("tOWw", 13, 22, 18, 26)
    globe.ring("W", 2, 1, 29, 24)
    globe.ring("O", 3, 1, 28, 24)
    globe.paint(surface)
    return globe.outlined()


def _book_pile():
    pile = Sketch(1, 2)
    for level in range(6):
        light, dark = BINDINGS[(level * 5 + 1) % 11]
        left, top = 1 + int(3 * chance(level, "lean")), 27 - 4 * level
        pile.box(light, left, top - 5, left + 11, top)
        pile.box(dark, left, top + 1, left + 11, top + 3)
        pile.box("S" if level % 2 else "O", left + 2, top + 1, left + (11 if level % 2 else 3),
                 top + 2)
    pile.stamp("..O.. .O.O. ..O..", left + 3, top - 4)
    return pile.outlined()


def _lamp(core):
    lamp = Sketch()
    lamp.slab("tWw", 3, 12, 12, 14)
    lamp.column("OtW", 7, 9, 9, 12)
    lamp.ball("8" * core + "yyyOO", 8, 5, 4)
    return lamp.outlined()


def _cauldron(phase):
    pot = Sketch(2, 2)
    for left in (5, 23):
        pot.column("432", left, 24, left + 3, 30)
    pot.ball("554332", 16, 16, 13)
    pot.oval("6", 3, 2, 28, 16)
    pot.oval("M", 5, 4, 26, 14)
    pot.oval("g", 6, 6, 25, 14)
    pot.stamp("gGGgg .gGg. .gGg. .gG.. ..G.. ..g.. ..G.. ..g..", 18, 14)
    for x, y, start in ((11, 10, 0), (20, 9, 0.35), (16, 11, 0.7)):
        size = int((phase + start) % 1 * 4)
        pot.ring("G", x - size, y - size, x + size, y + size // 2)
    return pot.outlined()
