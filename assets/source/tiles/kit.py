"""Adds the kinds of picture that every look has, in the form that an Arena expects."""

from itertools import product

from . import shadows
from .canvas import TILE, blank, overlay, paint, sprite
from .sketch import Sketch


def add_faces(tileset, name, shade, length, height=TILE):
    """Add a strip of wall face for each choice of exposed ends: shade(x, y, west_end, east_end)."""
    for west_end, east_end in product((False, True), repeat=2):
        def outlined(x, y):
            end = west_end and x % TILE == 0 or east_end and x % TILE == TILE - 1
            return "0" if end or y % TILE == TILE - 1 else shade(x, y, west_end, east_end)
        tileset.add((name, west_end, east_end), paint(outlined, length, height))


def add_prop(tileset, name, *frames, **options):
    """Add something solid, and its shadow. The options are those of Tileset.add."""
    tileset.add(name, *frames, **options)
    tileset.add((name, "shadow"), shadows.cast(frames[0]))


def add_scraps(tileset, scraps):
    """Add each typed scrap twice, at opposite corners of its tile, to hide the grid."""
    for name, text in scraps.items():
        scrap = sprite(text)
        pair = overlay(blank(2 * TILE, TILE), scrap, 1, 1)
        tileset.add(name, overlay(pair, scrap, 31 - scrap.width, 15 - scrap.height))


def add_clutter(tileset, clutter):
    """Add typed things that stand on top of a wall, each with an outline."""
    for name, text in clutter.items():
        thing = Sketch()
        thing.stamp(text, 3, 4)
        tileset.add(name, thing.outlined())
