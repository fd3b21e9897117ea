"""The buttons, pointers and controller icons of the menus."""

from palette import rgba

from .canvas import blank, outlined, picture, pictures, recoloured, stamp
from .hud import icon, unfolded

# Top left quarters, as in hud.py.
BUTTON_QUARTER, LIT_QUARTER = pictures("""
    ..0000 ..0000
    .05444 .0yOOO
    054111 0y8www
    041111 0Ow111
    041111 0Ow111
    041111 0Ow111
""")

POINTER = picture("""
    8.......
    88......
    8y8.....
    8yy8....
    8yyO8...
    8yOOO8..
    8yOOOO8.
    8OOoyyyy
    8Oy.Oo..
    yy..yO..
    .....yO.
""")

ROCKET = picture("""
    RR........
    rRR8888R..
    .588Bc8RR.
    .588bB8RRR
    .477777Rr.
    rRr6666r..
    rr........
""")

EXHAUSTS = pictures("""
    ....... ....... ..R.... .......
    ....oOy ..RoOOy ....oOy .....oO
    ..RoOy8 RoOOy88 .RoOy88 o..RoOy
    ....oOy ...RoOy ...RoOy .....oO
    ....... ....... ....... ..R....
""")

ARROW = picture("""
    8...
    88..
    888.
    8888
    887.
    87..
    7...
""")

TICK = picture("""
    ........GG
    .......G8G
    ......GGGg
    GG...GGGg.
    G8G.GGGg..
    gGGGGGg...
    .gGGGg....
    ..gGg.....
    ...g......
""")

KEYBOARD, PAD, STICK = pictures("""
    .......66.... ............. ...7888887...
    ......6...... ..66.....66.. ..788888887..
    .55555555555. .88888888888. ..888888887..
    5848484848485 888388888G887 ..888888877..
    5444444444445 88333888B8R87 ..788888876..
    5487484848785 888388888O887 ..678887765..
    5444444444445 8888877788877 .44566666544.
    5848888887485 8887.....7877 4333344433334
    4444444444444 887.......776 4433455533344
    .33333333333. .76.......66. .54444444445.
    ............. ............. ...5555555...
""")

LEFT, RIGHT = pictures("""
    0... 000.
    0... 0..0
    0... 000.
    0... 0.0.
    0000 0..0
""")


def cursor():
    """The little rocket that marks the selected row."""
    return [stamp(stamp(blank(18), outlined(ROCKET), 6, 4), exhaust, 1, 6) for exhaust in EXHAUSTS]


def stick(letter):
    """A thumbstick with the letter on its cap."""
    return stamp(STICK.copy(), recoloured(letter, "0", "2"), 5, 1)


SPRITES = {
    "button": lambda: [unfolded(BUTTON_QUARTER, rgba("1", 235))],
    "button-lit": lambda: [unfolded(LIT_QUARTER, rgba("d"))],
    "pointer": lambda: [stamp(blank(24), outlined(POINTER), 11, 11)],
    "cursor": cursor,
    "arrow": icon(ARROW, 10),
    "icon-tick": icon(TICK),
    "icon-keyboard": icon(KEYBOARD, 15),
    "icon-pad": icon(PAD, 15),
    "icon-stick-left": icon(stick(LEFT), 15),
    "icon-stick-right": icon(stick(RIGHT), 15),
}
