"""The fusions: their icons, how they look in the hand, and their shots, which point right."""

import math
from collections.abc import Callable
from functools import partial

from PIL import ImageDraw, ImageOps
from PIL.Image import Image

from palette import rgba

from .canvas import (CLEAR, blank, centred, disc, line, outlined, painted, picture, pictures, place,
                     recoloured, stamp)
from .fire import FIRE, draw_flash, draw_lump, polar
from .held import held
from .hud import icon
from .impacts import fireball
from .light import band, draw_glow, draw_ring, draw_twinkle, draw_twinkles
from .shots import SKULL
from .trails import ribbon

NAMES = ("phoenix", "thunderhead", "glacier", "reaper", "prism", "singularity", "fireworks")

ICONS = pictures("""
    y...yy...y ...7887... ....8..... ..78888p.. ....8..... ...pppV... .y..G..B..
    Oy..y0O.yO .77888877. ...8cB..8. .7888887Vp ...8c7.... ..p8OOpV.. ..y.G.B...
    oOy.yy.yOo 7887788876 .8.8cB.8cB 887...tW.. ...8c7..RR .pV0000Vp. ...y8c....
    RoOy88yOoR 6776677665 8cB8cBb8cB 87....tW.. 888cc7OOOO .V000000V. GG8888pp..
    .RoOy8OoR. .55455445. 8cB8cBb8cb 8....tW... ..8ccB7GGG yO000000Oy ...c8y....
    ..RoyyoR.. ...y8.y8.. 8c8ccBbcBb 7....tW.R. .8cccB7BBB 8yyOOOOyy8 ..B.p.y.R.
    ...oOOo... ..y8..8y.. cc8cBBbcBb ....tW..R. .8ccBBb7VV .Vy8888yV. .B..p..R8R
    ..oO.oOo.. ..88y.y... cB8cBBbBbb ....tW.RRr 8cccBBb7.. .pV0000Vp. ......R8R.
    .Ro.oR.oR. ...y...... cBcBBbbBbn ...tW..Rrr 8BBBBbbb7. ..VppppV.. .....tRR..
    .R..R...R. ..y....... .bbbbbnbn. ...Ww...r. .......... ...VVVV... ....t.....
""")

HELD = pictures("""
    ......y..y........ .........7887..... ..........8....... ..........788887..
    .......OyOy....... ........788887.7.. .......8..8c...... .........pV6778888
    ....y..oOyOyyy.... .......77877887876 .......8c8ccB8.... .........tW....788
    ...yOyOOoOyy80yy.. .yOOOOy66766776665 ......8cc8cc888c.. .........tW.....78
    oyOOOOOOOOyyyyOOyy yO666666555y85545. 8cBBBBcc8888888888 vVVVVVVVVtW......7
    RooRSSRRoooOOoo0O. .o44SS44o.y8..y... BbnnSSnBcccBBBBbb. pvvvSSvvvWw.......
    .R..ssrrRRRoo..... ....ss....8y...... ....ss.bBBbbBbb... ....ss...RR.......
    ........r.R....... ..........y....... .......Bb.Bb...... .........r........
    .................. .................. ..........b....... ..................
""") + pictures("""
    .................. .........y..pp.... ..................
    ...........8...... ........yOpVVVp... ..........RRR88o..
    ..........88c..R.. .......yOpV000Vp.. ..........rRR77oO.
    .........88ccB.O.. .yOOOOOOyV00000Vy. .ttttttt.GGG88GGg.
    8yyyyyyO888ccBBG.. pVVVVVVOy8yyyyy8O. yOOOOOOOOggg77ggMy
    OoOOSSOOo7cBBbbB.. VvvvSSvoOV00000VO. oWWWSSWWWBBB88BB..
    ....ss....7Bbb.V.. ....ss.oOpV000Vp.. ....ss...bbb77bbn.
    ...........7...... ........oOpVVVp... ..................
    .................. .........o..pp.... ..................
""")

# The upper half of the bird, with its wing up, level and swept back.
WINGS = pictures("""
    ....Ro.............. .................... ....................
    .....RoO............ .................... ....................
    ...RooOOy........... ..RRo............... ....................
    .....RoOyy.......... ....RooOO........... ....................
    ....RooOOyy......... ..RRooOOyyy......... .RRooO..............
    ......RoOyyy........ .....RooOOyyy....... ...RRooOOyy.........
    Ro.....RoOy8y....... .Ro....RoOy8y....... R....RRooOy8y.......
    .RoO....oOy8y..yy... R.RoO...oOy8y..yy... .RooO...oOy8y..yy...
    ...RoOOOOy888yy88y.. ...RoOOOOy888yy88y.. ...RoOOOOy888yy88y..
    RooOOyyy888888888yOo RooOOyyy888888888yOo RooOOyyy888888888yOo
""")

ICEBERG = picture("""
    ........8...............
    ........88c.............
    ...8....c88cc...........
    ...88c..Bc888cc.........
    ...Bc88ccBc8888cc.......
    ....BBc888ccc88888c.....
    .8c..bBBcc888ccc8888c...
    .Bc888ccBBcc8888888888c.
    ..bBBcc88888888888888888
    .8ccBBBBBccccccccccccBB.
    .Bbb.bBBcBBBBBBBBBBBb...
    ....BcccBBbbbBBBbbb.....
    ...BcBBbbBBBbbbbn.......
    ...Bbb..bBbbbbn.........
    ...b....Bbbnn...........
    ........bbn.............
    ........n...............
""")

SHELL = picture("""
    ....R8RRy.
    tttt8RR8yy
    ....r7rrO.
""")

HUES = {"gold": "oOy8", "green": "MgG8", "blue": "bBc8", "violet": "vVp8"}


def shot_phoenix() -> list[Image]:
    """A bird of fire from above, beating its wings."""
    frames = []
    for wing in (WINGS[0], WINGS[1], WINGS[2], WINGS[1]):
        bird = stamp(stamp(blank(20, 19), wing, 0, 0), ImageOps.flip(wing), 0, 9)
        frames.append(centred(outlined(recoloured(bird, "Ro", "oO"), "w"), 28))
    return frames


def phoenix_blaze() -> list[Image]:
    """A golden fireball inside a ring of feathers."""
    frames = [centred(ball, 100) for ball in fireball(76, FIRE, "Oy88", 11)]
    for time, frame in enumerate(frames[:8]):
        reach = 48 - 26 * 0.6 ** time
        for index in range(14):
            ends = [polar(index / 14 + 0.012 * step, reach - step * (8 - time) / 2)
                    for step in range(3)]
            ImageDraw.Draw(frame).line([(50 + x, 50 + y) for x, y in ends],
                                       rgba("8yyOOooR"[time]), 2 if time < 5 else 1)
    return frames


def cloud() -> list[Image]:
    """A small storm, drawn well above the floor, that flickers from within."""
    frames = []
    for time in range(4):
        layer = blank(56)
        for keys, lift, shrink in (("3", 0, 0), ("4y44"[time], 0.6, 0.5), ("5", 2, 1),
                                   ("6", 3.5, 2.6)):
            for index, (x, y, radius) in enumerate(((19, 12, 5), (37, 12, 5), (28, 10, 7.4))):
                draw_lump(layer, x, y - lift, radius - shrink, (time + index) / 20, keys)
        frames.append(centred(outlined(layer, "1"), 56))
    return frames


def shot_glacier() -> list[Image]:
    """A barbed berg that catches the light."""
    frames = [centred(outlined(ICEBERG, "n"), 32) for _ in range(4)]
    for frame, x, y, size in zip(frames, (12, 19, 26), (9, 12, 16), (2, 3, 4)):
        draw_twinkle(frame, x, y, size, "c8")
    return frames


def blade(side: int, radius: float, turn: float, keys: str, arms: int) -> Image:
    """Crescents that whirl round the centre, each thickest at its leading end."""
    def colour_of(x: float, y: float) -> tuple[int, ...]:
        along = (math.atan2(y, x) / math.tau - turn) * arms % 1 / 0.75
        depth = radius - math.hypot(x, y)
        colour: tuple[int, ...] = band(keys, depth) if depth < along * len(keys) <= len(keys) \
            else CLEAR
        return colour

    frame: Image = painted(side, colour_of)
    return frame


def shot_reaper() -> list[Image]:
    """A skull with red eyes, between two spinning scythe blades."""
    head = outlined(recoloured(SKULL, "p", "R"), "v")
    return [place(centred(outlined(blade(28, 13, time / 8, "887pV", 2), "v"), 32), head, 16, 16)
            for time in range(4)]


def reaper_cut() -> list[Image]:
    """A curved slash."""
    return [blade(32, 11 + time * 1.5, time / 9, keys, 1)
            for time, keys in enumerate(("8888p", "88pV", "pR", "r", ""))]


def beam(keys: str) -> list[Image]:
    """One length of a straight ray, which narrows to a thread."""
    frames = []
    for bands in (keys[1:] + "8", keys, keys[:3], keys[1:3], keys[1]):
        frame = blank(12)
        for index, key in enumerate(bands):
            half = len(bands) - 1 - index
            ImageDraw.Draw(frame).rectangle((0, 6 - half, 11, 6 + half), rgba(key))
        frames.append(frame)
    return frames


def shot_singularity() -> list[Image]:
    """A black ball in a burning ring, with thin arms that wind in from far out."""
    frames = []
    for time in range(6):
        frame = blank(72)
        for radius in range(13, 35):
            key = "ppVVv"[(radius - 13) // 5]
            draw_ring(frame, radius, key, 3, 0.3 - radius / 150, time / 18 - radius / 55)
        draw_ring(frame, 13, "VpOy8")
        draw_ring(frame, 12, "y88", 2, 0.25, time / 12)
        disc(frame, 36, 36, 8.6, "0")
        frames.append(frame)
    return frames


def star(keys: str) -> list[Image]:
    """A twinkling star."""
    frames = [draw_glow(blank(12), 6.5, 6.5, 2.6, keys[1:]) for _ in range(2)]
    for size, frame in enumerate(frames):
        draw_twinkle(frame, 6, 6, 3 + size * 2, keys[2:])
    return frames


def starburst(keys: str) -> list[Image]:
    """Rays that fly out, droop and glitter away. It is thin, for there are dozens at once."""
    frames = [draw_flash(blank(64), 32, 32, 9, keys[1:])]
    for time in range(8):
        frame = blank(64)
        reach, shade = 29 - 18 * 0.6 ** time, 3 - time * 3 // 8
        for index in range(16):
            size = (1, 0.62)[index % 2]
            (ax, ay), (bx, by) = (polar(index / 16, distance * size)
                                  for distance in (reach - max(0, 8 - time * 1.5), reach))
            droop = time ** 2 / 16
            if time < 5 or (index // 2 + time) % 2:
                line(frame, (32 + ax, 32 + ay + droop), (32 + bx, 32 + by + droop), keys[shade - 1])
                draw_twinkle(frame, 32 + bx, 32 + by + droop, int(time < 5), keys[shade] + "8")
        frames.append(frame)
    return frames + [blank(64)]


def fusion() -> list[Image]:
    """A gold ring and a violet one close on the wizard, meet, and burst."""
    frames = [draw_ring(draw_ring(blank(96), radius, "Oy8", 3, 0.4, time / 9), radius, "Vp8", 3,
                        0.4, time / 9 + 1 / 6)
              for time, radius in enumerate((46, 42, 36, 28, 19, 11))]
    frames += [draw_flash(blank(96), 48, 48, size, "pOy88") for size in (26, 44)]
    for time, keys in enumerate(("y888y", "Oy8y", "Oy8", "Oy", "O", "", "")):
        ring = draw_ring(blank(96), 47 - 16 * 0.55 ** time, keys, 12, 1.3 - time * 0.22)
        frames.append(draw_twinkles(ring, 18, 44, (time + 1) / 8, "y8"))
    return frames + [blank(96)]


def trail(keys: str, width: float, sway: float) -> list[Image]:
    """Three frames of a wide streak."""
    return [ribbon(keys, width, sway, time / 3) for time in range(3)]


SPRITES: dict[str, Callable[[], list[Image]]] = {
    "shot-phoenix": shot_phoenix, "trail-phoenix": partial(trail, "yyOOoRr", 3, 4),
    "phoenix-blaze": phoenix_blaze, "thunderhead-cloud": cloud,
    "shot-glacier": shot_glacier, "trail-glacier": partial(trail, "8ccBBbn", 6, 0),
    "glacier-splinter": lambda: [centred(outlined(picture("Bc888\nbBBc."), "n"), 8)],
    "shot-reaper": shot_reaper, "reaper-cut": reaper_cut, "shot-singularity": shot_singularity,
    "shot-fireworks": lambda: [centred(outlined(SHELL), 16)], "fusion": fusion,
    **{f"icon-{name}": icon(image) for name, image in zip(NAMES, ICONS)},
    **{f"held-{name}": partial(held, image) for name, image in zip(NAMES, HELD)},
    **{f"beam-prism-{hue}": partial(beam, keys) for hue, keys in HUES.items()},
    **{f"fireworks-{hue}": partial(star, HUES[hue]) for hue in ("gold", "green", "blue")},
    **{f"fireworks-{hue}-burst": partial(starburst, HUES[hue])
       for hue in ("gold", "green", "blue")},
}
