"""The stamper: a steam hammer that walks on its own frame."""

from .canvas import blank, mirrored, picture, pictures, place, recoloured, stamp, turned
from .debris import Piece, draw_pieces
from .fire import SMOKE, Billow, draw_cloud, draw_embers, draw_flash, polar, ring_of_billows
from .hud import icon
from .monster_parts import STEAM, Frames, Picture, draw_steam, flash, hostile, warning
from .puppet import dulled, posed, stretched
from .rivet import COG

HEAD = picture("""
    ..yO..........yO....
    ..Ot..........Ot....
    .ccccBBBBBBBBBBBBbb.
    cc8BBBBBBBBBBBBBBbbn
    cBBB000BBBBBB000Bbbn
    cBBB0yy00BB00yy0Bbbn
    BBBB0y8y0BB0y8y0bbbn
    BcBBB0000BB0000bbcbn
    BBBbbbbbbbbbbbbbbbnn
    yyyOOOOOOOOOOOOOtttW
    .nnnnnnnnnnnnnnnnnn.
""")

HAMMER = picture("""
    .8888777777766.
    887777777766665
    yy00yy00yy00OO0
    y00yy00yy00OO00
    00yy00yy00OO00O
    776666666655554
    .6555555555444.
""")

ROD = picture("\n".join(["8765"] * 12))

STRUT = picture("""
    ...cBBb
    ..cBBbn
    .cBBbn.
    .BBbn..
    .yOOt..
    .BBbn..
    .Bcbn..
    .BBbn..
    .BBbn..
    .Bcbn..
    .BBbn..
    .yOOt..
    77766..
    766655.
    655544.
""")

CREST, CREST_HOT = pictures("""
    8. y.
    88 yy
    88 88
    88 88
    88 88
    88 88
    88 88
    88 88
    88 88
    88 yy
    8. y.
""")

FACE = picture("""
    .cBBBBBBb.
    cB00BB00bn
    BB0y00y0bn
    yyOOOOOttW
    Bb..87..bn
    Bb..87..bn
    B88777766n
    By00yy00On
    B76666554n
    76......65
""")


def figure(steps: tuple[int, int] = (0, 0), hammer: int = 2, stretch: int = 0,
           hot: bool = False) -> Picture:
    """The stamper, with its hammer that far off the floor, standing `stretch` taller."""
    head = recoloured(HEAD, "y", "R") if hot else HEAD
    block = recoloured(HAMMER, "87654", "8yOoR") if hot else HAMMER
    strut = stretched(STRUT, 1, 1 + stretch / STRUT.height)
    drop = 3 - stretch // 2
    return posed(72, (ROD, 0, -3 - max(hammer, stretch)), (block, 0, 6 - hammer),
                 (strut, -11, drop - steps[0]), (mirrored(strut), 11, drop - steps[1]),
                 (head, 0, -11 - stretch - max(steps) // 2))


def stomp() -> Frames:
    """It stumps along, with its hammer jiggling."""
    steps = ((0, 0), (2, 0), (3, 0), (0, 0), (0, 2), (0, 3))
    return [draw_steam(figure(step, 3 + max(step)), (-7, -19), (-3, -9), time / 6)
            for time, step in enumerate(steps)]


def raise_hammer() -> Frames:
    """It stands on tiptoe, and hauls the hammer up until it glows."""
    frames = []
    for time in range(10):
        rise = min(time, 5)
        pose = figure(hammer=4 + 2 * rise + time % 2, stretch=rise + 2, hot=time > 2)
        frame = warning(pose, time)
        for side in (-1, 1):
            draw_steam(frame, (side * 9, -19 - rise), (side * 11, -5), time / 3, 4)
        frames.append(frame)
    return frames


def slam() -> Frames:
    """The hammer is in the floor, and the dust goes up."""
    dust = ring_of_billows(8, 18, 5, 5, squash=0.35, rise=3, colours=SMOKE)
    frames = []
    for time in range(9):
        frame = draw_flash(blank(72), 36, 43, 24) if time == 0 else blank(72)
        stamp(frame, figure(hammer=-1, stretch=min(0, time - 4), hot=time < 2), 0, 0)
        frames.append(draw_cloud(frame, dust, 36, 45, time))
    return frames


def quake() -> Frames:
    """One piece of the ring, which lies across the way that it is going."""
    return [hostile(crest) for crest in (CREST, CREST, CREST_HOT, CREST_HOT)]


def quake_fade() -> Frames:
    """A wisp of dust."""
    return [draw_cloud(blank(16), [Billow(0, 0, 4, 4, colours=SMOKE)], 8, 8, time)
            for time in range(5)]


def death() -> Frames:
    """It hammers itself to bits: three wild blows, a burst of steam, and its head lands on top."""
    pieces = [Piece(dulled(COG), (0, -8), polar(index * 0.382, 36 - index * 2, 0.55),
                    12 + index * 2, 6 + index % 4, 360, index % 3 == 0) for index in range(8)]
    pieces += [Piece(dulled(STRUT), (-11, 3), (-20, 8), 5, 5, 90),
               Piece(dulled(mirrored(STRUT)), (11, 3), (21, 7), 7, 6, -90),
               Piece(ROD, (0, -4), (30, -4), 20, 8, 600, False),
               Piece(dulled(recoloured(HEAD, "y8", "00")), (0, -12), (1, -1), 28, 10, -375)]
    cloud = (ring_of_billows(9, 18, 8, 8, rise=10, colours=STEAM)
             + ring_of_billows(5, 8, 9, 7, start=-0.5, rise=12))
    frames = [flash(figure(), 104)]
    for time in range(6):
        is_down = time % 2 == 1
        frame = draw_flash(blank(104), 52, 60, 12 + time * 3) if is_down else blank(104)
        pose = figure(hammer=-1 if is_down else 11, stretch=-2 if is_down else 5, hot=True)
        place(frame, turned(pose, (6, 0, -9, 0, 12, 0)[time]), 52, 52)
        frames.append(draw_steam(frame, (9, -14), (16, -10), time / 3, 3 + time / 2))
    for time in range(14):
        frame = posed(104, (dulled(HAMMER), 0, 7))
        draw_cloud(frame, cloud, 52, 44, time)
        draw_embers(frame, 52, 44, 42, (time + 1) / 9, count=14)
        draw_pieces(frame, pieces, time + 1)
        frames.append(draw_flash(frame, 52, 44, 28, "Oy8") if time == 0 else frame)
    return frames


SPRITES = {"stamper": stomp, "stamper-raise": raise_hammer, "stamper-slam": slam,
           "stamper-death": death, "shot-quake": quake, "quake-fade": quake_fade,
           "icon-stamper": icon(FACE)}
