"""Finds the spawn points, pickups and other objects in a plan's layout."""

import math
from collections import namedtuple

from .plan import cells

# The target is the cell that a jump pad throws wizards to.
Thing = namedtuple("Thing", "kind cell properties name target", defaults=({}, None, None))

KINDS = {"1": "spawn", "SBR": "spawn", "+": "pickup", "b": "barrel", "c": "crate",
         "w": "pickup", "r": "pickup", "d": "dummy", "jk": "target",
         "^": "door", "$": "reward", "&": "stall", "l": "lectern", "f": "ice-flask",
         "o": "ore-cart", "g": "gong"}  # In a map's order.
PROPERTIES = {"B": {"team": "blue"}, "R": {"team": "red"}, "+": {"item": "health"},
              "w": {"item": "weapon"}, "r": {"item": "rune"}}


def find(layout):
    """Every Thing in the layout."""
    things = [Thing(kind, (x, y), PROPERTIES.get(layout[y][x], {}))
              for symbols, kind in KINDS.items() for x, y in sorted(cells(layout, symbols))]
    return things + list(_jump_pads(layout)) + list(_teleporters(layout))


def _jump_pads(layout):
    for x, y in sorted(cells(layout, "JK")):
        targets = sorted(cells(layout, layout[y][x].lower()))
        yield Thing("jump-pad", (x, y), target=min(targets, key=lambda to: math.dist(to, (x, y))))


def _teleporters(layout):
    """In order from west to east, the first is paired with the last, and so on inwards."""
    places = sorted(cells(layout, "X"))
    for index, cell in enumerate(places):
        yield Thing("teleporter", cell, name=f"gate {min(index + 1, len(places) - index)}")


def for_capture(blue_home, red_home, *altars):
    """The Things that capture is played between. The relic rises on each altar in turn."""
    return (Thing("relic-home", blue_home, {"team": "blue"}),
            Thing("relic-home", red_home, {"team": "red"}),
            *(Thing("relic-altar", cell) for cell in altars))
