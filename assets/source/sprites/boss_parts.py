"""What the bosses' pictures share. They are too large to type whole, so much is built of shapes."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from palette import rgba

from .canvas import CLEAR, blank, colour_at, mirrored, painted, place, points, recoloured, stamp
from .fire import draw_flames, polar
from .puppet import in_hues

Frames = list[Image.Image]
Point = tuple[float, float]


def whole(half: Image.Image, lit: str, shaded: str) -> Image.Image:
    """A part made of its left half and the same half mirrored, with the lit keys put in shade."""
    image = stamp(blank(half.width * 2, half.height), half, 0, 0)
    return stamp(image, recoloured(mirrored(half), lit, shaded), half.width, 0)


def fill(frame: Image.Image, corners: Sequence[Point], key: str) -> Image.Image:
    """Fills a polygon. Returns the frame."""
    ImageDraw.Draw(frame).polygon([(round(x), round(y)) for x, y in corners], rgba(key))
    return frame


def box(frame: Image.Image, left: int, top: int, width: int, height: int, key: str) -> Image.Image:
    """Fills a rectangle. Returns the frame."""
    frame.paste(rgba(key), (left, top, left + width, top + height))
    return frame


def bevelled(image: Image.Image, light: str, dark: str) -> Image.Image:
    """A copy with its top and left edges lit, and the others in shadow."""
    result = image.copy()
    for x, y in points(image):
        if image.getpixel((x, y)) != CLEAR:
            if CLEAR in (colour_at(image, x, y + 1), colour_at(image, x + 1, y)):
                result.putpixel((x, y), rgba(dark))
            elif CLEAR in (colour_at(image, x, y - 1), colour_at(image, x - 1, y)):
                result.putpixel((x, y), rgba(light))
    return result


def ball(radius: int, keys: str) -> Image.Image:
    """A sphere that is lit from the top left. The keys run from dark to light."""
    def colour_of(x: float, y: float) -> object:
        if math.hypot(x, y) > radius:
            return CLEAR
        away = math.hypot(x + radius * 0.3, y + radius * 0.4) / (radius * 1.45)
        return rgba(keys[max(0, int(len(keys) * (1 - away ** 1.5) - 0.01))])
    return painted(2 * radius, colour_of)


def gear(radius: int, teeth: int, turn: float, keys: str = "WtO") -> Image.Image:
    """A cog with a hole in it. It looks the same again when `turn` reaches 1."""
    def colour_of(x: float, y: float) -> object:
        on_tooth = (math.atan2(y, x) / math.tau * teeth - turn) % 1 < 0.5
        reach = radius if on_tooth else radius - 2
        return rgba(keys[1]) if radius / 4 < math.hypot(x, y) < reach else CLEAR
    return bevelled(painted(2 * radius, colour_of), keys[2], keys[0])


def flame(frame: Image.Image, at: Point, size: float, phase: float,
          hues: str = "RoOy") -> Image.Image:
    """Draws one tongue of fire standing on a point, looping as phase goes 0 to 1."""
    side = 2 * round(size * 5)
    tongue = draw_flames(blank(side), [(side / 2, side / 2, size, size * 3)], phase)
    return place(frame, in_hues(tongue, hues), *at)


def draw_rays(frame: Image.Image, heart: Point, count: int, reach: float, keys: str) -> Image.Image:
    """Draws wedges of light that break out of a point. The keys are their edge and their core."""
    for index in range(count):
        for width, length, key in ((0.018, 0.9, keys[0]), (0.008, 1, keys[1])):
            tips = [polar(index * 0.382 + 0.1 + side * width, reach * length * size)
                    for side, size in ((-1, 0.8), (0, 1), (1, 0.8))]
            fill(frame, [heart] + [(heart[0] + dx, heart[1] + dy) for dx, dy in tips], key)
    return frame


def draw_pool(frame: Image.Image, middle: Point, radius: float, keys: str) -> Image.Image:
    """Draws a puddle on the floor, in bands from the outside in."""
    for band, key in enumerate(keys):
        size = radius * (1 - band / (len(keys) + 0.5))
        rim = [polar(step / 40, size * (1 + 0.12 * math.sin(step * 0.785) + 0.08 * math.sin(
            step * 0.471 + band)), 0.42) for step in range(40)]
        fill(frame, [(middle[0] + dx, middle[1] + dy) for dx, dy in rim], key)
    return frame
