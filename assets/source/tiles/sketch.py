"""Draws furniture and machines out of simple shapes, in palette keys."""

import math

from PIL import Image, ImageDraw, ImageFilter

from palette import rgba

from .canvas import TILE, blank, overlay, paint, pick, sprite


class Sketch:
    """A picture some tiles wide and high. Coordinates are in pixels, and include both ends."""

    def __init__(self, columns=1, rows=1):
        self.image = blank(columns * TILE, rows * TILE)
        self._pen = ImageDraw.Draw(self.image)

    def box(self, key, *corners):
        """A filled rectangle."""
        self._pen.rectangle(corners, rgba(key))

    def slab(self, ramp, left, top, right, bottom):
        """A rectangle with a bevel. The ramp is its light, middle and dark keys."""
        self.box(ramp[2], left, top, right, bottom)
        self.box(ramp[0], left, top, right - 1, bottom - 1)
        self.box(ramp[1], left + 1, top + 1, right - 1, bottom - 1)

    def column(self, ramp, left, top, right, bottom):
        """An upright cylinder, shaded along the ramp from west to east."""
        for x in range(left, right + 1):
            self.box(pick(ramp, (x - left) / (right + 1 - left)), x, top, x, bottom)

    def oval(self, key, *corners):
        """A filled ellipse."""
        self._pen.ellipse(corners, rgba(key))

    def ring(self, key, *corners):
        """The outline of an ellipse."""
        self._pen.ellipse(corners, outline=rgba(key))

    def line(self, key, *points):
        """Straight lines through x, y, x, y and so on."""
        self._pen.line(points, rgba(key))

    def shape(self, key, *points):
        """A filled polygon."""
        self._pen.polygon(points, rgba(key))

    def ball(self, ramp, x, y, radius):
        """A sphere lit from the north-west, shaded along the ramp from light to dark."""
        def shade(u, v):
            if math.hypot(u - x, v - y) > radius + 0.3:
                return "."
            return pick(ramp, math.hypot(u - x + radius / 3, v - y + radius / 3) / radius / 1.5)
        self.paint(shade)

    def paint(self, shade):
        """Draw shade(x, y) over the whole picture."""
        self.stamp(paint(shade, *self.image.size))

    def stamp(self, picture, x=0, y=0):
        """Draw a picture, which may be typed."""
        self.image.alpha_composite(sprite(picture) if isinstance(picture, str) else picture, (x, y))

    def outlined(self):
        """The picture, with a dark line round it."""
        line = Image.new("RGBA", self.image.size)
        line.paste(rgba("0"), mask=self.image.getchannel("A").filter(ImageFilter.MaxFilter(3)))
        return overlay(line, self.image)
