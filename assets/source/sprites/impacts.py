"""The ways that magic shots end. None of them leaves remains."""

from .canvas import blank, centred, disc, outlined, pictures, place, recoloured
from .debris import Piece, draw_pieces
from .fire import FIRE, Billow, draw_cloud, draw_embers, draw_flash, polar, ring_of_billows
from .hazards import draw_infall, whirl
from .light import draw_forks, draw_glow, draw_ring, draw_twinkle, draw_twinkles
from .magic import RUNES
from .shots import SKULL

VIOLET_FIRE = ("p88", "p88", "Vp8", "Vp8", "vVp", "vVp", "vVp", "3vV", "3vV", "23v")
RED_FIRE = ("O88", "oy8", "RoO", "rRo", "rRo", "drR", "drR", "d45", "345")
MIST = ("c88", "Bc8", "Bc8", "bBc", "nbB")

SHARDS = pictures("""
    ..888c. .88c. 88c. .8c
    888ccBb 8ccBb .cBb 8cB
    .BBBb.. .BB.. ..b. .b.
""")


def flung(images, count, reach, flight, height=3):
    """Pieces thrown evenly all round, which shrink away as they land."""
    return [Piece(images[index % len(images)], polar(index / count + 0.04, reach / 4),
                  polar(index / count + 0.04, reach * (1 - index % 3 * 0.13)), height,
                  flight - index % 3, 300 - index * 110, remains=False) for index in range(count)]


def fireball(side, colours, flash, length):
    """A flash and a ball of billows that fill a frame of this side and end in an empty one."""
    middle, life = side // 2, length - 1.5
    cloud = (ring_of_billows(8, side * 0.27, side * 0.14, life, rise=2, colours=colours)
             + ring_of_billows(4, side * 0.14, side * 0.17, life, start=0.6, rise=side / 9,
                               colours=colours))
    frames = [draw_flash(blank(side), middle, middle, side * size, flash) for size in (0.3, 0.48)]
    for time in range(2, length - 1):
        frames.append(draw_cloud(blank(side), cloud, middle, middle, time))
    return frames + [blank(side)]


def fizzle():
    """A small star that breaks into twinkles."""
    frames = [draw_glow(blank(16), 8.5, 8.5, 3.6, "y8"), draw_ring(blank(16), 5, "y8")]
    draw_twinkle(frames[0], 8, 8, 6, "y8")
    frames += [draw_twinkles(blank(16), 5, 7, age, keys)
               for age, keys in ((0.25, "y8"), (0.45, "Oy"), (0.7, "oO"))]
    return frames + [blank(16)]


def lance_shatter():
    """A cross of light that falls to golden splinters."""
    splinters = flung([recoloured(shard, "cBb", "yOo") for shard in SHARDS], 7, 12, 6, 1)
    frames = [draw_glow(blank(32), 16.5, 16.5, 6, "Oy88"), draw_flash(blank(32), 16, 16, 13)]
    for frame, size in zip(frames, (12, 15)):
        draw_twinkle(frame, 16, 16, size, "y8")
    for time in range(1, 6):
        frame = draw_glow(blank(32), 16, 16, 9 - time * 3, "Oy8")
        frames.append(draw_twinkles(draw_pieces(frame, splinters, time), 5, 12, time / 7, "y8"))
    return frames + [blank(32)]


def orb_pop():
    """The ball swells and bursts like a bubble."""
    frames = [draw_glow(blank(32), 16, 16, 7, "G88"), draw_ring(blank(32), 10, "gG88G")]
    skins = (("gG8", 1), ("gG", 0.6), ("g", 0.3), ("M", 0.1), ("", 0))
    for time, (keys, solid) in enumerate(skins):
        frame = draw_ring(blank(32), 12 + time * 0.8, keys, 7, solid, -solid / 14)
        for index in range(7):
            dx, dy = polar((index + 0.5) / 7, 14 - index % 2 * 2 - 5 * 0.6 ** time)
            draw_glow(frame, 16 + dx, 16 + dy + time ** 2 / 10, 2.7 - time * 0.45, "gG")
        frames.append(frame)
    return frames + [blank(32)]


def skull_burst():
    """Violet fire, and the skull's ghost rising out of it."""
    frames = fireball(48, VIOLET_FIRE, "Vp8", 11)
    fades = ("88vp", "87vp", "87vp", "p7v8", "pVvp", "Vv2V")
    for age, fade in enumerate(fades):
        place(frames[2 + age], outlined(recoloured(SKULL, "870p", fade), "v"), 24, 23 - age * 2.5)
    for time, frame in enumerate(frames):
        draw_twinkles(frame, 7, 22, (time - 1) / 9, "Vp")
    return frames


def small_explosion():
    """A bomblet's fireball."""
    frames = fireball(40, FIRE, "Oy8", 10)
    for time, frame in enumerate(frames):
        draw_embers(frame, 20, 19, 18, (time - 1) / 7, count=7)
    return frames


def ice_shatter():
    """Shards fly out of a puff of cold mist."""
    mist = ring_of_billows(5, 5, 4.4, 5, colours=MIST)
    shards = flung(SHARDS, 7, 12, 7, 1)
    frames = [draw_flash(blank(32), 16, 16, 12, "Bc8")]
    for time in range(1, 7):
        frame = draw_pieces(draw_cloud(blank(32), mist, 16, 16, time), shards, time)
        frames.append(draw_twinkles(frame, 4, 13, time / 8, "c8"))
    return frames + [blank(32)]


def flame_out():
    """A gout of flame curls up into smoke."""
    cloud = (ring_of_billows(4, 4.5, 4.4, 7, start=-1, rise=3, colours=FIRE[1:])
             + [Billow(0, -1, 5, 7, -0.5, 6, FIRE[1:])])
    return [draw_cloud(blank(24), cloud, 12, 13, time) for time in range(6)] + [blank(24)]


def rune_burst():
    """A red circle of runes flares open round a fireball."""
    circles = ((20, "8y"), (31, "y8o"), (35, "oyR"), (37, "Ro"), (38, "R"), (38, "R"), (39, "r"))
    frames = [centred(ball, 80) for ball in fireball(72, RED_FIRE, "Ro88", 12)]
    for time, (frame, (radius, keys)) in enumerate(zip(frames, circles)):
        draw_ring(frame, radius, keys, 12, min(1, 2.2 - time * 0.3))
        for index, rune in enumerate(RUNES * 2):
            dx, dy = polar(index / 12 + time * 0.008, radius - 6)
            place(frame, outlined(recoloured(rune, "8", "88yyOoR"[time]), "r"), 40 + dx, 40 + dy)
    for time, frame in enumerate(frames):
        draw_embers(frame, 40, 38, 37, (time - 2) / 9, count=12)
    return frames


def well_collapse():
    """The well winds in to a point, holds for a beat and lets go."""
    frames = [draw_infall(whirl(time / 4, reach, 96), 46 - time * 7, time / 5)
              for time, reach in enumerate((46, 37, 26, 14))]
    frames += [draw_glow(blank(96), 48.5, 48.5, 4, "p8"), draw_flash(blank(96), 48, 48, 32, "Vp88")]
    draw_twinkle(frames[4], 48, 48, 18, "p8")
    disc(frames[5], 48, 48, 7, "0")
    wisps = ring_of_billows(7, 14, 7, 5, start=-1, colours=VIOLET_FIRE[2:])
    rings = ((29, "p888pVv", 1), (38, "p8pV", 1), (43, "pV", 0.8), (45, "V", 0.5), (46, "v", 0.25))
    for time, (radius, keys, solid) in enumerate(rings):
        frame = draw_ring(draw_cloud(blank(96), wisps, 48, 48, time), radius, keys, 9, solid)
        frames.append(draw_twinkles(frame, 14, 42, (time + 1) / 7, "p8"))
    return frames + [blank(96)]


def ward_shatter():
    """The mirror flashes and flies apart in slivers."""
    slivers = flung([recoloured(shard, "Bb", "76") for shard in SHARDS] + SHARDS[:1], 13, 20, 8, 1)
    frames = [draw_glow(blank(48), 24, 24, 8, "Bc88"), draw_flash(blank(48), 24, 24, 19, "7c8")]
    draw_twinkle(frames[0], 24, 24, 15, "c8")
    for time in range(1, 8):
        frame = draw_ring(blank(48), 13 + time * 3, "c8"[:max(0, 3 - time)], 6, 0.8)
        frames.append(draw_twinkles(draw_pieces(frame, slivers, time), 8, 19, time / 9, "c8"))
    return frames + [blank(48)]


def zap():
    """Forks of lightning jump from a white point."""
    stages = ((5, 1, 11, "B8"), (5, 3, 11, "bc"), (3, 6, 11, "nB"))
    frames = [draw_flash(blank(24), 12, 12, 9, "Bc8")]
    frames += [draw_forks(blank(24), count, inner, outer, seed, keys)
               for seed, (count, inner, outer, keys) in enumerate(stages)]
    draw_glow(frames[1], 12, 12, 3, "c88")
    return frames + [draw_twinkles(blank(24), 5, 11, 0.6, "Bc"), blank(24)]


SPRITES = {
    "fizzle": fizzle, "lance-shatter": lance_shatter, "orb-pop": orb_pop,
    "skull-burst": skull_burst, "small-explosion": small_explosion, "ice-shatter": ice_shatter,
    "flame-out": flame_out, "rune-burst": rune_burst, "well-collapse": well_collapse,
    "ward-shatter": ward_shatter, "zap": zap,
}
