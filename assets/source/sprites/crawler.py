"""The crawler: a dead hand that runs on its fingers, and still wears its ring."""

import math

from .canvas import blank, outlined, picture, pictures, place, recoloured, turned
from .debris import Piece, draw_pieces
from .fire import SMOKE, draw_cloud, ring_of_billows
from .hud import icon
from .monster_parts import Frames, Picture, Point, flash, limbs, warning
from .puppet import dulled, posed

PALM = picture("""
    ....8888
    ..R88888
    88R88888
    ..R88887
    77r78877
    ..r77776
    ....6666
""")

SPLAYED, CLAWED, FIST = pictures("""
    ....8..8... ........... ...........
    .8..8..8..8 ..88.88.88. ...........
    .8..8..8.8. .8..8..8..8 ...........
    ..8.y.8..8. .8..y..8..8 ...8.8.8...
    ..7.8.8.7.. ..7.8.8.7.. ..8888888..
    8..88888... 8..88888... ..878y787..
    .8788887... .8788887... .8888887...
    ...7887.... ...7887.... ..77887....
    ...RRRr.... ...RRRr.... ...RRRr....
    ...7.7..... ...7.7..... ...7.7.....
""")

KNUCKLE, RING = pictures("""
    88. .y.
    .87 O.O
    ... .O.
""")


def figure(phase: float) -> Picture:
    """The hand, with each finger a part of a stride behind the last."""
    fingers: list[list[Point]] = [[(-1, -3), (0, -5), (1 + round(phase * 4) % 2, -5)]]
    for index, (root, length) in enumerate(((-3, 5), (-1, 6), (1, 5.5), (3, 4))):
        tip = length + 1.4 * math.cos((phase + index * 0.3) * math.tau)
        fingers.append([(1, root), (tip - 1, root), (tip, root + 1)])
    hand = place(limbs(20, "8", *fingers), PALM, 7, 10)
    grey = recoloured(hand, "876", "765")  # so that a skeleton stands out among hundreds
    return posed(24, (place(grey, picture("O"), 13, 11), round(phase * 4) // 2, 0))


def scuttle() -> Frames:
    """A quick ripple of fingers."""
    return [figure(time / 4) for time in range(4)]


def rear() -> Frames:
    """Up on its wrist, opening wide, and snapping shut."""
    hands = (CLAWED, SPLAYED, SPLAYED, CLAWED, FIST)
    return [warning(posed(24, (hand, time // 2, -1)), time) for time, hand in enumerate(hands)]


def clutched() -> Frames:
    """Fingers round the ankles of whoever has been grabbed."""
    claws = [limbs(28, "8", [(-7, 9), (-7, 6), (-5, 4 + beat)], [(-4, 10), (-3, 7 - beat)],
                   [(7, 9), (7, 6), (5, 5 - beat)], [(4, 10), (3, 6 + beat)]) for beat in (0, 1)]
    return [posed(32, (claws[time // 3], 0, 0)) for time in range(6)]


def death() -> Frames:
    """It flips over, clutches once at the air and falls to knuckles. The ring rolls away."""
    dust = ring_of_billows(4, 5, 3, 4, squash=0.5, start=4, rise=3, colours=SMOKE)
    pieces = [Piece(dulled(KNUCKLE), (0, -6), end, 5 + index * 2, 4 + index % 2, 450, index < 2)
              for index, end in enumerate(((-6, 4), (3, 5), (-12, 0), (12, -1)))]
    pieces.append(Piece(RING, (0, -6), (10, 3), 10, 5, 360))
    frames = [flash(figure(0), 40)]
    for time in range(1, 12):
        frame = draw_cloud(blank(40), dust, 20, 17, time)
        if time < 5:
            hand = turned((SPLAYED, SPLAYED, SPLAYED, FIST)[time - 1], max(0, 270 - 90 * time))
            place(frame, outlined(hand), 20, 20 - (3, 6, 7, 6)[time - 1])
        frames.append(draw_pieces(frame, pieces, time - 4) if time > 4 else frame)
    return frames


SPRITES = {"crawler": scuttle, "crawler-rear": rear, "crawler-death": death, "clutched": clutched,
           "icon-crawler": icon(SPLAYED.crop((0, 0, 10, 10)))}
