"""What sets one sort of wizard's deaths apart: its hat, and the face that was under it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL.Image import Image

from .canvas import blank, leaning, picture, pictures, stamp
from .horned import HOODS
from .wizard import BEARD_SCREAMING, FACE_SHOCKED, HATS, Hats

LOOSE_BEARD = picture("""
    .8887.7888.
    88888688887
    7.8867688.6
    ..8888887..
    ..7878877..
    ...78786...
    ....787....
    .....78....
""")

BALD_HEAD = picture("""
    ...sSSSS...
    .7sS88SSSs.
    77sSSSSSSSs
""")

STORMCALLER_HAT, WARLOCK_HAT, WITCH_HAT = pictures("""
    ....$....$........ .....$$$$$$$#@.... .........8........
    ....$$..$$...$.... .p...$######@@.... .....8...8c..8....
    .$..$#$.$8$.$$.... .Vp..$######@@.... .....8c.8cB.8c....
    .$$$$##$$8#$$#..$. ..Vp.$######@@.... .....8cB8cB8cB....
    ..$#####8#####$$#. ..VVp.$####@@..... ....$cBBcBbcBb#...
    $$$#@5665#5665##.. ...VV.3228221..... ...$$#########@@..
    .@#2268c4268c4@... ..$$.V3287821..$#. ..$##78888888887@.
    ..@#@5cB3@5cB3.... ..@#$$$$$$$$$$$#@. ..$#788777777887..
    .................. ...@@@@@@@@@@@@@.. ..................
""")

# Their eyes are where the usual wizard's are, so that the same ones can blink in the ice.
STORMCALLER_HEAD, WARLOCK_HEAD, WITCH_HEAD = pictures("""
    .......Wtttt...... .......78888...... ......8cccc8c.....
    .....WttSStttt.... .....788888887.... ....8cccBccBcc8...
    ....Wtttttttttt... ....k7888888888... ...8ccBSSSSSSBc...
    ....Wt888t888tt... ...kw7000800088... ...ccB888S888Sc...
    ....Wt808t808tt... ...kw70G080G088... ...cBs808S808Sc...
    ....Wt888t888tt... ...kw7000800088... ...cBs888S888SB...
    ....WtttttttttW... ...kwW78808887.... ...cBsSSSSSSSs....
    .....Wtt0dd0tt.... ..$.kwW787878..... ...cB.sS0dd0S.....
    ...yyOwW0RR0wO.... ..$#.kw000000.#... ...cB7780RR087....
    .yyOOyyyyyyyyO.... ..$##@.78787.@#... ..8cB..77888877...
    yOo..oOOOOOOo..... ...@#@@8@@@@8@@... ..cBb.....87......
    o.........Oy...... ........8.G8...... .8cB......87......
    ..........Oo...... .........88....... .cBb......77......
""")

SCARF, JAWBONE, PLAIT = pictures("""
    yyy........ ........... 8c.........
    OOyyy...yy. 8.........8 cBcc.......
    .oOOyyyyOOy 78.......87 .bB8cc.....
    ...oOOOOo.O .788888887. ..bbB8cc.O.
    .....oo...o ..7878787.. ....bbBBOcc
""")


class Victim(NamedTuple):
    """The head is bare and screaming, in a frame of 32 pixels. The scrap flies off in a blast."""
    hats: Hats
    head: Image
    scrap: Image


def sort_of(hat: Image, head: Image, scrap: Image) -> Victim:
    """Its hat is stiff, so it only tilts."""
    back, forward = (leaning(hat, slope) for slope in (-0.2, 0.2))
    return Victim(Hats(hat, back, forward, back), stamp(blank(32), head, 7, 6), scrap)


def usual_head() -> Image:
    """The beard, the face and the bald crown."""
    head: Image = blank(32)
    for part, left, top in ((BEARD_SCREAMING, 10, 13), (FACE_SHOCKED, 11, 9), (BALD_HEAD, 11, 6)):
        stamp(head, part, left, top)
    return head


# By how the names of their sprites begin.
VICTIMS = {"": Victim(HATS, usual_head(), LOOSE_BEARD),
           "wizard-horned-": Victim(HOODS, usual_head(), LOOSE_BEARD),
           "stormcaller-": sort_of(STORMCALLER_HAT, STORMCALLER_HEAD, SCARF),
           "warlock-": sort_of(WARLOCK_HAT, WARLOCK_HEAD, JAWBONE),
           "witch-": sort_of(WITCH_HAT, WITCH_HEAD, PLAIT)}


def for_each_victim(
        deaths: dict[str, Callable[[Victim], list[Image]]]) -> dict[str, Callable[[], list[Image]]]:
    """Those deaths for every sort of wizard, as SPRITES."""
    return {sort + name: partial(draw, victim)
            for sort, victim in VICTIMS.items() for name, draw in deaths.items()}
