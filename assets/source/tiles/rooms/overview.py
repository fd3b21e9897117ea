"""One picture of all the rooms at half size, for the documentation."""

from PIL import Image

from palette import rgba

from ..arena import Arena
from ..contact_sheet import render

ACROSS = 5
PLACE_WIDTH, PLACE_HEIGHT = 384, 220  # Pixels: a little more than the largest room takes.


def draw(rooms: list[Arena]) -> Image.Image:
    """The rooms in rows, each in the middle of its place."""
    down = -(-len(rooms) // ACROSS)
    sheet = Image.new("RGB", (ACROSS * PLACE_WIDTH, down * PLACE_HEIGHT), rgba("0")[:3])
    for index, room in enumerate(rooms):
        picture = render(room).reduce(2)
        row, column = divmod(index, ACROSS)
        sheet.paste(picture, (column * PLACE_WIDTH + (PLACE_WIDTH - picture.width) // 2,
                              row * PLACE_HEIGHT + (PLACE_HEIGHT - picture.height) // 2))
    return sheet.quantize(96, dither=Image.Dither.NONE)
