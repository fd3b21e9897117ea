"""The grave of a wizard who is waiting to be revived."""

from .canvas import blank, centred, line, picture, place, silhouette, turned
from .debris import Piece, draw_pieces
from .fire import draw_flash, polar
from .golem import ROCKS
from .light import draw_ring, draw_twinkle, draw_twinkles
from .puppet import posed, stretched
from .wizard import HAT, HAT_DROOPING

STONE = picture("""
    .......7777.......
    .....77766665.....
    ....7766666654....
    ...776666666654...
    ...766666666654...
    ...766663366654...
    ...766333333654...
    ...766773377654...
    ...766663366454...
    ...766663364554...
    ...g66667764554...
    ..gGg666666555g...
    .WgMgWtWWWWWwgMgw.
    WWwWWWWwWWwwwwMwwk
""")


def grave():
    """A tombstone with the wizard's hat hung on it, in a pool of light of the robe's colour."""
    frames = []
    for time, hat in enumerate((HAT, HAT, HAT_DROOPING, HAT_DROOPING)):
        pool = draw_ring(blank(40), 15, "#$$#"[time] + "#@@")
        frame = place(blank(40), stretched(pool, 1, 0.45), 20, 26)
        place(frame, posed(40, (STONE, 0, 1), (turned(hat, 18), -3, -9)), 20, 20)
        for x, start in ((7, 0), (32, 2)):
            age = (time + start) % 4
            draw_twinkle(frame, x, 22 - age * 3, int(0 < age < 3), "#$")
        frames.append(frame)
    return frames


def draw_shaft(frame, width, bottom):
    """Draws upright streaks of light, white in the middle and ragged at the top."""
    for dx in range(-width, width):
        out = abs(dx + 0.5) / width
        top = 1 + out * 12 + dx * 7 % 5 * 2
        line(frame, (32 + dx, top), (32 + dx, bottom - out ** 2 * 4), "88$#"[int(out * 4)])


def rise():
    """A shaft of light bursts the stone and lifts away."""
    pieces = [Piece(ROCKS[index % 4], (0, 0), polar(index / 7, 25, 0.6), 8 + index % 3 * 4,
                    7 + index % 3, remains=False) for index in range(7)]
    frames = [centred(silhouette(grave()[0], "8"), 64)]
    for time, width in enumerate((5, 9, 8, 6, 4, 3, 2, 1, 0, 0)):
        frame = blank(64)
        if time < 6:
            ring = draw_ring(blank(64), 13 + time * 3.5, "8$#"[time // 2:], 6, 1.3 - time * 0.2)
            place(frame, ring.resize((64, 36), 0), 32, 36)
        draw_shaft(frame, width, 39 - max(0, time - 3) * 4)
        if time == 0:
            draw_flash(frame, 32, 31, 21, "$8")
        draw_pieces(frame, pieces, time + 2)
        frames.append(draw_twinkles(frame, 9, 27, (time + 1) / 11, "$8"))
    return frames + [blank(64)]


SPRITES = {"grave": grave, "grave-rise": rise}
