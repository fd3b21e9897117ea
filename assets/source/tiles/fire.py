"""Animated flames: wall torches, the fire in a brazier, and candles."""

import math

from .canvas import blank, overlay, paint, pick, sprite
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
    """Add the flames. A brazier's is in two pieces, one above the other, and the lower one glows."""
    phases = [frame / FRAMES for frame in range(FRAMES)]
    sconce = overlay(blank(), sprite(SCONCE), 4, 9)
    torches = [overlay(sconce, _flame(7, 10, phase, WARM), 4, 0) for phase in phases]
    tileset.add("torch", *torches, light=Light("O", 0xFF, 72))
    blazes = [overlay(blank(), _flame(10, 10, phase, WARM), 3, 0) for phase in phases]
    tileset.add("blaze", *blazes, light=Light("O", 0xFF, 72))
    blazes = [overlay(blank(), _flame(10, 10, phase, SORCEROUS), 3, 0) for phase in phases]
    tileset.add("witchfire", *blazes, light=Light("B", 0xFF, 64))
    tileset.add("candles", *map(_candles, range(3)), milliseconds=170, light=Light("O", 0x90, 32))


def _flame(width, height, phase, ramp):
    """A teardrop that sways more towards its tip, coloured by ramp from the core outwards."""
    def shade(x, y):
        rise = 1 - (y + 0.5) / height
        sway = rise * 0.2 * width * math.sin(math.tau * (phase - rise))
        girth = math.sin(math.pi * (0.06 + 0.94 * rise) ** 0.6) * width / 2
        girth *= 1 + 0.3 * rise * math.sin(math.tau * (2 * phase - 1.5 * rise))
        out = abs(x + 0.5 - width / 2 - sway) / girth
        return pick(ramp, math.hypot(out * 0.9, (rise - 0.2) * 1.1)) if out < 1 else "."
    return paint(shade, width, height)


def _candles(frame):
    image = overlay(blank(), sprite(CANDLES), 0, 6)
    flickers = [".o. .O. .y.", "... .O. .y.", "o.. .O. .y."]
    for index, (x, y) in enumerate(WICKS):
        image.alpha_composite(sprite(flickers[(frame + index) % 3]), (x - 1, y - 1))
    return image
