"""Animated flames: wall torches, the fire in a brazier, and candles."""

import math

from .canvas import TILE, blank, overlay, paint, pick, sprite
from .tileset import Light

FRAMES = 6
WARM, SORCEROUS = "8yyOOoR", "8ccBBbb"

SCONCE = "0tttWw0 .0Www0. ..0W0.. .06w40. .05430. ..000.."
CANDLES = """
    ......7......... ......S6........ ......S6........ ...7..S6........
    ...S6.S6...7.... ...S6.S6...S6... ..6S66766..S6... ..1666661.6766..
    ...11111...111..
"""
WICKS = [(3, 7), (6, 4), (11, 8)]


def add_tiles(tileset):
    """Add the flames. A brazier's has a separate tip, so that only one of its tiles glows."""
    phases = [frame / FRAMES for frame in range(FRAMES)]
    sconce = overlay(blank(), sprite(SCONCE), 4, 9)
    torches = [overlay(sconce, flame(7, 10, phase, WARM), 4, 0) for phase in phases]
    tileset.add("torch", *torches, light=Light("O", 0xFF, 72))
    for name, ramp, glow in (("blaze", WARM, "O"), ("witchfire", SORCEROUS, "B")):
        frames = [_blaze(phase, ramp) for phase in phases]
        tileset.add((name, "tip"), *(frame.crop((0, 0, TILE, TILE)) for frame in frames))
        tileset.add(name, *(frame.crop((0, TILE, TILE, 2 * TILE)) for frame in frames),
                    light=Light(glow, 0xFF, 72))
    tileset.add("candles", *map(_candles, range(3)), milliseconds=170, light=Light("O", 0x90, 32))


def flame(width, height, phase, ramp):
    """A teardrop that sways more towards its tip, coloured by ramp from the core outwards."""
    def shade(x, y):
        rise = 1 - (y + 0.5) / height
        sway = rise * 0.2 * width * math.sin(math.tau * (phase - rise))
        girth = math.sin(math.pi * (0.06 + 0.94 * rise) ** 0.6) * width / 2
        girth *= 1 + 0.3 * rise * math.sin(math.tau * (2 * phase - 1.5 * rise))
        out = abs(x + 0.5 - width / 2 - sway) / girth
        return pick(ramp, math.hypot(out * 0.9, (rise - 0.2) * 1.1)) if out < 1 else "."
    return paint(shade, width, height)


def _blaze(phase, ramp):
    """A brazier's fire, two tiles high, with sparks rising from it."""
    image = overlay(blank(TILE, 2 * TILE), flame(10, 17, phase, ramp), 3, 8)
    for x, start in ((4, 0), (11, 0.5)):
        age = (phase + start) % 1
        image.alpha_composite(sprite(pick(ramp[2:], age)), (x, round(14 - 12 * age)))
    return image


def _candles(frame):
    image = overlay(blank(), sprite(CANDLES), 0, 6)
    flickers = [".o. .O. .y.", "... .O. .y.", "o.. .O. .y."]
    for index, (x, y) in enumerate(WICKS):
        image.alpha_composite(sprite(flickers[(frame + index) % 3]), (x - 1, y - 1))
    return image
