"""The title lettering and the window's icon."""

from PIL import Image

from palette import rgba

from .canvas import (blank, colour_at, disc, doubled, outlined, picture, pictures, place, points,
                     recoloured, silhouette, stamp)
from .fire import draw_flames, draw_flash
from .weapons import LAUNCHER
from .wizard import figure

LETTERS = dict(zip("ROCKETMAN", pictures("""
    88888888.. ..88888.. ..8888888 8888..8888 888888888
    .88888888. .8888888. .88888888 .888..888. .88888888
    .888..8888 8888.8888 8888..888 .888.8888. .888...88
    .888...888 888...888 888....88 .8888888.. .888....8
    .888..8888 888...888 888...... .888888... .888.8...
    .88888888. 888...888 888...... .88888.... .888888..
    .8888888.. 888...888 888...... .888888... .888888..
    .888.888.. 888...888 888...... .8888888.. .888.8...
    .888.8888. 888...888 888.....8 .888.8888. .888....8
    .888..888. 8888.8888 8888..888 .888..888. .888...88
    .888..8888 .8888888. .88888888 .888..8888 .88888888
    88888..888 ..88888.. ..888888. 88888..888 888888888
""") + pictures("""
    888888888 8888....8888 ...8888... 8888..8888
    888888888 .8888..8888. ..888888.. .888...88.
    88.888.88 .8888888888. ..888888.. .8888..88.
    8..888..8 .8888888888. .888..888. .88888.88.
    ...888... .88.8888888. .888..888. .88888888.
    ...888... .88.888.888. .888..888. .88888888.
    ...888... .88..8..888. .88888888. .88.88888.
    ...888... .88.....888. .88888888. .88..8888.
    ...888... .88.....888. .888..888. .88...888.
    ...888... .88.....888. .888..888. .88...888.
    ..88888.. .88.....888. .888..888. .88...888.
    .8888888. 8888...88888 8888..8888 8888..888.
""")))

BIG_HAT = picture("""
    ..............pppppp..................
    ...........ppppVVVVVp.................
    .........pppVVVVVVVVVv................
    ........ppVVVvvVVVVVVVv...............
    .......pVVvvv.ppVVVVVVv...............
    ......pVvv....ppVVVyVVVv..............
    ......Vv......ppVVyyyVVv..............
    ..y..Vv......ppVVVVyVVVvv.............
    ..yy.v.......ppVVVVVVVVvv.............
    yy8yy........ppVVVVVVVVVvv............
    .yOO........pppVVVVVVVVVvv............
    .O.O........ppVyVVVVVVVVvvv...........
    ............ppVVVVVVVVVVvvv...........
    ...........pppVVVVVVVVVVVooo.....pppp.
    ...........ppVVVVVVy88yOOOoo..ppppVVVV
    ...........ppVVOOyOywwyOOooWpppVVVVVvv
    ..........oOOyyOOOOyyyyoovvVVVVVVVvvv.
    .......pppoOOOOOooovvvvvVVVVVVVVvvv...
    ....ppppVVvooovvvvvVVVVVVVVVVvvvv.....
    ..pppVVVVVVvvvVVVVVVVVVVVvvvvv........
    .pVVVVVVVVVVVVVVVVVVvvvvvv............
    pVVVVVVVVVVVVvvvvvvvv.................
    VVvvvvvvvvvvvvv.......................
    .vvvv.................................
""")

BIG_ROCKET = picture("""
    oRRRR............................
    .oRRRRR..........................
    ..RRRRRRR.888888888OyRRo.........
    ...7888888888888888OyRooooR......
    .5.7888888888OOO888OyRSSoRRRR....
    465788888888OcBBo88OyRRRRRRRRRR..
    465oRRRRRRR8OBBbo88OORRRRRRRRRRRR
    354rrrrrrr77OBbbo77oORRRRRRRRrrrr
    3546777777777ooo777oORRRRRrrrrr..
    .3.6777777777777777oOrrrrrrrr....
    ...5666666666666666Worrrrrd......
    ..rrrrrrr.555555555Wordd.........
    .rrrrrd..........................
    rrddd............................
""")

# The colour of each row of the doubled letters, from white heat down to red.
HEAT = "88yyyyyyyOyOOOOOoOoooRoR"


def lettering(word):
    """The word in hot metal, with a bright bevel and dark red depth beneath."""
    shapes = [doubled(LETTERS[letter]) for letter in word]
    face = blank(sum(shape.width + 1 for shape in shapes), len(HEAT))
    left = 0
    for shape in shapes:
        for x, y in points(shape):
            if colour_at(shape, x, y)[3]:
                lit = not colour_at(shape, x, y - 1)[3] or not colour_at(shape, x - 1, y)[3]
                key = HEAT[max(0, y - 9)] if lit else HEAT[y]
                face.putpixel((left + x, y), rgba(key))
        left += shape.width + 1
    solid = blank(face.width, face.height + 3)
    for depth, key in ((3, "d"), (2, "r"), (1, "r")):
        stamp(solid, silhouette(face, key), 0, depth)
    return outlined(outlined(stamp(solid, face, 0, 0)))


def draw_exhaust(frame, tail, nozzle, y):
    """Draws a long rippling flame that thickens from `tail` to `nozzle`."""
    for key, start, size in (("r", 0, 1), ("R", 0.1, 0.9), ("o", 0.25, 0.75), ("O", 0.45, 0.6),
                             ("y", 0.62, 0.45), ("8", 0.82, 0.3)):
        first = round(tail + (nozzle - tail) * start)
        for x in range(first, nozzle):
            grown = ((x - first) / (nozzle - first)) ** 0.7
            disc(frame, x, y, 0.6 + grown * size * (3.2 + x % 13 / 8), key)


def logo():
    """The title on fire, wearing a hat and underlined by a rocket."""
    frame = blank(268, 68)
    tongues = [(42 + index * 9.3, 26, 5.5, 13 + index * 7 % 10) for index in range(23)]
    draw_flames(frame, tongues, 0.2)
    stamp(frame, lettering("ROCKETMANCER"), 11, 21)
    stamp(frame, outlined(BIG_HAT), 1, 1)
    draw_exhaust(frame, 16, 224, 59.5)
    return [stamp(frame, outlined(BIG_ROCKET), 220, 51)]


def window_icon():
    """An armed wizard on a fiery badge, drawn at half size so that it shrinks well."""
    frame = blank(32)
    for radius, key in ((16, "d"), (15, "R"), (14, "o")):
        disc(frame, 16, 16, radius, key)
    draw_flash(frame, 15.5, 15.5, 14, "Oy")
    place(frame, outlined(recoloured(figure(), "!@#$", "vvVp")), 15, 20)
    stamp(frame, outlined(LAUNCHER), 14, 19)
    return [frame.resize((64, 64), Image.NEAREST)]


SPRITES = {"logo": logo, "window-icon": window_icon}
