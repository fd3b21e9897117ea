"""Things that hang on walls: banners, niches, chains, ivy, cobwebs and the sealed gate."""

import math

from PIL import ImageOps

from ..canvas import TILE, blank, overlay, paint, sprite

BANNER = """
    .0tOttttttttWW0. ..0dddddddddd0.. ..0rtrrrrrrWd0.. ..0rtrrOtrrWd0..
    ..0RtrrOtrrWd0.. ..0RtrOOttrWd0.. ..0RtrOOttrWd0.. ..0RtrOOttrWd0..
    ..0rtOOrrttWd0.. ..0rtrrRRrrWd0.. ..0rtrrrRrrWd0.. ..0rtrr00rrWd0..
    ..0rtr0..0rWd0.. ..0rt0....0Wd0.. ..0t0......0W0.. ...0........0...
"""

NICHE = """
    ................ .....566554..... ....54000043.... ...5400000043...
    ..540077760043.. ..500777776003.. ..400707706003.. ..500707706003..
    ..500677066003.. ..400077760003.. ..500070605003.. ..501111111103..
    .56666655555544. .13333333333221. ................ ................
"""

CHAINS = """
    ................ ................ ...565....565... ...505....505...
    ...161....161... ...606....606... ...151....151... ...606....505...
    ...151...60005.. ...505...51114.. ..60005...444... ..51114.........
    ...444.......... ................ ................ ................
"""

IVY = """
    mMMgMMmMMgMMm.m. .mMMmMmmMMmMm... .mMm.mMm.mMm.... ..Mm.mgm..Mm....
    .mgm..Mm..mgm... ..Mm..mM...m.... ..m..mMm........ ..Mm..gm........
    ..m...m......... ......M......... ................ ................
    ...........m.... .m...m....mMm... mMm.mMm.mmMMmm.m MmMmmMMmMMmmMMmM
"""

WEB = """
    555454544454.4 55..4...4..... 5.5.4...4..... 4..54..4...... 5444.4.4......
    4...4.4....... 5....44....... 4..44..4...... 4444.......... 4.............
    .............. 4.............
"""

GREAT_SKULL = """
    ..00000000.. .0777777660. 077777776660 070007700050 070R0770R050
    067777006650 .0067776500. ..07070600.. ...000000...
"""


def add_tiles(tileset):
    """Add the ornaments. The gate is three tiles by two, and covers the wall's top as well."""
    for name, text in {"banner": BANNER, "niche": NICHE, "chains": CHAINS, "ivy": IVY}.items():
        tileset.add(name, overlay(blank(), sprite(text)))
    web = overlay(blank(), sprite(WEB))
    tileset.add("west web", web)
    tileset.add("east web", ImageOps.mirror(web))
    tileset.add("gate", overlay(paint(_gate, 3 * TILE, 2 * TILE), sprite(GREAT_SKULL), 18, 1))


def _gate(x, y):
    dx, rise = x - 23.5, max(0, 23 - y) * 1.1
    radius = math.hypot(dx, rise)
    if radius > 23:
        return "."
    if radius > 22 or 14 < radius < 15.2 or y == 31:
        return "0"
    if radius > 15:
        joint = math.atan2(rise, dx) / math.pi * 9 % 1 < 0.15 if rise else y % 5 == 3
        return "3" if joint else "6" if radius > 20.5 else "4" if radius < 16.5 else "5"
    if x % 4 == 1 or y % 7 == 3:
        return "5" if x % 4 == 1 and y % 7 == 3 else "3"
    return "v" if y + (x + y) % 2 * 3 > 26 else "1" if y > 17 else "0"
