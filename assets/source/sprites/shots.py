"""The shots of the magic weapons in flight. All of them point right."""

import math

from .canvas import (CLEAR, blank, centred, disc, outlined, painted, picture, pictures, place,
                     recoloured, stamp)
from .fire import draw_flames, polar
from .light import band, draw_bolt, draw_glow, draw_ring, draw_twinkle

STARS = pictures("""
    .......O... ........... .......y...
    .......y... .....O...O. ..o....y...
    .o....y8y.. ...o..y8y.. ......y8y..
    ..oOyy888yO o.oOOy888y. .ooOy8888yy
    ......y8y.. ......y8y.. ......y8y..
    ...o...y... .....O...O. .......y...
    .......O... ........... .......y...
""")

BOLTS = pictures("""
    .....Vppp.. ..V..Vppp.. .....Vppp..
    ..VVpp888p. ....Vp888p. V.VVpp888p.
    VVpp888888p .VVpp88888p ..Vp888888p
    ....Vp888p. V.VVpp888p. ...VVp888p.
    ..V..Vppp.. .....Vppp.. .V...Vppp..
""")

LANCE = picture("""
    ............OO..........
    .............yyyOO......
    ....ooOOOOOO..y888yyO...
    oOyyy888888888888888888y
    ....ooOOOOOO..y888yyO...
    .............yyyOO......
    ............OO..........
""")

SKULL, SKULL_BITING = pictures("""
    .788888. .788888.
    78888888 78888888
    78008800 78008800
    780p880p 780p880p
    .7888088 .7888088
    ..78888. ..78888.
    ..70v0v. ..78080.
    ..67777. ........
""")

SKULL_FLAMES = pictures("""
    ......V......... ....V........... ........V....... ................
    .......VVVV..... ..V..VVV.VVV.... ...V.....VVV.... .....VVV..VV....
    ..V.VV.VpppVV... ......VpppppV... ....VVVVppppV... .V.....VVpppV...
    .....Vppppppp... ...VV..Vppppp... ......Vpppppp... ...VVVppppppp...
    ......Vpppppp... .VVppVppppppp... V..VV..Vppppp... .....Vppppppp...
    .VVVVpp88pppp... ...Vppp88pppp... ..VppVpp8pppp... ......Vp8pppp...
    ...Vppp88pppp... .....Vp88pppp... .VVppp888pppp... VVVVppp88pppp...
    .....Vppppppp... V.....Vpppppp... ....VVppppppp... ..VVppppppppp...
    V..VV.Vpppppp... ..VVVpppppppp... ......Vpppppp... .....VVpppppp...
    ....VVppppppp... .....VVpppppp... ..V.VVppppppp... ...V...Vppppp...
    ......VVVpppV... ...V...VVpppV... .....VVVppppV... ....VVVpppppV...
    ........VVVV.... ......VVVVVV.... .........VVV.... .......VVVVV....
""")

BOMB = picture("""
    ...6776...
    .56877655.
    .67765554.
    5666555443
    OyyOyOOooR
    oOOoOooRRr
    4555444433
    .44444333.
    .34443333.
    ...3333...
""")

BOMBLET = picture("""
    .6765.
    687654
    OyyOoR
    oOOoRr
    454433
    .4333.
""")

SHARD = picture("""
    ..8c..........
    ...Bc888c.....
    .8cc888888cc..
    Bcc88888888888
    .bBBcccBBBBb..
    ...bBBBbb.....
    ..Bb..........
""")

# The heights of the corners of one length of lightning, which starts and ends level.
ZIGZAGS = ((0, -3, 2, -1, 0), (0, 2, -2, 3, 0), (0, -1, 3, -3, 0), (0, 3, -1, -2, 0))


def wand():
    """A twinkling star."""
    return [stamp(blank(12), star, 0, 3) for star in STARS]


def bolt():
    """A plain bolt of magic, for mods that bring no art."""
    return [stamp(blank(12), image, 0, 4) for image in BOLTS]


def lance():
    """A spear of light with a glint running up its shaft."""
    frames = [centred(LANCE, 32) for _ in range(4)]
    for frame, x, size in zip(frames, (7, 11, 15, 27), (1, 2, 2, 3)):
        draw_twinkle(frame, x, 16, size, "y8")
    return frames


def orb():
    """A glossy green ball with light circling it."""
    frames = []
    for time in range(4):
        frame = draw_ring(blank(16), 7.6, "G", 2, 0.3, time / 8)
        swell = (0, 0.3, 0.6, 0.3)[time]
        for x, y, radius, key in ((8, 8, 5.7, "M"), (8, 8, 4.9, "g"), (8.5, 7.5, 3.4 + swell, "G"),
                                  (9, 7, 1.5 + swell, "8")):
            disc(frame, x, y, radius, key)
        frames.append(frame)
    return frames


def skull():
    """A chattering skull in violet fire."""
    heads = (SKULL, SKULL, SKULL_BITING, SKULL_BITING)
    return [place(centred(flames, 16), outlined(head, "v"), 11, 8)
            for flames, head in zip(SKULL_FLAMES, heads)]


def cluster():
    """An iron bomb with a hot seam and a spitting fuse."""
    frames = []
    for time in range(4):
        bomb = recoloured(BOMB, "yOoRr", "8yOoR") if time > 1 else BOMB
        frame = place(blank(16), outlined(bomb), 9, 8)
        draw_twinkle(frame, 2, 7 + time % 2, 2 - time % 2, "O8")
        frames.append(frame)
    return frames


def bomblet():
    """A small bomb that flashes as it flies."""
    hot = recoloured(BOMBLET, "34567yOoRr", "RoOyy88yOo")
    return [centred(outlined(image), 8) for image in (BOMBLET, BOMBLET, hot, hot)]


def frost():
    """A barbed icicle that catches the light."""
    frames = [centred(outlined(SHARD, "n"), 16) for _ in range(4)]
    for frame, x, y, size in zip(frames, (5, 9, 12), (6, 6, 8), (1, 2, 3)):
        draw_twinkle(frame, x, y, size, "c8")
    return frames


def breath():
    """A round head of flame with tongues streaming behind it."""
    tongues = [(8.5, 14, 3, 13), (15.5, 14, 3, 13), (12, 16, 5.4, 16)]
    frames = []
    for time in range(4):
        rising = draw_flames(blank(24), tongues, time / 4)
        dx, dy = polar(time / 4, 0.8)
        frames.append(draw_glow(rising, 12 + dx, 16.5 + dy, 3, "y8").rotate(90))
    return frames


def well():
    """A black ball with violet light wheeling round it."""
    frames = []
    for time in range(4):
        frame = blank(16)
        for radius, key, solid in ((7.8, "V", 0.3), (6.8, "p", 0.35), (5.8, "V", 0.7)):
            draw_ring(frame, radius, key, 2, solid, time / 8 - radius * 0.1)
        draw_ring(frame, 4.8, "pv000")
        frames.append(draw_ring(frame, 4.8, "8", 2, 0.25, time / 8))
    return frames


def ward():
    """A curved mirror, thickest in the middle, with a gleam sliding down it."""
    def mirror(gleam):
        def colour_of(x, y):
            depth = 15.5 - math.hypot(x + 11.6, y)
            thickness = 6.2 * (1 - (y / 14.6) ** 2)
            if abs(y) > 13 or x < -10 or not 0 <= depth < thickness:
                return CLEAR
            keys = "8888c7" if abs(y + x - gleam) < 2.5 else "87cBb6"
            return band(keys, depth / thickness * len(keys))
        frame = centred(outlined(painted(38, colour_of), "n"), 40)
        draw_twinkle(frame, 22 - gleam ** 2 / 36, 20 + gleam * 0.8, 3, "c8")
        return frame

    return [mirror(gleam) for gleam in (-10, -3, 4, 11)]


def beam():
    """One length of lightning. Its ends are level, so lengths join up."""
    paths = [[(x, 6 + y) for x, y in zip((0, 3, 6, 9, 11), heights)] for heights in ZIGZAGS]
    return [draw_bolt(blank(12), path) for path in paths]


SPRITES = {
    "shot-wand": wand, "shot-bolt": bolt, "shot-lance": lance, "shot-orb": orb, "shot-skull": skull,
    "shot-cluster": cluster, "bomblet": bomblet, "shot-frost": frost, "shot-breath": breath,
    "shot-well": well, "shot-ward": ward, "beam-lightning": beam,
}
