"""The menus: small, dry sounds in D, which rise for yes and fall for no."""

from .effects import mix, room
from .instruments import GLASS, WOOD, brass, chimes, strike, thump
from .synth import note


def _tap(name, seconds):
    return mix((strike(seconds, note(name), GLASS), 1), (strike(0.04, note(name) / 2, WOOD), 0.6))


def move():
    """One light tap."""
    return _tap("A5", 0.06)


def select():
    """Up a fourth."""
    return room(mix((_tap("A5", 0.09), 0.8), (_tap("D6", 0.22), 1, 0.055)), tail=0.07)


def back():
    """Down a fifth, and lower."""
    return room(mix((_tap("A4", 0.09), 1), (_tap("D4", 0.16), 0.9, 0.06)), tail=0.06)


def join():
    """Another wizard lands, to a toot and a run of chimes."""
    return room(mix((thump(0.1, 240, 100), 0.6), (brass(0.2, note("D4")), 0.45, 0.1),
                    (chimes("D5 F#5 A5 D6", 0.05, 0.28), 1)), 0.25, 0.1)
