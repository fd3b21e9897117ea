"""The art of five example mods: gun-game, king-of-the-hill, ooze, longbow and pumpkins."""

import math
from collections.abc import Callable
from functools import partial

from PIL.Image import Image

from .canvas import (blank, centred, disc, line, outlined, picture, pictures, place, recoloured,
                     stamp, turned)
from .debris import draw_pieces
from .emblems import medal
from .fire import draw_flames, draw_flash, polar
from .held import held
from .hud import icon
from .impacts import flung
from .light import draw_glow, draw_twinkle
from .props import standing
from .puppet import stretched

Frames = list[Image]

HILL, LADDER, OOZE_FACE, BOW_ICON, PUMPKIN = pictures("""
    ...yyyO... .t8....tW. ...pppV... .WtS...... ....gM....
    ...7yOOOo. .tSSSSStW. ..p88pVV.. ..7WtS..8. ..ooMMoo..
    ...7OOo... .tWwwwwtW. .pp8pVVVV. ..7..tS.c8 .OyOoOOoR.
    ...7...... .tW....tW. .p88V88VV. ..7...t7.. Oy0Oo00ooR
    ..G7GG.... .tSSSSStW. pV80V80VVv ..7..7tS.. O0y0o0y0oR
    .GG6Gggg.. .tWwwwwtW. pVVVVVVVVv ..7.7.WtS. oOOo0oooRR
    GGGgggggM. .tW....tW. VVV0000VVv ..R7...Wt. o0y0y0y0RR
    GgggggggMM .tSSSSStW. VVVV00VVvv .RRo7777W. Ro0y0y0RRr
    gggggMMMMM .tWwwwwtW. vVVVVVVvvv .oR....... .Ro000RRr.
    MMMMMMMMMm .Ww....Ww. .vvv.vvvv. .......... ..RRrRrr..
""")

BIG_CROWN = picture("""
    8......88......y
    yy.....yy.....yO
    y8y...y8yO...yOO
    y8yy.yy8yOO.yOOo
    y8yyyyyyyOOOOOOo
    yyRRyyyBcOOORROo
    yyrRyyObBOOOrRoo
    OOOOOOOOOOOooooo
    8yyyyyyOOOOOOooW
""")

BOW = picture("""
    .........7tS......
    .........7.WtS....
    ........7...WtS...
    ........7....Wt...
    .......7.....Wt...
    ....RoS7tttttkw8c.
    ....sss7.....Wt...
    ........7....Wt...
    ........7...WtW...
    .........7.WtW....
    .........7WW......
""")

ARROW = picture("""
    Ro.........7..
    .RRotttSSSS88c
    Rr.........6..
""")

LANTERN, LANTERN_CRACKED = pictures("""
    .......gG....... ................
    .......Mg....... .......M0.......
    ...oOOoMMoOoo... ...oOO0y0oOoo...
    .oOyyOoOOOoOooR. .oOyyOo0y0oOooR.
    oOyOOoOOOOooOoRR oOyOOoO0OOoo0y0R
    oOOO0oOOOoo0ooRR oOOO0oO0Ooo0o0RR
    oOO0y0OOoo0y0oRR oOO0y0OOoo0y0oRR
    oO0yyy0oo0yyy0Rr oO0yyy0oo0yyy0Rr
    ooOooRo00ooRoRRr 0oOooRo00ooRoRRr
    Ro0ooRooooRoR0Rr y00ooRooooRoR0Rr
    RR0y00y00y00y0rr 0R0y00y00y00y0rr
    .RR0yyyyyyyy0Rr. .RR0yyyyyyyy0Rr.
    ..rR00000000rr.. ..rR0000y000rr..
    ....rrrrrrrr.... ....rrr0y0rr....
""")

EYES, SMALL_EYES = pictures("""
    08.....80 .........
    0888.8880 .........
    .880.880. .........
    .880.880. ..80.80..
    ......... ..80.80..
    080808080 .........
    .0000000. ...000...
    ..08080.. .........
""")

SPLINTER = picture("""
    Sttt
""")


def gun_game() -> Frames:
    """A ladder up to a star."""
    frame = medal("cBn")
    for x in (10, 20):
        rail = picture("tW\n" * 20)
        stamp(frame, outlined(rail), x - 1, 9)
    for y in (15, 20, 25):
        stamp(frame, outlined(picture("SSSSSSSS\nWWWWWWWW")).crop((1, 0, 9, 4)), 12, y - 1)
    star = draw_flash(blank(20), 9.5, 9.5, 9, "Oy8")
    return [place(frame, outlined(star), 16, 9)]


def king_of_the_hill() -> Frames:
    """A crown on a green hill, against the sun."""
    frame = draw_flash(medal("Oon"), 15.5, 14, 13, "bB")
    hill = draw_glow(blank(32), 16, 31, 15, "0")
    for x, y, radius, key in ((16, 31, 14, "G"), (16.5, 32, 14, "g"), (19, 37, 15, "M")):
        disc(hill, x, y, radius, key)
    frame.paste(stamp(frame.copy(), hill, 0, 0), mask=draw_glow(blank(32), 16, 16.4, 11.8, "8"))
    return [place(frame, outlined(BIG_CROWN), 16, 13)]


def blob(radius: float, squash: float, lift: int = 0, keys: str = "vVp8") -> Image:
    """An ooze on the floor, wider and lower as `squash` rises. The keys go from dark to light."""
    body = blank(32)
    for dx, dy, share, key in ((0, 0, 1, keys[0]), (-0.06, -0.14, 0.88, keys[2]),
                               (0, -0.03, 0.8, keys[1]), (-0.42, -0.55, 0.24, keys[2]),
                               (-0.44, -0.6, 0.14, keys[3])):
        disc(body, 16 + dx * radius, 16 + dy * radius, share * radius, key)
    body = body.crop((0, 0, 32, round(16 + radius * 0.75)))
    body = stretched(body.crop(body.getbbox()), squash, 1 / squash)
    place(body, EYES if radius > 7 else SMALL_EYES, body.width * 0.58, body.height * 0.52)
    shape = outlined(body)
    return stamp(blank(32), shape, 16 - shape.width // 2, 23 - shape.height - lift)


def wobble(radius: float) -> Frames:
    """It heaves itself along."""
    return [blob(radius, 1 + 0.14 * math.sin(time / 8 * math.tau)) for time in range(8)]


def squat() -> Frames:
    """Flat and flashing, as it gathers itself to spring."""
    return [blob(10, 1.3 + time % 2 * 0.08, keys=("Vp88", "vVp8")[time // 2]) for time in range(4)]


def spring() -> Frames:
    """An arc through the air."""
    return [blob(10, squash, lift) for squash, lift in
            ((0.85, 0), (0.9, 2), (0.95, 3), (1, 4), (1, 4), (0.95, 3), (0.9, 1), (1.2, 0))]


def splash(radius: float) -> Frames:
    """It bursts into drops, and leaves a puddle."""
    frames = [place(blank(48), blob(radius, 0.9, keys="p888"), 24, 24)]
    for time in range(1, 9):
        puddle = blank(48)
        spread = radius * (1 - 0.5 ** time)
        for turn, size in ((0, 0.9), (0.3, 0.6), (0.55, 0.75), (0.8, 0.5)):
            dx, dy = polar(turn, spread * 0.6)
            disc(puddle, 24 + dx, 24 + dy, spread * size, "v")
        disc(puddle, 22, 21, spread * 0.3, "V")
        frame = place(blank(48), stretched(puddle, 1, 0.5), 24, 28)
        for index in range(9):
            dx, dy = polar(index / 9 + 0.03, radius * (2.1 - index % 3 * 0.4) * (1 - 0.6 ** time))
            draw_glow(frame, 24 + dx, 22 + dy * 0.7 - time * (7 - time) / 2,
                      radius * (8 - time) / 20, "vVp")
        frames.append(frame)
    return frames


def arrow() -> Frames:
    """A plain arrow."""
    return [centred(outlined(ARROW), 16)]


def bright_arrow() -> Frames:
    """An arrow from a full draw, with light streaming off it."""
    frames = [blank(32) for _ in range(4)]
    for time, frame in enumerate(frames):
        for index, y in enumerate((13, 16, 19)):
            line(frame, (1 + (time + index) * 3 % 7, y), (18, y), "BcB"[index])
        place(frame, outlined(recoloured(ARROW, "RrotS67", "cBcc888"), "b"), 16, 16)
        draw_twinkle(frame, 23, 16, 3 + time % 2 * 2, "c8")
    return frames


def splinters() -> Frames:
    """The arrow snaps."""
    pieces = flung([SPLINTER, recoloured(SPLINTER, "St", "oR")], 5, 11, 5, 2)
    return [draw_flash(blank(32), 16, 16, 7, "S8"),
            *(draw_pieces(blank(32), pieces, time) for time in range(1, 7)), blank(32)]


def flying_pumpkin() -> Frames:
    """It tumbles as it flies."""
    return [centred(outlined(turned(PUMPKIN, -90 * (time // 2))), 16) for time in range(8)]


def lantern() -> Frames:
    """A great pumpkin, with a candle that flickers."""
    return [standing(recoloured(LANTERN, "y", key), 24) for key in "yyyyOyyO"]


def cracked_lantern() -> Frames:
    """The same, split, with the flame getting out."""
    tongues = [(12, 8, 2.4, 7), (18.5, 11, 1.4, 6)]
    return [draw_flames(standing(LANTERN_CRACKED, 24), tongues, time / 4) for time in range(4)]


MODS: dict[str, dict[str, Callable[[], Frames]]] = {
    "gun-game": {"mode-gun-game": gun_game, "icon-ladder": icon(LADDER)},
    "king-of-the-hill": {"mode-king-of-the-hill": king_of_the_hill, "icon-hill": icon(HILL)},
    "ooze": {"ooze": partial(wobble, 10), "ooze-squat": squat, "ooze-spring": spring,
             "ooze-death": partial(splash, 10), "icon-ooze": icon(OOZE_FACE),
             "droplet": partial(wobble, 5.5), "droplet-death": partial(splash, 5.5)},
    "longbow": {"arrow-plain": arrow, "arrow-bright": bright_arrow, "arrow-snap": splinters,
                "held-longbow": partial(held, BOW), "icon-longbow": icon(BOW_ICON)},
    "pumpkins": {"rocket": flying_pumpkin, "icon-rocket": icon(PUMPKIN), "barrel": lantern,
                 "barrel-damaged": cracked_lantern, "icon-barrel": icon(PUMPKIN)},
}
