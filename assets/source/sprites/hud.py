"""The crosshair, markers, icons and nine-slice backings of the interface."""

from palette import rgba

from .canvas import blank, centred, outlined, picture, pictures, recoloured, stamp

CROSSHAIR = picture("""
    ......8......
    ......8......
    ....8.8.8....
    ...8.....8...
    ..8.......8..
    .............
    888...8...888
    .............
    ..8.......8..
    ...8.....8...
    ....8.8.8....
    ......8......
    ......8......
""")

HEART, DASH, ROCKET, BARREL, LAVA, PIT = pictures("""
    .RRR..RRR. ....cccB.. .......oRR ..677765.. ....R..... ..666666..
    R8SRRRRRRr ccc.8cBb.. .....88RRr .6rRRRRr5. ....oR..R. .64444446.
    RSRRRRRRRr ....cBBb.. ....8888rr .r567654d. .R.RoOR... 6433333346
    RRRRRRRRRr .cc.cBBb.. ...88Bb87. rRoRyyRrrd ...oOyo... 6311111136
    RRRRRRRRrr ....cBBb.. .RR88bb76. rRoy00yrrd ..RoyyOR.. 5100000015
    .RRRRRRrr. ccc.cBBBcc RRR78876.. rRyy00yOrd .RoOy8OoR. 5000000005
    ..RRRRrr.. ....cBBBBB ..Oy776... rRyyyyOOrd RoOOyyOOoR 6000000006
    ...RRrr... .cc.bbbbbb .Oy8yRr... 4ROO00Oor3 oOyOOOOyOo .70000007.
    ....rr.... ....nn.nnn .oyO.Rr... .56776543. RooOyyOooR .56777765.
    .......... .......... Ro...r.... ..drRrdd.. .rRRRRRRr. ...5555...
""")

SKULL, CROWN, CLOCK, HAT, MOUSE, THREAT = pictures("""
    ..888887.. .......... ...yyOO... ...$$$.... ...7557... $$........
    .88888887. y...y8...O .yO8888Oo. .$$$##@... .BB755cc7. #$$$......
    8888888876 yy..yy..OO .O888088o. $#@$##@... 7BBB44ccc6 .#$8$$....
    8008880076 yyy.yO.OOO y88880887o y..$###@.. 7BBB44ccc6 .##$$$$$..
    8008880076 yyyyyOOOOo y88880887o ...$###@.. 7BBB55ccc6 ..###$$$$$
    8888088876 yRyyBBOORo O88880007o ..oOOy8yo. 5555555555 ..######@@
    .78808876. yOOObbOOOo O88888877o $$#@@@@@$# 7888888776 .#####@@..
    ..888877.. .oooooooo. .O888877W. $#$$$$$$#@ 7888888776 .###@@....
    ..808076.. .yyyOOOOo. .oo7777WW. .@@@@@@@@. .77777766. #@@@......
    ..7.7.66.. .......... ...ooWW... .......... ..666666.. @@........
""")

# The mouse's buttons are typed in B and c, so that each can be lit on its own.
ICONS = {
    "icon-heart": HEART, "icon-dash": DASH, "icon-rocket": ROCKET, "icon-barrel": BARREL,
    "icon-lava": LAVA, "icon-pit": PIT, "icon-skull": SKULL, "icon-crown": CROWN,
    "icon-clock": CLOCK, "icon-hat": HAT, "threat": THREAT,
    "icon-mouse": recoloured(MOUSE, "Bc", "88"),
    "icon-mouse-left": recoloured(MOUSE, "Bc", "o8"),
    "icon-mouse-right": recoloured(MOUSE, "Bc", "8o"),
}

# Top left quarters, mirrored to make the rest. Colour 1 becomes translucent.
PANEL_QUARTER = picture("""
    .0000.......
    0yyOO0000000
    0yRoOoOttttt
    0OoW04444444
    0OO000000000
    .0o401111111
    .0O401111111
    .0t401111111
    .0t401111111
    .0t401111111
    .0t401111111
    .0t401111111
""")

PLATE_QUARTER = picture("""
    ..1111
    .11111
    111111
    111111
    111111
    111111
""")

KEYCAP = picture("""
    .88888888.
    8877777787
    8777777776
    8777777776
    8777777776
    8777777776
    8777777776
    6777777765
    5666666655
    .55555554.
""")


def unfolded(quarter, fill):
    """A square made of four mirrored quarters, with `fill` in place of colour 1."""
    side = quarter.width
    corner = quarter.copy()
    corner.putdata([fill if colour == rgba("1") else colour for colour in quarter.getdata()])
    frame = blank(side * 2)
    for _ in range(4):
        stamp(frame, corner, 0, 0)
        frame = frame.rotate(90)
    return frame


def icon(image, side=12):
    """A function that draws the outlined image as a sprite of one frame."""
    return lambda: [centred(outlined(image), side)]


SPRITES = {name: icon(image) for name, image in ICONS.items()} | {
    "crosshair": icon(CROSSHAIR, 15),
    "keycap": icon(KEYCAP),
    "panel": lambda: [unfolded(PANEL_QUARTER, rgba("1", 235))],
    "plate": lambda: [unfolded(PLATE_QUARTER, rgba("0", 170))],
}
