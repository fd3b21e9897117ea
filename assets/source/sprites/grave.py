"""The grave of a wizard who is waiting to be revived."""

from .canvas import blank, centred, disc, outlined, picture, place, silhouette
from .debris import Piece, draw_pieces
from .fire import draw_flash, polar
from .golem import ROCKS
from .light import draw_ring, draw_twinkle, draw_twinkles
from .puppet import haloed, posed
from .wizard import HAT, HAT_DROOPING, HAT_PERKED

STONE = picture("""
    .....77777765.....
    ....7766666654....
    ...776666666554...
    ...7666$$666554...
    ...76$$$$$$6554...
    ...766@$$@@6554...
    ...7666$$666454...
    ...7666$$664554...
    ...g666@@665554...
    ..gGg666666555g...
    .WgMgWtWWWWWwgMgw.
    WWwWWWWwWWwwwwMwwk
""")


def grave():
    """A tombstone wearing the wizard's hat, with motes of the robe's colour rising round it."""
    frames = []
    for time, hat in enumerate((HAT, HAT, HAT_DROOPING, HAT_DROOPING)):
        frame = haloed(posed(32, (STONE, 0, 1), (hat, 0, -7)), "@#$#"[time])
        for x, start in ((3, 0), (28, 2)):
            age = (time + start) % 4
            draw_twinkle(frame, x, 19 - age * 3, int(0 < age < 3), "#$")
        frames.append(frame)
    return frames


def rise():
    """A shaft of light bursts the stone and tosses the hat, which vanishes onto its owner."""
    pieces = [Piece(ROCKS[index % 4], (0, 0), polar(index / 7, 25, 0.6), 8 + index % 3 * 4,
                    7 + index % 3, remains=False) for index in range(7)]
    frames = [centred(silhouette(grave()[0], "8"), 64)]
    for time, width in enumerate((5, 9, 8, 6, 4, 3, 2, 1, 0, 0)):
        frame = blank(64)
        if time < 6:
            ring = draw_ring(blank(64), 13 + time * 3.5, "8$#"[time // 2:], 6, 1.3 - time * 0.2)
            place(frame, ring.resize((64, 36), 0), 32, 36)
        for key, size in (("#", 1), ("$", 0.8), ("8", 0.5)):
            for y in range(2, 36 - max(0, time - 3) * 6):
                disc(frame, 32, y, width * size * min(1, y / 24), key)
        if time == 0:
            draw_flash(frame, 32, 31, 19, "$8")
        draw_pieces(frame, pieces, time + 1)
        if time < 7:
            place(frame, outlined(HAT_PERKED), 32, (19, 13, 10, 9, 11, 15, 20)[time])
        frames.append(draw_twinkles(frame, 9, 27, (time + 1) / 11, "$8"))
    return frames + [blank(64)]


SPRITES = {"grave": grave, "grave-rise": rise}
