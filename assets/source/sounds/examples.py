"""The sounds of five example mods: gun-game, king-of-the-hill, ooze, longbow and pumpkins."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from .effects import mix, room, saturate
from .instruments import WOOD, brass, bubble, burst, chimes, click, crackle, strike, thump, whoosh
from .synth import glide, note

Recipe = Callable[[], Any]  # gives samples, from modules that have no types


def promotion() -> Any:
    """A catch snaps home, and three notes climb."""
    return room(mix((click(520, 500), 0.7), (chimes("E5 A5 E6", 0.06, 0.3), 1, 0.04)))


def fanfare() -> Any:
    """A herald's two notes."""
    return room(mix((brass(0.13, note("G3")), 0.8), (brass(0.4, note("D4")), 1, 0.14)))


def squelch() -> Any:
    """Something heavy and wet, and the bubbles after it."""
    slap = mix((thump(0.16, 190, 60), 1), (burst(0.14, glide(1800, 300, 0.04), 501, 5), 0.8))
    return room(mix((saturate(slap, 1.6), 1), (crackle(0.2, 14, 400, 1500, 502), 0.3, 0.05),
                    (bubble(0.07, 180, 520), 0.5, 0.1), (bubble(0.05, 260, 700), 0.35, 0.19)),
                tail=0.06)


def twang() -> Any:
    """The string slaps home, and the arrow hisses away."""
    string = saturate(bubble(0.22, 210, 165), 3)
    return room(mix((strike(0.05, 420, WOOD), 0.7), (string, 0.8),
                    (whoosh(0.25, glide(4200, 1500, 0.1), 0.03, 503), 0.6)), tail=0.06)


def lob() -> Any:
    """A hollow pop, as of a cork from a very large bottle."""
    return room(mix((bubble(0.12, 110, 380), 1), (thump(0.12, 200, 70), 0.8),
                    (whoosh(0.3, glide(1200, 500, 0.15), 0.06, 504), 0.4)), tail=0.08)


# The mod, the file, its recipe, and the level in dBFS of its loudest tenth of a second.
SOUNDS: list[tuple[str, str, Recipe, float]] = [
    ("gun-game", "promotion", promotion, -18),
    ("king-of-the-hill", "fanfare", fanfare, -18),
    ("ooze", "squelch", squelch, -19),
    ("longbow", "twang", twang, -18),
    ("pumpkins", "rocket", lob, -16),
]


def write_all(mods: Path, write: Callable[[Path, str, Recipe, float], None]) -> None:
    """Has each sound written to its mod's folder."""
    for mod, name, recipe, level in SOUNDS:
        write(mods / mod / "sounds", name, recipe, level)
