"""The ways a wizard dies. The last frame of each stays on the floor as the remains."""

from PIL import Image

from .canvas import (blank, centred, line, mirrored, outlined, picture, pictures, place,
                     recoloured, silhouette, stamp, turned)
from .debris import Piece, draw_pieces
from .fire import (SMOKE, Billow, draw_cloud, draw_embers, draw_flames, draw_flash, polar,
                   ring_of_billows)
from .props import GLINTS
from .victims import for_each_victim
from .wizard import BOOT, ROBE, ROBE_SWINGING, STANDING

ROBE_SMOKE = ("$88", "#$8", "#$8", "#$8", "@#$", "@#$", "456", "345")

# How the colours dim, step by step, on the way down a pit.
DIMMING = ("876$#@SsyOotW", "765#@!sWOoWWw")

LOOSE_BOOT = picture("""
    SSSt....
    tttW....
    .tWw....
    .tWWtt.t
    .WWWWWtW
    .ww.www.
""")

SCRAPS = pictures("""
    $$$#. ..$#. $$... ..$$#
    .$##@ .$##@ $##@. $$##@
    .##@. $###@ .###@ Ss#@.
    ..@.. OOOo. .@.@@ Ss...
""")

ARM_UP, ARM_OUT = pictures("""
    SS.... ......
    Ss.... ......
    $$#... ......
    $##... SS$$..
    .$##@. Ss$##@
    ..#@@. ..#@@@
""")

EYES_OPEN, EYES_ASIDE, EYES_SHUT = pictures("""
    888.888 888.888 .......
    808.808 880.880 .......
    888.888 888.888 666.666
""")

ASH = picture("""
    ..........7766..........
    ........77666655........
    ......776666655554......
    ....7766656665o55544....
    ..77666R66655555544544..
    .6666556655554455R44444.
    65555555544o444444444333
    ...444444444433333333...
""")

KICKS = (((9, 19), (18, 21)), ((11, 21), (20, 19)))


def aghast(victim, robe=ROBE, boots=STANDING, hat=None):
    """A screaming wizard. It has no outline yet."""
    pose = stamp(blank(32), robe, 7, 13)
    for left, top in boots:
        stamp(pose, BOOT, left, top)
    stamp(pose, victim.head, 0, 0)
    return place(pose, hat, 16, 5) if hat else pose


def panicking(victim, beat, hat=None):
    """The same, with arms and legs that swap on every beat."""
    side = beat % 2
    pose = aghast(victim, (ROBE, ROBE_SWINGING)[side], KICKS[side], hat)
    arms = (ARM_UP, ARM_OUT)
    stamp(pose, arms[side], 5, 10)
    return stamp(pose, mirrored(arms[1 - side]), 22, 10)


def blown_apart(victim):
    """A startled flash, a burst in the robe's colour, and a hat that lands last of all."""
    cloud = (ring_of_billows(9, 19, 7, 8, start=1.4, rise=5, colours=ROBE_SMOKE)
             + ring_of_billows(4, 8, 9, 9.5, start=2, rise=12, colours=ROBE_SMOKE))
    pieces = []
    for index in range(10):
        end = polar(index / 10 + 0.03, 41 - index % 3 * 6, 0.7)
        pieces.append(Piece(SCRAPS[index % 4], (0, 0), end, 8 + index % 4 * 3, 9 + index % 5,
                            540 - index * 130, remains=False))
    pieces += [
        Piece(victim.scrap, (0, 0), (-30, -4), 22, 15, 360, remains=False),
        Piece(mirrored(LOOSE_BOOT), (-3, 5), (-17, 11), 17, 9, 720),
        Piece(LOOSE_BOOT, (3, 5), (25, 14), 21, 11, -720),
        Piece(victim.hats.drooping, (0, -12), (7, 2), 31, 16, -720),
    ]
    startled = outlined(panicking(victim, 0, victim.hats.perked))
    frames = [centred(silhouette(startled, "8"), 96),
              place(draw_flash(blank(96), 48, 45, 28, "#$8"), startled, 48, 47)]
    for time in range(2, 21):
        frame = draw_flash(blank(96), 48, 45, 38, "#$8") if time == 2 else blank(96)
        draw_cloud(frame, cloud, 48, 46, time)
        draw_embers(frame, 48, 44, 42, (time - 1) / 9, count=12)
        frames.append(draw_pieces(frame, pieces, time - 1))
    return frames


def charred(victim, eyes, crumbled=0):
    """The wizard as charcoal, with its top `crumbled` rows fallen in."""
    pose = silhouette(panicking(victim, 0), "0")
    for x, y in ((12, 16), (19, 18), (14, 19), (7, 13), (24, 14)):
        line(pose, (x, y), (x + 1, y), "R" if x % 2 else "o")
    body = pose.crop((0, 6, 32, 23)).resize((32, 17 - crumbled), Image.NEAREST)
    frame = stamp(blank(48), outlined(body, "5"), 7, 13 + crumbled)
    return stamp(frame, eyes, 21, 17 + crumbled // 2)


def ablaze(victim, time, height):
    """The wizard running on the spot in flames of this height, and darkening."""
    behind = [(14, 26, 4.5, height * 0.85), (34, 26, 4.5, height * 0.8),
              (20, 22, 7, height * 0.8), (28, 22, 7, height * 0.75)]
    in_front = [(x, 30, 2.6, height * 0.32) for x in (17, 22, 27, 31)]
    pose = panicking(victim, time)
    if time == 5:
        pose = recoloured(pose, "$#@876SsOo", "rdk544wwRr")
    elif time > 5:
        pose = silhouette(pose, "0")
    frame = draw_flames(blank(48), behind, time / 4)
    place(frame, outlined(pose), 24 + (0, -1, 0, 1)[time % 4], 24 - time % 2)
    if time >= 5:
        stamp(frame, EYES_OPEN, 21, 17)
    return draw_flames(frame, in_front, time / 4)


def burnt(victim):
    """Panic in the flames, a blink of disbelief, and a hat on a pile of ash."""
    frames = [ablaze(victim, time, height)
              for time, height in enumerate((16, 22, 25, 27, 28, 28, 26, 16))]
    stares = (EYES_OPEN, EYES_OPEN, EYES_SHUT, EYES_OPEN, EYES_SHUT, EYES_ASIDE)
    frames += [charred(victim, eyes) for eyes in stares]
    frames += [charred(victim, EYES_OPEN, rows) for rows in (3, 8)]
    frames += [stamp(blank(48), outlined(ASH), 11, 23) for _ in range(6)]
    stamp(frames[16], EYES_OPEN, 21, 23)
    dust = ring_of_billows(6, 14, 3.5, 5.5, squash=0.25, start=15, rise=4, colours=SMOKE[1:])
    wisps = [Billow(dx, -16, 3, 7, start, 8, SMOKE[2:]) for dx, start in ((-14, 7), (14, 9))]
    hat_heights = (13, 11, 9, 8, 7, 6, 6, 6, 6, 6, 7, 7, 8, 8, 9, 11, 14, 18, 22, 20, 21, 21)
    for time, (frame, y) in enumerate(zip(frames, hat_heights)):
        draw_cloud(frame, dust + wisps, 24, 29, time)
        flapping = time in (1, 3, 5, 15, 16, 17, 18)
        hat = victim.hats.perked if flapping else victim.hats.still
        place(frame, outlined(victim.hats.drooping if time > 19 else hat), 24, y)
    return frames


def sinking(image, depth, spin):
    """The image `depth` frames into a fall: turned, smaller and darker."""
    for _ in range(depth // 3):
        image = recoloured(image, *DIMMING)
    return outlined(turned(image, spin * depth, 0.84 ** depth))


def fallen(victim):
    """A beat in mid-air, a flail and a spinning drop. The hat is the last to notice."""
    frames = [blank(48) for _ in range(18)]
    for frame in frames[:2]:
        place(frame, outlined(aghast(victim, hat=victim.hats.still)), 24, 24)
    for time in range(2, 6):
        place(frames[time], outlined(panicking(victim, time)), 24, 23 + time % 2)
    for depth in range(1, 9):
        body = panicking(victim, depth).crop((4, 3, 28, 27))
        place(frames[5 + depth], sinking(body, depth, -55), 24, 24 + depth * 0.6)
    for time in range(2, 10):
        hat = turned(victim.hats.perked, (0, 0, 0, 0, 10, 0, -10, 0)[time - 2])
        place(frames[time], outlined(hat), 24, 11 if time < 9 else 12)
    for depth in range(1, 7):
        hat = sinking(victim.hats.perked, depth, 30)
        place(frames[9 + depth], hat, 24, 29 - 16 * 0.72 ** depth)
    place(frames[16], GLINTS[0], 24, 28)
    return frames


SPRITES = for_each_victim({"blown-apart": blown_apart, "burnt": burnt, "fallen": fallen})
