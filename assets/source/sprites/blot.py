"""The blot: spilt ink with two eyes, and the quill still stuck in it."""

import math

from .canvas import blank, centred, disc, outlined, picture, pictures, place, stamp, turned
from .debris import Piece, draw_pieces
from .fire import polar
from .hud import icon
from .monster_parts import Frames, Picture, ball, flash, warning
from .puppet import dulled, posed

INK = "nnbbB"

EYES, EYES_WIDE = pictures("""
    00......0 .888..88.
    8800..008 88888.888
    8888.8888 88088.808
    8808.8808 88888.888
    .888..88. .888..88.
""")

GRIN, MAW = pictures("""
    0.....0 .00000.
    0808080 0808080
    .00000. 0000000
    ....... 00RRR00
    ....... .08080.
""")

QUILL = picture("""
    888.....
    8888....
    78888...
    .78878..
    .778878.
    ...7787.
    .....77.
    .......O
""")

SHINE = picture("""
    .cc
    c8.
    c..
""")

DROP = picture("""
    .B.
    Bcb
    bbn
""")

FACE = picture("""
    ....B.....
    ...BBb....
    ..BcBbb...
    .BcBbbbbb.
    .888bb888n
    b808bb808n
    b888bb888n
    bbb0000bnn
    .nbb00bnn.
    nnnnnnnnnn
""")


def figure(width: int, height: int, eyes: Picture = EYES, mouth: Picture = GRIN,
           phase: float = 0) -> Picture:
    """A dome of that size, on a skirt of ripples."""
    body = place(blank(44), ball(width, height, INK), 22, 29 - height / 2)
    for index in range(5):
        x = 22 + (index - 2) * width / 4.6
        swell = math.sin((phase + index * 0.4) * math.tau)
        disc(body, x, 27.5, 2.4 + swell * 0.7, "n")
        disc(body, x - 0.5, 26.5, 1.6 + swell * 0.7, "b")
    top = 29 - height
    place(body, SHINE, 23 - width / 4, top + 3)
    place(body, eyes, 24, top + height * 0.36)
    place(body, mouth, 24, top + height * 0.36 + 6)
    return posed(56, (QUILL, -7, top - 24), (body, 0, 0))


def slither() -> Frames:
    """It bunches up and spreads out."""
    sizes = ((18, 14), (16, 16), (15, 17), (17, 15), (20, 13), (20, 13))
    return [figure(width, height, phase=time / 6) for time, (width, height) in enumerate(sizes)]


def rear() -> Frames:
    """It stands up like a wave that is about to break."""
    sizes = ((20, 13), (16, 18), (15, 22), (15, 24), (16, 25), (22, 14))
    return [warning(figure(width, height, EYES, MAW, time / 3), time)
            for time, (width, height) in enumerate(sizes)]


def puddle(side: int, radius: float, keys: str = "bn") -> Picture:
    """A lobed pool, with a lighter edge."""
    frame = blank(side)
    for inset, key in enumerate(keys):
        disc(frame, side / 2, side / 2, radius * 0.75 - inset, key)
        for index, size in enumerate((0.5, 0.36, 0.46, 0.3, 0.42)):
            dx, dy = polar(index / 5 + 0.04, radius * 0.62, 0.75)
            disc(frame, side / 2 + dx, side / 2 + dy, radius * size - inset, key)
    return frame


def ink() -> Frames:
    """Wet ink, in which a bubble rises and bursts."""
    frames = [puddle(24, 9, "Bbn") for _ in range(12)]
    for time, frame in enumerate(frames):
        disc(frame, 13, 12, (0, 0, 1, 1, 1.5, 1.5, 2, 2, 2.4, 0, 0, 0)[time], "b")
        stamp(frame, picture("cc"), 9, 9)
    return frames


def dry() -> Frames:
    """The pool dulls, and shrinks to nothing."""
    return [puddle(24, 9 - time * 1.5) for time in range(5)] + [blank(24)]


def inked() -> Frames:
    """Drops that run off whoever has waded through it."""
    drops = ((-6, 0), (0, 5), (6, 3))
    return [posed(32, *[(DROP, x, 1 + (time + start) % 8) for x, start in drops])
            for time in range(8)]


def draw_crown(frame: Picture, reach: float, age: float) -> Picture:
    """Draws the ring of spouts that a splash throws up, as age goes 0 to 1."""
    middle = frame.width / 2
    layer = blank(frame.width)
    for index in range(11 if 0 <= age < 1 else 0):
        for lag in (0.21, 0.14, 0.07, 0):
            flown = max(0, age - lag) * 0.8 + 0.2
            dx, dy = polar(index / 11, reach * flown * (1 - index % 2 * 0.25), 0.7)
            y = middle + 3 + dy - 40 * flown * (1 - flown)
            disc(layer, middle + dx, y, (3.2 - lag * 8) * (1.1 - age), "b" if lag else "B")
    return place(frame, outlined(layer, "n"), middle, middle)


def splash() -> Frames:
    """Its slap, which reaches as far as the drops do."""
    return [draw_crown(blank(80), 34, time / 6) for time in range(6)]


def death() -> Frames:
    """It wobbles, swells and bursts. Its eyes land in the stain, and the quill floats down."""
    eye = EYES_WIDE.crop((0, 0, 5, 5))
    eyes = [Piece(dulled(eye), (-1, -8), (-5, 4), 18, 7, 360),
            Piece(dulled(eye), (4, -8), (5, 6), 22, 8, -360)]
    frames = [flash(figure(18, 14), 80)]
    frames += [centred(figure(width, height, EYES_WIDE, MAW), 80)
               for width, height in ((24, 12), (15, 22), (26, 22))]
    for time in range(14):
        stain = puddle(40, min(13, 8 + time * 2), "n1" if time > 8 else "bn")
        frame = place(blank(80), stain, 40, 44)
        draw_pieces(draw_crown(frame, 32, time / 8), eyes, time)
        sway = math.sin(time * 0.72)
        quill = outlined(turned(QUILL, 45 + sway * 35))
        frames.append(place(frame, quill, 30 + sway * 6, 15 + time * 2.6))
    return frames


SPRITES = {"blot": slither, "blot-rear": rear, "blot-splash": splash, "blot-death": death,
           "ink": ink, "ink-dry": dry, "inked": inked, "icon-blot": icon(FACE)}
