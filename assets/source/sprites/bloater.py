"""The bloater: a waddling puffball that swells up and bursts into spores."""

import math

from palette import rgba

from .canvas import (CLEAR, blank, disc, mirrored, painted, picture, pictures,
                     place, recoloured, silhouette, tidied)
from .debris import Piece, draw_pieces
from .fire import Billow, draw_cloud, draw_flash, draw_lump, polar, ring_of_billows
from .hud import icon
from .light import draw_ring, draw_twinkles
from .puppet import haloed, posed, trimmed

SPORES = ("Gy8", "Gy8", "gGy", "gGy", "MgG", "MgG", "MgG", "mMg")

FACE, FACE_STRAINING = pictures("""
    .MMM...MM.. .888...888.
    88888.8888. 88888.88888
    88808.8808. 88088.88088
    .888...88.. 88888.88888
    ........... .888...888.
    ..0000000.. ...........
    .0080008000 ..M.000.M..
    ..MMdRRMM.. ..M00000M..
    ....RR..... ..M.....M..
""")

BOIL, SMALL_BOIL, FOOT, EYE, GOBBET = pictures("""
    .yy.. ..... ..... .888. ..G..
    y8yO. .yy.. .gg.. 88888 .GyG.
    yyOO. .yO.. .ggg. 88088 GGGgg
    .OO.. ..... MMMMM 78887 .Ggg.
    ..... ..... ..... .777. .....
""")

VENT = picture("""
    GyyyG
    GMmMg
    .Ggg.
    .Ggg.
""")

ICON = picture("""
    ...GyG....
    ..GGGGgg..
    .GyGGGggg.
    G888GG888g
    G808gg808M
    y888gg888M
    ggggggggMM
    gg080080MM
    .Mg0000MM.
    ..MMMMMM..
""")


def ball(across, down):
    """A lumpy green ball with these radii, lit from the top left."""
    def colour_of(x, y):
        u, v = x / across, y / down
        if math.hypot(u, v) > 1 + 0.04 * math.cos(math.atan2(v, u) * 9):
            return CLEAR
        if math.hypot(u + 0.25, v + 0.45) < 0.56:
            return rgba("G")
        return rgba("g" if math.hypot(u + 0.12, v + 0.22) < 0.93 else "M")

    return tidied(painted(40, colour_of))


def figure(across=9, down=8, face=FACE, lean=0, lifts=(0, 0)):
    """A 56-pixel pose, with the ball's radii and the lift of each foot."""
    body = ball(across, down)
    for boil, u, v in ((BOIL, -0.7, -0.3), (SMALL_BOIL, -0.55, 0.45), (SMALL_BOIL, -0.15, -0.75)):
        place(body, boil, 20 + u * across, 20 + v * down)
    place(body, face, 20 + across * 0.3, 20)
    place(body, VENT, 21 + lean, 19 - down)
    return posed(56, (FOOT, -4, 7 - lifts[0]), (FOOT, 4, 7 - lifts[1]),
                 (body, lean, 7 - down - max(lifts) // 2))


def waddle():
    """It rocks from foot to foot, squashing as it lands, and leaks a spore."""
    steps = ((10, 7, 0, (0, 0)), (9, 8, -1, (0, 2)), (8.5, 9, -1, (0, 1)),
             (10, 7, 0, (0, 0)), (9, 8, 1, (2, 0)), (8.5, 9, 1, (1, 0)))
    leak = [Billow(0, 0, 2.2, 6, rise=6, colours=SPORES[3:-1])]
    return [draw_cloud(figure(across, down, FACE, lean, lifts), leak, 28, 13, time)
            for time, (across, down, lean, lifts) in enumerate(steps)]


def swell():
    """Twice the size and holding its breath, it throbs and flashes."""
    frames = []
    for time, (across, down) in enumerate(((11.5, 11), (13.5, 12), (12, 12.5), (14, 13))):
        pose = figure(across, down, FACE_STRAINING, (0, 1, 0, -1)[time])
        pose = recoloured(pose, "MgGyO", ("gGyoR", "oOyRr")[time % 2])
        frames.append(haloed(pose, ("G", "8y")[time % 2]))
    return frames


def puddle(size):
    """The splat that it leaves, grown to a size from 0 to 1. It is dull, because it is harmless."""
    splat = blank(64)
    for radius, key in ((17, "m"), (14, "M")):
        draw_lump(splat, 32, 32, radius * size, 0.1, key)
    for index in range(11):
        dx, dy = polar(index * 0.382, (19 + index % 4 * 3) * size)
        disc(splat, 32 + dx, 32 + dy, 3.4 - index % 4 * 0.6, "M")
        disc(splat, 32 + dx * 0.4, 32 + dy * 0.4, 1.6 * (index % 3 == 0), "g")
    return tidied(splat.resize((64, 38), 0))


def death():
    """A ring of spores rolls out. Two feet stay standing, and the eyes land beside them."""
    cloud = (ring_of_billows(14, 30, 9, 10, start=0.8, rise=2, colours=SPORES)
             + ring_of_billows(7, 15, 11, 8, start=1, rise=6, colours=SPORES))
    pieces = [Piece(GOBBET, (0, -3), polar(index / 12, 44 - index % 3 * 4, 0.8), 6 + index % 4 * 3,
                    7 + index % 4, remains=False) for index in range(12)]
    pieces += [Piece(EYE, (0, -4), (-11, 9), 30, 10, 0), Piece(EYE, (5, -4), (13, 4), 37, 11, 0)]
    swollen = figure(15, 14, FACE_STRAINING)
    frames = [place(draw_flash(blank(96), 48, 45, 30, "gG"), silhouette(swollen, "8"), 48, 52),
              draw_ring(draw_flash(blank(96), 48, 48, 42, "gGy8"), 36, "8G")]
    for time in range(2, 16):
        frame = place(blank(96), puddle(min(1, time / 6)), 48, 53)
        foot = recoloured(trimmed(FOOT), "gM", "Gg")
        place(frame, posed(32, (mirrored(foot), -4, 5), (foot, 4, 5)), 48, 48)
        if time < 5:
            draw_ring(frame, 37 + time, ("8y", "G", "g")[time - 2], 9, 1.4 - time * 0.2)
        draw_cloud(frame, cloud, 48, 48, time)
        draw_twinkles(frame, 16, 40, (time - 3) / 12, "Gy")
        frames.append(draw_pieces(frame, pieces, time - 1))
    return frames


SPRITES = {"bloater": waddle, "bloater-swell": swell, "bloater-death": death,
           "icon-bloater": icon(ICON)}
