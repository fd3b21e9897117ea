"""The picture on each rune's card. Each function draws over a ground 32 pixels square."""

import math
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from PIL import Image

from palette import rgba

from .canvas import blank, points, stamp
from .carving import (ball, both_sides, bow, box, carve, cut, drop, fill, joined, kite, polygon,
                      star, stroke, toward, within)
from .rune_icons import NAMES, TINTS, rim_of

Card: TypeAlias = Image.Image

# Shadow, body and highlight.
STEEL, BONE, STONE, WOOD = "678", "788", "456", "wWt"
GOLD, FIRE, BLOOD, LEAF = "Oy8", "RoO", "rRo", "MgG"
ICE, WATER, VIOLET = "Bc8", "bBc", "Vp8"

# What glows in the middle of a ground of each tint.
GLOWS = {"k": "w", "m": "M", "v": "V", "d": "r", "n": "b", "3": "4"}


def flame(card: Card, *tongues: tuple[float, float, float, float, float]) -> None:
    """A fire of these tongues, each given as for a drop."""
    carve(card, "RRo", *(drop(*tongue) for tongue in tongues))
    for key, size in (("o", 0.8), ("O", 0.6), ("y", 0.38)):
        fill(card, key, *(drop(x, y + radius * (1 - size) * 0.5, radius * size, height * size,
                               lean * size) for x, y, radius, height, lean in tongues))


def skull(card: Card, x: float, y: float, size: float, eyes: str = "0") -> None:
    """A skull whose crown has that radius."""
    carve(card, BONE, ball(x, y, size, 0.9), box(x - size * 0.6, y, x + size * 0.6, y + size * 1.3))
    fill(card, eyes, both_sides(ball(x - size * 0.43, y + size * 0.12, size * 0.29), x))
    fill(card, "5", both_sides(box(x - 2, y + size * 0.9, x - 1, y + size * 1.3), x))


def twinkle(card: Card, key: str, *spots: tuple[int, int]) -> None:
    """Small crosses of light."""
    for x, y in spots:
        fill(card, key, box(x - 1, y, x + 2, y + 1), box(x, y - 1, x + 1, y + 2))


def comet(card: Card, keys: str, x: float, y: float, angle: float, length: float,
          radius: float) -> None:
    """A shot at (x, y) that is flying at that angle."""
    carve(card, keys, ball(x, y, radius), kite(x, y, angle + 0.5, -radius, length, radius * 2, 0.2))
    fill(card, "8", ball(x, y, radius * 0.55))


def pierce(card: Card) -> None:
    carve(card, WOOD, ball(16, 16, 6, 2))
    fill(card, "8", ball(16, 16, 4.2, 2.1))
    fill(card, "R", ball(16, 16, 2.6, 2.2))
    carve(card, GOLD, box(4, 15, 16, 17), polygon(2, 11, 6, 11, 9, 16, 6, 21, 2, 21, 5, 16))
    carve(card, GOLD, box(22, 15, 25, 17), polygon(23, 10.5, 31, 16, 23, 21.5, 24.5, 16))


def bounce(card: Card) -> None:
    carve(card, STONE, box(3, 25, 29, 29))
    fill(card, "3", box(10, 25, 11, 29), box(20, 25, 21, 29))
    carve(card, LEAF, kite(14, 24, 0.665, -1, 22, 4, 0.15), stroke(3, 14, 23, 22, 11))
    carve(card, GOLD, within(star(14, 24, 7, 7, 3), box(0, 0, 32, 25)))
    carve(card, "gG8", ball(23, 9, 5))
    fill(card, "8", ball(22, 8, 2))


def split(card: Card) -> None:
    carve(card, WATER, stroke(4, 16, 28, 16, 20), stroke(2.2, 16, 20, 16, 9),
          both_sides(stroke(2.4, 16, 21, 8, 13)))
    carve(card, ICE, polygon(16, 2, 20.5, 10, 11.5, 10), both_sides(polygon(3, 8, 12, 11, 6, 17)))


def seek(card: Card) -> None:
    lids = within(ball(16, 24, 16.5), ball(16, 8, 16.5))
    carve(card, BONE, lids)
    fill(card, "v", ball(16, 16, 6.6))
    fill(card, "V", ball(16, 16, 5.6))
    fill(card, "p", bow(16, 16, 4, 2, 0, 0.5))
    fill(card, "0", ball(16, 16, 3))
    fill(card, "8", box(13, 13, 15, 15))
    carve(card, VIOLET, polygon(13, 2, 19, 2, 16, 7), polygon(13, 30, 19, 30, 16, 25))


def leech(card: Card) -> None:
    carve(card, "rRo", both_sides(ball(10.5, 13, 6.5)), polygon(4.6, 16, 27.4, 16, 16, 29))
    fill(card, "S", bow(10.5, 13, 3.8, 1.4, 0.45, 0.22))
    carve(card, BONE, both_sides(polygon(9, 3, 15, 3, 12.5, 17)), box(7, 3, 25, 6))
    fill(card, "d", both_sides(box(12, 18, 13, 21)))


def ignite(card: Card) -> None:
    flame(card, (16, 21, 8, 19, 2), (9, 21, 4, 12, -2), (23, 22, 4, 11, 2))
    fill(card, "8", drop(16, 25, 1.8, 4))
    twinkle(card, "O", (7, 6))


def echo(card: Card) -> None:
    for radius, keys in ((19, "bbB"), (14, WATER), (9, ICE)):
        carve(card, keys, bow(8, 16, radius, 2.8, -0.115, 0.23))
    carve(card, "c88", ball(8, 16, 4.1))


def volatile(card: Card) -> None:
    carve(card, FIRE, star(16, 16, 9, 15, 9))
    fill(card, "y", star(16, 16, 9, 11.5, 7.5, 0.03))
    skull(card, 16, 14.5, 6.2)


def rime(card: Card) -> None:
    arms = []
    for arm in range(6):
        angle = arm / 6 + 0.25
        fork = toward(16, 16, angle, 7.5)
        left, right = (toward(*fork, angle + turn, 4) for turn in (-0.15, 0.15))
        arms += [stroke(2.1, 16, 16, *toward(16, 16, angle, 12.5)),
                 stroke(1.7, *left, *fork, *right)]
    carve(card, ICE, *arms)
    fill(card, "8", ball(16, 16, 2.4))


def arc(card: Card) -> None:
    fill(card, "c", stroke(1.3, 17, 15, 23, 19, 22, 22, 27, 25), stroke(1.3, 12, 12, 8, 9, 6, 6))
    carve(card, ICE, ball(26, 25, 2.8), ball(6, 6, 2.8))
    carve(card, GOLD, polygon(17, 2, 25, 2, 19, 12, 25, 12, 8, 30, 13, 18, 8, 18))


def barrage(card: Card) -> None:
    for angle in (0.655, 0.845, 0.75):
        fill(card, "o", kite(16, 31, angle, 2, 15, 4, 0.8))
        fill(card, "y", kite(16, 31, angle, 7, 15, 2, 0.8))
        reach = 28 if angle == 0.75 else 24
        neck = toward(16, 31, angle, reach - 7)
        carve(card, STEEL, stroke(4.4, *toward(16, 31, angle, reach - 12), *neck))
        carve(card, BLOOD, kite(16, 31, angle, reach - 7, reach + 1, 6, 0.15))


def cinders(card: Card) -> None:
    flame(card, (6, 26, 2.6, 6, -1), (13, 25, 3.4, 9, -1), (22, 25, 4.2, 11, -2))
    comet(card, GOLD, 24, 8, -0.04, 20, 3.8)


def sentry(card: Card) -> None:
    carve(card, STONE, polygon(6, 29, 9, 24, 19, 24, 22, 29))
    carve(card, LEAF, polygon(14, 2, 20, 9, 18, 21, 14, 25, 10, 21, 8, 9))
    fill(card, "G", polygon(14, 3, 14, 24, 11, 20, 9.5, 9))
    fill(card, "8", stroke(1.2, 13, 6, 11.5, 10, 12, 14))
    comet(card, "gG8", 27, 14, 0, 5, 2.2)
    twinkle(card, "G", (25, 6))


def shrapnel(card: Card) -> None:
    for index in range(7):
        carve(card, STEEL, kite(16, 16, index / 7 + 0.03, 6, 15 - index % 2, 5.5, 0.35))
    carve(card, "oOy", star(16, 16, 7, 6, 3, 0.1))
    fill(card, "8", ball(16, 16, 1.6))


def aftershock(card: Card) -> None:
    carve(card, FIRE, within(star(16, 22, 11, 19, 7), polygon(16, 26, 0, 4, 16, 0, 32, 4)))
    fill(card, "y", within(star(16, 22, 11, 12, 4), polygon(16, 26, 2, 4, 30, 4)))
    fill(card, "y", box(12, 21, 20, 29))
    carve(card, WOOD, polygon(3, 22, 12, 18, 14, 22, 12, 25, 15, 29, 3, 29),
          polygon(29, 22, 20, 18, 18, 22, 16, 25, 18, 29, 29, 29))
    carve(card, WOOD, kite(5, 14, 0.7, -2, 3, 4, 0.5), kite(27, 14, 0.8, -2, 3, 4, 0.5))


def flurry(card: Card) -> None:
    for index in range(3):
        x, y = toward(16, 16, index / 3, 3.5)
        carve(card, ICE, bow(x, y, 8, 5.5, index / 3 - 0.42, 0.5, True))
    twinkle(card, "8", (16, 16), (5, 6), (27, 26), (5, 26))


def parry(card: Card) -> None:
    carve(card, STEEL, polygon(28, 3, 27, 9, 13, 22, 9, 18, 22, 4))
    fill(card, "8", stroke(1.2, 26, 5, 12, 19))
    carve(card, WOOD, stroke(3, 10, 21, 5, 26))
    carve(card, "tOy", stroke(2.8, 6, 16, 15, 25), ball(4.5, 26.5, 2.2))
    carve(card, GOLD, star(21, 16, 4, 6, 2))
    comet(card, VIOLET, 26, 26, 0.16, 6, 2.6)


def starfall(card: Card) -> None:
    fill(card, "p", kite(19, 19, 0.625, 0, 24, 11, 0.2))
    fill(card, "8", kite(19, 19, 0.625, 0, 18, 4, 0.2))
    carve(card, GOLD, star(19.5, 20, 5, 11, 5))
    twinkle(card, "y", (25, 5), (5, 22))


def thorns(card: Card) -> None:
    carve(card, "gG8", *(kite(16, 16, index / 9, 7, 15.5, 5, 0.25) for index in range(9)))
    carve(card, LEAF, bow(16, 16, 8, 3.4))
    carve(card, BLOOD, drop(16, 17.5, 2.9, 6))


def frenzy(card: Card) -> None:
    for left, keys in ((3, BLOOD), (10, "oOy"), (17, GOLD)):
        carve(card, keys, polygon(left, 6, left + 5, 6, left + 13, 16, left + 5, 26, left, 26,
                                  left + 8, 16))


def wildfire(card: Card) -> None:
    flame(card, (16, 17, 7, 16, -2), (6, 24, 3.8, 13, -1), (26, 24, 3.8, 13, 1))
    skull(card, 16, 21, 6.2, "r")


def wild(card: Card) -> None:
    carve(card, "677", polygon(16, 3, 28, 9, 28, 23, 16, 29, 4, 23, 4, 9))
    fill(card, "8", polygon(16, 3, 28, 9, 16, 15, 4, 9))
    fill(card, "6", polygon(16, 15, 28, 9, 28, 23, 16, 29))
    fill(card, "R", ball(16, 9, 3.2, 0.65))
    fill(card, "b", ball(8, 16, 2), ball(12, 23, 2))
    fill(card, "y", ball(19, 24, 1.6), ball(22, 19, 1.6), ball(25, 14, 1.6))


def shatter(card: Card) -> None:
    carve(card, ICE, polygon(14, 2, 14, 11, 11, 15, 4, 14))
    carve(card, ICE, polygon(18, 3, 28, 13, 20, 15, 17, 11))
    carve(card, WATER, polygon(4, 18, 12, 19, 15, 23, 13, 29))
    carve(card, WATER, polygon(28, 17, 18, 30, 18, 22, 21, 19))
    fill(card, "8", star(16, 17, 4, 6, 1.6))
    twinkle(card, "c", (5, 5), (27, 26))


def reap(card: Card) -> None:
    carve(card, WOOD, stroke(2.8, 25, 4, 18, 28), stroke(2, 21, 19, 26, 21))
    carve(card, STEEL, within(cut(ball(19, 20, 16.5), ball(20, 28, 18.5)), box(0, 0, 26, 24)))
    fill(card, "p", bow(20, 28, 16.5, 1.1, 0.54, 0.15))


def orbit(card: Card) -> None:
    fill(card, "6", bow(16, 16, 10, 1.2))
    carve(card, "vVp", polygon(12, 19, 17, 11, 20, 19), ball(16, 19.5, 5.5, 0.3))
    for index in range(3):
        x, y = toward(16, 17, index / 3 - 0.25, 10)
        carve(card, ICE, star(x, y, 4, 6, 2.4, index / 3 - 0.25))
        fill(card, "b", ball(x, y, 1.1))


def mirage(card: Card) -> None:
    for x, robe, face in ((10, "bBB", "c"), (21, "vVp", "S")):
        carve(card, robe, polygon(x - 3, 18, x + 3, 18, x + 7, 29, x - 7, 29))
        carve(card, face * 3, ball(x, 17, 3.6))
        carve(card, robe, polygon(x - 4, 13, x + 2, 2, x + 4, 13), ball(x, 13.5, 7, 0.25))
        fill(card, "0", box(x - 1, 17, x, 19), box(x + 1, 17, x + 2, 19))
    fill(card, "n", *(within(box(2, y, 13, y + 1), polygon(10, 2, 3, 29, 14, 29))
                      for y in (9, 22, 25)))


def corona(card: Card) -> None:
    carve(card, "oOy", *(kite(16, 16, index / 12, 7, 15.5 - index % 2 * 2.5, 4)
                         for index in range(12)))
    carve(card, GOLD, ball(16, 16, 8))
    fill(card, "0", ball(16, 16, 5.8))
    twinkle(card, "8", (11, 11))


def aegis(card: Card) -> None:
    carve(card, "tOy", both_sides(polygon(16, 2, 11, 5, 5, 5, 5, 17, 9, 25, 16, 30)))
    carve(card, WATER, both_sides(polygon(16, 6, 12, 8, 8, 8, 8, 17, 11, 23, 16, 26.5)))
    fill(card, "8", star(16, 15, 4, 7.5, 2.4))


def rebirth(card: Card) -> None:
    carve(card, FIRE, *(both_sides(kite(15, 18, angle, 0, length, 6, 0.5))
                        for angle, length in ((0.5, 12), (0.57, 15), (0.64, 19))),
          both_sides(kite(16, 18, 0.31, 0, 13, 3.5, 0.6)))
    fill(card, "O", both_sides(kite(15, 18, 0.61, 0, 12, 4, 0.5)))
    carve(card, GOLD, ball(16, 17, 3, 1.6), ball(16, 10, 2.7), polygon(17, 8, 22, 10, 17, 12),
          kite(16, 18, 0.25, 0, 13, 3), kite(16, 10, 0.7, 0, 7, 3))
    fill(card, "0", box(16, 9, 17, 10))


def haunt(card: Card) -> None:
    carve(card, "c88", ball(16, 12, 8.5), both_sides(stroke(3, 9, 17, 4.5, 13)),
          polygon(7.5, 12, 24.5, 12, 25, 28, 21, 24, 18, 29, 14, 24, 11, 29, 9, 25, 5, 27))
    fill(card, "0", both_sides(ball(12.5, 11.5, 1.9, 1.4)), ball(16, 18, 2, 1.4))


def glass(card: Card) -> None:
    carve(card, ICE, within(ball(16, 7, 9, 1.35), box(0, 3, 32, 32)), box(15, 18, 17, 27),
          ball(16, 27.5, 6.5, 0.28))
    fill(card, "V", within(ball(16, 7, 7.4, 1.4), box(0, 9, 32, 32)))
    fill(card, "p", box(9, 9, 23, 10))
    fill(card, "0", stroke(1.3, 20, 2, 17, 7, 20, 10, 16, 15), polygon(18, 2, 24, 2, 19, 6))
    twinkle(card, "8", (27, 19), (5, 21))


def bloodpact(card: Card) -> None:
    carve(card, BLOOD, ball(16, 27, 10, 0.25), drop(6, 19, 2.4, 6), drop(26, 17, 2.4, 6))
    carve(card, STEEL, polygon(12.5, 10, 19.5, 10, 19, 19, 16, 28, 13, 19))
    fill(card, "R", polygon(13, 18, 16, 20, 19, 16, 19, 19, 16, 28))
    carve(card, WOOD, box(14, 3, 18, 9))
    carve(card, "tOy", box(9, 8, 23, 11))


def anchor(card: Card) -> None:
    carve(card, "567", bow(16, 6, 2.8, 2.2), box(14, 9, 18, 27), box(9, 11, 23, 14),
          bow(16, 16, 11, 3.4, 0.05, 0.4), both_sides(polygon(3, 15, 10, 20, 3, 23)))


def powder(card: Card) -> None:
    carve(card, "ttS", stroke(1.8, 19, 11, 22, 7, 25, 7))
    carve(card, STONE, stroke(5, 16, 15, 18.5, 11.5))
    carve(card, "345", ball(13, 20, 9.4))
    fill(card, "7", bow(13, 20, 6, 1.8, 0.52, 0.16))
    carve(card, "oOy", star(25.5, 6.5, 6, 5.4, 2.4))
    fill(card, "8", ball(25.5, 6.5, 1.5))


def hunger(card: Card) -> None:
    maw = ball(16, 16, 11.5, 0.85)
    carve(card, BLOOD, ball(16, 16, 13.5, 0.9))
    fill(card, "0", maw)
    fill(card, "r", within(maw, ball(16, 23, 6)))
    for x, length in ((7.5, 17), (13, 14), (19, 14), (24.5, 17)):
        fill(card, "8", within(maw, polygon(x - 3.6, 6, x + 3.6, 6, x, length)))
    for x in (10.5, 16, 21.5):
        fill(card, "7", within(maw, polygon(x - 3.4, 26, x + 3.4, 26, x, 18)))


def mania(card: Card) -> None:
    coil = (toward(16, 16, step / 16, 1 + step * 0.29) for step in range(42))
    carve(card, "pp8", stroke(2.4, *(number for corner in coil for number in corner)))
    twinkle(card, "y", (26, 5), (5, 26))


def ground(name: str) -> Card:
    """The rune's tint, lit in the middle and dithered away into the dark."""
    card: Card = blank(32)
    shades = GLOWS[TINTS[name]] + TINTS[name] * 2 + "11"
    for x, y in points(card):
        depth = math.hypot(x - 15.5, y - 15.5) / 5.6 - 0.6 + (x + y) % 2 * 0.3
        card.putpixel((x, y), rgba(shades[max(0, int(depth))]))
    return card


def card_of(name: str, draw: Callable[[Card], None]) -> list[Card]:
    """Its picture on its ground, in a rim with the corners cut off."""
    card = ground(name)
    rim = rim_of(name)
    outer = joined(box(0, 2, 32, 30), box(1, 1, 31, 31), box(2, 0, 30, 32))
    edge = cut(outer, box(1, 2, 31, 30), box(2, 1, 30, 31))
    subject: Card = blank(32)
    draw(subject)
    stamp(card, subject, 0, 0)
    fill(card, rim[3], edge)
    fill(card, rim[1], within(edge, lambda x, y: x + y < 32))
    return [fill(card, ".", cut(box(0, 0, 32, 32), outer))]


SPRITES = {f"card-{name}": partial(card_of, name, globals()[name]) for name in NAMES}
