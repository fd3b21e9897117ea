"""The imp: a small red swarmer that crouches, lunges, and dies like a firework."""

from .canvas import (blank, centred, line, mirrored, outlined, picture, pictures, place, recoloured,
                     silhouette, turned)
from .debris import Piece, draw_pieces
from .fire import Billow, draw_cloud, draw_embers, draw_flash, ring_of_billows
from .hud import icon
from .light import draw_twinkle, draw_twinkles
from .puppet import haloed, posed, trimmed

HEAD, HEAD_BITING, HEAD_STARTLED = pictures("""
    ..8......8.. ..8......8.. ..8......8..
    .8S......S8. .8SooooooS8. .8S......S8.
    .StooooooSt. oStRy0RRR0y. oStooooooSt.
    o.oRRRRRRRR. RooRy8yRy8y. Roo888R888R.
    RooRy0RRR0y. .RRRRRRRRRRR .RR808R808R.
    .RRRy8yRy8y. ..rR0808080. ..R888R888R.
    ..rR0RRRRR0. ..rR000000.. ..rRRR00RRR.
    ..rR080008R. ..rR0d8d08.. ..rRRR00RRr.
    ...rrRRRRr.. ...rrRRRRRr. ...rrRRRRr..
""")

STRIDES = pictures("""
    ..rRooR.. ..rRooR.. ..rRooR.. ..rRooR..
    ..rRooRR8 .8rRooR.. .8RRooR.. ..rRooR8.
    .RRrrrr.. ..rRRr... .rrrRRR.. ..rrRR...
    RR...rrS. ...Rr.... rr...RRS. ..rS.R...
    S........ ...RS.... S........ .....RS..
""")

WINGS = pictures("""
    oo..... ....... ....... .......
    rRoo... ..ooo.. ....... ..ooo..
    .rrRo.. ooRRRo. ....oo. ooRRRo.
    rrrrRo. rrrrrRo ..ooRRo rrrrrRo
    ..r.rRo r.r.rr. .oRrrr. r.r.rr.
    ....... ....... oRr.r.. .......
""")

TAILS = pictures("""
    oo.... ......
    oR.... ......
    .R.... oo....
    .RR..R oRR..R
    ..RRR. ..RRR.
""")

HORN = picture("""
    .8.
    8S.
    8S.
    .St
""")

CINDERS = picture("""
    ....4554....
    ..4545R544..
    3443o4434R33
    ..33333333..
""")

FACE = picture("""
    .8......8.
    8S......S8
    StooooooSt
    .oRRRRRRR.
    Ry0RRRR0yR
    Ry8yRRy8yR
    .RRRRRRRr.
    .R808808r.
    .rR0000rr.
    ..rrrrrr..
""")


def figure(beat, head=HEAD, lift=0):
    """The imp at one of the four beats of its run."""
    return posed(32, (TAILS[beat % 2], -6, 2 - lift), (WINGS[beat], -7, -3 - lift),
                 (STRIDES[beat], 0, 3 - lift), (head, 1, -4 - lift))


def run():
    """A hopping scamper."""
    return [figure(beat, lift=lift) for beat, lift in enumerate((2, 0, 1, 0))]


def crouch():
    """Flat on the floor with its wings up, glowing hot, with a glint in its eye."""
    frames = []
    for time in range(4):
        pose = posed(32, (TAILS[0], -9, -time % 2 - 1), (WINGS[0], -6, -5),
                     (STRIDES[1], -4, 3), (HEAD_BITING, time % 2, 1))
        hot = recoloured(pose, "rRoy", ("RoO8", "RRO8")[time % 2])
        frames.append(haloed(hot, "yO"[time % 2]))
        draw_twinkle(frames[-1], 21, 15, (2, 4, 3, 5)[time], "y8")
    return frames


def lunge():
    """Flying jaws first, with streaks behind."""
    frames = []
    for time in range(4):
        frame = blank(32)
        for index, y in enumerate((9, 13, 18)):
            line(frame, (1 + (time + index) * 3 % 5, y), (14, y), "Oyo"[index])
        pose = posed(32, (TAILS[1], -9, -1), (turned(STRIDES[time], -90), -4, 0),
                     (WINGS[time % 2], -4, -7), (HEAD_BITING, 4, -3))
        frames.append(place(frame, pose, 16, 16))
    return frames


def death():
    """It spins up on a jet of fire and goes off. Two horns drop into the cinders."""
    startled = trimmed(figure(0, HEAD_STARTLED))
    cloud = (ring_of_billows(6, 8, 4.6, 6, start=3.6, rise=2)
             + [Billow(0, 15 - step * 5, 3.4, 5, step) for step in range(3)])
    pieces = [Piece(WINGS[0], (-3, -12), (-19, -2), 5, 8, 400, remains=False),
              Piece(mirrored(WINGS[0]), (3, -12), (19, -2), 5, 8, -400, remains=False),
              Piece(HORN, (-2, -14), (-4, 1), 13, 7, 720),
              Piece(mirrored(HORN), (2, -14), (5, 2), 16, 8, -720)]
    frames = [place(blank(64), silhouette(startled, "8"), 31, 29)]
    for time in range(1, 16):
        frame = place(blank(64), outlined(CINDERS), 32, 36)
        draw_cloud(frame, cloud, 32, 20, time)
        if time < 4:
            place(frame, haloed(centred(turned(startled, 90 * (time - 1)), 32), "y"), 32,
                  30 - time * 3)
        if time == 4:
            draw_flash(frame, 32, 19, 17, "ROy8")
        draw_embers(frame, 32, 19, 20, (time - 4) / 7, count=11)
        place(frame, draw_twinkles(blank(40), 7, 18, (time - 5) / 8, "Oy"), 32, 20)
        frames.append(draw_pieces(frame, pieces, time - 5))
    return frames


SPRITES = {"imp": run, "imp-crouch": crouch, "imp-lunge": lunge, "imp-death": death,
           "icon-imp": icon(FACE)}
