"""The death in which a wizard is locked in ice and shatters."""

import math

from PIL import ImageDraw

from palette import rgba

from .canvas import (blank, centred, draw_paths, line, outlined, picture, place, points, recoloured,
                     silhouette, stamp)
from .deaths import EYES_ASIDE, EYES_OPEN, panicking
from .debris import Piece, draw_pieces
from .fire import draw_cloud, draw_flash, ring_of_billows
from .impacts import MIST, SHARDS
from .light import draw_twinkle, draw_twinkles
from .victims import for_each_victim

# The block's faces and edges, in a 32-pixel frame whose floor is row 27.
FACES = (("c", ((2, 6), (7, 2), (22, 1), (29, 5), (23, 8), (8, 9))),
         ("B", ((2, 6), (8, 9), (23, 8), (24, 28), (7, 28), (2, 25))),
         ("b", ((24, 8), (29, 5), (29, 24), (25, 28))))
EDGES = (((2, 24), (2, 6), (7, 2), (22, 1)), ((2, 6), (7, 8)), ((23, 8), (28, 5)),
         ((4, 15), (7, 11)), ((4, 19), (6, 16)), ((19, 26), (22, 23)))
CRACKS = (((18, 2), (16, 7), (19, 11), (17, 15)),
          ((17, 15), (12, 17), (10, 22), (4, 24)),
          ((17, 15), (21, 19), (20, 23), (23, 28)),
          ((19, 11), (24, 13), (29, 11)), ((12, 17), (8, 13), (3, 12)), ((10, 22), (13, 28)))
CHUNK_CENTRES = ((7, 6), (16, 4), (25, 7), (6, 15), (16, 13), (26, 16), (7, 24), (16, 23), (24, 25))

HEAP = picture("""
    ...8......................8.....
    ...88....................88c....
    ...8cB...................8cB....
    ..88cB..8c...........8c..8cB....
    ..8ccB.88cB..88c..8888B.8ccBb...
    .88cBb88c$#B88cB.8c$#Bb8ccBBb.8.
    8ccBBb8cB#@8ccBBb8B#@bbcBBbbn8cB
    cBBbbncBBbb8c$#Bb88cBbn8cBbncBBb
    .nbbnnnbbbncB#@bbcBBbbncBbbnnbb.
    ...nnnnnnnnnbbbbnnbbbnnnnnnnn...
""")


def block(victim, cracks=0, eyes=EYES_OPEN):
    """The wizard, blue with cold, in a block with this many cracks. The hat is not in it."""
    ice = blank(32)
    for key, corners in FACES:
        ImageDraw.Draw(ice).polygon(corners, rgba(key))
    pose = recoloured(panicking(victim, 0), "Ss76wWtOoRd", "cBcBnnbcBbn")
    stamp(ice, outlined(stamp(pose, eyes, 13, 9), "n"), -1, 1)
    draw_paths(ice, EDGES, "8")
    draw_paths(ice, CRACKS[:cracks], "n", 1)
    draw_paths(ice, CRACKS[:cracks], "8")
    return ice


def chunks(victim):
    """The block cut up, each pixel going to the nearest centre, and thrown outward."""
    ice = block(victim)
    parts = {centre: blank(32) for centre in CHUNK_CENTRES}
    for point in points(ice):
        nearest = min(CHUNK_CENTRES, key=lambda centre: math.dist(centre, point))
        parts[nearest].putpixel(point, ice.getpixel(point))
    return [Piece(part.crop(part.getbbox()), (x - 16, y - 18), ((x - 16) * 2.4, (y - 14) * 1.5 + 4),
                  8 + index % 3 * 3, 5 + index % 3, (16 - x) * 14 + 50, remains=False)
            for index, ((x, y), part) in enumerate(parts.items())]


def freezing(victim):
    """The ice climbs the wizard, glints, and cracks while the wizard looks on."""
    frames = []
    for top in (21, 12):
        ice = block(victim)
        for x in range(32):
            line(ice, (x, 0), (x, top - 5 + abs(x % 7 - 3) * 2), ".")
        wizard = centred(outlined(panicking(victim, 0)), 64)
        frames.append(place(wizard, outlined(ice, "c"), 32, 30))
    stages = [(silhouette(block(victim), "8"), 0)] + [(block(victim), 0)] * 3
    stages += [(block(victim, 1, EYES_ASIDE), 1), (block(victim, 1, EYES_ASIDE), 0),
               (block(victim, 3), -1), (block(victim, 6), 1)]
    frames += [place(blank(64), outlined(ice, "n"), 32 + shake, 30) for ice, shake in stages]
    for frame, y in zip(frames, (20, 17, 13, 12, 14, 14, 13, 14, 13, 12)):
        place(frame, outlined(victim.hats.perked if y < 14 else victim.hats.still), 32, y)
    for frame, size in zip(frames[3:], (2, 5, 3)):
        draw_twinkle(frame, 44, 19, size, "c8")
    return frames


def frozen(victim):
    """The block bursts, and the hat comes down on a heap of ice."""
    mist = ring_of_billows(7, 11, 6.5, 6.5, rise=3, colours=MIST)
    pieces = [Piece(SHARDS[index % 4], (0, 0), end, 10 + index * 2, 6 + index % 3, 360)
              for index, end in enumerate(((-21, 9), (22, 5), (14, 16), (-11, 17), (-19, -3)))]
    pieces += chunks(victim) + [Piece(victim.hats.drooping, (0, -19), (0, 0), 10, 9, -360)]
    frames = freezing(victim)
    for time in range(13):
        frame = stamp(blank(64), outlined(HEAP), 15, 31)
        if time == 0:
            draw_flash(frame, 32, 30, 30, "Bc8")
        draw_pieces(draw_cloud(frame, mist, 32, 31, time), pieces, time + 0.4)
        frames.append(draw_twinkles(frame, 11, 29, time / 11, "c8"))
    return frames


SPRITES = for_each_victim({"frozen": frozen})
