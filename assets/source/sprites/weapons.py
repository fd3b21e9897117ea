"""The launcher, its rocket and their flames. All of them point right."""

import math

from palette import rgba

from .canvas import CLEAR, blank, centred, outlined, painted, picture, pictures, stamp

LAUNCHER = picture("""
    ...........yy8
    .O66666cc6OyyO
    yO55555Bb5oOOd
    oW44SS4444WOod
    .w33ss3333wooW
    ...........WWw
""")

ROCKET = picture("""
    RR........
    .RR888ORo.
    .68888ORRo
    .rR776orr.
    rr........
""")

EXHAUSTS = pictures("""
    ........ ........ ........
    ....RoO. ..R.ooO. .....oO.
    .RooOy88 RoOOyy88 ..RoOy88
    ....RoO. ...RoOO. ...R.oO.
    ........ ........ ........
""")

MUZZLE_FLASHES = pictures("""
    ............ ....O....... ......oo.... ........55..
    ............ ...Oy....... .....oOOo... .......5665.
    ...y........ ..OyO...oO.. ......oo.... ........55..
    ..y8........ .Oy8yOOOyO.. ........oo.. ............
    .y88yy...... Oy8888yyO... ....R..oOOo. ..........5.
    y888888y.... y88888888yyO ..RoOooOyyOo ......R..565
    y888888y.... y88888888yyO ..RoOooOyyOo ......R..565
    .y88yy...... Oy8888yyO... ....R..oOOo. ..........5.
    ..y8........ .Oy8yOOOyO.. ........oo.. ............
    ...y........ ..OyO...oO.. .....oo..... .......55...
    ............ ...Oy....... ....oOOo.... ......5665..
    ............ ....O....... .....oo..... .......55...
""")


def launcher():
    """An iron tube with a brass bell, a crystal and the hand that holds it."""
    return [stamp(blank(32), outlined(LAUNCHER), 12, 12)]


def rocket():
    """The rocket with its flickering exhaust."""
    return [stamp(centred(outlined(ROCKET), 24), exhaust, 0, 10) for exhaust in EXHAUSTS]


def trail():
    """A streak behind the rocket, cooling from flame to beads of smoke."""
    def streak(phase):
        def colour_of(x, y):
            along = (-x - 6) / 18
            if along < 0:
                return CLEAR
            ripple = math.sin((along * 3 - phase) * math.tau)
            off_centre = abs(y - 0.5)
            if off_centre > 1.7 - 1.5 * along + 0.5 * ripple:
                return CLEAR
            return rgba("yyOOoR65544"[min(10, int(along * 9 + off_centre * 2))])
        return painted(48, colour_of)

    return [streak(index / 3) for index in range(3)]


def muzzle_flash():
    """A three-pronged burst that cools to smoke."""
    return [stamp(blank(24), flash, 12, 6) for flash in MUZZLE_FLASHES]


SPRITES = {"launcher": launcher, "rocket": rocket, "trail": trail, "muzzle-flash": muzzle_flash}
