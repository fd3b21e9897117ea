"""The tome: a flying book with one eye on its cover, and a mouth between its pages."""

import math

from .canvas import (blank, disc, mirrored, outlined, picture, pictures, place, recoloured,
                     stamp, turned)
from .debris import Piece, draw_pieces
from .fire import draw_flash, polar
from .hud import icon
from .light import draw_glow, draw_ring, draw_twinkles
from .monster_parts import Frames, Picture, flash, hostile
from .puppet import dulled, haloed, posed, rippled, stretched

COVER = picture("""
    .MgGGGGGGGGyy..
    OyMggggggggOy8.
    tOMgggggggggg87
    mMMgggOyOgggg87
    mMMggO...Oggg87
    mMMgO.....Ogg87
    mMMO.......OyyO
    mMMO.......OOOt
    mMMgO.....OgM87
    mMMggt...tggM87
    mMMgggtOtgggM87
    OyMggggggggMM87
    tOMMgggggMMOy87
    mMMMMMMMMMMtO87
    mm7888888888887
    .mMMMMMMMMMMMMM
""")

EYE, EYE_NARROW, EYE_DEAD = pictures("""
    ..888.. ..MMM.. ..888..
    .88RR8. .MMMMM. .80808.
    88R00R8 0000000 8880888
    88R00R8 88R00R8 8808088
    .78RR7. .78RR7. .78887.
    ..777.. ..777.. ..777..
""")

LEAF = picture("""
    ..88888......
    yg88888888...
    Og8666888888.
    gg8888866888S
    gg8666888888S
    gg8888888888S
    gg8668888888S
    gg8888888888S
    gg8666888888S
    gg8888888888S
    gg8668886688S
    ggSSSS888888S
    OgggggSSSS88S
    yOMMMMggggSSt
    ......MMMMggM
""")

RIBBON = picture("""
    RR
    RR
    Rr
    Rr
    Rr
    R.
""")

PAGE = picture("""
    88888
    86668
    88888
    8668S
    888S.
""")

LETTERS = pictures("""
    .nnn n... .nnn
    n..n nnn. nn..
    n..n n..n ..nn
    .nnn nnn. nnn.
""")

FACE = picture("""
    MgGGGGGyy.
    Oggggggg87
    MggOOOgg87
    MgO888Og87
    MO88R08OyO
    MgO888Og87
    MggtOtgM87
    OMMMMMMO87
    m788888887
    .MMMMMMMMM
""")


def shut(phase: float, eye: Picture = EYE) -> Picture:
    """The closed book, which flies on two loose pages."""
    lift = round(1.4 * math.sin(phase * math.tau))
    wing = turned(PAGE, 35 * math.cos(phase * math.tau), 1.2)
    flap = -9 - round(2 * math.cos(phase * math.tau))
    return posed(48, (mirrored(wing), -10, flap), (wing, 11, flap),
                 (rippled(RIBBON, phase), -2, 6 + lift),
                 (stamp(COVER.copy(), eye, 4, 4), 0, lift - 4))


def hover() -> Frames:
    """It bobs, and now and then it squints."""
    return [shut(time / 6, EYE_NARROW if time > 9 else EYE) for time in range(12)]


def spread(width: float = 1) -> Picture:
    """The book lying open on the air."""
    pages = stamp(stamp(blank(26, 15), LEAF, 0, 0), mirrored(LEAF), 13, 0)
    return stretched(pages, width, 1)


def gape() -> Frames:
    """A toothed whirlpool sucks in motes. The halo turns to a warning just before it spits."""
    frames = []
    for time in range(17):
        pages = spread(1 if time else 0.6)
        frame = posed(56, (rippled(RIBBON, time / 4), 0, 6), (pages, 0, -4))
        mouth = draw_glow(blank(18), 9, 9, 7 if time else 3, "Vv00")
        draw_ring(mouth, 5.6 if time else 0, "88", 7, 0.4, time / 21)
        frame = haloed(place(frame, mouth, 28, 24), "pV" if time < 11 else "yO"[time % 2] + "R")
        for index in range(7):
            age = (time / 4 + index * 0.43) % 1
            dx, dy = polar(index / 7 + age * 0.12, 24 - 15 * age, 0.85)
            disc(frame, 28 + dx, 24 + dy, 1.4, "p8"[index % 2])
        frames.append(frame)
    return frames


def gulp() -> Frames:
    """A ring that closes on what has been swallowed."""
    return [draw_ring(blank(40), 18 - time * 4, "p8V") for time in range(4)]


def letter() -> Frames:
    """A letter, torn from the page."""
    return [hostile(place(draw_glow(blank(12), 6, 6, 4, "8"), each, 6, 6))
            for each in LETTERS for _ in range(3)]


def death() -> Frames:
    """It shudders, its spine splits, and all of its pages flutter down round the boards."""
    board = dulled(recoloured(stamp(COVER.copy(), EYE_DEAD, 4, 4), "gG", "Mg"))
    boards = [Piece(stretched(board, 1, 0.75), (0, -4), (1, 3), 12, 7, 345)]
    frames = [flash(shut(0), 80)]
    frames += [place(blank(80), haloed(posed(48, (spread(width), 0, -4)), "p8"), 40 + shake, 40)
               for width, shake in ((0.6, -1), (1, 1), (1.2, -1))]
    for time in range(15):
        frame = draw_flash(blank(80), 40, 36, 22, "Vp8") if time == 0 else blank(80)
        for index in range(11):
            age = min(1, time / (9 + index % 5))
            if age < 1 or index % 3 == 0:
                dx, dy = polar(index * 0.382, (16 + index % 4 * 4) * (1 - (1 - age) ** 3), 0.5)
                sway = math.sin(age * 9 + index)
                page = turned(PAGE if age < 1 else dulled(PAGE), sway * 50)
                height = 22 * math.sin(age ** 0.55 * math.pi)
                place(frame, outlined(page), 40 + dx + sway * 3, 42 + dy - height)
        frames.append(draw_pieces(draw_twinkles(frame, 8, 30, time / 8, "p8"), boards, time))
    return frames


SPRITES = {"tome": hover, "tome-open": gape, "tome-gulp": gulp, "tome-death": death,
           "shot-letter": letter, "icon-tome": icon(FACE)}
