"""The emblem of each mode, for the menus."""

from .canvas import blank, disc, mirrored, outlined, picture, place, recoloured, stamp
from .fire import draw_flames, draw_flash
from .horned import HOODS
from .light import draw_ring
from .wizard import figure

SIDE = 32

ROCKET = picture("""
    .....RRRRR
    ....88RoRR
    ...8888RRr
    ..888887Rr
    .8888877rr
    R8888776..
    R888776...
    .R8776....
    ..r76.....
    ...rr.....
""")

TAIL = picture("""
    ....888...
    .RRR8887..
    RRR88877..
    ...8877r..
    ..Oy76Rr..
    .Oy8y.Rr..
    .oyyO.r...
    .oOo......
    RR........
""")

SKULL = picture("""
    ....88888887....
    ..888888888877..
    .88888888868877.
    .88888888688877.
    8888888888888776
    8800888888880076
    8800008888000076
    880Ry008800yR076
    8800000880000076
    .88000888800076.
    .78888800888776.
    ..678880088766..
    ....88888877....
    ....80808086....
    ....78787876....
    .....777766.....
""")

CUP = picture("""
    ...y888yyyyyOOOo...
    yyy.oooooooooWW.OOo
    y..yy8yyyyyOOOoo..o
    y..yy8yyyROOOOoo..o
    yO.yy8yyR8rOOOoo.oo
    .yOyy8yyRRrOOOoooo.
    ..OOyy8yyrOOOoooo..
    ....OyyyyOOOOoo....
    .....OOyyOOooo.....
    .......OOooo.......
    ........yOo........
    ........yOo........
    ......yyyOOoo......
    ....WWWWWWWWwww....
    ....WwwyyOOOwwk....
""")

FIEND = picture("""
    .8........
    8S........
    8S........
    8St.......
    SSSt..oooo
    .SSStooRRR
    ..ttoRRRRR
    o..oRRRRRR
    RooR00RRRr
    .RRRy800Rr
    .rRRyy0y0R
    ..rRROyyRR
    ...RRRRRRR
    ...R0RRRRd
    ...rR08080
    ...rR08000
    ....rR00dd
    .....rR808
    ......rRRR
    ........rr
""")


def medal(keys):
    """A round backing. The keys are its rim's light and shade, and its field."""
    frame = blank(SIDE)
    for y, radius, key in ((16, 15, "0"), (16, 14, keys[1]), (15.4, 13.4, keys[0]),
                           (16, 12.4, "0"), (16.4, 11.8, keys[2])):
        disc(frame, 16, y, radius, key)
    return frame


def deathmatch():
    """A skull and crossed rockets."""
    rocket = outlined(stamp(stamp(blank(30), ROCKET, 20, 0), TAIL, 0, 21))
    frame = stamp(stamp(medal("Ood"), rocket, 0, 0), mirrored(rocket), 0, 0)
    return [place(frame, outlined(SKULL), 16, 16)]


def teams():
    """A pointed hat and a horned hood, face to face on a field of two colours."""
    frame = stamp(medal("Oon"), medal("Ood").crop((16, 0, 32, 32)), 16, 0)
    blue = recoloured(figure(), "!@#$", "nnbB").crop((7, 1, 25, 20))
    red = recoloured(figure(HOODS.still), "!@#$", "drRo").crop((7, 1, 25, 20))
    stamp(frame, outlined(mirrored(red)), 12, 1)
    return [stamp(frame, outlined(blue), 0, 10)]


def rounds():
    """The winner's cup, with the storm closing round it."""
    frame = draw_ring(medal("pVv"), 11, "V", arcs=3, solid=0.7)
    draw_flash(frame, 15.5, 14, 13, "Vp")
    return [place(frame, outlined(CUP), 16, 17)]


def survival():
    """A fiend grinning out of green fire."""
    fire = draw_flames(blank(SIDE), ((9, 20, 4, 15), (23, 20, 4, 15), (16, 16, 6, 18)), 0.5)
    frame = stamp(medal("Ggm"), recoloured(fire, "RoOy", "MgGG"), 0, 0)
    face = stamp(stamp(blank(20), FIEND, 0, 0), recoloured(mirrored(FIEND), "o", "R"), 10, 0)
    return [place(frame, outlined(face), 16, 16)]


def shooting_range():
    """A straw target with a rocket in its bull's eye."""
    frame = medal("ytR")
    for radius, key in ((9.5, "8"), (7, "R"), (4.5, "8"), (2.5, "R")):
        disc(frame, 16, 16, radius, key)
    rocket = outlined(stamp(stamp(blank(16), TAIL, 0, 7), ROCKET, 4, 2))
    return [stamp(frame, rocket.rotate(180), 14, 0)]


SPRITES = {"mode-deathmatch": deathmatch, "mode-teams": teams, "mode-rounds": rounds,
           "mode-survival": survival, "mode-range": shooting_range}
