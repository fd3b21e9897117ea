"""Things let into the bookcases or leant on them: windows, a portrait, a clock and a ladder."""

import math

from palette import rgba

from ..canvas import TILE, blank, chance, phases, pick
from ..sketch import Sketch
from ..tileset import Light

SITTER = """
    ......VV...... .....VVv...... .....VVvv..... ....VVVvv..... ....OOttW..... ..VVVVVvvvv...
    ....S0S0s..... ....7SSs6..... ...v77776v.... ..VV77776vv... .VVVV776vvvv.. .VVVVV7vvvvv..
"""


def add_tiles(tileset):
    """Add the ornaments. All but the ladder are for the north wall, which is two tiles high."""
    tileset.add("window", *map(_window, range(3)), milliseconds=500, light=Light("B", 0x48, 56))
    tileset.add("moonbeam", _moonbeam())
    tileset.add("portrait", _portrait())
    tileset.add("clock", *map(_clock, phases(8)), milliseconds=160)
    tileset.add("ladder", _ladder())


def _window(frame):
    def glass(x, y):
        out = math.hypot(abs(x - 15.5) + 4, max(0, 18 - y)) - 4
        if out > 14 or y > 30:
            return "."
        if out > 11.5 or y > 27:
            return "6" if out > 13 or y == 28 else "4"
        if x in (15, 16) or y in (13, 21):
            return "1"
        if math.hypot(x - 10, y - 10) < 4.5 and math.hypot(x - 12, y - 8) > 2.5:
            return "8"
        if chance(x, y, "star") < 0.04 and chance(x, y, frame) < 0.7:
            return "c"
        return pick("nbbB", (y + (x + y) % 2 * 2) / 31)

    window = Sketch(2, 2)
    window.paint(glass)
    return window.outlined()


def _moonbeam():
    """The window's panes, cast on the floor below it."""
    beam = blank(3 * TILE, 3 * TILE)
    for y in range(3, 44):
        for across in range(24):
            pane = across not in (11, 12) and y % 14 > 1
            if pane and math.hypot(across - 11.5, max(0, y - 31)) < 12:
                beam.putpixel((4 + across + y // 3, y), rgba("B", 76 - y // 14 * 16))
    return beam


def _portrait():
    portrait = Sketch(2, 2)
    portrait.box("k", 1, 1, 30, 30)
    portrait.slab("OtW", 4, 3, 27, 27)
    portrait.slab("wmO", 7, 6, 24, 24)
    portrait.oval("M", 9, 8, 22, 22)
    portrait.stamp(SITTER, 9, 12)
    return portrait.outlined()


def _clock(phase):
    clock = Sketch(1, 2)
    clock.slab("tWw", 1, 1, 14, 30)
    clock.oval("7", 3, 3, 12, 12)
    clock.line("0", 7, 4, 7, 8, 10, 8)
    clock.box("1", 3, 15, 12, 27)
    swing = round(7.5 + 2.5 * math.sin(math.tau * phase))
    clock.line("t", 8, 15, swing, 23)
    clock.ball("yOt", swing, 24, 2)
    return clock.outlined()


def _ladder():
    ladder = Sketch(1, 2)
    for y in range(10, 30, 4):
        ladder.box("t", 4, y, 11, y)
    for x in (3, 11):
        ladder.column("St", x, 7, x + 1, 30)
    return ladder.outlined()
