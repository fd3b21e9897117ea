"""The wizards' spells: their icons, and what each puts on the screen."""

import math

from PIL import ImageDraw
from PIL.Image import Image

from palette import rgba

from .canvas import blank, centred, outlined, picture, pictures, place, recoloured, stamp
from .debris import draw_pieces
from .fire import SMOKE, draw_cloud, draw_flames, draw_flash, polar, ring_of_billows
from .hud import icon
from .impacts import flung
from .light import draw_bolt, draw_forks, draw_glow, draw_ring, draw_twinkle, draw_twinkles
from .magic import draw_ellipse
from .trails import ribbon

SALVO, THUNDER_STEP, TOTEM_ICON, COLD_SNAP = pictures("""
    ....RR.... .....yyy8. G.788887.G ....88....
    ....88.... ....yyy8.. gG888888Gg .8..cc..8.
    RR..87..RR ...yy88... .g808808g. ..c.cc.c..
    88..87..88 ..y88888y. ..8G88G8.. ...cBBc...
    87.RrrR.87 BB...88yO. ..788087.. 8ccB88Bcc8
    87..yO..87 ....88yO.. ...8787... 8ccB88Bccb
    rR..Oo..Rr cBB.8yO... ....tW.... ...cBBB...
    yO..o...yO ...8yO.... .87.tW.87. ..c.cB.B..
    Oo......Oo B.8yO..... ..78tW87.. .8..cB..b.
    o........o ..yO...... ....Ww.... ....cb....
""")

MISSILE = picture("""
    R.....
    .888Ro
    r776r.
""")

TOTEM = picture("""
    ...7888887...
    ..788888887..
    ..880088008..
    ..880G88G08..
    ..788808887..
    ...7888887...
    ...6808086...
    ....67776....
    87...tW....78
    .887.tW..788.
    ...7888887...
    ..$$#tW#@@...
    ..$#@tW@#@...
    ..$#.tW.#@...
    ..$..tW..@...
    .....tW......
    ...78tWw87...
    ..6776w6776..
""")

BONES = pictures("""
    8..8 .8. 78
    7887 887 87
    7..7 .7. ..
""")

ICE_BLOCK = picture("""
    .......8............
    ......8cB.......8...
    .8....8cB......8cB..
    8cB..8ccBb.....8cB..
    8cB..8cBBb..8..8cBb.
    8cBb.8cBBb.8cB8ccBb.
    8ccB8ccBbb8ccB8cBBb8
    cccB8cBBb8ccBb8cBbcB
    cBBbcBBbbccBBbcBBbBb
    .bbnbBbbnbBBbnbbbnb.
""")


def missile() -> list[Image]:
    """A small rocket."""
    return [centred(outlined(MISSILE), 12)]


def trail_missile() -> list[Image]:
    """A thread of smoke."""
    return [ribbon("yOo7665", 0.6, 1.5, time / 3) for time in range(3)]


def salvo() -> list[Image]:
    """A flash, and a ring of smoke that rolls out along the floor."""
    smoke = ring_of_billows(9, 17, 5, 7, squash=0.6, colours=SMOKE)
    frames = [draw_ring(blank(56), 13, "Oy8"), draw_ring(blank(56), 19, "oO", 8, 0.7)]
    return frames + [draw_cloud(blank(56), smoke, 28, 32, time) for time in range(1, 8)]


def beam_thunder() -> list[Image]:
    """One length of a thick bolt, which thins as it dies."""
    frames = []
    for time, heights in enumerate(((0, -4, 3, -2, 0), (0, 3, -4, 4, 0), (0, -3, 4, -4, 0),
                                    (0, 2, -2, 3, 0))):
        frame = blank(16)
        path = [(x, 8 + y) for x, y in zip((0, 4, 8, 12, 15), heights)]
        if time < 3:
            ImageDraw.Draw(frame).line(path, rgba("Bbn"[time]), 6 - time)
        frames.append(draw_bolt(frame, path, ("y8", "y8", "Bc", "nB")[time]))
    return frames


def thunderclap() -> list[Image]:
    """Forks and a ring, round a gap for the wizard who has just landed."""
    frames = [draw_flash(blank(64), 32, 32, 20, "By8")]
    for time, keys in enumerate(("y8", "B8", "bc", "nB")):
        frame = draw_ring(blank(64), 20 + time * 3.6, "c8"[:2 - time // 2], 7, 1 - time / 4)
        frames.append(draw_forks(frame, 7 - time, 11 + time * 3, 29, time, keys))
    return frames + [draw_twinkles(blank(64), 9, 28, 0.6, "By"), blank(64)]


def bone_totem() -> list[Image]:
    """A skull on a stake in green fire, with rags in its owner's colour."""
    tongues = [(16.5, 13, 3, 9), (23.5, 13, 3, 9), (20, 11, 4, 10)]
    return [stamp(recoloured(draw_flames(blank(40), tongues, time / 6), "RoOy", "MgGG"),
                  outlined(TOTEM), 12, 7) for time in range(6)]


def totem_rise() -> list[Image]:
    """Green rings spread over the floor."""
    frames = [blank(56) for _ in range(8)]
    for time, frame in enumerate(frames[:-1]):
        for radius in (8 + time * 3, time * 3):
            if radius > 2:
                draw_ellipse(frame, 28, 33, radius, radius // 2, "8GGGggM"[time])
        draw_twinkles(frame, 8, 24, (time + 1) / 8, "gG")
    return frames


def totem_fall() -> list[Image]:
    """Its bones fly apart."""
    bones = flung([outlined(bone) for bone in BONES], 7, 14, 8)
    return [draw_twinkles(draw_pieces(blank(40), bones, time), 5, 15, time / 9, "gG")
            for time in range(1, 9)] + [blank(40)]


def totem_bolt() -> list[Image]:
    """A tooth in a green flame."""
    frames = []
    for time in range(3):
        frame = ribbon("GGggM", 2, 1.5, time / 3).crop((8, 12, 32, 36))
        frames.append(place(draw_glow(frame, 13, 12.5, 3.4, "gG"), picture("7888"), 14, 12))
    return frames


def draw_spike(frame: Image, turns: float, inner: float, outer: float) -> None:
    """Draws a crystal that points away from the centre, with a light face and a dark one."""
    def corner(aside: float, distance: float) -> tuple[float, float]:
        dx, dy = polar(turns + aside / distance / math.tau, distance)
        return frame.width / 2 + dx, frame.height / 2 + dy

    waist = inner + (outer - inner) * 0.35
    for aside, key in ((-1, "8"), (1, "B")):
        face = [corner(0, inner), corner(aside * (outer - inner) / 5, waist), corner(0, outer)]
        ImageDraw.Draw(frame).polygon(face, rgba(key))


def cold_snap() -> list[Image]:
    """A ring of crystals races out as far as the spell reaches, and melts into flakes."""
    frames = []
    for time, (radius, length) in enumerate(((26, 12), (48, 18), (66, 22), (75, 20), (77, 15),
                                             (78, 10), (78, 5), (78, 0), (78, 0))):
        frame = draw_ring(blank(160), radius - length * 0.7, "cBb"[:max(0, 3 - time // 2)])
        for index in range(28 if length else 0):
            size = length * (1, 0.6)[index % 2]
            draw_spike(frame, index / 28, radius - length, radius - length + size)
        frames.append(draw_twinkles(frame, 22, 62, (time + 1) / 10, "c8"))
    return frames + [blank(160)]


def icebound() -> list[Image]:
    """Crystals up to the waist, with a glint that crosses them."""
    frames = [stamp(blank(32), outlined(ICE_BLOCK, "n"), 5, 14) for _ in range(8)]
    for frame, x, y, size in zip(frames, (7, 13, 22), (18, 16, 17), (2, 3, 2)):
        draw_twinkle(frame, x, y, size, "c8")
    return frames


SPRITES = {
    "icon-salvo": icon(SALVO), "icon-thunder-step": icon(THUNDER_STEP),
    "icon-totem": icon(TOTEM_ICON), "icon-cold-snap": icon(COLD_SNAP),
    "missile": missile, "trail-missile": trail_missile, "salvo": salvo,
    "beam-thunder": beam_thunder, "thunderclap": thunderclap,
    "bone-totem": bone_totem, "totem-rise": totem_rise, "totem-fall": totem_fall,
    "totem-bolt": totem_bolt, "cold-snap": cold_snap, "icebound": icebound,
}
