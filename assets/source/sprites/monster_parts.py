"""What the monsters' art has in common: round bodies, jointed legs, warnings and steam."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from PIL import Image

from palette import rgba

from .canvas import blank, centred, draw_paths, points, silhouette
from .fire import Billow, draw_cloud
from .light import draw_twinkle
from .puppet import haloed

Picture: TypeAlias = Image.Image
Frames = list[Image.Image]
Point = tuple[float, float]

STEAM = ("788", "788", "678", "678", "567", "456")


def ball(width: int, height: int, keys: str) -> Picture:
    """An ellipse that is lit from the upper left. The keys go from shadow to highlight."""
    image = blank(width, height)
    for column, row in points(image):
        x, y = (2 * column + 1) / width - 1, (2 * row + 1) / height - 1
        if math.hypot(x, y) <= 1:
            light = 1 - math.hypot(x + 0.35, y + 0.45) / 1.5
            image.putpixel((column, row), rgba(keys[max(0, int(light ** 1.2 * len(keys)))
                                                    if light > 0 else 0]))
    return image


def limbs(side: int, key: str, *paths: Sequence[Point]) -> Picture:
    """Thin lines through joints that are measured from the middle of a square."""
    middle = side // 2
    return draw_paths(blank(side), [[(middle + x, middle + y) for x, y in path] for path in paths],
                      key)


def warning(pose: Picture, time: int, glint: Point | None = None) -> Picture:
    """The pose in the flickering halo that says an attack is coming."""
    frame: Picture = haloed(pose, "yO"[time % 2])
    if glint:
        middle = frame.width // 2
        draw_twinkle(frame, middle + glint[0], middle + glint[1], (2, 4, 3, 5)[time % 4], "y8")
    return frame


def hostile(shot: Picture, side: int = 32) -> Picture:
    """A shot in the red rim that only the monsters' shots have."""
    frame: Picture = haloed(centred(shot, side), "RR0")
    return frame


def flash(pose: Picture, side: int) -> Picture:
    """The white first frame of a death."""
    frame: Picture = centred(silhouette(pose, "8"), side)
    return frame


def misty(image: Picture, alpha: int) -> Picture:
    """A copy through which the floor shows."""
    copy = image.copy()
    copy.putalpha(image.getchannel("A").point(lambda solid: alpha if solid else 0))
    return copy


def draw_steam(frame: Picture, vent: Point, way: Point, phase: float, size: float = 3) -> Picture:
    """Draws puffs that leave a vent, looping as phase goes 0 to 1. Returns the frame."""
    for puff in range(2):
        age = (phase + puff / 2) % 1
        x, y = (frame.width / 2 + at + far * age for at, far in zip(vent, way))
        draw_cloud(frame, [Billow(0, 0, size, 1, colours=STEAM)], x, y, age)
    return frame
