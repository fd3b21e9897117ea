"""Small things that lie about on the floor, kept dim so that none looks like a pickup."""

from .canvas import blank, overlay, sprite

SCRAPS = {
    "skull": ".5665.. 566655. 616154. 551554. .5454.1 .11111.",
    "bones": "55........ 554....5.. .1454..45. ...14551.. ..45.1455. .551...54. .11....11.",
    "ribs": """
        .565.......... 56655.5.5.5... 61655.4.4.4.55 5565455555541. 6155.14141415.
        .551.5.5.5..45 .11..1.1.1..11
    """,
    "rubble": "..54...... .5443..... .43331.54. ..111..431 4...54..1. 1...431... .....1....",
    "pebbles": "43....... 11....4.. ......1.. ......... ...43.... ...11...4",
    "crack": """
        1........... .11......... ..41....1... ...11..1.... ....4111.... ......41....
        .......11... ......1.411. ......1...41
    """,
    "weeds": "..M....... M.M.M..... .MmM....M. .mMm..M.M. ..1....Mm. .......m..",
    "toadstools": ".bBb..... bbbbn.... .151..bb. ..5..bbnn .m4m..5.. ..m..m4m.",
    "drain": "..44444.. .4111113. 410303013 410303012 410303012 .3111112. ..32222..",
}

# What is strewn over each paving. A name given twice is twice as common.
STREWN = {
    "flags": ["crack", "crack", "crack", "pebbles", "pebbles", "rubble", "bones", "skull", "drain"],
    "cobbles": ["weeds", "weeds", "weeds", "bones", "skull", "ribs", "toadstools", "rubble"],
    "diamonds": ["crack", "pebbles"],
}


def add_tiles(tileset):
    """Add each scrap twice, at opposite corners of its tile, to hide the grid."""
    for name, text in SCRAPS.items():
        scrap = sprite(text)
        pair = overlay(blank(32, 16), scrap, 1, 1)
        tileset.add(name, overlay(pair, scrap, 31 - scrap.width, 15 - scrap.height))
