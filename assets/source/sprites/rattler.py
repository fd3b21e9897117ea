"""The rattler: a skeleton in a red scarf, whose skull goes on without it."""

from .canvas import blank, mirrored, outlined, picture, pictures, place, turned
from .debris import Piece, draw_pieces
from .fire import SMOKE, draw_cloud, draw_flames, draw_flash, polar, ring_of_billows
from .hud import icon
from .light import draw_twinkles
from .monster_parts import Frames, Picture, flash, hostile, limbs, warning
from .puppet import dulled, haloed, in_hues, posed, trimmed

GRAVE_FIRE = "MgG8"

SKULL, SKULL_AGAPE = pictures("""
    ..888888.. ..888888..
    .88888888. .88888888.
    7888888888 7800088000
    7800088000 780G0880G0
    780G0880G0 7800088000
    7780880888 7788880888
    .67888888. .67808080.
    ..6808080. ..600000..
    ..678787.. ..608080..
    .......... ..678887..
""")

RIBS = picture("""
    8887888
    ...7...
    7887887
    ...7...
    .78887.
""")

SCARVES = pictures("""
    oR.......... ............
    .RRo.RooooRR ..oR.RooooRR
    ..rRRrRRRRr. oRRRRrRRRRr.
    ............ .r..........
""")

BONE = picture("""
    88.....88
    .8888888.
    87.....87
""")

THROWN_BONE = picture("""
    88.....88
    888888888
    .8888888.
    88.....88
""")

SHARDS = pictures("""
    .888. 8808. 80808 .88..
    88887 8007. 78787 887..
    87... .77.. ..... 7....
""")

STRIDES = (((-4, 0), (4, 0)), ((-1, 2), (1, 0)), ((3, 0), (-3, 0)), ((0, 0), (0, 2)))


def body(beat: int, hand: tuple[int, int] = (7, -1), grip: int = 70) -> Picture:
    """All but the skull. One hand holds a bone, at the angle `grip`."""
    bob = beat % 2
    legs = [[(hip, 2), ((hip + x) / 2 + 1, 5 - lift), (x, 8 - lift), (x + 2, 8 - lift)]
            for hip, (x, lift) in zip((-2, 2), STRIDES[beat])]
    arms = limbs(32, "7", [(-3, -3), (-6, -1), (-5 - bob, 2)],
                 [(3, -3), ((3 + hand[0]) / 2, hand[1] / 2), hand])
    return posed(48, (limbs(32, "8", *legs), 0, 0), (arms, 0, -bob), (RIBS, 0, -bob),
                 (SCARVES[bob], -2, -4 - bob), (turned(BONE, grip), hand[0] + 1, hand[1] - 2 - bob))


def figure(beat: int) -> Picture:
    """The whole skeleton, whose jaw chatters as it walks."""
    skull = SKULL_AGAPE if beat == 3 else SKULL
    return place(body(beat), outlined(skull), 25, 14 - beat % 2)


def walk() -> Frames:
    """A loose, jangling stride."""
    return [figure(beat) for beat in range(4)]


def throw() -> Frames:
    """It leans back, and twirls a bone over its head."""
    poses = [place(body(0, (8, -14), time * 45), outlined(SKULL_AGAPE), 23 - time % 2, 14)
             for time in range(4)]
    return [warning(pose, time, (9, -17)) for time, pose in enumerate(poses)]


def aflame(skull: Picture, x: int, y: int, phase: float) -> Picture:
    """A skull with green fire on its crown, which tells it from mere remains."""
    fire = draw_flames(blank(48), [(22 + x, 21 + y, 3, 9), (26 + x, 21 + y, 3, 11)], phase)
    return place(in_hues(fire, GRAVE_FIRE), outlined(skull), 24 + x, 24 + y)


def hop() -> Frames:
    """The skull gets along by snapping its jaw."""
    return [aflame(SKULL_AGAPE if lift > 2 else SKULL, 0, 2 - lift, time / 4)
            for time, lift in enumerate((0, 3, 4, 1))]


def regrow() -> Frames:
    """Bones whirl in, and the skull rises on the body that they make."""
    frames = []
    for time in range(13):
        grown = time / 12
        rise = round(12 * grown)
        frame = place(blank(48), body(0).crop((0, 0, 48, 21 + rise)), 24, 12 + (21 - rise) // 2 + 1)
        for index in range(3 if time < 11 else 0):
            dx, dy = polar(index / 3 + grown * 1.5, 18 - 12 * grown, 0.6)
            place(frame, outlined(turned(BONE, time * 50 + index * 60, 0.8)), 24 + dx, 26 + dy)
        frames.append(place(haloed(frame, "Gg"[time % 2]),
                            aflame(SKULL_AGAPE, 1, 2 - rise, time / 4), 24, 24))
    return frames


def death() -> Frames:
    """The headless body gropes about, its knees go, and it clatters into a heap."""
    dust = ring_of_billows(6, 9, 4, 6, squash=0.4, start=6, rise=3, colours=SMOKE)
    ends = ((-12, 6), (11, 7), (-4, 10), (18, 1), (-19, 0))
    pieces = [Piece(dulled(BONE), (0, -2), end, 7 + index * 3, 5 + index % 3, 380 + index * 55,
                    index < 3) for index, end in enumerate(ends)]
    pieces += [Piece(dulled(RIBS), (0, -1), (1, 5), 4, 4, 80),
               Piece(dulled(SCARVES[0]), (-2, -4), (-2, 3), 13, 9, 0)]
    frames = [flash(figure(0), 64)]
    for time in range(1, 16):
        frame = draw_cloud(blank(64), dust, 32, 38, time)
        if time < 6:
            pose = body(time % 4, (8, -8 + time % 2 * 4), time * 70)
            spurt = draw_flames(blank(64), [(32, 27, 3.5, 18 - 2 * time)], time / 4)
            place(frame, in_hues(spurt, GRAVE_FIRE), 32, 32)
            place(frame, mirrored(pose) if time in (3, 4) else pose, 32, 32)
        frames.append(draw_pieces(frame, pieces, time - 5) if time > 5 else frame)
    return frames


def skull_death() -> Frames:
    """The skull cracks open, and the green fire goes out of it for good."""
    pieces = [Piece(dulled(shard), (0, -1), polar(index / 4 + 0.1, 11, 0.5), 7 + index * 2,
                    5 + index % 2, 360, index % 2 == 0) for index, shard in enumerate(SHARDS)]
    frames = [flash(SKULL_AGAPE, 48),
              place(draw_flash(blank(48), 24, 24, 14, "gG8"), outlined(SKULL_AGAPE), 24, 24)]
    for time in range(10):
        size = max(0, 1 - time / 8)
        soul = draw_flames(blank(48), [(24, 24 - time * 1.5, 5 * size, 14 * size)], time / 4)
        frame = in_hues(soul, GRAVE_FIRE) if size else blank(48)
        frames.append(draw_pieces(draw_twinkles(frame, 6, 18, time / 7, "G8"), pieces, time + 1))
    return frames


def bone() -> Frames:
    """A thrown bone, end over end."""
    return [hostile(turned(THROWN_BONE, time * 30)) for time in range(6)]


SPRITES = {"rattler": walk, "rattler-throw": throw, "rattler-death": death, "rattler-skull": hop,
           "rattler-regrow": regrow, "rattler-skull-death": skull_death, "shot-bone": bone,
           "icon-rattler": icon(trimmed(SKULL))}
