"""Translucent shadows, cast to the south and a little to the east."""

from itertools import product

from palette import rgba

from .canvas import TILE, blank

SHADE = rgba("0", 120)
REACH_X, REACH_Y = 4, 7
CASTERS = [(0, -1), (-1, 0), (-1, -1)]  # The neighbours whose shadows can fall on a tile.


def add_tiles(tileset):
    """Add a shadow for each arrangement of walls at the CASTERS."""
    for present in product((False, True), repeat=len(CASTERS)):
        walls = blank(2 * TILE, 2 * TILE)
        for (dx, dy), is_wall in zip(CASTERS, present):
            if is_wall:
                left, top = (dx + 1) * TILE, (dy + 1) * TILE
                walls.paste(rgba("0"), (left, top, left + TILE, top + TILE))
        tileset.add(("shadow", *present), cast(walls).crop((TILE, TILE, 2 * TILE, 2 * TILE)))


def cast(picture):
    """The shadow of a picture's opaque pixels, on a picture one tile wider and taller."""
    shadow = blank(picture.width + TILE, picture.height + TILE)
    for step in range(REACH_Y + 1):
        shadow.paste(SHADE, (round(step * REACH_X / REACH_Y), step), picture)
    return shadow
