"""The grimoire: a chained book that flies on its own pages, with one eye and a great many teeth."""

import math
import random
from functools import partial

from PIL import Image

from .boss_parts import Frames, ball, bevelled, box, draw_pool, draw_rays, fill, flame
from .canvas import (blank, centred, disc, line, mirrored, outlined, picture, place, recoloured,
                     silhouette, stamp, turned)
from .debris import Piece, draw_pieces
from .fire import draw_cloud, draw_flash, polar, ring_of_billows
from .hud import icon
from .light import draw_ring, draw_twinkle, draw_twinkles
from .puppet import dulled, haloed, rippled, stretched

SIDE = 96
MIDDLE = SIDE // 2
WITCH_FIRE = "vVp8"
INK_SMOKE = ("p88", "Vp8", "vVp", "vVp", "1vV", "1vV", "12v")

CORNER = picture("""
    yyyyyO
    yOOOo.
    yORo..
    yOo...
    yo....
    O.....
""")

INITIAL = picture("""
    RRRRRR
    RyyyrR
    RyrryR
    RyyyrR
    RyrryR
    RRRRRR
""")

LINK = picture("""
    .7.
    7.6
    7.5
    .5.
""")

RIBBON = picture("RRRRr\n" * 4 + "RRrRr\n" * 9 + "RRRRr\nRR.Rr\nR...r")

LEAF = picture("""
    8888887
    8666687
    8888887
    8666887
    8888887
    8666687
    8888877
""")

FACE = picture("""
    .888..888.
    V88800888V
    V808RR808V
    V80R00R08V
    V808RR808V
    V88800888V
    V80808080V
    VVVVRRVVVV
    O...RR...O
""")


def cover() -> Image.Image:
    """The left board, lying flat."""
    board = bevelled(box(blank(32, 40), 0, 0, 32, 40, "V"), "p", "v")
    box(board, 1, 36, 31, 3, "v")
    return stamp(stamp(board, CORNER, 0, 0), CORNER.rotate(90), 0, 34)


def leaves(seed: int) -> Image.Image:
    """The left pages, lying flat: the edges of the stack, and lines of writing on the top one."""
    chance = random.Random(seed)
    stack = blank(28, 35)
    for inset, key in enumerate("tStS"):
        box(stack, inset, 0, 28 - inset, 35 - inset, key)
    box(box(box(stack, 4, 0, 24, 31, "8"), 22, 0, 6, 31, "S"), 26, 0, 2, 32, "t")
    for y in range(3, 29, 3):
        x = 6
        while x < 19:
            word = min(chance.randint(2, 5), 21 - x)
            box(stack, x, y, word, 1, "6")
            x += word + 1
    return stamp(stack, INITIAL, 6, 2) if seed == 1 else stack


def bent(flat: Image.Image, lift: float, bulge: float) -> Image.Image:
    """A left half with its outer edge raised, and arched as an open book's pages are."""
    result = blank(flat.width, flat.height + 32)
    for x in range(flat.width):
        out = (flat.width - x) / 30
        rise = lift * out + bulge * math.sin(min(1, out) ** 0.6 * math.pi)
        stamp(result, flat.crop((x, 0, x + 1, flat.height)), x, 16 - round(rise))
    return result


def eye(height: int, iris: str, look: int = 2) -> Image.Image:
    """An almond with heavy lids and a cat's pupil."""
    white = blank(25, 17)
    rim = [(x, 8 + side * height * math.sin(x / 24 * math.pi) ** 0.9)
           for side in (-1, 1) for x in range(25)[::side]]
    fill(white, rim, "8")
    seen = place(white.copy(), outlined(ball(6, iris), "d"), 12 + look, 8)
    box(box(seen, 11 + look, 4, 2, 8, "0"), 8 + look, 5, 2, 2, "8")
    seen.putalpha(white.getchannel("A"))
    return outlined(outlined(stamp(blank(25, 17), seen, 0, 0)), "r")


def maw(depth: int) -> Image.Image:
    """A grin that is torn across both pages."""
    frame = blank(37, 20)
    top = [4 * math.sin(x / 36 * math.pi) for x in range(37)]
    low = [y + depth * math.sin(x / 36 * math.pi) ** 0.7 for x, y in enumerate(top)]
    fill(frame, list(enumerate(top)) + list(enumerate(low))[::-1], "d")
    for x in range(4, 32, 5):
        fill(frame, [(x, top[x]), (x + 3, top[x + 3]), (x + 1, top[x] + 3)], "8")
        if depth > 6 and x < 28:
            fill(frame, [(x + 3, low[x + 3]), (x + 5, low[x + 5]), (x + 4, low[x + 4] - 2)], "8")
    return outlined(frame)


def unbound(image: Image.Image) -> Image.Image:
    """The second phase's colours: a binding the colour of blood, and pages gone black."""
    return recoloured(image, "pVvSt6", "Rrd32G")


def figure(time: int, is_unbound: bool, casting: bool = False) -> Image.Image:
    """The open book at one of eight moments of a wingbeat."""
    beat = math.sin(time / 8 * math.tau)
    lift = 7 + beat * 1.5 if casting else 2 + beat * 5
    y = MIDDLE - 6 + (0 if casting else round(beat * 2))
    frame = blank(SIDE)
    for index, x in enumerate((-25, 25, -13, 13, 0) if is_unbound else ()):
        flame(frame, (MIDDLE + x, y - 21 - lift * abs(x) / 30), 5.5, time / 8 + index * 0.38,
              WITCH_FIRE)
    for side in (-1, 1):
        for link in range(2 if is_unbound else 5):
            sway = math.sin(time / 8 * math.tau - link * 0.6) * link * 0.5
            place(frame, outlined(LINK), MIDDLE + side * 24 + sway, y + 21 - lift * 0.8 + link * 3)
    place(frame, outlined(rippled(RIBBON, time / 8, 3)), MIDDLE, y + 25)
    book = blank(64, 72)
    for seed, flip in ((1, Image.Image.copy), (2, mirrored)):
        pages = recoloured(leaves(seed), "8", "4") if is_unbound else leaves(seed)
        half = stamp(bent(cover(), lift, 0), outlined(bent(pages, lift, 3)), 3, -1)
        stamp(book, flip(unbound(half) if is_unbound else half), 32 * (seed - 1), 0)
    place(frame, outlined(book), MIDDLE, y)
    place(frame, maw(10 if casting else 5), MIDDLE, y + 11)
    blink = time == 6 and not is_unbound
    lids = 8 if casting else 4 if blink else 6
    return place(frame, eye(lids, "MgGG" if is_unbound else "RoOy", 0 if casting else 2), MIDDLE,
                 y - 9)


def hover(is_unbound: bool) -> Frames:
    """It flaps along."""
    return [figure(time, is_unbound) for time in range(8)]


def cast(is_unbound: bool) -> Frames:
    """It stares and shrieks, and loose leaves wheel round it."""
    frames = [haloed(figure(time, is_unbound, True), "p8"[time // 2 % 2]) for time in range(8)]
    for time, frame in enumerate(frames):
        for index in range(6):
            dx, dy = polar((index + time / 8) / 6, 40, 0.75)
            draw_twinkle(frame, MIDDLE + dx, MIDDLE - 4 + dy, 2 + (index + time // 2) % 2, "p8")
    return frames


def jaw() -> Image.Image:
    """Half of the book from the side: a board, its pages, and a row of teeth."""
    half = blank(48, 18)
    for x in range(12, 44, 6):
        fill(half, [(x, 11), (x + 4, 11), (x + 2, 17 if x > 30 else 15)], "8")
    for row, key in enumerate("StStSt"):
        box(half, 2, 6 + row, 43, 1, key)
    stamp(half, bevelled(box(blank(48, 6), 0, 0, 48, 6, "V"), "p", "v"), 0, 0)
    return stamp(box(half, 10, 0, 2, 6, "O"), mirrored(CORNER), 42, 0)


def snapping(degrees: float, time: int, is_unbound: bool) -> Image.Image:
    """The book from the side, as a pair of jaws that are this far open."""
    frame = blank(SIDE)
    hinge = (MIDDLE - 22, MIDDLE - 3)
    for index in range(3 if is_unbound else 0):
        flame(frame, (hinge[0] + index * 8, hinge[1] - 13 - index * degrees / 9), 5.5,
              time / 4 + index * 0.38, WITCH_FIRE)
    body = blank(SIDE)
    gullet = [polar(side * degrees / 360, 30) for side in (-1.3, 1.3)]
    fill(body, [hinge] + [(hinge[0] + dx, hinge[1] + dy) for dx, dy in gullet], "d")
    place(body, outlined(rippled(stretched(RIBBON, 1, 2), time / 4, 4).rotate(90, expand=True)),
          hinge[0] + 26, hinge[1])
    for side, half in ((1, jaw().transpose(Image.FLIP_TOP_BOTTOM)), (-1, jaw())):
        dx, dy = polar(side * degrees / 360, 23)
        place(body, outlined(turned(half, -side * degrees)), hinge[0] + dx,
              hinge[1] + dy + side * 6)
    spine = bevelled(box(blank(8, 28), 0, 0, 8, 28, "V"), "p", "v")
    for y in (4, 13, 22):
        box(spine, 0, y, 8, 2, "O")
    place(body, outlined(spine), hinge[0] - 2, hinge[1])
    stamp(frame, recoloured(body, "pVv", "Rrd") if is_unbound else body, 0, 0)
    dx, dy = polar(-degrees / 360, 24)
    return place(frame, turned(eye(6, "MgGG" if is_unbound else "RoOy", 4), degrees * 0.7, 0.8),
                 hinge[0] + dx - degrees / 5, hinge[1] + dy - 16)


def gape(is_unbound: bool) -> Frames:
    """It turns side on, and its jaws tremble."""
    return [snapping(30 + time % 2 * 3, time, is_unbound) for time in range(8)]


def bite(is_unbound: bool) -> Frames:
    """It snaps."""
    openings = (28, 14, 0, 12, 24, 10, 0, 16)
    return [snapping(degrees, time, is_unbound) for time, degrees in enumerate(openings)]


def draw_leaves(frame: Image.Image, time: int) -> None:
    """Draws a storm of pages that are blown out and up, rock their way down, and lie there."""
    chance = random.Random(7)
    for index in range(34):
        dx, dy = polar(index * 0.382, chance.uniform(22, 64), 0.55)
        age = min(1, (time + 1) / chance.uniform(18, 29))
        height = chance.uniform(20, 46) * min(1, age * 6) * (1 - age)
        rock = math.sin(age * 13 + index)
        spread = 1 - (1 - age) ** 5
        if age < 1 or index % 2:
            leaf = turned(LEAF if age < 1 else dulled(LEAF), rock * 50, 1 if index % 2 else min(
                1, 3.2 - 3 * age))
            place(frame, outlined(leaf), 80 + dx * spread + rock * 4, 88 + dy * spread - height)


def death() -> Frames:
    """It thrashes and bleeds ink, slams shut, and bursts. The eye comes down last."""
    heart = (80, 72)
    frames = [centred(silhouette(figure(0, True), "8"), 160)]
    for time in range(1, 11):
        frame = draw_rays(blank(160), heart, time, 40 + time * 3, "p8")
        pose = haloed(figure(time * 3 % 8, True, time % 2 == 0), "p")
        place(frame, turned(pose, (-1) ** time * time * 1.5), 80, 80 - time // 2)
        for index in range(14):
            far = (time * 6 + index * 11) % 44
            dx, dy = polar(index * 0.382, 18 + far)
            disc(frame, 80 + dx, 72 + dy + far ** 2 / 150, 3.4 - far / 18, "Vv"[index % 2])
        frames.append(frame)
    for width in (0.6, 0.25, 0.12):
        shut = stretched(silhouette(figure(0, True, True), "8"), width, 1.25 - width / 3)
        frames.append(place(draw_ring(blank(160), 20 + width * 70, "Vp8"), outlined(shut, "p"),
                            80, 78))
    frames.append(draw_flash(blank(160), *heart, 64, "vVp8"))
    cloud = (ring_of_billows(11, 28, 11, 10, start=-0.5, rise=4, colours=INK_SMOKE)
             + ring_of_billows(5, 10, 13, 12, rise=16, colours=INK_SMOKE))
    board = dulled(stretched(unbound(cover()), 0.8, 0.45))
    eyeball = box(place(ball(6, "6788"), ball(3, "MgG"), 7, 6), 6, 4, 1, 4, "0")
    pieces = [Piece(board, (-14, -8), (-17, 10), 22, 11, 375),
              Piece(mirrored(board), (14, -8), (18, 13), 28, 13, -380),
              Piece(RIBBON, (0, 10), (-4, 24), 14, 12, 440),
              Piece(eyeball, (0, -16), (2, 6), 52, 24, -1080)]
    for time in range(30):
        frame = draw_pool(blank(160), (80, 92), min(34, 12 + time * 2), "1v1")
        line(frame, (70, 100), (77, 100), "V")
        if time < 4:
            draw_ring(frame, 50 + time * 7, ("88pV", "88p", "p", "V")[time], 9, 1.2 - time * 0.25)
        draw_pieces(frame, pieces[:-1], time + 1)
        if time < 12:
            draw_cloud(frame, cloud, *heart, time)
        draw_leaves(frame, time)
        frames.append(draw_twinkles(draw_pieces(frame, pieces[-1:], time + 1), 20, 72, time / 20,
                                    "p8"))
    return frames


SPRITES = {"icon-grimoire": icon(FACE), "grimoire-death": death} | {
    name + pose: partial(draw, is_unbound)
    for name, is_unbound in (("grimoire", False), ("grimoire-unbound", True))
    for pose, draw in (("", hover), ("-cast", cast), ("-gape", gape), ("-bite", bite))}
