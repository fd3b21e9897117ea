"""The title lettering and the window's icon."""

from PIL import Image

from palette import rgba

from .canvas import (blank, colour_at, doubled, outlined, pictures, place, points, silhouette,
                     stamp, turned)
from .fire import Billow, draw_cloud, draw_flames, ring_of_billows
from .weapons import LAUNCHER, ROCKET
from .wizard import HAT, figure

LETTERS = dict(zip("ROCKETMAN", pictures("""
    88888888.. ..88888.. ..8888888 8888..8888 888888888 888888888 8888....8888 ...8888... 8888..8888
    .88888888. .8888888. .88888888 .888..888. .88888888 888888888 .8888..8888. ..888888.. .888...88.
    .888..8888 8888.8888 8888..888 .888.8888. .888...88 88.888.88 .8888888888. ..888888.. .8888..88.
    .888...888 888...888 888....88 .8888888.. .888....8 8..888..8 .8888888888. .888..888. .88888.88.
    .888..8888 888...888 888...... .888888... .888.8... ...888... .88.8888888. .888..888. .88888888.
    .88888888. 888...888 888...... .88888.... .888888.. ...888... .88.888.888. .888..888. .88888888.
    .8888888.. 888...888 888...... .888888... .888888.. ...888... .88..8..888. .88888888. .88.88888.
    .888.888.. 888...888 888...... .8888888.. .888.8... ...888... .88.....888. .88888888. .88..8888.
    .888.8888. 888...888 888.....8 .888.8888. .888....8 ...888... .88.....888. .888..888. .88...888.
    .888..888. 8888.8888 8888..888 .888..888. .888...88 ...888... .88.....888. .888..888. .88...888.
    .888..8888 .8888888. .88888888 .888..8888 .88888888 ..88888.. .88.....888. .888..888. .88...888.
    88888..888 ..88888.. ..888888. 88888..888 888888888 .8888888. 8888...88888 8888..8888 8888..888.
""")))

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


def logo():
    """The title on fire, wearing a hat and underlined by a rocket."""
    frame = blank(268, 60)
    tongues = [(30 + index * 9.5, 22, 5.5, 13 + index * 7 % 9) for index in range(24)]
    draw_flames(frame, tongues, 0.2)
    stamp(frame, lettering("ROCKETMANCER"), 8, 17)
    return [frame]


def window_icon():
    """An armed wizard in front of a fireball."""
    frame = blank(32)
    place(frame, outlined(figure()), 15, 20)
    return [frame.resize((64, 64), Image.NEAREST)]


SPRITES = {"logo": logo, "window-icon": window_icon}
