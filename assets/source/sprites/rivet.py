"""The rivet: a brass beetle with a key in its back."""

from .canvas import blank, line, outlined, picture, pictures, place, recoloured, turned
from .debris import Piece, draw_pieces
from .fire import draw_embers, draw_flash
from .hud import icon
from .monster_parts import Frames, Picture, flash, limbs, warning
from .puppet import dulled, posed

SHELL = picture("""
    ..yyyO.....
    .y8yOtO....
    yyyOOtOO76.
    OOOOOtOt6Bc
    tOOtttWt566
    .WWWWWW..7.
""")

KEYS = pictures("""
    88.77 .887. ..8.. .788.
    87876 .876. ..7.. .678.
    ..6.. ..6.. ..6.. ..6..
""")

COG = picture("""
    .O.O.
    OyyOt
    .y.O.
    OOOtt
    .t.t.
""")

FACE = picture("""
    ..88.77...
    ..87876...
    ....6.....
    ..yyyO....
    .y8yOtO...
    yyyOOtO76.
    OOOOOtt6Bc
    .WWWWWW56.
    .7..7..7..
    7..7....7.
""")


def figure(beat: int, turn: int, shell: Picture = SHELL) -> Picture:
    """The beetle at one beat of its walk, and one turn of its key."""
    legs = [[(x, 2), (x + (-1) ** (beat + index), 4)] for index, x in enumerate((-4, -1, 2))]
    return posed(28, (limbs(16, "7", *legs), 0, 0), (KEYS[turn % 4], -2, -5), (shell, 0, 0))


def march() -> Frames:
    """Six stiff legs, and a key that slowly unwinds."""
    return [figure(time % 2, time) for time in range(4)]


def wind() -> Frames:
    """It shakes and glows as its spring tightens."""
    hot = recoloured(SHELL, "BcOt", "RRoR")
    return [warning(place(blank(28), figure(0, -time * 2, hot), 14 - time % 2, 14), time)
            for time in range(4)]


def dart() -> Frames:
    """Let go, with streaks behind."""
    frames = [blank(28) for _ in range(4)]
    for time, frame in enumerate(frames):
        for index, y in enumerate((12, 15)):
            line(frame, (1 + (time + index) * 2 % 4, y), (9, y), "y8"[index])
        place(frame, figure(time % 2, time * 2, recoloured(SHELL, "Bc", "RR")), 15, 14)
    return frames


def death() -> Frames:
    """Its spring gets out, and shoots the shell into the air. A cog and the key are left."""
    pieces = [Piece(SHELL, (0, -9), (-11, 0), 7, 6, 400, False),
              Piece(dulled(COG), (0, 0), (7, 4), 6, 5, 270),
              Piece(dulled(KEYS[0]), (0, -12), (-4, 4), 6, 6, -450)]
    frames = [flash(figure(0, 0), 48)]
    for time, height in enumerate((5, 11, 13, 7, 10, 5, 6, 3, 0, 0, 0, 0)):
        frame = draw_flash(blank(48), 24, 24, 10, "Oy8") if time == 0 else blank(48)
        if height:
            coil = [((-1) ** turn * 2, 4 - height * turn / 5) for turn in range(6)]
            place(frame, outlined(limbs(32, "7", coil)), 24, 24)
        if time < 2:
            place(frame, outlined(turned(SHELL, time * 20)), 24, 25 - height)
        draw_embers(frame, 24, 22, 15, (time + 1) / 6, count=6)
        frames.append(draw_pieces(frame, pieces, time - 2))
    return frames


SPRITES = {"rivet": march, "rivet-wind": wind, "rivet-dart": dart, "rivet-death": death,
           "icon-rivet": icon(FACE)}
