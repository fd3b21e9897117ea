"""The picture on each weapon's card, 32 pixels square. Unlike a rune's, it has no ground."""

from collections.abc import Callable
from functools import partial

from .canvas import blank
from .carving import (ball, both_sides, bow, box, carve, cut, drop, fill, kite, polygon, star,
                      stroke, toward, within)
from .rune_cards import (BLOOD, BONE, FIRE, GOLD, ICE, STEEL, STONE, VIOLET, WATER, WOOD, Card,
                         flame, skull, twinkle)

UP_RIGHT, DOWN_LEFT = -0.125, 0.375


def wand(card: Card) -> None:
    carve(card, WOOD, stroke(3, 4, 28, 19, 13))
    carve(card, "tOy", stroke(4, 5, 27, 8, 24))
    carve(card, GOLD, star(21, 11, 5, 9.5, 4.2, UP_RIGHT))
    fill(card, "8", ball(21, 11, 2.2))
    twinkle(card, "y", (7, 8), (27, 24), (18, 27))


def rocket(card: Card) -> None:
    carve(card, FIRE, kite(12, 20, DOWN_LEFT, -2, 16, 8))
    fill(card, "y", kite(12, 20, DOWN_LEFT, -2, 11, 4))
    carve(card, BLOOD, polygon(15, 11, 7, 12, 3, 18, 11, 18),
          polygon(21, 17, 20, 25, 14, 29, 14, 21))
    carve(card, "788", stroke(9, 14, 18, 21, 11))
    carve(card, BLOOD, polygon(19, 6, 24, 3, 30, 2, 29, 8, 26, 13))
    carve(card, WATER, ball(18, 14, 2.4))


def lance(card: Card) -> None:
    carve(card, WOOD, stroke(2.8, 3, 29, 17, 15))
    carve(card, BLOOD, polygon(12, 20, 19, 22, 17, 25, 21, 29, 12, 26))
    carve(card, GOLD, kite(15, 17, UP_RIGHT, -1, 22, 9, 0.28))
    fill(card, "8", stroke(1.3, 18, 14, 27, 5))
    carve(card, "tOy", stroke(2.6, 10, 14, 18, 22))
    twinkle(card, "y", (9, 6), (28, 17))


def orb(card: Card) -> None:
    carve(card, "Mgg", ball(5, 27, 2), ball(9, 22, 3.2))
    carve(card, "MgG", ball(19, 13, 10.5))
    fill(card, "M", bow(19, 13, 8.4, 2.2, -0.05, 0.36))
    fill(card, "G", ball(17, 11, 5.8))
    fill(card, "8", ball(15.5, 9.5, 2.6))


def homing_skull(card: Card) -> None:
    tongues = ((16, 18, 11, 17, 1), (7, 16, 4, 12, -2), (25, 16, 4, 12, 2))
    carve(card, "vVp", *(drop(*tongue) for tongue in tongues))
    fill(card, "p", drop(16, 16, 7, 11, 1))
    skull(card, 16, 18, 8.4)
    fill(card, "p", both_sides(box(12, 18, 14, 20)))
    fill(card, "0", polygon(16, 21, 18, 24, 14, 24))


def cluster(card: Card) -> None:
    carve(card, "ttS", stroke(1.8, 17, 9, 19, 5, 23, 5))
    carve(card, STONE, ball(14, 16, 9.5))
    fill(card, "O", within(ball(14, 16, 9.5), bow(14, 4, 14, 2.4)))
    fill(card, "7", bow(14, 16, 6.4, 1.8, 0.55, 0.15))
    for x, y in ((5, 26), (15, 27), (24, 25), (27, 16)):
        carve(card, BLOOD, ball(x, y, 3.2))
        fill(card, "y", box(x - 1, y - 1, x, y))
    carve(card, "oOy", star(24.5, 5.5, 6, 4.8, 2.2))


def lightning(card: Card) -> None:
    carve(card, WATER, stroke(1.8, 12, 12, 6, 11, 7, 7, 3, 4),
          stroke(1.8, 19, 18, 25, 20, 24, 24, 29, 27))
    carve(card, ICE, polygon(16, 1, 27, 1, 20, 11, 27, 11, 7, 31, 13, 18, 6, 18))
    fill(card, "8", stroke(1.8, 21, 3, 14, 14, 19, 14, 13, 23))


def frost(card: Card) -> None:
    carve(card, WATER, kite(2, 19, UP_RIGHT, 0, 20, 6, 0.6), kite(13, 30, UP_RIGHT, 0, 20, 6, 0.6))
    carve(card, ICE, kite(5, 27, UP_RIGHT, 0, 36, 10, 0.65))
    fill(card, "8", polygon(11, 21, 18.5, 8, 28, 4))
    twinkle(card, "c", (5, 5), (27, 27))


def breath(card: Card) -> None:
    carve(card, FIRE, kite(12, 18, 0, 0, 19, 13, 0.7), kite(12, 18, -0.07, 0, 21, 5, 0.7),
          kite(12, 18, 0.08, 0, 21, 5, 0.7))
    fill(card, "y", kite(12, 18, 0, 0, 16, 6, 0.7))
    carve(card, "tS8", polygon(5, 11, 2, 2, 10, 8))
    carve(card, BLOOD, polygon(2, 12, 8, 7, 13, 8, 20, 9, 21, 13, 11, 18, 18, 23, 16, 26, 8, 25,
                               7, 29, 2, 29))
    fill(card, "y", box(9, 11, 12, 13))
    fill(card, "0", box(11, 11, 12, 13), box(18, 10, 19, 11))
    fill(card, "8", polygon(16, 14, 19, 13, 18, 17), polygon(13, 22, 16, 19, 16, 23))


def mine(card: Card) -> None:
    carve(card, STEEL, *(kite(16, 18, 0.5 + index / 8, 6, 15.5, 6) for index in range(5)))
    carve(card, "345", ball(16, 22, 13, 0.55))
    carve(card, STONE, ball(16, 18.5, 12, 0.6))
    fill(card, "O", *(box(x, 26, x + 2, 28) for x in (10, 15, 20)))
    carve(card, BLOOD, ball(16, 17, 5.6, 0.75))
    twinkle(card, "y", (15, 16))


def well(card: Card) -> None:
    for index in range(4):
        x, y = toward(16, 16, index / 4, 4.5)
        carve(card, "vVp", bow(x, y, 8.5, 5.5, index / 4 - 0.1, 0.5, True))
    fill(card, "p", ball(16, 16, 5))
    fill(card, "0", ball(16, 16, 4))


def ward(card: Card) -> None:
    carve(card, "tOy", ball(16, 13, 9, 1.25), box(14, 22, 18, 29), ball(16, 28.5, 3, 0.7),
          both_sides(ball(6.5, 13, 2)))
    glass = ball(16, 13, 6.2, 1.35)
    carve(card, WATER, glass)
    fill(card, "8", within(glass, stroke(2.4, 10, 15, 19, 5)),
         within(glass, stroke(1, 12, 19, 22, 8)))
    twinkle(card, "c", (27, 4), (4, 24))


def fireworks(card: Card) -> None:
    for x, y, size, keys in ((8, 22, 7.5, WATER), (25, 24, 7, "gG8"), (18, 12, 12, GOLD)):
        carve(card, keys, *(kite(x, y, index / 8, size / 5, size, size / 3, 0.7)
                            for index in range(8)))
        fill(card, "8", ball(x, y, size / 6))
    twinkle(card, "p", (4, 6), (16, 29), (29, 3))


def glacier(card: Card) -> None:
    carve(card, WATER, polygon(2, 29, 2, 17, 7, 9, 13, 19, 13, 29),
          polygon(20, 29, 20, 15, 26, 7, 30, 18, 30, 29))
    carve(card, ICE, polygon(8, 29, 10, 11, 16, 1, 22, 11, 24, 29))
    fill(card, "B", polygon(16, 3, 21, 11, 23, 28, 17, 28, 18, 13))
    fill(card, "8", polygon(16, 2, 11, 11, 14, 10, 15, 14))
    carve(card, ICE, polygon(4, 30, 7, 21, 12, 30), polygon(19, 30, 24, 22, 28, 30))


def phoenix(card: Card) -> None:
    flame(card, (16, 25, 5, 12, 0))
    for angle, length in ((0.47, 11), (0.53, 14), (0.59, 16.5), (0.655, 19)):
        carve(card, FIRE, both_sides(kite(15, 18, angle, 0, length, 6, 0.55)))
        fill(card, "y", both_sides(kite(15, 18, angle, 0, length * 0.65, 2.4, 0.55)))
    carve(card, GOLD, ball(16, 18, 3.4, 1.6), ball(16, 10, 3), polygon(17, 8, 23, 10.5, 17, 12))
    fill(card, "R", kite(16, 8, 0.7, 0, 7, 3))
    fill(card, "0", box(16, 9, 17, 11))


def prism(card: Card) -> None:
    for index, key in enumerate("ROGBp"):
        fill(card, key, polygon(17, 15, 32, 9 + index * 3, 32, 12 + index * 3))
    fill(card, "8", stroke(2, 0, 19, 11, 16))
    carve(card, ICE, polygon(14, 3, 25, 27, 3, 27))
    fill(card, "B", polygon(14, 5, 23.5, 26, 16, 26))
    fill(card, "8", stroke(1.4, 13, 9, 7, 23))
    twinkle(card, "8", (22, 4))


def reaper(card: Card) -> None:
    blade = within(cut(ball(19, 19, 17.5), ball(21, 28, 19)), box(0, 0, 26, 25))
    carve(card, WOOD, stroke(2.8, 26, 4, 19, 30), stroke(2, 22, 20, 27, 22))
    carve(card, STEEL, blade)
    fill(card, "R", within(blade, ball(21, 28, 21)))
    carve(card, BONE, ball(25.5, 6, 4))
    fill(card, "r", box(23, 5, 25, 7), box(26, 5, 28, 7))
    carve(card, BLOOD, drop(9, 26, 2.4, 6))


def singularity(card: Card) -> None:
    ring = cut(ball(16, 17, 15.5, 0.36), ball(16, 16, 10, 0.26))
    carve(card, "vVp", ball(16, 16, 11))
    carve(card, GOLD, cut(ring, ball(16, 16, 9)))
    fill(card, "y", ball(16, 16, 8.4))
    fill(card, "0", ball(16, 16, 7.4))
    fill(card, "O", within(ring, box(0, 18, 32, 32)))
    fill(card, "8", within(ring, box(10, 19, 22, 21)))
    twinkle(card, "p", (4, 5), (28, 28))
    carve(card, VIOLET, star(27, 5, 4, 3.6, 1.4))


def thunderhead(card: Card) -> None:
    carve(card, ICE, stroke(1.8, 7, 17, 5, 22, 8, 22, 5, 28),
          stroke(1.8, 26, 17, 24, 22, 27, 22, 25, 27))
    carve(card, GOLD, polygon(14, 15, 21, 15, 18, 21, 22, 21, 12, 32, 15, 24, 11, 24))
    carve(card, STONE, ball(7, 13, 5), ball(25, 13, 5), box(7, 10, 25, 18))
    carve(card, "567", ball(13, 8.5, 6.5), ball(21, 9.5, 5))
    fill(card, "8", bow(13, 8.5, 4, 1.4, 0.55, 0.2))


def card_of(draw: Callable[[Card], None]) -> list[Card]:
    """Its one frame."""
    card: Card = blank(32)
    draw(card)
    return [card]


SPRITES = {"card-" + draw.__name__.replace("_", "-"): partial(card_of, draw) for draw in (
    wand, rocket, lance, orb, homing_skull, cluster, lightning, frost, breath, mine, well, ward,
    fireworks, glacier, phoenix, prism, reaper, singularity, thunderhead)}
