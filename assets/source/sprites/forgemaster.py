"""The forgemaster: an iron smith with an anvil for a head and a furnace for a belly."""

import math
from functools import partial

from PIL import Image

from .boss_parts import Frames, ball, bevelled, box, draw_pool, draw_rays, flame, gear, whole
from .canvas import (blank, centred, disc, mirrored, outlined, picture, place, recoloured,
                     silhouette, stamp, turned)
from .debris import Piece, arc, draw_pieces
from .fire import SMOKE, draw_cloud, draw_embers, draw_flash, polar, ring_of_billows
from .hud import icon
from .light import draw_ring, draw_twinkle
from .puppet import dulled, haloed

SIDE = 144  # with room for the hammer, and for a leap
MIDDLE = SIDE // 2
LEAP_FRAMES = 13

HEAD = picture("""
    .77777777777777777777777777.....
    7666666666666666666666666667777.
    76666666666666666666666666666665
    .5555566666666666666666665555544
    ..444455555555555555555554444...
    .......4555555555555554.........
    .......4500055555500054.........
    .......450yy005500yy054.........
    .......450Oy8y00y8yO054.........
    .......4550OOO55OOO0554.........
    ......655555555555555544........
    .....66505050505050505544.......
    ....6655o0o0o0o0o0o0o555443.....
    ....44444444444444444444333.....
""")

HALF_BODY = picture("""
    .....77777777777777
    ...7766666666666666
    ..76666666666666666
    .766676666667666666
    .766646666664666666
    7666666666666666666
    7665555555555555555
    7655555555555yyyyyy
    76555555555yyOOOOOO
    7655555555yOO000000
    765575555yOO0000000
    765545555yO00000000
    76555555yO000000000
    76555555yO000000000
    .6555555yO000000000
    .6555555yO000000000
    .6557555yO000000000
    .6554555yO000000000
    ..555555yO000000000
    ..555555yO000000000
    ..455555yOOOOOOOOOO
    ...44444ooooooooooo
    ...ttttttttttttyyyy
    ...WWWWWWWWWWWWyOkk
    ...wwwwwwwwwwwwOOOO
    ....444.tWWWWWWWWWW
    ........tWWWWwWWWWW
    ........tWWWWwWWWWW
    ........tWWWwwWWWWW
    ........WWWWwWWWWWw
    ........wwww.wwwww.
""")

BOOT = picture("""
    .7666654....
    .7655554....
    .7655554....
    yyOOOOOoo...
    .765555554..
    .7655566665.
    766555555554
    444444444433
""")

FIST = picture("""
    .yyOOOOoo.
    .OOOOOooo.
    7766666554
    7666666554
    7656565654
    7656565654
    .55454544.
""")

CHIMNEY = picture("yyOOOOo\nOOOOooo\n" + ".76554.\n" * 12)

FACE = picture("""
    7777777777
    6666666665
    .55555554.
    ..yy55yy..
    ..OO55OO..
    ..555555..
    .6o0o0o04.
    6655555544
    4444444433
""")

BODY = whole(HALF_BODY, "76yt", "55OW")


def hammer() -> Image.Image:
    """It points right, and is held at the middle of the picture."""
    image = box(box(blank(76, 28), 31, 12, 30, 4, "W"), 31, 12, 30, 1, "t")
    head = box(box(blank(16, 26), 0, 0, 16, 26, "5"), 0, 0, 5, 26, "6")
    for y in (4, 20):
        box(box(head, 0, y, 16, 2, "O"), 0, y, 6, 1, "y")
    box(box(head, 6, 10, 4, 6, "o"), 7, 11, 2, 4, "y")
    return stamp(image, bevelled(head, "7", "4"), 57, 1)


def molten(image: Image.Image) -> Image.Image:
    """The second phase's colours, in which the iron itself glows."""
    return recoloured(image, "34567", "drRoy")


def belly(time: int, is_molten: bool) -> Image.Image:
    """The body, with a fire behind the bars."""
    fire = box(blank(BODY.width, BODY.height), 0, 0, BODY.width, BODY.height, "rO"[is_molten])
    for index, x in enumerate((13, 25, 19)):
        flame(fire, (x, 20), 4.2, time / 4 + index * 0.38, "y888" if is_molten else "oOy8")
    body = BODY.copy()
    for y in range(9, 20):
        for x in range(10, 28):
            if BODY.getpixel((x, y)) == BODY.getpixel((19, 15)) and (x + 1) % 4 != 0:
                body.putpixel((x, y), fire.getpixel((x, y)))
    return body


def figure(time: int, is_molten: bool, swing: float, stoop: int = 0, stride: float = 0,
           lift: float = 0) -> Image.Image:
    """The smith with his hammer `swing` degrees above level, bent by `stoop` pixels."""
    frame = blank(SIDE)
    y = MIDDLE - 6 + stoop - lift
    grip = polar(-swing / 360, 13)
    hand = (MIDDLE + 21 + grip[0] * 0.6, y + 2 + grip[1] * 1.3)
    parts = [(CHIMNEY, MIDDLE - 17, y - 20),
             (mirrored(BOOT), MIDDLE - 11, MIDDLE + 14 - lift - max(0, stride)),
             (BOOT, MIDDLE + 11, MIDDLE + 14 - lift - max(0, -stride)),
             (belly(time, is_molten), MIDDLE, y),
             (ball(5, "3456"), MIDDLE - 24, y - 1), (FIST, MIDDLE - 25, y + 7 + stride / 2),
             (ball(8, "4567"), MIDDLE - 20, y - 9), (ball(8, "3456"), MIDDLE + 20, y - 9),
             (HEAD, MIDDLE + 3, y - 20 + max(0, stoop) // 2),
             (ball(5, "3456"), (MIDDLE + 23 + hand[0]) / 2, (y - 4 + hand[1]) / 2)]
    flame(frame, (MIDDLE - 17, y - 28), 5 if is_molten else 3.4, time / 4)
    for index, x in enumerate((-6, 4, 13) if is_molten else ()):
        flame(frame, (MIDDLE + x, y - 26 + max(0, stoop) // 2), 4, time / 4 + index * 0.38)
    for image, part_x, part_y in parts:
        place(frame, outlined(molten(image) if is_molten else image), part_x, part_y)
    place(frame, outlined(turned(hammer(), swing)), *hand)
    return place(frame, outlined(molten(FIST) if is_molten else FIST), *hand)


def walk(is_molten: bool) -> Frames:
    """He stamps along, with his hammer up."""
    strides = [3 * math.sin(time / 8 * math.tau) for time in range(8)]
    return [figure(time, is_molten, 66 + stride, -round(abs(stride) / 2), stride)
            for time, stride in enumerate(strides)]


def heave(is_molten: bool) -> Frames:
    """He swings it back over his head, and trembles."""
    return [haloed(figure(time, is_molten, 112 + time % 2 * 4, -2), "y8"[time // 2])
            for time in range(4)]


def slam(is_molten: bool) -> Frames:
    """It is down."""
    return [figure(time, is_molten, -14, 4) for time in range(4)]


def leap(is_molten: bool) -> Frames:
    """Up, over and down, played once."""
    moments = [time / (LEAP_FRAMES - 1) for time in range(LEAP_FRAMES)]
    return [figure(time, is_molten, min(110, 420 * (1 - moment) - 14), 0, 2, round(
        arc(moment) * 16)) for time, moment in enumerate(moments)] + slam(is_molten)


def blow(is_molten: bool) -> Frames:
    """He leans back, and his furnace flares."""
    return [draw_flash(figure(time, is_molten, 80, -2), MIDDLE, MIDDLE - 9, 13 + time % 2 * 4)
            for time in range(4)]


def dazed(is_molten: bool) -> Frames:
    """He sags, and sees stars."""
    frames = [figure(time, is_molten, -30, 5 + time // 4) for time in range(8)]
    for time, frame in enumerate(frames):
        for index in range(4):
            dx, dy = polar((index + time / 8) / 4, 18, 0.3)
            draw_twinkle(frame, MIDDLE + 2 + dx, MIDDLE - 30 + dy, 2, "y8")
    return frames


def death() -> Frames:
    """His seams blow one by one, the boiler goes, and his head lands in a pool of cooling slag."""
    heart = (80, 72)
    frames = [centred(silhouette(figure(0, True, 66), "8"), 160)]
    for time in range(1, 14):
        pose = figure(time, True, 110 - time * 10, time // 3)
        if time > 8:
            pose = recoloured(pose, "0drRoOWw", "RoOy88yO" if time % 2 else "rRoOy8Oo")
        frame = draw_rays(blank(160), heart, time - 4, 30 + time * 3, "O8")
        place(frame, pose, 80 + (-1) ** time * (1 + time // 6), 80)
        for burst in range(max(0, time - 2), time + 1):
            dx, dy = polar(burst * 0.382, 20)
            if burst == time:
                draw_flash(frame, 80 + dx, 72 + dy, 14)
            else:
                disc(frame, 80 + dx * 1.2, 70 + dy * 1.2, 9 - 3 * (time - burst), "O5"[
                    time - burst - 1])
        frames.append(frame)
    frames.append(draw_flash(blank(160), *heart, 72, "RoOy8"))
    cloud = (ring_of_billows(12, 32, 13, 12, start=-0.5, rise=6)
             + ring_of_billows(6, 13, 15, 15, rise=24)
             + ring_of_billows(4, 14, 6, 12, start=14, rise=30, colours=SMOKE))
    scrap = [gear(5, 6, 0), dulled(FIST), dulled(ball(5, "3456")), dulled(BOOT), gear(4, 5, 0)]
    pieces = [Piece(scrap[index % 5], (0, -8), polar(index * 0.382, 62 - index % 4 * 9, 0.5),
                    14 + index % 4 * 8, 9 + index % 6, 720 - index * 110, remains=index < 9)
              for index in range(15)]
    pieces += [Piece(dulled(hammer().crop((30, 0, 76, 28))), (24, -14), (36, 6), 40, 19, -800),
               Piece(dulled(recoloured(HEAD, "y8Oo", "0000")), (3, -26), (-3, 7), 42, 23, 730)]
    for time in range(30):
        slag = ("Oy8", "oOy", "RoO", "rRo", "drR", "23d")[time // 5]
        frame = draw_pool(blank(160), (80, 92), min(36, 16 + time * 2), slag)
        if time < 4:
            draw_ring(frame, 54 + time * 7, ("88yO", "8yO", "O", "o")[time], 9, 1.2 - time * 0.25)
        draw_cloud(frame, cloud, *heart, time)
        draw_embers(frame, *heart, 76, time / 16, 28)
        frames.append(draw_pieces(frame, pieces, time + 1))
    return frames


SPRITES = {"icon-forgemaster": icon(FACE), "forgemaster-death": death} | {
    name + pose: partial(draw, is_molten)
    for name, is_molten in (("forgemaster", False), ("forgemaster-molten", True))
    for pose, draw in (("", walk), ("-raise", heave), ("-slam", slam), ("-leap", leap),
                       ("-blow", blow), ("-dazed", dazed))}
