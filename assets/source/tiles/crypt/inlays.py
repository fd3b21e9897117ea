"""Things laid flat on the floor: carpet, moss, the rune circle and the bullseye."""

import math

from PIL import ImageDraw

from palette import rgba

from .. import blob
from ..canvas import TILE, cell_at, noise, paint, polar, sprite

CIRCLE_SIZE = 9 * TILE
BULLSEYE_SIZE = 5 * TILE
RUNES = [
    "V...V .V.V. ..V.. ..V.. .VVV. ..V.. ..V..",
    "VVVV. V...V V.V.V V.V.. V.VVV V.... V....",
    "..V.. .V.V. V...V .V.V. ..V.. ..V.. VVVVV",
    "V.V.V V.V.V .VVV. ..V.. ..V.. .V.V. V...V",
    "...V. ..V.. .V... VVVVV ...V. ..V.. .V...",
    "V...V V..VV V.V.V VV..V V...V V.... V....",
    "V...V VV.VV V.V.V V...V .V.V. ..V.. ..V..",
]


def add_tiles(tileset):
    """Add the inlays. The round ones are an odd number of tiles across, to centre on one."""
    tileset.add("circle", _rune_circle())
    tileset.add("bullseye", paint(_bullseye, BULLSEYE_SIZE, BULLSEYE_SIZE))
    blob.add_set(tileset, "carpet", _carpet, radius=0, repeat=2)
    tileset.add("burn", paint(_burn, 2 * TILE, 2 * TILE))
    blob.add_set(tileset, "moss", _moss, radius=12, repeat=2)


def _carpet(x, y, edge):
    wear = noise(x, y, 4, 2 * TILE, "threadbare")
    if edge.depth < 14 * (noise(x, y, 8, 2 * TILE, "torn") * 0.7 + wear * 0.3 - 0.56):
        return "."
    if edge.depth < 2:
        fringe = abs(edge.dx) > abs(edge.dy) and y % 2 == 0
        return "w" if fringe and wear < 0.7 else "1" if edge.depth > 1 else "."
    if edge.depth < 3 and wear > 0.7:
        return "1"
    if 4 < edge.depth < 5:
        return "W" if wear < 0.5 else "w"
    if 5 < edge.depth < 8:
        return "w" if (x + y) % 4 == 0 and 6 < edge.depth < 7 else "d"
    if 8 < edge.depth < 9:
        return "w" if wear < 0.7 else "k"
    lozenge = abs(x % TILE - 8) + abs(y % TILE - 8)
    if edge.depth > 10 and wear < 0.68:
        if lozenge == 8:
            return "d"
        if lozenge == 2:
            return "w"
    return "1" if wear > 0.7 and (x + y) % 2 else "k"


def _burn(x, y):
    """A hole burnt through a carpet, with the floor showing."""
    reach = math.hypot(x - 16, (y - 17) * 1.3) + 8 * noise(x, y, 4, 2 * TILE, "burn")
    if reach < 9:
        return "2" if y == 18 or x == 14 and y < 18 else "3"
    if reach < 11.5:
        return "1"
    return "k" if reach < 13.5 or reach < 16 and (x + y) % 2 else "."


def _moss(x, y, edge):
    growth = noise(x, y, 8, 2 * TILE, "moss") + 0.5 * noise(x, y, 2, 2 * TILE, "tuft")
    growth += min(edge.depth, 9) / 11 - 1.12
    if growth < 0 or edge.depth < 0:
        return "."
    border, (dx, dy), tone = cell_at(x, y, 4, 2 * TILE, "cushion")
    if border < 0.5 and dy > 0.5:
        return "2"
    return "M" if dy < -0.5 and abs(dx) < 1.5 and tone < 0.6 * growth else "m"


def _disc(x, y):
    """The stonework under the runes: rings of wedge-shaped blocks."""
    radius, turn = polar(x, y, CIRCLE_SIZE)
    wear = noise(x, y, 4, CIRCLE_SIZE, "wear")

    def joint(blocks):
        return turn * blocks % 1 * math.tau * radius / blocks < 1

    if radius > 71:
        return "."
    if radius > 70 or 63 < radius < 64 or radius > 64 and joint(28):
        return "1"
    if radius > 64:
        return "4" if radius > 68.6 or wear < 0.22 else "3"
    if 61 < radius < 62.2 or 47.8 < radius < 49:
        return "V" if wear < 0.42 else "v"
    if radius > 47:
        return "1"
    if 20 < radius < 21.2:
        return "v"
    if 33 < radius < 34 or radius > 21 and joint(16 if radius > 33 else 8):
        return "1"
    return "3" if radius > 45.5 or wear < 0.2 else "2"


def _rune_circle():
    image = paint(_disc, CIRCLE_SIZE, CIRCLE_SIZE)
    pen = ImageDraw.Draw(image)

    def spot(radius, turn):
        middle, angle = (CIRCLE_SIZE - 1) / 2, math.tau * turn
        return round(middle + radius * math.sin(angle)), round(middle - radius * math.cos(angle))

    star = [spot(46, point * 3 / 8) for point in range(9)]
    pen.line(star, rgba("v"), 3)
    for point in range(8):
        x, y = spot(43, point / 8)
        pen.ellipse((x - 4, y - 4, x + 4, y + 4), rgba("1"), rgba("v"))
        pen.ellipse((x - 1, y - 1, x + 1, y + 1), rgba("V"))
    for place in range(28):
        x, y = spot(55, place / 28)
        image.alpha_composite(sprite(RUNES[place * 3 % len(RUNES)]), (x - 2, y - 3))
    return image


def _bullseye(x, y):
    """Rings of worn paint on a round slab."""
    radius, _ = polar(x, y, BULLSEYE_SIZE)
    wear = noise(x, y, 4, BULLSEYE_SIZE, "flake") + 0.2 * ((x + y) % 2)
    if radius > 40:
        return "."
    if radius > 39 or 35 < radius < 36:
        return "1"
    if radius > 36:
        return "4" if wear < 0.75 else "3"
    if wear > 0.92:
        return "2"
    if radius // 7 % 2:
        return "4" if wear < 0.7 else "3"
    return "r" if radius < 7 else "d"
