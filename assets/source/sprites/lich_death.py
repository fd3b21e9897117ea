"""The lich's death: the souls it kept break out, and the crown lands last."""

from PIL import ImageDraw

from palette import rgba

from .canvas import (blank, centred, outlined, picture, pictures, place, recoloured, silhouette,
                     turned)
from .debris import Piece, draw_pieces
from .fire import draw_cloud, draw_flash, polar, ring_of_billows
from .lich import CROWN, JAW, SKULL, STAFF, figure
from .light import draw_glow, draw_ring, draw_twinkle, draw_twinkles
from .puppet import dulled, haloed

SIDE = 128
HEART = (64, 54)
SOUL_SMOKE = ("c88", "Bc8", "Bc8", "bBc", "bBc", "nbB", "nbB", "2nb")

BONES = pictures("""
    88...88 .8888.. ..88...
    .88888. 8....8. ..7888.
    77...77 7...... .....77
""")

GHOST = picture("""
    ..888..
    .88888.
    8n888n8
    8n888n8
    c88n88c
    .c8n8c.
    ..ccc..
""")

RAGS = picture("""
    ...........RRRRrrr..............
    .......RRRRRrrrrrrrrRRr.........
    ....RRRRrrrdddrrrOvvrRRrrr......
    ..yyyORrrddRRRrrOvVpvOrrrrOOOo..
    .yOOBOoRRRRRrrrOvvVvvvOrrOOBOoo.
    RROoooRRrrrddrOvvvvvvvvOrrooorrr
    .rr..rrrr..dddO.vvv..vv.Orr..rr.
""")


def draw_rays(frame, count, reach):
    """Draws wedges of light that pierce the body from its heart."""
    x, y = HEART
    for index in range(count):
        angle = index * 0.382 + 0.1
        for width, length, key in ((0.02, 0.9, "B"), (0.01, 1, "8")):
            tips = [polar(angle + side * width, reach * length * size)
                    for side, size in ((-1, 0.8), (0, 1), (1, 0.8))]
            corners = [HEART] + [(round(x + dx), round(y + dy)) for dx, dy in tips]
            ImageDraw.Draw(frame).polygon(corners, rgba(key))
    return frame


def draw_souls(frame, age):
    """Draws wailing souls that spiral out and fade as age goes 0 to 1."""
    def position(index, moment):
        dx, dy = polar(index / 7 + moment * 0.45, 12 + 40 * moment ** 0.7, 0.75)
        return HEART[0] + dx, HEART[1] + dy - 8 * moment

    for index in range(7 if 0 < age < 1 else 0):
        for step in range(7, 0, -1):
            if age > step * 0.022:
                draw_glow(frame, *position(index, age - step * 0.022),
                          (4 - step * 0.4) * min(1, 5 - age * 5), "bB" if step > 3 else "Bc")
        if age < 0.8:
            place(frame, outlined(GHOST, "B"), *position(index, age))
        else:
            draw_twinkle(frame, *position(index, age), round(20 * (1 - age)), "c8")


def death():
    """Rays pierce it one by one, it is sucked to a point, and the point explodes."""
    frames = [centred(silhouette(figure(0), "8"), SIDE)]
    for time in range(1, 8):
        frame = draw_rays(blank(SIDE), time + 1, 32 + time * 3)
        pose = haloed(figure(time % 6, raised=True), "c")
        if time in (5, 7):
            pose = recoloured(pose, "0drRvVOoy", "bBccBc888")
        place(frame, pose, 64 + (-1) ** time * (1 + time // 4), 64 - time // 2)
        frames.append(draw_glow(frame, *HEART, 2 + time, "Bc88"))
    for radius in (30, 16):
        ring = place(draw_rays(blank(SIDE), 8, radius * 1.4), draw_ring(blank(64), radius, "Bc8"),
                     *HEART)
        body = turned(silhouette(figure(0, raised=True), "8"), 900 / radius, radius / 42)
        frames.append(place(ring, outlined(body, "B"), *HEART))
    frames.append(draw_flash(blank(SIDE), *HEART, 53, "bBc8"))
    cloud = (ring_of_billows(11, 26, 10, 9, start=-0.5, rise=4, colours=SOUL_SMOKE)
             + ring_of_billows(5, 10, 12, 10, rise=14, colours=SOUL_SMOKE))
    bones = [dulled(bone) for bone in BONES]
    pieces = [Piece(bones[index % 3], (0, -10), polar(index * 0.382, 48 - index % 5 * 7, 0.5),
                    12 + index % 4 * 6, 8 + index % 5, 720 - index * 90, remains=index % 3 != 1)
              for index in range(15)]
    pieces += [Piece(STAFF, (18, -15), (24, 14), 18, 10, -450),
               Piece(dulled(JAW), (2, -14), (-15, 14), 20, 9),
               Piece(dulled(recoloured(SKULL, "Bc", "00")), (1, -21), (0, 2), 26, 11),
               Piece(CROWN, (1, -30), (0, -5), 38, 14, -720)]
    for time in range(18):
        frame = place(blank(SIDE), outlined(dulled(RAGS)), 64, 70)
        if time < 4:
            keys = ("88cB", "88c", "c", "B")[time]
            place(frame, draw_ring(blank(SIDE), 41 + time * 4, keys, 9, 1.2 - time * 0.25), *HEART)
        draw_cloud(frame, cloud, *HEART, time)
        draw_twinkles(frame, 18, 56, time / 16, "B8")
        draw_pieces(frame, pieces, time + 1)
        draw_souls(frame, (time + 1) / 16)
        frames.append(frame)
    return frames


SPRITES = {"lich-death": death}
