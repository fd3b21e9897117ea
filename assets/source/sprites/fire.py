"""Procedural fire and smoke: round billows, licking flames and pointed flashes."""

import math
import random
from dataclasses import dataclass

from PIL import ImageDraw

from palette import rgba

from .canvas import blank, disc, line, stamp, tidied

# A billow goes through these as it ages. Each entry is its shadow, body and highlight.
FIRE = ("y88", "Oy8", "oOy", "RoO", "RoO", "rRo", "d45", "456", "456", "345")
SMOKE = ("678", "567", "567", "456", "456", "345")


def polar(angle, distance, squash=1):
    """The offset at this angle, in turns, and distance. Squash flattens it onto the floor."""
    return math.cos(angle * math.tau) * distance, math.sin(angle * math.tau) * distance * squash


def draw_lump(frame, x, y, radius, roll, key):
    """Draws a disc or, when there is room, a cluster of lobes turned by `roll`."""
    if radius < 4.5:
        disc(frame, x, y, radius, key)
        return
    disc(frame, x, y, radius * 0.7, key)
    for index, size in enumerate((0.62, 0.45, 0.56, 0.42, 0.52)):
        dx, dy = polar(roll + index / 5, radius * (1.08 - size))
        disc(frame, x + dx, y + dy, radius * size, key)


@dataclass
class Billow:
    """A ball of fire or smoke that bursts outward, rises, cools and is eaten hollow."""

    dx: float
    dy: float
    radius: float
    life: float
    start: float = 0
    rise: float = 0
    colours: tuple = FIRE

    def draw(self, frame, x, y, time):
        """Draws the billow `time` frames after a burst at (x, y)."""
        age = (time - self.start) / self.life
        if not 0 <= age < 1:
            return
        spread = 0.9 + 0.2 * age - 0.4 * (1 - age) ** 5
        x += self.dx * spread
        y += self.dy * spread - self.rise * age ** 1.5
        radius = self.radius * min(1, 0.7 + age * 1.5, 1.55 - age)
        shadow, body, highlight = self.colours[int(age * len(self.colours))]
        layer = blank(*frame.size)
        roll = self.dx * 0.37 + math.copysign(age * 0.2, self.dx)
        draw_lump(layer, x, y, radius, roll, shadow)
        draw_lump(layer, x - radius * 0.1, y - radius * 0.17, radius * 0.82, roll, body)
        draw_lump(layer, x - radius * 0.2, y - radius * 0.34, radius * 0.52, roll, highlight)
        if age > 0.55:
            bite = (age - 0.55) / 0.45
            inward = math.atan2(self.radius * 0.6 - self.dy, -self.dx) / math.tau
            dx, dy = polar(inward, radius * (0.85 - 0.5 * bite))
            disc(layer, x + dx, y + dy, radius * (0.3 + 0.85 * bite), ".")
        stamp(frame, layer, 0, 0)


def ring_of_billows(count, distance, radius, life, squash=0.9, **shared):
    """Billows in a rough circle, back to front. The same numbers give the same circle."""
    chance = random.Random(count * 100 + distance)
    billows = []
    for index in range(count):
        angle = (index + chance.uniform(0.1, 0.6)) / count
        dx, dy = polar(angle, distance * chance.uniform(0.8, 1.1), squash)
        size = chance.uniform(0.75, 1.1)
        billows.append(Billow(dx, dy, radius * size, life * chance.uniform(0.8, 1), **shared))
    return sorted(billows, key=lambda billow: billow.dy)


def draw_cloud(frame, billows, x, y, time):
    """Draws the billows of a burst at (x, y) as one cloud. Returns the frame."""
    layer = blank(*frame.size)
    for billow in billows:
        billow.draw(layer, x, y, time)
    return stamp(frame, tidied(layer), 0, 0)


def draw_flames(frame, tongues, phase):
    """Draws (x, base y, half width, height) tongues as one fire, looping as phase goes 0 to 1."""
    layer = blank(*frame.size)
    for key, size in (("R", 1), ("o", 0.8), ("O", 0.58), ("y", 0.36)):
        for index, (x, y, width, height) in enumerate(tongues):
            beat = (phase + index * 0.38) % 1
            reach = height * (0.7 + 0.3 * beat)
            for step in range(24):
                up = step / 24
                sway = math.sin((up * 0.9 - beat) * math.tau) * up * width * 0.5 * size
                disc(layer, x + sway, y - up * reach * size, width * size * (1 - up) + 0.4, key)
            if key == "o" and beat < 0.5:
                top = y - height * (0.95 + beat * 0.4)
                line(layer, (x, top), (x, top + 2 - beat * 2), key if beat < 0.25 else "R")
    return stamp(frame, tidied(layer), 0, 0)


def star_corners(x, y, lengths, waist, turn=0):
    """The corners of a star with one spike for each length."""
    corners = []
    for index, length in enumerate(lengths):
        for half, distance in ((0, length), (0.5, waist)):
            dx, dy = polar(turn + (index + half) / len(lengths), distance)
            corners.append((round(x + dx), round(y + dy)))
    return corners


def draw_flash(frame, x, y, radius, keys="Oy8"):
    """Draws a spiky flash in bands from the outside in. Returns the frame."""
    for band, key in enumerate(keys):
        size = radius * (1 - band * 0.16)
        lengths = [size * spike for spike in (1, 0.68, 0.9, 0.72, 1, 0.64, 0.92, 0.75, 0.95, 0.66)]
        ImageDraw.Draw(frame).polygon(star_corners(x, y, lengths, size * 0.48, 0.03), rgba(key))
    return frame


def draw_embers(frame, x, y, reach, age, count=9):
    """Draws streaks that shoot out from (x, y), shortening and cooling as age goes 0 to 1."""
    if not 0 < age < 1:
        return
    chance = random.Random(count)
    for index in range(count):
        angle = (index + chance.random() * 0.7) / count
        distance = reach * chance.uniform(0.75, 1) * (1 - 0.6 * (1 - age) ** 2)
        ends = [polar(angle, distance - length) for length in (0, 7 * (1 - age) ** 2)]
        line(frame, *[(x + dx, y + dy + 4 * age ** 2) for dx, dy in ends], "yyOoR"[int(age * 5)])
