"""The lich: a crowned skeleton in a floating mantle, with a staff of soul fire."""

from .canvas import blank, mirrored, picture, pictures, recoloured, stamp
from .fire import draw_flames, polar
from .hud import icon
from .light import draw_glow, draw_twinkle
from .puppet import haloed, in_hues, posed, rippled

SIDE = 80
SOUL_FIRE = "bBc8"

CROWN = picture("""
    .......8.......
    8......y......y
    y..y..yyO..O..O
    yy.y..yyO..O.OO
    yyyyyyyRROOOOOo
    .yByyyR8RrOOBo.
    .OOOOOORrooooo.
""")

SKULL = picture("""
    .788888888887.
    67888888888887
    67000888888000
    67000008800000
    6700cB0880cB00
    6770BB0880BB07
    .667888008887.
    ..5678888887..
    ....80808080..
""")

JAW = picture("""
    6.0808080.
    678888887.
    .6777776..
""")

# The left halves of the parts that are the same on both sides.
HALF_COLLAR = picture("""
    O.............
    yO............
    .yRO..........
    .yRrRO........
    ..yRrrR.......
    ..yRrrdd......
    ...yRrddd.....
    ...yRrrddd....
    ....yRrdddd...
    ....yRrrdddddd
    .....yRrdddddd
    ......yRrddddd
""")

HALF_CHEST = picture("""
    8..............
    88..8..........
    .87.87.........
    .yyyyyyO..00007
    yyOOOOOOo788878
    yOOOBOOoo700007
    Ooooooo.0088878
    .........0700B7
    ..........07878
    ..........000Bc
    ...........0007
    ...........7787
""")

HALF_MANTLE = picture("""
    ....RRrrddddddd
    ....RRrrddddddd
    ...RRRrrddddddd
    ...RRrrdddddddd
    ...RRrrdddddddd
    ...RRrrdOdddddd
    ..RRRrrdOddvvvv
    ..RRrrrdOdvVVvv
    ..RRrrdROdvVvvO
    ..RRrrdROdvVvOB
    .RRRrrdROdVVvvO
    .RRrrrdROdVvvvv
    .RRrrdRROdVvvVv
    .RRrrdRrOvVvvVv
    RRRrrdRrOvVvVVv
    RRrrdRRrOvVvVvv
    RRrrdRRrOvvvVvv
    RRr.dRrrOv.vVvv
    Rr..dRr.O..vV.v
    Rr...Rr.O..vv.v
    r....Rr.....v..
    .....r.........
""")

HAND, HAND_RAISED = pictures("""
    ...... 8.8.8.
    .8888. 8.8.8.
    887777 78887.
    788888 .888.8
    .77777 .7887.
    ..888. ..77..
""")

SLEEVE = picture("""
    yyOOOo
    RRRrrr
    RRRrrd
    .RRrrd
    .RRrrd
    ..Rrd.
""")

STAFF = picture("""
    8.......7
    8.......7
    88.....76
    .88...76.
    ..yyOOo..
    ...yOo...
""" + "    ....tw...\n" * 25 + "    ....yO...")

FACE = picture("""
    y..y8y..O.
    yy.yyO.OO.
    yyyyROOOo.
    .OOOoooo..
    888888887.
    80c080c07.
    800080007.
    .8880887..
    ..80807...
    ..78776...
""")

BOBS = (0, -1, -2, -2, -1, 0)


def whole(half):
    """A part made of its left half and the same half mirrored, in shade."""
    image = stamp(blank(half.width * 2, half.height), half, 0, 0)
    return stamp(image, recoloured(mirrored(half), "Ry", "rO"), half.width, 0)


COLLAR, CHEST, MANTLE = whole(HALF_COLLAR), whole(HALF_CHEST), whole(HALF_MANTLE)


def soul_fire(frame, x, y, size, time):
    """Draws a blue flame, measured from the frame's centre, that loops in six frames."""
    flame = draw_flames(blank(SIDE), [(SIDE / 2 + x, SIDE / 2 + y, size, size * 3)], time / 6)
    return stamp(frame, in_hues(flame, SOUL_FIRE), 0, 0)


def figure(time, raised=False):
    """The lich at one of six moments of its hover, with its arms down or raised."""
    bob, late = BOBS[time], BOBS[time - 1] - 9 * raised
    cuff = late - 3 if raised else late - 5
    sleeve = SLEEVE if raised else SLEEVE.rotate(90)
    sleeves = [(sleeve, -13 - 4 * raised, cuff), (mirrored(sleeve), 13 + 3 * raised, cuff)]
    return posed(SIDE, (COLLAR, 0, bob - 20), (rippled(MANTLE, time / 6), 0, bob),
                 (CHEST, 0, bob - 11), (JAW, 2, bob - 14 + 2 * raised), (SKULL, 1, bob - 21),
                 (CROWN, 1, bob - 29 - raised), *sleeves, (STAFF, 18, late - 6),
                 (HAND, 17, late - 5 - 2 * raised),
                 (HAND_RAISED, -18 + raised, late - 6 - 3 * raised))


def hover():
    """It drifts, with a flame on its staff and another in its palm."""
    frames = [figure(time) for time in range(6)]
    for time, frame in enumerate(frames):
        soul_fire(frame, 18.5, BOBS[time - 1] - 22, 3.4, time)
        soul_fire(frame, -18.5, BOBS[time - 1] - 12, 2.6, time + 3)
    return frames


def cast():
    """Arms up and jaw wide, it blazes, and souls circle it."""
    frames = []
    for time in range(6):
        frame = haloed(figure(time, raised=True), ("cb", "8B")[time % 2])
        late = BOBS[time - 1]
        soul_fire(frame, -17, late - 23, 4.4, time * 2)
        draw_glow(frame, 58.5, 9 + late, 5 + time % 2, "Bc88")
        draw_twinkle(frame, 58, 8.5 + late, 6, "c8")
        for index in range(5):
            dx, dy = polar((index + time / 6) / 5, 26, 0.4)
            if dy > -7:
                soul_fire(frame, dx, dy + 3, 2.6, time + index)
        frames.append(frame)
    return frames


SPRITES = {"lich": hover, "lich-cast": cast, "icon-lich": icon(FACE)}
