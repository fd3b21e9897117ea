"""Shapes that can be joined and cut, and then painted with a bevel and an outline.

A shape is a function that says whether a point is inside it. Angles are in turns, clockwise from
the right."""

import math
from collections.abc import Callable

from PIL import Image

from palette import rgba

from .canvas import SIDES, points

Shape = Callable[[float, float], bool]
Point = tuple[float, float]


def ball(x: float, y: float, radius: float, squash: float = 1) -> Shape:
    """A disc, or an ellipse that is `squash` times as tall as it is wide."""
    return lambda px, py: math.hypot(px - x, (py - y) / squash) < radius


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    """A rectangle."""
    return lambda x, y: left <= x < right and top <= y < bottom


def pairs(numbers: tuple[float, ...]) -> list[Point]:
    """The numbers as x, y, x, y and so on."""
    return list(zip(numbers[::2], numbers[1::2]))


def polygon(*numbers: float) -> Shape:
    """The inside of these corners."""
    corners = pairs(numbers)
    edges = list(zip(corners, corners[1:] + corners[:1]))
    return lambda x, y: sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
                            for (ax, ay), (bx, by) in edges) % 2 == 1


def stroke(width: float, *numbers: float) -> Shape:
    """A line through these corners."""
    corners = pairs(numbers)

    def distance(x: float, y: float, start: Point, end: Point) -> float:
        dx, dy = end[0] - start[0], end[1] - start[1]
        along = min(1, max(0, ((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy)))
        return math.hypot(x - start[0] - along * dx, y - start[1] - along * dy)

    return lambda x, y: any(distance(x, y, start, end) < width / 2
                            for start, end in zip(corners, corners[1:]))


def bow(x: float, y: float, radius: float, width: float, start: float = 0, span: float = 1,
        taper: bool = False) -> Shape:
    """A ring or a part of one, which may grow from nothing to its width."""
    def inside(px: float, py: float) -> bool:
        along = (math.atan2(py - y, px - x) / math.tau - start) % 1 / span
        half = width / 2 * (along if taper else 1)
        return along <= 1 and abs(math.hypot(px - x, py - y) - radius) < half
    return inside


def toward(x: float, y: float, angle: float, distance: float) -> Point:
    """The point that far from (x, y)."""
    return x + math.cos(angle * math.tau) * distance, y + math.sin(angle * math.tau) * distance


def star(x: float, y: float, spikes: int, outer: float, inner: float, turn: float = -0.25) -> Shape:
    """A star with one spike at the angle `turn`."""
    return polygon(*(number for corner in range(2 * spikes) for number in
                     toward(x, y, turn + corner / (2 * spikes), inner if corner % 2 else outer)))


def kite(x: float, y: float, angle: float, start: float, end: float, width: float,
         waist: float = 0.3) -> Shape:
    """A shard that points away from (x, y), and is widest `waist` of the way along."""
    middle = toward(x, y, angle, start + (end - start) * waist)
    return polygon(*toward(x, y, angle, start), *toward(*middle, angle + 0.25, width / 2),
                   *toward(x, y, angle, end), *toward(*middle, angle - 0.25, width / 2))


def drop(x: float, y: float, radius: float, height: float, lean: float = 0) -> Shape:
    """A drop or a tongue of flame, whose tip is `height` above the middle of its belly."""
    def inside(px: float, py: float) -> bool:
        up = (y - py) / height
        if up <= 0:
            return math.hypot(px - x, py - y) < radius
        return up < 1 and abs(px - x - lean * up * up) < radius * (1 - up) * (1 + up * 0.7)
    return inside


def joined(*shapes: Shape) -> Shape:
    """All of them as one."""
    return lambda x, y: any(shape(x, y) for shape in shapes)


def cut(shape: Shape, *holes: Shape) -> Shape:
    """The first with the others taken out of it."""
    return lambda x, y: shape(x, y) and not any(hole(x, y) for hole in holes)


def within(shape: Shape, other: Shape) -> Shape:
    """Where they overlap."""
    return lambda x, y: shape(x, y) and other(x, y)


def both_sides(shape: Shape, middle: float = 16) -> Shape:
    """The shape and its reflection."""
    return lambda x, y: shape(x, y) or shape(2 * middle - x, y)


def pixels_of(frame: Image.Image, shapes: tuple[Shape, ...]) -> set[tuple[int, int]]:
    """Those whose centres are in any of the shapes."""
    return {(x, y) for x, y in points(frame) if any(shape(x + 0.5, y + 0.5) for shape in shapes)}


def fill(frame: Image.Image, key: str, *shapes: Shape) -> Image.Image:
    """Paints the shapes in one flat colour. Returns the frame."""
    for pixel in pixels_of(frame, shapes):
        frame.putpixel(pixel, rgba(key))
    return frame


def carve(frame: Image.Image, keys: str, *shapes: Shape) -> Image.Image:
    """Paints them outlined and lit from the top left. The keys are shadow, body and highlight."""
    inside = pixels_of(frame, shapes)
    for x, y in points(frame):
        if (x, y) in inside:
            lit = (x, y - 1) not in inside or (x - 1, y) not in inside
            shaded = {(x, y + 1), (x + 1, y), (x + 1, y + 1)} - inside
            frame.putpixel((x, y), rgba(keys[1 if lit and shaded else 2 if lit else
                                             0 if shaded else 1]))
        elif any((x + dx, y + dy) in inside for dx, dy in SIDES):
            frame.putpixel((x, y), rgba("0"))
    return frame
