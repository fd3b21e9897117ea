"""The death in which lightning leaves only a wizard's bones."""

from PIL import Image

from .canvas import (blank, centred, mirrored, outlined, picture, pictures, place,
                     silhouette, stamp)
from .deaths import panicking
from .debris import Piece, draw_pieces
from .fire import SMOKE, Billow, draw_cloud, ring_of_billows
from .light import draw_forks, draw_twinkles
from .victims import for_each_victim

SKULL, SKULL_GAPING = pictures("""
    .8888887. .8888887.
    888888887 800888007
    800888007 80c888c07
    800888007 800888007
    .8880887. .8880887.
    ..88887.. ..80807..
    ..8.8.7.. ..00000..
    ......... ..88877..
""")

BODY = picture("""
    8.8..................
    .8...................
    .7........8..........
    ..88...8888888.....8.
    ....887...7...788.88.
    .......8888887...7.8.
    ..........7..........
    ........88887........
    .....887.....8.......
    ....88.......7.......
    .............888.....
""")

BONE = picture("""
    8....8
    788887
    7....7
""")

HEAP = picture("""
    ..8.................8.
    .887..8.8.....8.8..887
    ...88.7.78...87.7.87..
    8...7888877.7788887...
    78887.67776.67776.8887
    7...7..............6.6
""")


def skeleton(beat, skull=SKULL_GAPING):
    """The bones inside the panicking pose of the same beat."""
    bones = stamp(blank(32), BODY, 6, 12)
    stamp(bones, skull, 12, 7)
    return mirrored(bones) if beat % 2 else bones


def shocked(victim, time):
    """The wizard in a crown of lightning: by turns lit up, and see-through."""
    pose = panicking(victim, time // 2)
    if time % 2:
        flesh = outlined(silhouette(pose, "n"), "n")
        body = outlined(place(flesh, skeleton(time // 2), 17, 17), "c")
    else:
        body = outlined(silhouette(pose, "8") if time == 0 else outlined(pose), "8")
    frame = draw_forks(blank(48), 6 - time % 2 * 2, 9, 22, time, ("B8", "bc")[time % 2])
    return place(frame, body, 24 + (0, 1, 0, -1)[time % 4], 23 - time % 2)


def zapped(victim):
    """A strobing X-ray, a skeleton that stands a moment too long, and a heap under the hat."""
    frames = [shocked(victim, time) for time in range(8)]
    for time, skull in enumerate((SKULL_GAPING, SKULL_GAPING, SKULL, SKULL)):
        frame = centred(outlined(skeleton(0, skull)), 48)
        frames.append(draw_twinkles(frame, 6, 20, (time + 1) / 6, "B8"))
    bones = [Piece(BONE, (-7, -2), (-15, 10), 5, 4, 400), Piece(BONE, (7, 0), (15, 9), 7, 5, -380),
             Piece(SKULL, (0, -5), (0, 4), 2, 4, 0)]
    for time in range(10):
        frame = blank(48)
        if time < 2:
            sagging = BODY.resize((BODY.width, 9 - time * 3), Image.NEAREST)
            place(frame, outlined(sagging), 24, 27 + time * 2)
        else:
            place(frame, outlined(HEAP), 24, 30)
        frames.append(draw_pieces(frame, bones, time + 1))
    smoke = ring_of_billows(6, 14, 3.2, 5, squash=0.25, start=14, rise=4, colours=SMOKE[1:])
    smoke += [Billow(dx, -14, 2.8, 7, start, 8, SMOKE[1:]) for dx, start in ((-15, 8), (16, 9))]
    hats = victim.hats
    hat_heights = (11, 8, 7, 6, 7, 6, 7, 6, 6, 7, 8, 8, 8, 9, 11, 14, 17, 21, 19, 20, 20, 20)
    for time, (frame, y) in enumerate(zip(frames, hat_heights, strict=True)):
        draw_cloud(frame, smoke, 24, 30, time)
        hat = hats.drooping if time > 18 else hats.still if 7 < time < 13 else hats.perked
        place(frame, outlined(hat, "c" if time < 8 and time % 2 else "0"), 24, y)
    return frames


SPRITES = for_each_victim({"zapped": zapped})
