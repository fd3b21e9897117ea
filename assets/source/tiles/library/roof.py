"""For the roof: a brass railing against the sky, a panelled wall, and a great dial underfoot."""

import math

from .. import blob, kit
from ..canvas import TILE, chance, paint, pick, polar
from ..tileset import Tileset

POST_SPACING = 8  # Pixels.
DIAL_SIZE = 17 * TILE
ORBITS = {44: 0.13, 66: 0.61, 88: 0.37, 108: 0.85}  # Radius in pixels: its planet, in turns.


def add_tiles(tileset: Tileset) -> None:
    """Add them. The railing stands just inside the edge of the sky."""
    blob.add_set(tileset, "railing", _railing, radius=0)
    kit.add_faces(tileset, "panels", _panel, TILE)
    tileset.add("dial", paint(_dial, DIAL_SIZE, DIAL_SIZE))


def _railing(x: int, y: int, edge: blob.Edge) -> str:
    along = x if abs(edge.dy) > abs(edge.dx) else y
    if edge.depth < 1 or 9 <= edge.depth < 10:
        return "0"
    if 6 <= edge.depth < 9:
        return str(pick("WtO", (edge.depth - 6) / 3))
    return {3: "t", 4: "W", 5: "0"}.get(along % POST_SPACING, ".") if edge.depth < 6 else "."


def _panel(x: int, y: int, _west_end: bool, _east_end: bool) -> str:
    from_star = abs(x - 8) + abs(y - 7)
    if y in (0, 13) or x == 0:
        return "W"
    if y in (1, 14) or x == 1:
        return "k"
    return "O" if from_star == 0 else "t" if from_star < 4 and (x == 8 or y == 7) else "n"


def _dial(x: int, y: int) -> str:
    """It is nearly all dark, for the last fight's shots to stand out against."""
    radius, turn = polar(x, y, DIAL_SIZE)
    if radius > 135:
        return "."
    if radius > 121:
        is_tick = turn * 12 % 1 < 0.03 or turn * 96 % 1 < 0.2 and 126 < radius < 130
        return "W" if 133 < radius < 134 or radius < 122 else "w" if is_tick else "k"
    for orbit, planet in ORBITS.items():
        from_planet = math.hypot(radius - orbit, (turn - planet) * math.tau * radius)
        if from_planet < 6:
            return "w" if from_planet > 4.8 else "n"
        if abs(radius - orbit) < 0.6:
            return "w"
    if radius < 30 - 22 * abs(turn * 12 % 1 - 0.5):
        return "W" if 15 < radius < 16.2 else "k" if radius < 15 else "w"
    return "4" if chance(x, y, "star") < 0.004 else "1"
