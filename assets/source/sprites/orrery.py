"""The orrery: a clockwork sky in brass rings. Its heart is the sun, the moon, and then neither."""

import math
from functools import partial

from PIL import Image

from .boss_attacks import STARLIGHT
from .boss_parts import Frames, ball, box, draw_rays, fill, gear, whole
from .canvas import (blank, centred, disc, line, outlined, picture, place, recoloured, silhouette,
                     stamp, turned)
from .debris import Piece, draw_pieces
from .fire import SMOKE, draw_cloud, draw_flash, polar, ring_of_billows, star_corners
from .hud import icon
from .light import draw_glow, draw_ring, draw_twinkle, draw_twinkles
from .puppet import dulled, haloed

SIDE = 104
HEART = (52, 44)
FRAMES = 16
SUN, MOON, ECLIPSE = range(3)

HALF_SUN_FACE = picture("""
    .rrr.......
    ..rrrrr....
    .....rrr..y
    .dddddd...y
    d888dd8d..y
    .88ddd8d..y
    ..oooooo..y
    .........oy
    ........ooy
    .........rr
    ...........
    .....r.....
    ......rrrrr
    ........ooo
""")

HALF_MOON_FACE = picture("""
    ...........
    ..55555....
    .5.....5..8
    ..........8
    .n......n.8
    ..nnnnnn..8
    ..n.n.n...8
    ...B.....68
    ...B....668
    ...c.....55
    ...........
    ........nnn
    .......n...
    .........66
""")

HALF_SHOUT = picture("""
    ..0000
    .08888
    000000
    000000
    .00ddd
    ..0000
""")

HALF_STARE = picture("""
    .000000....
    08888880...
    08888880...
    .088880....
    ..0000.....
""")

HALF_VOID_EYE = picture("""
    ........pppp
    .....ppp8888
    ...pp8888RRR
    .pp88888RRy0
    p8888888RRy0
    p8888888RRy0
    .pp88888RRy0
    ...pp8888RRR
    .....ppp8888
    ........pppp
""")

HALF_STAND = picture("""
    ..............yyO
    .............yOOO
    ..............tWW
    ..............tWW
    ............yyOOO
    .........yyyOOOOO
    .....yyyyOOOOtttt
    ...yyOOOOOttttttt
    ..yOOtttttttttttt
    ..tWnnWWnnWWnnWnB
    ..tWnBWWnBWWnBWBc
    .yyyOOOOOOOOOOOOO
    yOOtttttttttttttt
    WWWWw....wWWWWwww
""")

FACE = picture("""
    O...yy...O
    .O.yyyO.O.
    ..yyyyOO..
    .yddyyddO.
    yy8dyyd8OO
    yyyyyOOOOO
    .yyrrrrOo.
    ..OOOOoo..
    .O.OOoo.o.
    O...oo...o
""")

STAND = whole(HALF_STAND, "yOt", "OtW")

# Each ring's radius, and how far it leans, in turns.
RINGS = ((37, 0.07), (32, -0.13), (27, 0.27))


def corona(phase: int, time: int, casting: bool) -> Image.Image:
    """The spikes of light behind the heart."""
    frame = blank(64)
    reach = (23, 21, 27)[phase] + 4 * casting
    for band, key in enumerate(("RoO", "nbB", "Vp8")[phase]):
        lengths = [reach - band * 2.4 - 3 * (index % 2) + math.sin(time / 4 * math.tau + index)
                   for index in range(16)]
        fill(frame, star_corners(31.5, 31.5, lengths, 17.5 - band * 0.7, time / FRAMES / 8), key)
    return frame


def heart(phase: int, casting: bool) -> Image.Image:
    """The ball in the middle, with its face."""
    if phase == ECLIPSE:
        stare = whole(HALF_VOID_EYE, "", "")
        dark = place(ball(16, "0001"), recoloured(stare, "R8", "8y") if casting else stare, 16, 16)
        return outlined(dark, "8")
    image = ball(16, ("RoOOy", "45677")[phase])
    if phase == MOON:
        for x, y, radius in ((11, 5, 2.4), (24, 22, 2.2), (6, 22, 1.8), (21, 4, 1.4)):
            disc(image, x, y, radius, "5" if x > 22 else "6")
    place(image, whole((HALF_SUN_FACE, HALF_MOON_FACE)[phase], "y", "O"), 16, 17)
    if casting:
        place(image, whole(HALF_STARE, "", ""), 16, 15)
        place(image, whole(HALF_SHOUT, "", ""), 16, 24)
    return outlined(image)


def rings(phase: int, spin: float, front: bool) -> Image.Image:
    """The near or the far halves of the rings, each with beads that run round it."""
    frame = blank(SIDE)
    metal = ("yOW", "87b", "pVv")[phase]
    for number, (radius, lean) in enumerate(RINGS):
        layer = blank(SIDE)
        squash = 0.62 + 0.1 * math.sin((spin + number / 3) * math.tau)
        cos, sin = polar(lean, 1)
        for step in range(240):
            x, y = polar(step / 240, radius, squash)
            if (y >= 0) == front:
                at = (HEART[0] + x * cos - y * sin, HEART[1] + x * sin + y * cos)
                is_bead = (step + (-1) ** number * round(spin * 80)) % 80 == 0
                disc(layer, *at, 1.1, metal[(step // 10 % 4 == 0) if front else 2])
                if is_bead:
                    place(frame, outlined(ball(3, "bBc8" if phase == SUN else "oOy8")), *at)
        frame = stamp(stamp(blank(SIDE), outlined(layer), -1, -1), frame, 0, 0)
    return frame


def figure(phase: int, time: int, casting: bool = False) -> Image.Image:
    """The whole machine, at one moment of its turning."""
    spin = time / FRAMES * (2 if casting else 1)
    frame = blank(SIDE)
    for x, radius, way in ((-13, 8, 1), (13, 8, -1)):
        place(frame, outlined(gear(radius, 8, way * spin * 2)), HEART[0] + x, HEART[1] + 25)
    place(frame, outlined(STAND), HEART[0], HEART[1] + 29)
    stamp(frame, rings(phase, spin, False), 0, 0)
    place(frame, corona(phase, time, casting), *HEART)
    place(frame, heart(phase, casting), *HEART)
    return stamp(frame, rings(phase, spin, True), 0, 0)


def turn(phase: int) -> Frames:
    """It ticks over."""
    return [figure(phase, time) for time in range(FRAMES)]


def cast(phase: int) -> Frames:
    """It blazes, and its rings race."""
    return [haloed(figure(phase, time, True), "ycp"[phase]) for time in range(FRAMES // 2)]


def planet(keys: str, markings: str, is_ringed: bool = False) -> Frames:
    """A globe whose markings go by."""
    frames = []
    for time in range(16):
        globe = ball(8, keys)
        marked = globe.copy()
        for x, y, width in ((0, 3, 5), (2, 4, 5), (9, 7, 6), (8, 8, 4), (3, 11, 6), (5, 12, 3)):
            for lap in (-16, 0):
                line(marked, ((x + time) % 16 + lap, y), ((x + time) % 16 + lap + width, y),
                     markings[y > 8])
        marked.putalpha(globe.getchannel("A"))
        frame = centred(outlined(stamp(blank(16), marked, 0, 0)), 32)
        for step in range(-8, 48) if is_ringed else ():
            dx, dy = polar(step / 80, 13, 0.3)
            disc(frame, 16 + dx, 16 + dy - dx * 0.25, 1, "8S"[dx > 3])
        frames.append(frame)
    return frames


def planet_death() -> Frames:
    """It breaks into rubble."""
    dust = ring_of_billows(6, 8, 6, 7, colours=SMOKE)
    rocks = [Piece(ball(2 + index % 2, "456"), (0, 0), polar(index / 7, 22, 0.7), 8, 8,
                   remains=False) for index in range(7)]
    frames = [draw_flash(blank(64), 32, 32, 18, "Bc8")]
    for time in range(9):
        frame = draw_ring(blank(64), 12 + time * 2, "c", 6, 1 - time * 0.2)
        frames.append(draw_pieces(draw_cloud(frame, dust, 32, 32, time), rocks, time + 1))
    return frames + [blank(64)]


def draw_galaxy(frame: Image.Image, middle: tuple[int, int], age: float) -> None:
    """Draws the stars that it held, wheeling out in three arms and fading as age goes 0 to 1."""
    for index in range(96 if 0 < age < 1 else 0):
        out = (index // 3 + 1) / 32
        dx, dy = polar(index / 3 + out * 0.6 - age * 0.55 + index % 5 * 0.008,
                       (8 + 92 * out) * (1 - (1 - age) ** 3), 0.72)
        size = min(3.0, (1.1 - age - index % 7 * 0.04) * 6) * (1.1 - out * 0.5)
        if size > 0.4:
            draw_twinkle(frame, middle[0] + dx, middle[1] + dy, int(size),
                         ("y8", "c8", "p8")[index % 3])


def death() -> Frames:
    """Day and night race, it falls in on itself, and after a breath the sky gets its stars back."""
    side, middle = 208, (104, 96)
    frames = [centred(silhouette(figure(ECLIPSE, 0), "8"), side)]
    for time in range(1, 17):
        frame = draw_rays(blank(side), middle, time, 44 + time * 3, "yp"[time % 2] + "8")
        phase = (2, 2, 2, 2, 0, 0, 0, 1, 1, 1, 2, 2, 0, 0, 1, 1, 2)[time]
        frames.append(place(frame, haloed(figure(phase, time, True), "8"),
                            104 + (-1) ** time * (1 + time // 6), 104))
    ruin = outlined(dulled(STAND))
    for radius in (44, 30, 17, 8, 4, 3, 5):
        frame = place(blank(side), ruin, 104, 125)
        if radius > 5:
            place(frame, draw_ring(blank(160), radius * 1.7, "Vp8"), *middle)
            sky = turned(silhouette(figure(ECLIPSE, 0, True), "8"), 1400 / radius, radius / 52)
            place(frame, outlined(sky, "p"), *middle)
        draw_twinkle(frame, *middle, 40 // radius, "p8")
        frames.append(draw_glow(frame, *middle, min(radius, 6), "p88"))
    frames += [draw_flash(blank(side), *middle, radius, "VpOy8") for radius in (70, 94)]
    cloud = (ring_of_billows(14, 42, 14, 12, start=-0.5, rise=4, colours=STARLIGHT)
             + ring_of_billows(6, 16, 16, 11, rise=10))
    pieces = [Piece(dulled(gear(4 + index % 4, 6, 0)), (0, -8),
                    polar(index * 0.382 + 0.05, 78 - index % 5 * 11, 0.5), 22 + index % 4 * 10,
                    12 + index % 9, 720, remains=index < 11) for index in range(18)]
    cold = box(dulled(recoloured(heart(SUN, False), "8", "k")), 17, 0, 1, 9, "0")
    pieces.append(Piece(turned(cold, 0, 0.7), (0, -8), (20, 24), 46, 26, -385))
    for time in range(36):
        frame = place(blank(side), ruin, 104, 125)
        if time < 6:
            draw_ring(frame, 64 + time * 7, "88cpV"[time // 2:5 - time // 3], 12, 1.4 - time * 0.22)
        if time < 12:
            draw_cloud(frame, cloud, *middle, time)
        draw_pieces(frame, pieces, time + 1)
        draw_galaxy(frame, middle, (time + 1) / 35)
        frames.append(draw_twinkles(frame, 30, 100, time / 18, "y8"))
    return frames


SPRITES = {
    "icon-orrery": icon(FACE), "orrery-death": death, "planet-death": planet_death,
    "planet-blue": partial(planet, "nbBB", "8c"), "planet-green": partial(planet, "mMgg", "Gg"),
    "planet-ringed": partial(planet, "wWtS", "sw", True),
} | {name + pose: partial(draw, phase)
     for phase, name in enumerate(("orrery", "orrery-moon", "orrery-eclipse"))
     for pose, draw in (("", turn), ("-cast", cast))}
