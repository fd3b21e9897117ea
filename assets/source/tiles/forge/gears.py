"""The toothed wheel that the forge's floors, walls and machines all use."""

import math

from ..canvas import paint, polar


def gear(size, teeth, ramp, phase=0):
    """A spoked gear, turned by `phase` of one tooth. The ramp is its light, middle and dark."""
    def solid(x, y):
        radius, turn = polar(x, y, size)
        reach, tooth = radius / size * 2, (turn * teeth - phase) % 1
        spoke = abs(tooth - 0.25) * math.tau * radius / teeth < size / 36 + 0.3
        window = 0.36 < reach < 0.6 and not spoke
        return 0.13 < reach < (1 if tooth < 0.5 else 0.8) and not window

    def shade(x, y):
        if not solid(x, y):
            return "."
        return ramp[0] if not solid(x, y - 1) else ramp[2] if not solid(x, y + 1) else ramp[1]

    return paint(shade, size, size)
