"""The wraith: a wailing shroud with a scythe, which is mist until it means to strike."""

from .canvas import (blank, centred, disc, leaning, outlined, picture, pictures, place, recoloured,
                     silhouette, turned)
from .debris import Piece, draw_pieces
from .fire import draw_flash, polar
from .hexes import stain
from .hud import icon
from .light import draw_ring, draw_twinkles
from .monster_parts import Frames, Picture, flash, misty, warning
from .puppet import dulled, posed, rippled, stretched

HEAD, HEAD_WAILING, HEAD_SPENT = pictures("""
    cc.......... cc.......... ............
    .Bccc888c... .Bccc888c... ...cc888c...
    ..Bc888888c. ..Bc888888c. .cBc888888c.
    ..Bc88888888 ..Bc0088880c cBBc88888888
    .bBc00888008 .bBc0R0880R0 Bb.c88888888
    .bBc0B080B08 .bBc00088000 .bBc00088000
    .bBcc008800c .bBcc888888c .bBcc888888c
    .bBcc888888c .bBcc80008cc .bBcc888888c
    .bBBcc800ccB .bBBc80008cB .bBBcc800ccB
    ..bBBcc00cB. ..bBBc000cB. ..bBBcccccB.
    ...bBBcccB.. ...bBBc0cB.. ...bBBcccB..
""")

SHROUD = picture("""
    ..bBBccccB..
    .bBBcc88ccB.
    bBBccc88cccB
    bBBcBccccBcB
    bBBcBcccBBcB
    bBBbBccBbBB.
    bBb.BcBb.Bb.
    bB..BBb..b..
    b...Bb......
    ...bb.......
    ..b.........
""")

SCYTHE = picture("""
    .t888888....
    .W77777888..
    .W66...6778.
    .t.......678
    .W.........7
    .W..........
    .W..........
    .t..........
    c8c.........
    BcB.........
    .W..........
    .W..........
    .W..........
    .w..........
    .w..........
""")

EYES = picture("""
    88......88
    8888..8888
    .888..888.
""")


def figure(phase: float, head: Picture = HEAD, scythe: tuple[int, int, int] = (11, -5, 0),
           drop: int = 0) -> Picture:
    """The wraith, whose scythe is at an (x, y, angle)."""
    x, y, angle = scythe
    return posed(56, (rippled(SHROUD, phase), -1, 3 + drop // 2), (head, 0, drop - 7),
                 (turned(SCYTHE, angle), x, y))


def ghostly(pose: Picture) -> Picture:
    """The pose in shades of blue alone, with no black to hold it together."""
    blue: Picture = recoloured(pose, "0876tWw", "bccBBBB")
    return blue


def drift() -> Frames:
    """Half there, and bobbing."""
    return [misty(place(blank(56), ghostly(figure(time / 6)), 28, 28 - lift), 175)
            for time, lift in enumerate((0, 1, 2, 2, 1, 0))]


def vanish() -> Frames:
    """It is drawn up into a thread."""
    return [misty(centred(stretched(ghostly(figure(0)), 1 - time / 8, 1 + time / 9), 56),
                  150 - time * 14) for time in range(8)]


def raise_scythe() -> Frames:
    """Solid and red-eyed, with the blade far back."""
    return [warning(figure(time / 4, HEAD_WAILING, (-6 - time % 2, -16, 50)), time, (-4, -21))
            for time in range(4)]


def reap() -> Frames:
    """The blade comes over in a white arc."""
    frames = []
    for time, (x, y, angle) in enumerate(((8, -13, -20), (14, -1, -80), (11, 6, -130))):
        arc = draw_ring(blank(56), 21, "88cB"[time:], 1, 0.42 - time * 0.08, time * 0.1 - 0.27)
        frames.append(place(arc, leaning(figure(time / 3, HEAD_WAILING, (x, y, angle)), 0.12),
                            28, 28))
    return frames + frames[-1:]


def spent() -> Frames:
    """It hangs over its scythe, whose point is in the floor."""
    return [figure(time / 6, HEAD_SPENT, (12, 3, -70), 3 + time // 3) for time in range(6)]


def omen() -> Frames:
    """Two eyes open in a red stain, as a ring closes on them."""
    frames = []
    for time in range(13):
        frame = draw_ring(stain(40, 12, 60 + time * 8), 13, "yO"[time % 2] + "R")
        draw_ring(frame, 19 - time * 0.5, "c", 5, 0.6, time / 24)
        frames.append(place(frame, outlined(stretched(EYES, 1, min(1, 0.3 + time / 6))), 20, 20))
    return frames


def death() -> Frames:
    """It howls, stretches and is pulled apart into wisps. The scythe is left to fall."""
    scythe = [Piece(dulled(SCYTHE.crop((0, 0, 12, 15))), (11, -5), (5, 5), 12, 8, -450)]
    ghost = posed(40, (SHROUD, -1, 3), (HEAD_WAILING, 0, -7))
    frames = [flash(figure(0), 80)]
    for time in range(1, 17):
        frame = blank(80)
        if time < 5:
            draw_ring(frame, 6 + time * 5, "c", 6, 0.8 - time * 0.1, time / 20)
            pulled = stretched(ghost, 1.25 - time * 0.13, 0.9 + time * 0.16)
            place(frame, silhouette(pulled, "8") if time == 4 else pulled, 40, 40 - time * 2)
        if time == 5:
            draw_flash(frame, 40, 28, 19, "bBc8")
        age = (time - 5) / 10
        for index in range(5 if 0 < age < 1 else 0):
            for lag, key in ((0.18, "b"), (0.12, "B"), (0.06, "c"), (0, "8")):
                dx, dy = polar(index / 5 + (age - lag) * 0.7, 8 + (age - lag) * 18, 0.6)
                disc(frame, 40 + dx, 30 + dy - (age - lag) * 16, (4 - lag * 10) * (1.15 - age), key)
        place(frame, draw_twinkles(blank(56), 9, 26, age, "B8"), 40, 28)
        frames.append(draw_pieces(frame, scythe, time - 1))
    return frames


SPRITES = {"wraith": drift, "wraith-vanish": vanish, "wraith-raise": raise_scythe,
           "wraith-reap": reap, "wraith-spent": spent, "wraith-omen": omen, "wraith-death": death,
           "icon-wraith": icon(HEAD_WAILING.crop((2, 1, 12, 11)))}
