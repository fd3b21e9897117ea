"""The icon of a rune that has none of its own, and the halos that mark pickups."""

from functools import partial

from .canvas import blank, picture, recoloured, stamp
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

STAR = picture("""
    ...88...
    ...88...
    77888877
    .788887.
    ..8888..
    .77..77.
    .6....6.
    ........
""")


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


SPRITES = {
    "icon-rune": icon(stamp(recoloured(TABLET, "2", "3"), STAR, 1, 1)),
    "weapon-halo": partial(halo, "WOy8"),
    "rune-halo": partial(halo, "vVp8"),
}
