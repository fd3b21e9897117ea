"""The moth: a page that has folded itself a pair of wings, and burns as paper does."""

from palette import rgba

from .canvas import blank, colour_at, outlined, picture, pictures, place, points, recoloured
from .debris import Piece, draw_pieces
from .fire import draw_embers, draw_flames
from .hud import icon
from .monster_parts import Frames, Picture, flash, warning
from .puppet import posed

SPREAD, HALF, FOLDED = pictures("""
    88...t.t...88 .....t.t..... ...8.t.t.8...
    8888..W..8888 ..88..W..88.. ...88.W.88...
    8bb88RWR88bb8 ..8b8RWR8b8.. ...88RWR88...
    S88888W88888S ..S888W888S.. ...S88W88S...
    .Sbb8SWS8bbS. ..Sb8SWS8bS.. ....SSWSS....
    ..SSStWtSSS.. ...SStWtSS... ....StWtS....
    ..88S.w.S88.. ...8S.w.S8... .....SwS.....
    ..8S.....S8.. ...S.....S... .............
""")

ASH = picture("""
    65.
    .54
""")


def flutter() -> Frames:
    """A wingbeat, which lifts it."""
    beats = ((SPREAD, -2), (HALF, -3), (FOLDED, -4), (HALF, -2))
    return [posed(24, (wings, 0, lift)) for wings, lift in beats]


def flare() -> Frames:
    """It spreads its wings, and the writing on them turns red."""
    wings = recoloured(SPREAD, "b", "R")
    return [warning(posed(24, (wings, time % 2, -4 + time // 3 * 4)), time) for time in range(4)]


def charred(burnt: float) -> Picture:
    """The wings, eaten from the tips inward as `burnt` goes 0 to 1."""
    wings = SPREAD.copy()
    for x, y in points(wings):
        left = 8 * (1 - burnt) - abs(x - 6) - (x * 3 + y * 5) % 3 * 0.5
        if colour_at(wings, x, y)[3] and left < 3:
            wings.putpixel((x, y), rgba("." if left < 0 else "yok"[int(left)]))
    return wings


def death() -> Frames:
    """It chars from the wingtips in, goes up in one lick of flame, and comes down as ash."""
    ash = [Piece(ASH, (0, -6), end, 6, 6, 200, False) for end in ((-8, 3), (7, 4), (1, -2))]
    frames = [flash(posed(24, (SPREAD, 0, -2)), 40)]
    for time, size in enumerate((0.5, 0.8, 1, 0.9, 0.6, 0.3, 0, 0, 0, 0)):
        frame = blank(40)
        if size:
            draw_flames(frame, [(20, 18 - time, 4 * size, 13 * size)], time / 4)
        if time < 4:
            place(frame, outlined(charred(0.15 + time * 0.2)), 20, 18)
        draw_embers(frame, 20, 14, 13, (time - 2) / 6, count=5)
        frames.append(draw_pieces(frame, ash, time - 3))
    return frames + [blank(40)]


SPRITES = {"moth": flutter, "moth-flare": flare, "moth-death": death,
           "icon-moth": icon(HALF.crop((2, 0, 11, 8)))}
