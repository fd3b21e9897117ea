"""The Tower's doors and coins."""

from .effects import mix, room
from .instruments import IRON, chimes, clatter, roar, strike, thump
from .synth import glide, note


def door() -> list[float]:
    """A portcullis rattles up and locks, and light comes through."""
    sound: list[float] = room(mix((clatter(0.4, 16, (300, 620), IRON, 811), 0.6),
                                  (roar(0.4, glide(260, 620, 0.3), 812, 0.08), 0.6),
                                  (thump(0.16, 150, 60), 1, 0.36),
                                  (chimes("D5 A5 D6", 0.06, 0.3), 0.45, 0.38)), 0.25)
    return sound


def coin() -> list[float]:
    """Two quick chinks."""
    sound: list[float] = mix((strike(0.06, note("B6"), IRON), 0.7),
                             (strike(0.14, note("E7"), IRON), 1, 0.04))
    return sound


SOUNDS = {"tower-door": (door, -20), "tower-coin": (coin, -30)}
