"""The art of four small example mods: boomerang, sticky, turret and swap."""

from .canvas import blank, centred, outlined, picture, pictures, place, recoloured, stamp
from .debris import Piece, draw_pieces
from .fire import SMOKE, draw_cloud, draw_flash, polar, ring_of_billows
from .hud import icon
from .impacts import SHARDS, fireball, flung
from .light import draw_glow, draw_ring
from .props import standing

SLIME_FIRE = ("G88", "G88", "gG8", "gGy", "MgG", "MgG", "mMg")

BOOMERANG, STICKY_ICON, TURRET_ICON, SWAP_ICON = pictures("""
    .SSSSBS8St ......t.y. ...8ccB... ......c...
    SttttbtBtW .....t.y8O ..8c00BB.. .8cccccc..
    SttWWbWBW. ...5665.O. ..cB00Bb.. cBBBBBBcc.
    StW....... ..gGGGGg.. ...BBbb... B.....BB..
    StW....... .gG88GGGg. .76.76.65. ......B...
    Bbb....... .G88GGGgg. .77766655. ...y......
    StW....... .GGGRRggM. ..655544.. ..yy.....o
    8BB....... gGGgRrgggM ..650044.. .yyOOOOOOo
    StW....... gMgggggMgM ..650044.. ..OOooooo.
    tW........ g..MgM..M. .76655443. ...o......
""")

SLIME, SLIME_SQUAT = pictures("""
    ...gGGg... ..........
    ..G88GGg.. ..gGGGGg..
    .G88GGGgg. .G888GGGg.
    .GGGRRGgg. gG8GRRGggM
    .GGGRrggM. GGGGRrgggM
    gGgggggMMM gGgggggMMM
    gMMgMMgM.M gMMgMMgMMM
    g..M..M... M..g..M...
""")

TOWER = picture("""
    76..7766..65
    776677666554
    .6555555444.
    ..66565544..
    ..54454433..
    ..6650B544..
    ..5540b433..
    .7665655544.
    766555544433
""")

EYES = pictures("""
    ...8c... ...8c... ...8c... ...8c...
    ..88cB.. ..88cB.. ..88cB.. ..88cB..
    .8c88cB. .8c88cB. .8c88cB. .8c88cB.
    8c8008Bb 8c8800Bb 8c8008Bb 8c0088Bb
    cB8008bb cB8800bb cB8008bb cB0088bb
    .BBccbb. .BBccbb. .BBccbb. .BBccbb.
    ..BBbb.. ..BBbb.. ..BBbb.. ..BBbb..
    ...Bb... ...Bb... ...Bb... ...Bb...
""")

RUIN = picture("""
    ..76............
    ..766......76...
    ..6554....6654..
    ..6655.0.55544..
    ..5444050B4433..
    .7665666655544.6
    7665555544443365
""")

BRICK = picture("""
    7766
    6554
""")


def boomerang():
    """A quarter turn a frame, with a streak behind each tip."""
    frame = draw_ring(blank(16), 8, "7", 2, 0.3, 0.23)
    stamp(frame, outlined(BOOMERANG), 3, 3)
    return [frame.rotate(-90 * time) for time in range(4)]


def sticky():
    """A wobbling blob of slime with a blinking heart."""
    lit = recoloured(SLIME, "MgGRr", "gGy88")
    return [centred(outlined(blob), 12) for blob in (SLIME, SLIME_SQUAT, SLIME_SQUAT, lit)]


def splat():
    """A burst of slime that throws drops."""
    frames = fireball(56, SLIME_FIRE, "gG8", 8)
    for time, frame in enumerate(frames[2:-1]):
        for index in range(11):
            dx, dy = polar(index / 11, 24 - index % 3 * 2 - 7 * 0.5 ** time)
            draw_glow(frame, 28 + dx, 27 + dy + time ** 2 / 6, 3.2 - time * 0.45, "gG")
    return frames


def turret():
    """A crystal eye that floats over a little tower and looks about."""
    return [place(standing(TOWER, 24), outlined(eye), 12, 5 + time // 2)
            for time, eye in enumerate(EYES)]


def turret_wreck():
    """The crystal bursts and the tower falls in."""
    dust = ring_of_billows(6, 8, 5.5, 6.4, rise=4, colours=SMOKE)
    pieces = flung(SHARDS, 6, 20, 5) + [
        Piece(BRICK, (0, -2), end, 9, 4, 360) for end in ((-14, 8), (13, 10), (16, 1), (-5, 13))]
    pieces.append(Piece(SHARDS[1], (0, -7), (5, 12), 10, 4))
    frames = [draw_flash(standing(TOWER, 48), 24, 19, 17, "Bc8")]
    for time in range(1, 8):
        frames.append(draw_pieces(draw_cloud(standing(RUIN, 48), dust, 24, 24, time), pieces, time))
    return frames


def swap():
    """A blue mote and an orange one, chasing each other's tails."""
    frames = [blank(16) for _ in range(4)]
    for time, frame in enumerate(frames):
        for side, keys in enumerate(("bBc8", "RoO8")):
            for lag, radius, bands in ((0.27, 1, keys[0]), (0.19, 1.4, keys[1]),
                                       (0.1, 2, keys[1]), (0, 3, keys[1:])):
                dx, dy = polar(time / 4 + side / 2 + 0.125 - lag, 4.9)
                draw_glow(frame, 8 + dx, 8 + dy, radius, bands)
    return frames


BOOMERANG_SPRITES = {"boomerang": boomerang, "icon-boomerang": icon(BOOMERANG)}
STICKY_SPRITES = {"sticky": sticky, "icon-sticky": icon(STICKY_ICON), "splat": splat}
TURRET_SPRITES = {"turret": turret, "icon-turret": icon(TURRET_ICON), "turret-wreck": turret_wreck}
SWAP_SPRITES = {"swap": swap, "icon-swap": icon(SWAP_ICON)}
