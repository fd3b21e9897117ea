"""The icons of the runes, and the halos that mark weapons and runes as pickups."""

from functools import partial

from .canvas import blank, picture, pictures, recoloured, stamp
from .fire import polar
from .hud import icon
from .light import draw_ring, draw_twinkle

TABLET = picture("""
    .77777766.
    7222222225
    7222222225
    6222222225
    6222222225
    6222222224
    6222222224
    6222222224
    6222222224
    .55554444.
""")

GLYPHS = dict(zip(
    ("pierce", "bounce", "split", "seek", "leech", "ignite", "echo", "volatile", "rune"),
    pictures("""
    ..o..... ......88 ........ ........ ...RR... ...o.... .....B.. .R....R. ...88...
    ..o..y.. g....G88 88....88 ..pppp.. ...RR... ...oo... ......B. ..o..o.. ...88...
    .....yy. g....G.. 8c....c8 .p8888p. ..RRRR.. ..ooo.o. ...c...B R.oyyo.R 77888877
    yy88888y .G..G... ..c..c.. p880088p .RSRRRR. .ooOooo. 88..c..B .oy88yo. .788887.
    yy88888y .G..G... ...cc... p880088p .R8RRRr. .oOyOOo. 88..c..B .oy88yo. ..8888..
    .....yy. ..GG.... ...BB... .p8888p. .RRRRRr. .oOy8Oo. ...c...B R.oyyo.R .77..77.
    ..o..y.. ..88.... ...BB... ..pppp.. ..Rrrr.. ..oyyo.. ......B. ..o..o.. .6....6.
    ..o..... .gggggg. ...BB... ........ ........ ........ .....B.. .R....R. ........
"""), strict=True))

# The face of each tablet takes a dark tint of its glyph's colour.
TINTS = {"pierce": "k", "bounce": "m", "split": "m", "seek": "v", "leech": "d", "ignite": "k",
         "echo": "n", "volatile": "d", "rune": "3"}


def tablet(name):
    """The stone with this rune's glyph cut into it."""
    return stamp(recoloured(TABLET, "2", TINTS[name]), GLYPHS[name], 1, 1)


def halo(keys):
    """A ring with light running round it. The keys go from dim to bright."""
    frames = []
    for time in range(6):
        frame = draw_ring(blank(24), 10.2, keys[0])
        for solid, bands in ((0.62, keys[1]), (0.36, keys[2] + keys[1]), (0.12, keys[3] + keys[2])):
            draw_ring(frame, 10.2, bands, 3, solid, (time / 6 - solid * 0.7) / 3)
        for index in range(4):
            size = (1, 2, 1, 0, None, None)[(time + index * 3 + index // 2) % 6]
            dx, dy = polar(index / 4 + 0.125, 12)
            if size is not None:
                draw_twinkle(frame, 12 + dx, 12 + dy, size, keys[2:])
        frames.append(frame)
    return frames


SPRITES = {f"icon-{name}": icon(tablet(name)) for name in GLYPHS} | {
    "weapon-halo": partial(halo, "WOy8"),
    "rune-halo": partial(halo, "vVp8"),
}
