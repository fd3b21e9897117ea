"""One picture of several arenas, for the documentation."""

from PIL import Image

from palette import rgba

from .canvas import TILE, blank
from .tileset import COLUMNS

ACROSS, GAP = 2, 12


def draw(arenas):
    """The arenas in rows, each in the middle of its place, at a pixel to a pixel."""
    pictures = [render(arena) for arena in arenas]
    rows = [pictures[first:first + ACROSS] for first in range(0, len(pictures), ACROSS)]
    widths = [sum(picture.width + GAP for picture in row) + GAP for row in rows]
    heights = [max(picture.height for picture in row) + GAP for row in rows]
    sheet = Image.new("RGB", (max(widths), sum(heights) + GAP), rgba("0")[:3])
    top = GAP
    for row, width, height in zip(rows, widths, heights):
        left = GAP + (sheet.width - width) // 2
        for picture in row:
            sheet.paste(picture, (left, top + (height - GAP - picture.height) // 2))
            left += picture.width + GAP
        top += height
    return sheet.quantize(128, dither=Image.Dither.NONE)


def render(arena):
    """An arena's tiles, without the game's lighting or objects."""
    tiles, picture = arena.tileset.image(), blank(arena.width * TILE, arena.height * TILE)
    for layer in arena.layers.values():
        for (x, y), tile in layer.items():
            top, left = (TILE * index for index in divmod(tile, COLUMNS))
            picture.alpha_composite(tiles, (x * TILE, y * TILE),
                                    (left, top, left + TILE, top + TILE))
    return picture
