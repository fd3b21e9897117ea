"""The golem: a stone brute behind an iron shield, with a molten back that is its weak spot."""

from .canvas import (blank, centred, draw_paths, line, mirrored, outlined, picture, pictures, place,
                     recoloured, silhouette, stamp, turned)
from .debris import Piece, draw_pieces
from .fire import (SMOKE, Billow, draw_cloud, draw_embers, draw_flames, draw_flash, polar,
                   ring_of_billows)
from .hud import icon
from .light import draw_twinkle
from .puppet import dulled, haloed, posed

BACK = picture("""
    ........76......
    .....76.665.....
    ....R665o54oR...
    ...Roo54OOOOoR..
    .76oOOOyyyyOOoR.
    7665Oyy888yyOOo.
    .554Oy88888yyOo.
    .RoOyy8888yyOOo.
    .RoOOyyyyyyOoOo.
    766oOOyyyOOoOyo.
    6554oOOOOooOyyO.
    .44oOyyOoOOOOOo.
    ..RoOyyOoOyOooR.
    ..rRoOOooOOoRR..
    ...rRRoooooRr...
    .....rrRRRr.....
""")

TORSO = picture("""
    ...gGGgg77....
    .7ggMgM66677..
    776M66666666..
    .6666666666655
    ..666656666555
    ...66655666555
    ...56665555554
    ....5665555554
    ....5555545544
    ....5555455444
    ...55555444444
    ..566554455444
    55665555554443
    45555444444433
    .444444333333.
""")

HEAD = picture("""
    ..gGg77777..
    .7gM6666677.
    776666566667
    766665666665
    667777667777
    650000440000
    650y8y00y8y0
    6650OO66OO05
    556666666665
    566707070707
    .5566666665.
    ..44444444..
""")

SHIELD = picture("""
    cc..........
    c8cc........
    cB88cc......
    cB7888c.....
    cB77788c....
    cB67778c88..
    cB667778B77.
    cB6ccB78B...
    cBc8cBb7B88.
    cBccBBb7B888
    cBcBBbb7B77.
    cB6bbb67B...
    Bb666667b88.
    Bb56666Bb77.
    Bb55666b....
    .Bb556Bb....
    .Bb55Bb.....
    ..BbBb......
    ..Bbb.......
    ...b........
""")

SHOULDER, FIST, LEG = pictures("""
    ..gGgg.. .777766. .66554..
    .7gMg66. 77666665 .66554..
    776M6665 76666655 .65544..
    76666655 66666554 .55444..
    66665554 65656544 7766655.
    .555544. 54545444 66655554
    ..4444.. .444444. 54545444
""")

ROCKS = pictures("""
    .7766. ..76.. .776.. ......
    776655 .7665. 76655. ..76..
    666554 .6554. 665544 .7654.
    .5544. ..44.. ..444. ..44..
""")

ROLLING_EYES = picture("""
    5888668086
    5880668886
    5888668886
""")

STAR = picture("""
    ..y..
    yy8yy
    .y8y.
    .y.y.
""")

FACE = picture("""
    .gGg7777..
    7gM666666.
    7666666655
    7777777776
    4444444444
    60yy00yy05
    600O00O005
    6666666555
    6060606055
    .55555444.
""")

CRACKS = (((-2, -9), (1, -6), (-1, -3), (2, 1)), ((1, -6), (6, -8), (8, -14)),
          ((2, 1), (-2, 5), (-1, 8)), ((6, -8), (10, -4), (9, 0), (13, 4)))


def figure(lean=0, bob=0, feet=((-5, 0), (4, 0)), hot=False, nod=0, guard=(0, 0), swing=0):
    """A 64-pixel pose. Feet are (x, lift); the nod, guard and swing move parts on their own."""
    back = recoloured(BACK, "rRoOy", "RoOyy") if hot else BACK
    shield = recoloured(SHIELD, "567bBc", "rRoROy") if hot else SHIELD
    return posed(64, *[(LEG, x, 5 - lift) for x, lift in feet],
                 (back, lean - 8, bob - 10), (TORSO, lean, bob - 5),
                 (FIST, lean + swing - 2, bob + 1), (SHOULDER, lean - 2, bob - 5),
                 (HEAD, lean * 1.5 + 4, bob + nod - 13),
                 (shield, lean + 12 + guard[0], bob - 1 + guard[1]))


def walk():
    """Two heavy steps, with the shield a moment behind the body."""
    steps = ((1, (-7, 0), (5, 0)), (0, (-5, 2), (3, 0)), (-1, (-2, 2), (1, 0)),
             (1, (-3, 0), (2, 0)), (0, (-5, 0), (3, 2)), (-1, (-6, 0), (5, 2)))
    return [figure(0, bob, feet, guard=(0, -(bob == 1)), swing=(feet[0][0] + 4) // -2)
            for bob, *feet in steps]


def windup():
    """It rears back and lifts its shield, pawing the floor, with its back ablaze."""
    frames = []
    for time in range(4):
        frame = draw_flames(blank(64), ((15, 22, 4, 15), (21, 19, 5, 13)), time / 4)
        pose = figure(-3 + time % 2, 0, ((-6 - time, time % 2), (5, 0)), True, -2, (4, -8), -4)
        place(frame, haloed(pose, ("yR", "8o")[time % 2]), 32, 32)
        draw_twinkle(frame, 49, 15, (2, 5, 3, 6)[time], "y8")
        frames.append(frame)
    return frames


def charge():
    """Head down behind a red-hot shield, trailing fire and dust."""
    strides = (((-9, 2), (5, 0)), ((-5, 0), (2, 2)), ((-8, 0), (6, 2)), ((-3, 2), (0, 0)))
    frames = []
    for time, feet in enumerate(strides):
        fire = draw_flames(blank(64), ((38, 26, 5, 22), (44, 26, 4, 17)), time / 4).rotate(90)
        dust = [Billow(-4 - (time + start) * 1.6, 0, 4, 8, -start, 3, SMOKE) for start in (0, 4)]
        frame = draw_cloud(fire, dust, 22, 38, time)
        pose = figure(3, time % 2 + 1, feet, True, nod=2, guard=(4, -1), swing=3)
        place(frame, haloed(pose, "O"), 32, 32)
        for index, y in enumerate((14, 31, 35)):
            left = 4 + (index * 5 - time * 3) % 12
            line(frame, (left, y), (left + 6, y), "7")
        frames.append(frame)
    return frames


def dazed():
    """Slumped on the floor with its guard down, under circling stars."""
    head = stamp(HEAD.copy(), ROLLING_EYES, 2, 5)
    frames = []
    for time, sway in enumerate((0, 1, 1, 0, -1, -1)):
        frame = posed(64, (turned(SHIELD, -50), 16, 3), (LEG, -6, 5),
                      (recoloured(BACK, "rRoOy", ("RoOyy", "rRoOy")[time // 3]), -7, -7),
                      (TORSO, 1, -1), (FIST, -1, 5), (SHOULDER, -2, -1),
                      (head, 6 + sway, -8 + abs(sway)))
        for index in range(3):
            dx, dy = polar((index + time / 6) / 3, 9, 0.35)
            place(frame, outlined(STAR), 38 + dx, 12 + dy)
        frames.append(frame)
    return frames


def death():
    """Light splits the stone, the core erupts, and the boulders thud down into a cairn."""
    frames = [centred(silhouette(figure(), "8"), 96)]
    for time in range(1, 4):
        cracks = [[(48 + x, 48 + y) for x, y in path] for path in CRACKS[:time + 1]]
        frame = draw_flash(blank(96), 44, 40, 13 + time * 7, "oy8")
        place(frame, figure(hot=True, nod=-time, guard=(time, 0)), 48 + (-1) ** time, 48)
        frames.append(draw_paths(draw_paths(frame, cracks, "o", 1), cracks, "8"))
    fire = (ring_of_billows(8, 16, 9, 7.5, start=-0.5, rise=6)
            + [Billow(0, -12, 10, 9, rise=17), Billow(0, 0, 12, 7, -0.5, 9)])
    dust = ring_of_billows(9, 24, 5, 6.5, squash=0.35, start=4.5, rise=3, colours=SMOKE[1:])
    pieces = [Piece(ROCKS[index % 4], (0, -6), polar(index * 0.382, 38 - index % 4 * 6, 0.6),
                    9 + index % 3 * 7, 6 + index % 4, remains=index % 2 == 0)
              for index in range(14)]
    pieces += [Piece(TORSO, (0, -5), (0, 1), 7, 5, 90), Piece(LEG, (-5, 5), (-15, 6), 5, 5, 90),
               Piece(dulled(SHIELD), (13, -1), (21, 7), 14, 7, -90),
               Piece(mirrored(LEG), (4, 5), (6, 9), 3, 4),
               Piece(SHOULDER, (-1, -7), (-8, 7), 20, 7), Piece(FIST, (0, 0), (-22, 11), 15, 8),
               Piece(recoloured(HEAD, "8yO", "000"), (5, -16), (3, -4), 24, 8, -340)]
    for time in range(12):
        cooled = ("RoOy", "rRoO", "drRo", "ddrR")[time // 3]
        frame = place(blank(96), recoloured(BACK.resize((26, 12), 0), "rRoOy8", "d" + cooled + "o"),
                      44, 54)
        draw_cloud(frame, dust, 48, 54, time)
        draw_cloud(frame, fire, 45, 40, time)
        draw_embers(frame, 45, 38, 38, (time + 1) / 9, count=13)
        draw_pieces(frame, pieces, time + 1)
        frames.append(draw_flash(frame, 45, 41, 20, "y88") if time == 0 else frame)
    return frames


SPRITES = {"golem": walk, "golem-windup": windup, "golem-charge": charge, "golem-dazed": dazed,
           "golem-death": death, "icon-golem": icon(FACE)}
