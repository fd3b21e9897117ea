"""Dim scrap for the floor, and brighter clutter for the tops of walls."""

from .. import kit

SCRAPS = {
    "nuts": ".55...... 5.14..... .441..... ......... ....5444. ....51111",
    "oil": "..1111.... .110011... 11003011.. .11000111. ...1111... ........11",
    "cog": "..W.W.. .WWWww. WWw1www .W1.1w1 Www1www .wwwww1 ..w1w1.",
    "links": "554........ 5.444...... 444.554.... .11.5.444.. ....444.554 .....11.441",
    "tongs": "5........ .55....5. ...55.5.. .....4... ...44.44. .44.11.1. 4.1......",
    "coal": "..32..... .3210.32. .2100.210 ..00...0. 32..32... 10..100..",
    "cinders": ".r...... dRd...0. .d...0r0 ......0. ...d.... ..0r0...",
    "hammer": "554..... 543..... 543WWWww 4431111. 111.....",
    "horseshoe": ".5554. 55..44 5....4 4....4 44..43 11..11",
}
CLUTTER = {
    "ingots": "...yOOOt... ...tttWW... yOOOt.yOOOt tttWW.tttWW WWWww.WWWww",
    "valve": "..RRRRr.. .R..R..r. R...R...r RRRR7rrrr R...r...r .r..r..r. ..rrrrr.. ...543...",
    "flue": "..77766.. .7100016. 710drd015 .6100015. .4665543. .4554433. ..44332..",
}


def add_tiles(tileset):
    """Add the scraps and the clutter."""
    kit.add_scraps(tileset, SCRAPS)
    kit.add_clutter(tileset, CLUTTER)
