"""Procedural light: rings, twinkles, glowing balls and lightning."""

import math
import random

from palette import rgba

from .canvas import CLEAR, blank, disc, draw_paths, line, outlined, painted, stamp
from .fire import polar


def band(keys, depth):
    """The colour at this depth into bands one unit thick. Outside them it is transparent."""
    return rgba(keys[int(depth)]) if 0 <= depth < len(keys) else CLEAR


def draw_ring(frame, radius, keys, arcs=1, solid=1, turn=0):
    """Draws a centred ring in bands from the outside in, as arcs if `solid` is less than 1."""
    def colour_of(x, y):
        along = (math.atan2(y, x) / math.tau - turn) * arcs % 1
        return band(keys, radius - math.hypot(x, y)) if along <= solid else CLEAR

    return stamp(frame, painted(frame.width, colour_of), 0, 0)


def draw_twinkle(frame, x, y, size, keys):
    """Draws a cross with arms `size` long. The keys are its arms and its heart."""
    x, y = math.floor(x), math.floor(y)
    for reach, key in ((size, keys[0]), (size // 2, keys[1])):
        line(frame, (x - reach, y), (x + reach, y), key)
        line(frame, (x, y - reach), (x, y + reach), key)


def draw_glow(frame, x, y, radius, keys):
    """Draws a ball of light in even bands from the outside in. Returns the frame."""
    for index, key in enumerate(keys):
        disc(frame, x, y, radius * (1 - index / len(keys)), key)
    return frame


def draw_twinkles(frame, count, reach, age, keys):
    """Draws twinkles that fly out from the centre, shrinking as age goes 0 to 1."""
    chance = random.Random(count)
    for index in range(count):
        angle = (index + chance.random() * 0.6) / count
        life = age / chance.uniform(0.75, 1)
        dx, dy = polar(angle, reach * chance.uniform(0.7, 1) * (1 - 0.6 * (1 - age) ** 2))
        if 0 < life < 1:
            size = int((1 - life) * (2.2 + index % 2))
            draw_twinkle(frame, frame.width / 2 + dx, frame.height / 2 + dy, size, keys)
    return frame


def draw_bolt(frame, path, keys="B8"):
    """Draws lightning through a path of corners. The keys are its edge and its core."""
    core = draw_paths(blank(*frame.size), [path], keys[1])
    return stamp(frame, outlined(core, keys[0]), -1, -1)


def draw_forks(frame, count, inner, outer, seed, keys="B8"):
    """Draws zigzags between two distances from the centre, thinning to a branched tip."""
    chance = random.Random(seed)
    for index in range(count):
        angle = (index + chance.random() * 0.6) / count + seed * 0.13
        reach = outer * chance.uniform(0.8, 1)
        side = chance.choice((-1, 1))
        path = []
        for corner in range(6):
            dx, dy = polar(angle, inner + (reach - inner) * corner / 5)
            sx, sy = polar(angle + 0.25, side * (-1) ** corner * min(corner, outer / 11))
            path.append((frame.width / 2 + dx + sx, frame.height / 2 + dy + sy))
        dx, dy = polar(angle - side * 0.2, outer / 4)
        draw_paths(frame, [path[3:], [path[3], (path[3][0] + dx, path[3][1] + dy)]], "c")
        draw_bolt(frame, path[:4], keys)
    return frame
