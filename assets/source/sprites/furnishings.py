"""The props of the library and the forge, which a wizard can turn on the monsters."""

import math

from PIL import Image

from palette import rgba

from .canvas import (CLEAR, blank, centred, outlined, painted, picture, pictures, place,
                     recoloured, stamp)
from .debris import Piece, draw_pieces
from .fire import draw_flash
from .props import GLINTS, standing

Frames = list[Image.Image]

STAND = picture("""
    .ttttttttttWW.
    ..WWWWWWWWww..
    .....tWWw.....
    ......Ww......
    .....tOtW.....
    ......Ww......
    ....ttWWWw....
    ...tWWWWwww...
""")
OPEN_BOOKS = pictures("""
    .............. .............. .......88..... .....88.......
    .............. .........88... ......887..... .....788......
    .88887..78888. .88887.88878.. .8888787.8888. .8888.7878888.
    b8BBB8778BBB8b b8BBB87887B88b b8BBB8778BBB8b b8BBB8778BBB8b
    b888887788888b b888887778888b b888887788888b b888887788888b
    b8BB88778BBB8b b8BB88778BBB8b b8BB88778BBB8b b8BB88778BBB8b
    b777776677777b b777776677777b b777776677777b b777776677777b
    nbbbbbnnbbbbbn nbbbbbnnbbbbbn nbbbbbnnbbbbbn nbbbbbnnbbbbbn
""")
SHUT_BOOK = picture("""
    ...nbbbbbbb...
    ...nbbtbbbn...
    ...nbttttWW...
    ...nbbtbbbn...
    ...n7776666...
    ...nnnnnnnn...
""")
PAGES = pictures("""
    c88888. .c888.. ....... ..888c.
    .8BBB88 c8BB888 c888888 c88BB88
    .888888 .88888. .77777. .88888.
    c8BB88. ..777.. ....... ..777..
""")

FLASK = picture("""
    ....tttW....
    ....WWWw....
    ...7c88c7...
    ....c44c....
    ....cBBc....
    ..ccBBBBcc..
    .c8BBBcBBbB.
    c88BcBcBcbbB
    c8BBBcccBbbB
    cBBccc8cccbB
    cBBBBcccbbnB
    cBBBcBcbcbnB
    .BbBBbcbbnB.
    ..BbbbnnnB..
    .5655555443.
""")
SHARD = picture("8cB")

CART = picture("""
    .....oR.Oo......
    ..RoyO4Ryo4o.R..
    .R4Oo4RoO4oOo4R.
    8888888877777776
    7777777777776665
    .68777777777854.
    .66777777776654.
    .66766666666554.
    .68555555555854.
    ..554444444444..
""")
WHEELS = pictures("""
    .tOt. .ttt.
    tkOkW tOkOW
    OOyOO tkykW
    tkOkW tOkOW
    .WOW. .WWW.
""")

GONG_FRAME = picture("""
    76..................65
    6777777777777777776654
    .54444444444444444443.
    .65....6......6....54.
    .65....5......5....54.
""" + 13 * """\
    .65................54.
""" + """\
    7665..............6554
    5443..............4433
""")
GONG_RADIUS = 104  # How far it throws, in pixels.
FROST_RADIUS = 72


def _on_stand(book: Image.Image) -> Image.Image:
    whole = stamp(blank(14, 16), STAND, 0, 8)
    return standing(stamp(whole, book, 0, 8 - book.height), 24)


def lectern() -> Frames:
    """An open book that turns its own pages."""
    return [_on_stand(book) for book in (OPEN_BOOKS[0], OPEN_BOOKS[0], *OPEN_BOOKS)]


def lectern_shut() -> Frames:
    """The book, clasped while it gets its breath back."""
    return [_on_stand(SHUT_BOOK)]


def loose_page() -> Frames:
    """A leaf that tumbles as it flies."""
    return [centred(outlined(page), 12) for page in PAGES]


def ice_flask() -> Frames:
    """A carboy with a snowflake in it."""
    frames = [standing(FLASK, 24) for _ in range(8)]
    for frame, glint in zip(frames[1:], GLINTS):
        place(frame, glint, 16, 10)
    return frames


def _ring(side: int, radius: float, keys: str, gaps: float) -> Image.Image:
    """A circle, as thick as it has keys, with this share of it worn away."""
    def colour_of(x: float, y: float) -> tuple[int, ...]:
        depth = radius - math.hypot(x, y)
        is_whole = math.atan2(y, x) / math.tau * 24 % 1 >= gaps
        colour: tuple[int, ...] = CLEAR
        if 0 <= depth < len(keys) and is_whole:
            colour = rgba(keys[int(depth)])
        return colour

    return painted(side, colour_of)


def _spreading(radius: int, ramps: list[str]) -> Frames:
    """A ring that slows and breaks up as it reaches the radius."""
    steps = [(index + 1) / len(ramps) for index in range(len(ramps))]
    return [_ring(2 * radius + 4, radius * (1 - (1 - step) ** 2), keys, max(0, 2 * step - 1.3))
            for step, keys in zip(steps, ramps)]


def ice_flask_burst() -> Frames:
    """Glass flies, and a ring of frost shows how far the cold has reached."""
    frames = _spreading(FROST_RADIUS, "88ccB 8ccBb 8cBb ccB cBb cB Bb B b".split())
    middle = frames[0].width // 2
    draw_flash(frames[0], middle, middle, 20, "Bc8")
    shards = [Piece(SHARD, (0, 0), end, 14, 7, 500, remains=False)
              for end in ((-34, -9), (30, -16), (-12, -28), (36, 15), (-27, 24), (6, 33))]
    return [draw_pieces(frame, shards, time) for time, frame in enumerate(frames)]


def _cart(turn: int) -> Image.Image:
    body = stamp(blank(16, 14), recoloured(CART, "oO", "Oo") if turn else CART, 0, 1 - turn)
    for left in (1, 10):
        stamp(body, WHEELS[turn], left, 9)
    return standing(body, 24)


def ore_cart() -> Frames:
    """An iron tub of hot ore, on brass wheels."""
    return [_cart(0)]


def ore_cart_rolling() -> Frames:
    """The same, rattling along."""
    return [_cart(0), _cart(1)]


def _gong(swing: int, ramp: str) -> Image.Image:
    def colour_of(x: float, y: float) -> tuple[int, ...]:
        radius = math.hypot(x, y)
        shade = (radius > 2.2) + (x + y > 1) + 2 * (4.2 < radius < 5.3)
        colour: tuple[int, ...] = rgba(ramp[min(shade, 3)]) if radius < 7.2 else CLEAR
        return colour

    whole = stamp(GONG_FRAME.copy(), painted(14, colour_of), 4 + swing, 4)
    return standing(whole, 32)


def gong() -> Frames:
    """A brass disc in an iron frame."""
    return [_gong(0, "yOtW")]


def gong_ringing() -> Frames:
    """The disc, dull and shivering."""
    return [_gong(swing, "tWww") for swing in (-1, 0, 1, 0)]


def gong_wave() -> Frames:
    """The sound, going out as far as it throws."""
    return _spreading(GONG_RADIUS, ["8yO..t", "yO...t", "yO...W", "Ot...W", "Ot", "t", "W"])


SPRITES = {
    "lectern": lectern, "lectern-shut": lectern_shut, "loose-page": loose_page,
    "ice-flask": ice_flask, "ice-flask-burst": ice_flask_burst,
    "ore-cart": ore_cart, "ore-cart-rolling": ore_cart_rolling,
    "gong": gong, "gong-ringing": gong_ringing, "gong-wave": gong_wave,
}
