"""For an orrery: a pit full of stars, the brass orbits deep in it, and the sun at its hub."""

import math

from .. import blob, kit
from ..canvas import TILE, chance, noise, paint, phases, pick
from ..sketch import Sketch
from ..tileset import Light

SKY_SIZE = 8 * TILE
ORBITS_COLUMNS, ORBITS_ROWS = 39, 23
SQUASH = 0.64  # The orbits are seen at a slant.
# The radius of each orbit, and its planets' angle in turns, size and colours.
PLANETS = [(150, 0.09, 6, "soRrd"), (205, 0.435, 8, "cBbbn"), (250, 0.065, 9, "pVVv1"),
           (270, 0.185, 6, "GgMm")]


def add_tiles(tileset):
    """Add the void with its edges, the orbits and the sun."""
    skies = [paint(lambda x, y: _sky(x, y, frame), SKY_SIZE, SKY_SIZE) for frame in range(3)]
    tileset.add("stars", *skies, milliseconds=420)
    blob.add_set(tileset, "brink", _brink, radius=7)
    blob.add_set(tileset, "brass lip", _lip, radius=0)
    tileset.add("orbits", _orbits())
    kit.add_prop(tileset, "sun", *map(_sun, phases(12)), light=Light("O", 0x24, 88))


def _sky(x, y, frame):
    for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        if chance(x + dx, y + dy, "bright") < 0.0012:
            flaring = chance(x + dx, y + dy, frame) < 0.6
            return "8" if dx == dy else "B" if flaring else "n"
    if chance(x, y, "star") < 0.012:
        return pick("456cp", chance(x, y, frame))
    cloud = 0.7 * noise(x, y, 32, SKY_SIZE, "nebula") + 0.3 * noise(x, y, 8, SKY_SIZE, "wisp")
    return pick("000000011v", cloud + 0.08 * ((x + y) % 2) + 0.05)


def _brink(x, y, edge):
    if edge.depth < 0:
        return "W"
    if edge.depth < 1:
        return "O" if edge.dy < 0 else "t"
    if edge.dy < -0.5 and edge.depth < 10:  # The far side stands on little arches.
        arch = math.hypot(x % 8 - 3.5, max(0, 8 - edge.depth)) < 3
        return "." if arch else pick("kwwk1", edge.depth / 10)
    return "0" if edge.depth < 2 else "."


def _lip(x, y, edge):
    return "O" if 1 < edge.depth < 2 and (x + y) % 8 == 0 else "WWw1."[min(4, int(edge.depth))]


def _orbits():
    orbits = Sketch(ORBITS_COLUMNS, ORBITS_ROWS)
    x, y = orbits.image.width // 2, orbits.image.height // 2
    for radius, *_ in PLANETS:
        rise = round(radius * SQUASH)
        orbits.ring("k", x - radius, y - rise + 1, x + radius, y + rise + 1)
        orbits.ring("W", x - radius, y - rise, x + radius, y + rise)
    for radius, turn, size, ramp in PLANETS:
        planet = Sketch(2, 2)
        planet.ball(ramp, 16, 16, size)
        for angle in (math.tau * turn, math.tau * (turn + 0.5)):
            orbits.stamp(planet.outlined(), x - 16 + round(radius * math.cos(angle)),
                         y - 16 + round(radius * SQUASH * math.sin(angle)))
    return orbits.image


def _sun(phase):
    sun = Sketch(3, 3)
    sun.oval("w", 1, 24, 46, 46)
    sun.oval("t", 1, 20, 46, 42)
    sun.oval("W", 3, 22, 44, 40)
    sun.oval("n", 6, 24, 41, 38)
    sun.column("tOtWw", 20, 24, 27, 33)
    sun.ring("t", 3, 11, 44, 27)
    moons = [(math.tau * (phase + start), ramp) for start, ramp in ((0, "cBbn"), (0.5, "pVv"))]
    for in_front in (False, True):
        if in_front:
            sun.ball("88yyOOo", 24, 14, 11)
        for angle, ramp in moons:
            if (math.sin(angle) > 0) == in_front:
                x, y = 23.5 + 19 * math.cos(angle), 19 + 8 * math.sin(angle)
                sun.ball(ramp, round(x), round(y), 3)
    return sun.outlined()
