"""The other sorts of wizard, who are new heads on the usual robe, and everybody's portrait."""

from functools import partial

from PIL.Image import Image

from .canvas import blank, disc, doubled, leaning, outlined, pictures, place, recoloured, stamp
from .wizard import BOOT, ROBE, ROBE_STREAMING, ROBE_SWINGING, STANDING, figure, finished

STORMCALLER, WARLOCK, WITCH = pictures("""
    ....$....$........ .....$$$$$$$#@.... .........8........
    ....$$..$$...$.... .p...$######@@.... .....8...8c..8....
    .$..$#$.$8$.$$.... .Vp..$######@@.... .....8c.8cB.8c....
    .$$$$##$$8#$$#..$. ..Vp.$######@@.... .....8cB8cB8cB....
    ..$#####8#####$$#. ..VVp.$####@@..... ....$cBBcBbcBb#...
    $$$#@###88###@##.. ...VV.3228221..... ...$$#########@@..
    .@##@@#@#8#@@#@... ..$$.V3287821..$#. ..$##78888888887@.
    ..@#@@5665@5665... ..@#$$$$$$$$$$$#@. ..$#788cBccBc8887.
    .$#22268c4268c4... ...@@6777777777@.. ..$#88cBSSSSSBc87.
    ..@@Wt5cB3t5cB3... ....k7800880087... ..$#88BS0SSS0SB87.
    ...@tWt33ttt33t... ...kw780G880G88... ..##78BSbSSSbSS87.
    ....WtttttttWtt... ...kwW788808888... ..@#78BsSSSSSsS7..
    .....Wttk888kt.... ..$.kwW7878787.... ...@778sSSRRSS87..
    ...yyOwWWtttwO.... ..$#.kwWwkkkWw.#.. ...cB7788sSSs887..
    .yyOOyyyyyyyyO.... ..$##@.wWWWWw.@#.. ..8cB..77888877...
    yOo..oOOOOOOo..... ...@#@@8@@@@8@@... ..cBb.....87......
    o.........Oy...... ........8.G8...... .8cB......87......
    ..........Oo...... .........88....... .cBb......77......
    .................. .................. .O................
""")

Boots = tuple[tuple[int, int], ...]
FLYING: Boots = ((8, 20), (13, 21))

# Each pose is a robe, boots, a bob, a sway and a lean.
POSES: dict[str, list[tuple[Image, Boots, int, int, float]]] = {
    "idle": [(ROBE, STANDING, 0, 0, 0), (ROBE, STANDING, 1, 0, 0),
             (ROBE, STANDING, 1, 1, 0), (ROBE, STANDING, 0, 1, 0)],
    "walk": [(ROBE, ((10, 20), (18, 21)), 1, 0, 0), (ROBE_SWINGING, ((12, 20), (15, 21)), 1, 1, 0),
             (ROBE_SWINGING, ((11, 21), (19, 19)), 0, 1, 0), (ROBE, ((9, 20), (17, 21)), 1, 0, 0),
             (ROBE, ((14, 21), (17, 20)), 1, 1, 0), (ROBE_SWINGING, ((9, 21), (20, 20)), 0, 1, 0)],
    "dash": [(ROBE_SWINGING, STANDING, 1, 0, 0.1), (ROBE_STREAMING, FLYING, 1, 2, 0.3),
             (ROBE_SWINGING, FLYING, 1, 1, 0.3), (ROBE, ((13, 21), (20, 21)), 0, 0, -0.1)],
}


def dressed(head: Image, robe: Image, boots: Boots, bob: int, sway: int) -> Image:
    """One pose. The tip of the head, and whatever hangs down the back, trail by `sway` pixels."""
    frame = stamp(blank(32), robe, 7, 13)
    for left, top in boots:
        stamp(frame, BOOT, left, top)
    for box, lag in (((0, 0, 18, 2), sway), ((0, 2, 18, 15), 0), ((0, 15, 5, 19), sway),
                     ((5, 15, 18, 19), 0)):
        stamp(frame, head.crop(box), 7 + box[0] - lag, 1 + box[1] + bob)
    return frame


def sheet(head: Image, action: str) -> list[Image]:
    """The frames of one action."""
    return [finished(place(blank(32), leaning(dressed(head, robe, boots, bob, sway), lean),
                           16 - lean * 15, 16))
            for robe, boots, bob, sway, lean in POSES[action]]


def portrait(pose: Image, robe: str, sky: str) -> list[Image]:
    """The head at twice the size, in the wizard's own colours, before a halo."""
    frame = blank(32)
    for radius, key in zip((16, 15, 13.6, 10.5), "0" + sky):
        disc(frame, 16, 16, radius, key)
    head = outlined(doubled(recoloured(pose, "!@#$", robe).crop((7, 1, 25, 17))))
    stamp(frame, head, -3, 0)
    # The shoulders end at the halo's rim, though a hat may stick out of it.
    for x in range(32):
        for y in range(22, 32):
            away = ((x - 15.5) ** 2 + (y - 15.5) ** 2) ** 0.5
            if away > 15:
                disc(frame, x + 0.5, y + 0.5, 0.5, "0" if away < 16 else ".")
    return [frame]


def standing(head: Image) -> Image:
    """The first pose."""
    return dressed(head, ROBE, STANDING, 0, 0)


SPRITES = {
    **{f"{name}-{action}": partial(sheet, head, action) for action in POSES for name, head in
       (("stormcaller", STORMCALLER), ("warlock", WARLOCK), ("witch", WITCH))},
    "portrait-rocketeer": lambda: portrait(figure(), "drRo", "Owk"),
    "portrait-stormcaller": lambda: portrait(standing(STORMCALLER), "nbBc", "y32"),
    "portrait-warlock": lambda: portrait(standing(WARLOCK), "1vVp", "GMm"),
    "portrait-witch": lambda: portrait(standing(WITCH), "1nbB", "cVv"),
}
