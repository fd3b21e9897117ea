"""Explosions and what they leave in the air and on the floor."""

import math
import random

from PIL import ImageDraw

from palette import rgba

from .canvas import CLEAR, blank, painted, tidied
from .fire import (SMOKE, Billow, draw_cloud, draw_embers, draw_flash, draw_lump, polar,
                   ring_of_billows, star_corners)


def explosion():
    """A flash, then a fireball whose rim cools to smoke while its heart still burns."""
    cloud = (ring_of_billows(11, 19, 8.2, 9, start=0.2, rise=2)
             + ring_of_billows(6, 12, 10.5, 10, start=0.9, rise=7)
             + [Billow(0, -1, 11, 8.2, start=2, rise=11)])
    frames = [draw_flash(blank(64), 32, 32, 22), draw_flash(blank(64), 32, 32, 31, "oOy")]
    for radius, key in ((20, "y"), (17, "8")):
        draw_lump(frames[1], 32, 32, radius, 0, key)
    for time in range(2, 11):
        frame = draw_cloud(blank(64), cloud, 32, 32, time)
        draw_embers(frame, 32, 30, 31, (time - 1) / 8)
        frames.append(frame)
    return frames + [blank(64)]


def smoke():
    """A grey cloud that swells, drifts up and comes apart."""
    cloud = (ring_of_billows(5, 6, 4.8, 8.4, rise=3, colours=SMOKE[1:])
             + [Billow(0, -1, 5.5, 7.6, rise=6, colours=SMOKE[1:])])
    return [draw_cloud(blank(24), cloud, 12, 14, time) for time in range(8)]


def puff():
    """One small ball of dust."""
    cloud = [Billow(0, 0, 3.4, 6.2, rise=1.5, colours=SMOKE)]
    return [draw_cloud(blank(8), cloud, 4, 4.3, time) for time in range(6)]


def shockwave():
    """A ring that thins as it grows and breaks into arcs."""
    def ring(radius, keys, gap):
        def colour_of(x, y):
            angle = math.atan2(y, x)
            solid = 0.5 + 0.35 * math.sin(angle * 9) + 0.15 * math.sin(angle * 4 + 1)
            depth = radius - math.hypot(x, y)
            return rgba(keys[int(depth)]) if 0 <= depth < len(keys) and solid >= gap else CLEAR
        return painted(96, colour_of)

    stages = ((15, "888y", 0), (26, "88y", 0), (34, "8y", 0), (39, "S", 0.25), (42, "6", 0.6))
    return [ring(*stage) for stage in stages] + [blank(96)]


def scorch_mark(seed):
    """A ragged star of soot, darkest in the middle, with flecks thrown beyond it."""
    chance = random.Random(seed)
    frame = blank(48)
    pen = ImageDraw.Draw(frame)
    lengths = [chance.uniform(0.6, 1) for _ in range(13)]
    for reach, waist, alpha in ((23, 12, 80), (17, 9, 135), (10, 6, 190)):
        corners = star_corners(24, 0, [reach * length for length in lengths], waist, seed / 7)
        pen.polygon([(x, 24 + round(y * 0.85)) for x, y in corners], rgba("0", alpha))
    for _ in range(9):
        dx, dy = polar(chance.random(), chance.uniform(15, 21), 0.85)
        x, y = round(24 + dx), round(24 + dy)
        pen.rectangle((x, y, x + 1, y + chance.randrange(2)), rgba("0", 110))
    return tidied(frame)


def scorch():
    """Four different burn marks."""
    return [scorch_mark(seed) for seed in range(4)]


SPRITES = {"explosion": explosion, "smoke": smoke, "puff": puff, "shockwave": shockwave,
           "scorch": scorch}
