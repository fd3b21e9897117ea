"""The crosshair, markers, icons and nine-slice backings of the interface."""

from palette import rgba

from .canvas import blank, centred, outlined, picture, pictures, recoloured, stamp

CROSSHAIR = picture("""
    ......8......
    ......8......
    ..88..8..88..
    ..8.......8..
    .............
    .............
    888...8...888
    .............
    .............
    ..8.......8..
    ..88..8..88..
    ......8......
    ......8......
""")

HEART, DASH, ROCKET, BARREL, LAVA, PIT = pictures("""
    .RRR..RRR. .......... .......oRR ..677765.. .......O.. ....cc....
    R8SRRRRRRr 8c...8c... .....88RRr .6rRRRRr5. ..yO...o.. ....cc....
    RSRRRRRRRr 8cB..8cB.. ....8888rr .r567654d. ..Oo...... ..cccccc..
    RRRRRRRRRr .8cB..8cB. ...88Bb87. rRoRyyRrrd .....yy... ...cBBc...
    RRRRRRRRrr ..8cB..8cB .RR88bb76. rRoy00yrrd ....yOOo.. .55.BB.55.
    .RRRRRRrr. ..cBb..cBb RRR78876.. rRyy00yOrd .RoOyOOooR 6330000336
    ..RRRRrr.. .cBb..cBb. ..Oy776... rRyyyyOOrd RoyOOooyOo 7000000007
    ...RRrr... cBb..cBb.. .Oy8yRr... 4ROO00Oor3 RooRRoOOoR 7000000007
    ....rr.... Bb...Bb... .oyO.Rr... .56776543. rRRooRRRRr .77000077.
    .......... .......... Ro...r.... ..drRrdd.. .rrRRRrrr. ..666666..
""")

SKULL, CROWN, CLOCK, HAT, MOUSE, THREAT = pictures("""
    ..888887.. .......... ...yyOO... ...$$$.... ...B44c... $$........
    .88888887. y...y8...O .yO8888Oo. .$$$##@... ..BB44cc.. #$$$......
    8888888876 yy..yy..OO .O888088o. $#@$##@... .BBB44ccc. .#$8$$....
    8008880076 yyy.yO.OOO y88880887o y..$###@.. .BBB44ccc. .##$$$$$..
    8008880076 yyyyyOOOOo y88880887o ...$###@.. .BBB44ccc. ..###$$$$$
    8888088876 yRyyBBOORo O88880007o ..oOOy8yo. .44444444. ..######@@
    .78808876. yOOObbOOOo O88888877o $$#@@@@@$# .88888876. .#####@@..
    ..888877.. .oooooooo. .O888877W. $#$$$$$$#@ .88888876. .###@@....
    ..808076.. .yyyOOOOo. .oo7777WW. .@@@@@@@@. ..888776.. #@@@......
    ..7.7.66.. .......... ...ooWW... .......... ...7766... @@........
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
    0OoW03333333
    0OO011111111
    .0o31t111111
    .0O311111111
    .0t311111111
    .0t311111111
    .0t311111111
    .0t311111111
    .0t311111111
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
