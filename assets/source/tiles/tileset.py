"""Packs named pictures into one sheet of tiles."""

from collections import namedtuple

from .canvas import TILE, blank

COLUMNS = 48

# A glow: a palette key, its strength out of 255 and its reach in pixels.
Light = namedtuple("Light", "key alpha radius")


class Tileset:
    """Pictures of any whole number of tiles. Each stays in one piece, for use in Tiled."""

    def __init__(self, name):
        self.name = name
        self.rows = 0
        self.animations = {}  # Tile id: ([the id of each frame], milliseconds a frame).
        self.lights = {}  # Tile id: Light.
        self._blocks = {}  # Name: rows of tile ids.
        self._placed = []
        self._cursors = {}  # Height: the next free (column, row) on the shelf for that height.

    def add(self, name, *frames, milliseconds=110, light=None):
        """Add a picture, or several as the frames of an animation."""
        blocks = [self._place(frame) for frame in frames]
        self._blocks[name] = blocks[0]
        for rows in zip(*blocks):
            for ids in zip(*rows):
                if len(ids) > 1:
                    self.animations[ids[0]] = (ids, milliseconds)
                if light:
                    self.lights[ids[0]] = light

    def block(self, name):
        """The tile ids of a picture, as a list of rows."""
        return self._blocks[name]

    def __contains__(self, name):
        return name in self._blocks

    def image(self):
        """The whole sheet."""
        sheet = blank(COLUMNS * TILE, self.rows * TILE)
        for picture, column, row in self._placed:
            sheet.paste(picture, (column * TILE, row * TILE))
        return sheet

    def _place(self, picture):
        width, height = picture.width // TILE, picture.height // TILE
        column, row = self._cursors.get(height, (COLUMNS, 0))
        if column + width > COLUMNS:
            column, row = 0, self.rows
            self.rows += height
        self._cursors[height] = (column + width, row)
        self._placed.append((picture, column, row))
        return [[(row + y) * COLUMNS + column + x for x in range(width)] for y in range(height)]
