"""The mortar: an iron boiler on short legs, with a gun for a chimney."""

from .canvas import blank, disc, draw_paths, picture, pictures, place, recoloured, stamp, turned
from .debris import Piece, draw_pieces
from .fire import Billow, draw_cloud, draw_embers, draw_flames, draw_flash, polar, ring_of_billows
from .hexes import stain
from .hud import icon
from .light import draw_ring
from .monster_parts import STEAM, Frames, Picture, ball, draw_steam, flash, hostile, warning
from .puppet import dulled, posed, stretched

IRON = "45667"
BRASS = "WtOOy"
RED_HOT = "rRoOy"

BARREL = picture("""
    .yyyyOOOt.
    yO000000tW
    yOO0000ttW
    .OOOOtttW.
    ..787665..
    ..787665..
    ..787665..
    .yyOOOttW.
    ..787665..
    ..676554..
    ..676554..
""")

FACE = picture("""
    000....000
    0yy0..0yy0
    .0Oy00yO0.
    ..........
    0000000000
    0y0y0O0o00
    0O0O0o0R00
    .00000000.
""")

LEG, VALVE = pictures("""
    ..76. .....
    .765. RRRRR
    .65.. ..7..
    7766. ..6..
    66554 ..6..
""")

SHELL = picture("""
    ..666..
    .68765.
    6877655
    6776554
    6665544
    .55544.
    ..444..
""")

ICON = picture("""
    .....yOOt.
    ....yO00t.
    ....7865..
    ..77765...
    .7O76655..
    7Oy06y055.
    6O6666554.
    5t0y0O0o4.
    .5554444..
    .76...76..
""")


def boiler(width: int = 19, height: int = 16, keys: str = IRON) -> Picture:
    """The round body, with a riveted band, and firelight in its eyes and its grate."""
    body = ball(width, height, keys)
    stamp(body, ball(width, height, BRASS).crop((3, 0, 6, height)), 3, 0)
    for y in range(4, height - 3, 3):
        disc(body, 4.5, y + 0.5, 0.5, "w")
    return place(body, FACE, width // 2 + 2, height // 2 + 1)


def figure(steps: tuple[int, int] = (0, 0), squat: int = 0, recoil: int = 0,
           keys: str = IRON) -> Picture:
    """The mortar, with each foot lifted so far."""
    return posed(64, (LEG, -5, 6 - steps[0]), (LEG, 6, 6 - steps[1]), (VALVE, -7, squat - 10),
                 (turned(BARREL, -20), 3 - recoil // 2, squat + recoil - 14),
                 (boiler(19 + squat, 16 - squat, keys), 0, squat // 2 - 2))


def waddle() -> Frames:
    """It rocks from foot to foot, and its valve puffs."""
    steps = ((0, 0), (2, 0), (1, 0), (0, 0), (0, 2), (0, 1))
    return [draw_steam(figure(step, int(step == (0, 0))), (-8, -14), (-4, -8), time / 6, 2.6)
            for time, step in enumerate(steps)]


def stoke() -> Frames:
    """It crouches and glows, with its valve screaming."""
    return [draw_steam(warning(figure(squat=2 + time % 2, keys=RED_HOT), time, (5, -17)),
                       (-9, -11), (-12, -8), time / 4, 4) for time in range(4)]


def fire() -> Frames:
    """One shot, which takes as long as the gap between two."""
    frames = []
    smoke = ring_of_billows(4, 3, 4, 4, start=0.5, rise=5, colours=STEAM)
    for time, recoil in enumerate((4, 3, 1, 0, 0)):
        frame = draw_cloud(figure(squat=recoil // 2 + 1, recoil=recoil), smoke, 38, 11, time)
        frames.append(draw_flash(frame, 37, 13, 11) if time == 0 else frame)
    return frames


def shell_mark() -> Frames:
    """Cross-hairs on the floor, which fill up as the shell comes down on them."""
    frames = []
    for time in range(21):
        frame = draw_ring(stain(128, 23, 60 + time * 3), 24, "yO"[time // 2 % 2] + "R")
        draw_ring(frame, 2 + time, "o")
        for arm in range(4):
            ends = (polar(arm / 4, 17), polar(arm / 4, 27))
            draw_paths(frame, [[(63.5 + dx, 63.5 + dy) for dx, dy in ends]], "y")
        disc(frame, 64, 64, 1 + time / 5, "d")
        if time > 12:
            place(frame, hostile(SHELL), 64, 64 - (20 - time) * 8)
        frames.append(frame)
    return frames


def death() -> Frames:
    """The boiler bulges and bursts, and the barrel goes up on the steam like a rocket."""
    plate = ball(19, 16, IRON).crop((0, 0, 9, 7))
    pieces = [Piece(dulled(plate), (0, -3), polar(index * 0.382, 30 - index * 2, 0.5),
                    8 + index * 2, 5 + index % 3, 300, index % 2 == 0) for index in range(6)]
    pieces += [Piece(VALVE, (-7, -10), (-24, 2), 16, 8, 720, False),
               Piece(dulled(BARREL), (3, -14), (13, 6), 30, 11, -460)]
    cloud = (ring_of_billows(8, 15, 8, 8, rise=9, colours=STEAM)
             + [Billow(0, -2, 10, 6, -0.5, 8), Billow(2, -16, 6, 6, 1, 10, STEAM)])
    wreck = recoloured(boiler().crop((0, 9, 19, 16)), "yOoR76", "WWdd55")
    frames = [flash(figure(), 96)]
    for time in range(1, 5):
        swollen = stretched(figure(keys=RED_HOT), 1 + time * 0.08, 1 + time % 2 * 0.12)
        frame = place(blank(96), swollen, 48 + (-1) ** time, 48)
        for way in ((-16, -9), (17, -5), (-15, 4))[:time]:
            draw_steam(frame, (way[0] / 1.6, way[1] / 1.6 - 3), way, time / 3, 4)
        frames.append(frame)
    for time in range(15):
        frame = blank(96)
        if time < 12:
            draw_flames(frame, [(45, 50, 3, 13 - time), (52, 50, 3, 15 - time)], time / 4)
        place(frame, posed(48, (LEG, -7, 6), (LEG, 8, 6), (wreck, 0, 4)), 48, 48)
        draw_cloud(frame, cloud, 48, 43, time)
        draw_embers(frame, 48, 43, 36, (time + 1) / 8, count=10)
        draw_pieces(frame, pieces, time + 1)
        frames.append(draw_flash(frame, 48, 44, 26, "oy8") if time == 0 else frame)
    return frames


SPRITES = {"mortar": waddle, "mortar-stoke": stoke, "mortar-fire": fire, "mortar-death": death,
           "mark-shell": shell_mark, "icon-mortar": icon(ICON)}
