"""The violet fog that closes in on an arena."""

import math

from palette import rgba

from .canvas import painted, picture
from .hud import icon

SIDE = 32
FRAMES = 4

# From the thinnest fog to the thickest.
SHADES = (rgba("v", 115), rgba("v", 130), rgba("V", 95), rgba("V", 115), rgba("V", 140))

CLOUD = picture("""
    ...ppp....
    .ppp8pVpp.
    pp8ppVpppV
    ppppVVVVVV
    VVVVy8VVvv
    .vvy8yvvv.
    ...8888y..
    .....8y...
    ....8y....
    ....y.....
""")


def fog(time):
    """One tile. Every wave fits it and the loop a whole number of times, so no seam shows."""
    phase = time / FRAMES * math.tau

    def colour_of(x, y):
        u, v = x / SIDE * math.tau, y / SIDE * math.tau
        depth = (0.8 * math.sin(2 * v + 1.3 * math.sin(u + 0.3 * math.sin(phase)))
                 + 0.6 * math.sin(v - u + math.cos(u + v))
                 + 0.4 * math.sin(3 * v + 2 * u - phase))
        dither = 0.15 if (x + y) % 2 else -0.15
        return SHADES[max(0, min(4, int(2.4 + depth * 1.15 + dither)))]

    return painted(SIDE, colour_of)


SPRITES = {"storm": lambda: [fog(time) for time in range(FRAMES)], "icon-storm": icon(CLOUD)}
