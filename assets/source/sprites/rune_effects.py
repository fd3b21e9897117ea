"""What the runes make and show in the arena. Only what can hurt a wizard has a red rim."""

from PIL import Image

from .canvas import blank, centred, place
from .carving import ball, bow, box, carve, fill, kite, polygon, star, stroke, toward
from .fire import draw_embers, draw_flames, draw_flash
from .hexes import stain
from .light import draw_ring, draw_twinkle, draw_twinkles
from .puppet import haloed

Frames = list[Image.Image]


def twinkle(keys: str, sizes: tuple[int, ...], rise: int = 0) -> Frames:
    """A cross of light that goes through those sizes."""
    frames = [blank(16) for _ in sizes]
    for time, size in enumerate(sizes):
        draw_twinkle(frames[time], 8, 8 - time * rise, size, keys)
    return frames + [blank(16)]


def blood_beam() -> Frames:
    """Beads of blood that run to the right."""
    return [fill(blank(8), key, ball(2 + time, 4, 1.6 - time * 0.2))
            for time, key in enumerate("RRRrr")]


def arc_beam() -> Frames:
    """A thin yellow zigzag, which meets itself at the edges."""
    return [fill(blank(16), key, stroke(1.4, 0, 8, 4, 8 - sway, 11, 8 + sway, 16, 8))
            for key, sway in (("8", 3), ("y", -3), ("O", 2))]


def ring(radius: int, keys: str, motes: int) -> Frames:
    """A thin ring that races out to that radius and breaks up. The keys go from bright to dim."""
    frames = []
    for time, size in enumerate((0.45, 0.72, 0.88, 0.96, 1, 1)):
        frame = draw_ring(blank(2 * radius + 4), radius * size, keys[time // 2:][:2], motes,
                          1.2 - time * 0.2, time * 0.01)
        frames.append(draw_twinkles(frame, motes, radius * 0.9, (time + 1) / 7, keys[1::-1]))
    return frames + [blank(2 * radius + 4)]


def wildfire_ring() -> Frames:
    """Small flames that run outward along the floor."""
    frames = []
    for time, size in enumerate((0.7, 1, 1, 0.85, 0.6, 0.35)):
        roots = [toward(44, 46, index / 9, 36 - 26 * 0.6 ** time) for index in range(9)]
        frames.append(draw_flames(blank(88), [(x, y, 3 * size, 9 * size) for x, y in roots],
                                  time / 6))
    return frames + [blank(88)]


def splinters(side: int, keys: str, count: int) -> Frames:
    """A flash, and shards that fly from it."""
    middle = side / 2
    frames = [draw_flash(blank(side), middle, middle, side / 5, keys)]
    for time in range(5):
        tip = middle * (1 - 0.5 * 0.55 ** time) - 1
        frames.append(carve(blank(side), keys, *(
            kite(middle, middle, index / count + 0.04, (tip - 12 + time * 2) * (1 - index % 2 / 4),
                 tip * (1 - index % 2 / 4), 5 - time * 0.7) for index in range(count))))
    return frames + [blank(side)]


def sweep(side: int, keys: str, width: float) -> Frames:
    """A blade of light that goes once round."""
    middle = side / 2
    radius = middle - width
    return [fill(fill(blank(side), keys[0], bow(middle, middle, radius, width, start, span, True)),
                 keys[1], bow(middle, middle, radius + 1, width / 2, start, span, True))
            for start, span in ((0.5, 0.3), (0.6, 0.5), (0.85, 0.55), (1.2, 0.35), (1.45, 0.15))
            ] + [blank(side)]


def cinder(is_hostile: bool) -> Frames:
    """A low flame. A monster's is taller, and stands in a red ring."""
    if is_hostile:
        return [draw_flames(draw_ring(blank(20), 9, "0RR"), [(10, 12, 3.5, 10)], time / 6)
                for time in range(6)]
    return [draw_flames(blank(16), [(6, 10, 1.8, 5), (10, 11, 1.3, 3.5)], time / 6)
            for time in range(6)]


def crack() -> Frames:
    """Cracks that spread, and heat up."""
    return [fill(blank(40), key, *(
        stroke(1.3, *toward(20, 20, angle, 2), *toward(20, 20, angle + bend, reach * 0.4),
               *toward(20, 20, angle - bend / 2, reach * 0.7), *toward(20, 20, angle, reach))
        for angle, bend in ((0.03, 0.05), (0.21, -0.04), (0.44, 0.03), (0.57, -0.05), (0.8, 0.04))))
        for key, reach in (("w", 7), ("W", 11), ("t", 14), ("O", 15), ("y", 16), ("y", 16))]


def crack_warning() -> Frames:
    """Hot cracks, in a red ring at the edge of the danger."""
    return [draw_ring(place(stain(60, 28, 60 + beat * 20), crack()[3 + beat], 30, 30), 29, "0RR")
            for beat in (0, 1, 2, 1)]


def eruption() -> Frames:
    """Spikes of rock in a ring of dust."""
    frames = []
    for time, height in enumerate((0.7, 1, 0.9, 0.55, 0.25)):
        frame = draw_ring(blank(60), 20 + time * 2, "OttWw"[time], 7, 1 - time * 0.18)
        for x, y, size in ((30, 24, 12), (19, 31, 10), (41, 31, 11), (30, 38, 16)):
            carve(frame, "wWt", polygon(x - 4, y, x + 1, y - size * height, x + 4, y, x, y + 2))
        draw_embers(frame, 30, 30, 26, (time + 1) / 6, 7)
        frames.append(frame)
    return frames + [blank(60)]


def crystal() -> Frames:
    """A green crystal that bobs over a stone."""
    frames = []
    for lift in (0, 0, 1, 1, 2, 2, 1, 1):
        frame = carve(blank(24), "456", box(9, 15, 15, 17))
        carve(frame, "MgG", kite(12, 14 - lift, 0.75, 0, 12, 7, 0.6))
        frames.append(fill(frame, "8", box(11, 5 - lift, 12, 8 - lift)))
    return frames


def double() -> Frames:
    """A pale wizard, with a gap that runs up it."""
    ghost = carve(blank(32), "bBc", polygon(13, 12, 19, 12, 23, 22, 9, 22))
    carve(ghost, "c88", ball(16, 12, 3.6), polygon(13, 13, 19, 13, 16, 19))
    carve(ghost, "bBc", polygon(12, 9, 18, 0.5, 20, 9), ball(16, 9, 7.5, 0.22))
    fill(ghost, "n", box(14, 12, 15, 13), box(17, 12, 18, 13))
    return [fill(ghost.copy(), ".", box(0, 21 - time * 3, 32, 22 - time * 3)) for time in range(8)]


def blade(is_hostile: bool) -> Frames:
    """A spinning star."""
    frames = []
    for time in range(4):
        frame = fill(blank(16), "p" if is_hostile else "B", star(8, 8, 4, 6.5, 2.6, time / 16))
        fill(frame, "8", star(8, 8, 4, 5, 1.8, time / 16))
        frames.append(haloed(centred(frame, 24), "RR0" if is_hostile else "0"))
    return frames


def dart(keys: str, length: float, width: float) -> Frames:
    """A sliver that points right."""
    return [carve(blank(24), keys, kite(12, 12, 0, -length / 2, length / 2, width, 0.65))]


def spear() -> Frames:
    """A spear of bone, with a wet tail."""
    return [fill(dart("788", 20, 4.4)[0], "r", box(2, 11, 9, 13))]


def spirit() -> Frames:
    """A small ghost whose tail wags."""
    return [fill(carve(blank(16), "Gc8", ball(10, 8, 3.4), polygon(9, 5, 9, 11, 1, 8 + wag)),
                 "m", box(11, 6, 12, 7), box(11, 9, 12, 10)) for wag in (-2, 0, 2, 0)]


def star_strike() -> Frames:
    """A streak from the sky, and a star where it lands."""
    frames = []
    for time, size in enumerate((8, 17, 13, 8, 4)):
        frame = draw_ring(blank(112), 12 + time * 3, "8yyOo"[time], 5, 1.2 - time * 0.2)
        fill(frame, "p", kite(56, 56, 0.69, 0, 58 - time * 14, 7 - time, 0.15))
        fill(frame, "8", kite(56, 56, 0.69, 0, 44 - time * 11, 3, 0.15))
        fill(frame, "y", star(56, 56, 5, size, size * 0.45))
        frames.append(fill(frame, "8", star(56, 56, 5, size * 0.6, size * 0.27)))
    return frames + [blank(112)]


def wings() -> Frames:
    """Two wings of fire that open and rise."""
    frames = []
    for time, size in enumerate((0.3, 0.6, 0.85, 1, 1, 1, 0.95, 0.8, 0.55, 0.3)):
        frame = draw_ring(blank(128), 20 + time * 4.6, "yOo", 12, 1.2 - time * 0.11)
        for key, share in (("o", 1), ("O", 0.8), ("y", 0.55)):
            fill(frame, key, *(
                kite(64, 62 - time, 0.75 + side * (0.1 + feather * 0.05), 4,
                     (56 - feather * 8) * size * share + 4, 11 * size * share, 0.6)
                for side in (-1, 1) for feather in range(4)))
        frames.append(frame)
    return frames + [blank(128)]


def chain() -> Frames:
    """Links round a wizard's feet."""
    links = [toward(0, 0, index / 8, 11) for index in range(8)]
    return [fill(blank(32), key, *(bow(16 + x, 20 + y / 2, 1.8, 1.2) for x, y in links))
            for key in "87766655"] + [blank(32)]


SPRITES = {
    "rune-glint": lambda: twinkle("c8", (3, 6, 4, 2, 1)),
    "rune-spark": lambda: twinkle("y8", (1, 2, 1, 1, 0)),
    "rune-ember": lambda: twinkle("oy", (2, 2, 2, 1, 1, 0), 1),
    "beam-blood": blood_beam,
    "beam-arc": arc_beam,
    "flurry-ring": lambda: ring(64, "8cBb", 14),
    "mania-ring": lambda: ring(64, "8pVv", 9),
    "wildfire-ring": wildfire_ring,
    "shatter-burst": lambda: splinters(72, "Bc8", 10),
    "aegis-break": lambda: splinters(48, "Oy8", 8),
    "reap-slash": lambda: sweep(36, "p8", 5),
    "parry-sweep": lambda: sweep(72, "O8", 6),
    "cinder": lambda: cinder(False),
    "cinder-hostile": lambda: cinder(True),
    "aftershock-crack": crack,
    "aftershock-crack-hostile": crack_warning,
    "shrapnel-shard-hostile": lambda: [haloed(fill(blank(16), "8", box(6, 7, 11, 9)), "RR0")],
    "aftershock-burst": eruption,
    "sentry-crystal": crystal,
    "mirage-double": double,
    "orbit-blade": lambda: blade(False),
    "orbit-blade-hostile": lambda: blade(True),
    "shot-sentry": lambda: dart("gG8", 10, 4),
    "shot-shrapnel": lambda: dart("678", 7, 3.4),
    "shot-thorn": lambda: dart("MgG", 14, 4.4),
    "shot-blood": spear,
    "shot-haunt": spirit,
    "starfall-strike": star_strike,
    "rebirth-wings": wings,
    "anchor-chain": chain,
}
