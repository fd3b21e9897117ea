"""Barrels, crates and potions, and the ways that they break."""

from palette import rgba

from .canvas import (CLEAR, blank, centred, outlined, painted, picture, pictures, place,
                     recoloured, silhouette, stamp)
from .debris import Piece, draw_pieces
from .fire import (SMOKE, Billow, draw_cloud, draw_embers, draw_flames, draw_flash,
                   ring_of_billows)

BARREL, BARREL_CRACKED = pictures("""
    ...677776... ...677776...
    .67rrrrrr65. .67rrddrr65.
    .7rRRRR0dr5. .7rRd00ddr5.
    .67RRRRRR65. .67RRddRR65.
    .r56777654d. .r5670O654d.
    rRoRRyyRRrrd rRoRRyyRRrrd
    rRoRy00yRrrd rRoRy00yRrrd
    rRoRy00yRrrd rdoRy00yRrrd
    rRoyy00yOrrd rOdyy00yOd0d
    rRoyyyyyOrrd rdOyyyyyO00d
    rRyyy00yOOrd rRyyy00yOOdd
    4ROOOOOOOor3 4ROOOOOOOor3
    .56rrrrrr43. .56rrdrrr43.
    .r56776544d. .r567Od544d.
    ..drRRrrdd.. ..drRdrrdd..
""")

STUMP = picture("""
    .R.......r..
    .Rr.dddd.rd.
    oRd0000d0drr
    RRd0oR000rrd
    4RRdROodRrr3
    .56RRddRr43.
    .r56776544d.
    ..drRRrrdd..
""")
LID = BARREL.crop((0, 0, 12, 5))
HOOP = picture("""
    ..66776..
    66.....65
    5.......4
    .554..44.
""")
STAVE = picture("""
    .oRRR.
    Rrrrrd
""")

CRATE, CRATE_CRACKED = pictures("""
    76SSSSSSSSSS76 76SSSS.kSSSS76
    6tWWWWWWWWWWt5 6tWWWk0WWWWWt5
    StttttWtttttSt Sttttk0ktttktt
    tWWWWWWWWWWWWt tWWWWWWkkWWWWt
    StttWtttttttSt .ktttWtttkttSt
    tWWWWWWWWWWWWt tWWWWWWWWWWWWt
    76SSSSSSSSSS76 76SSSSSkSSSk..
    65WWWWWWWWWW54 65WWWWk0WWWWk.
    WWkkkkkkkkttkw WWkkk000kkttkw
    tWkWwWWwWttWWw tWkWS000SttWWw
    tWkWwWWttWkwWw tWkWw0000WkwWw
    tWkWwttWkWWwWw .kkWwtS00SWwWw
    tWkttWkWwWWwWw tWkttWkW0WWwWw
    tWtWkWwWwWWwWw tWtWkWwWkWWkWw
    65tttttttttt54 65tttkttttkt54
    54wwwwwwwwww43 54wwww0wwwww43
""")
PLANK, SHORT_PLANK, SPLINTER = (picture(text) for text in ("""
    6SSSSSSSSS.
    ttttWtttt..
    5WWWWWwWWWW
""", """
    SSSSSS7
    ..tttt6
    .WwWWW5
""", "Stt"))

POTION = picture("""
    ...tttW...
    ...WWWw...
    ..7c88c7..
    ...c44c...
    ..cGGGGc..
    .cGGGGGgc.
    c88GGGGGgB
    c8GGGyGggB
    cGGGGGgggB
    cgGyggggMB
    .BggggMMB.
    ..BBBBBB..
""")
GLINTS = pictures("""
    ..... ..8.. ..G.. .....
    ..8.. ..8.. ..... .....
    .888. 88888 G.8.G ..G..
    ..8.. ..8.. ..... .....
    ..... ..8.. ..G.. .....
""")


def standing(image, side):
    """A frame with the outlined prop on the floor, its base seven pixels below the centre."""
    prop = outlined(image)
    return stamp(blank(side), prop, (side - prop.width) // 2, side // 2 + 8 - prop.height)


def barrel():
    """A red keg with a warning sign."""
    return [standing(BARREL, 24)]


def barrel_damaged():
    """The keg, split and leaking flame."""
    tongues = [(12, 5.5, 2.2, 6), (18.5, 12, 1.4, 8)]
    return [draw_flames(standing(BARREL_CRACKED, 24), tongues, index / 4) for index in range(4)]


def barrel_burst():
    """A fireball that climbs into a mushroom cloud and leaves a stump."""
    skirt = ring_of_billows(13, 29, 9, 9, squash=0.65, start=0.2, rise=3)
    body = ring_of_billows(8, 17, 13, 11, start=0.8, rise=10)
    stem = [Billow(0, -2, 9, 10, start=3, rise=8)]
    cap = [Billow(dx, dy, radius, 11.5, start, rise=14) for dx, dy, radius, start in (
        (-2, -24, 11, 1.4), (-14, -17, 11, 1.1), (13, -18, 11, 1.7), (0, -13, 13, 2.4))]
    pieces = [
        Piece(HOOP, (-6, 0), (-35, 12), 20, 9, 360, remains=False),
        Piece(HOOP, (6, 0), (37, 2), 24, 10, -500, remains=False),
        Piece(STAVE, (0, 0), (-21, 20), 12, 7, 380),
        Piece(STAVE, (0, 0), (27, 17), 14, 8, -400),
        Piece(STAVE, (0, 0), (-36, -12), 18, 9, 600, remains=False),
        Piece(LID, (0, -6), (17, 3), 36, 10, -720),
    ]
    frames = [place(draw_flash(blank(96), 48, 47, 24, "RoO"), silhouette(BARREL, "8"), 48, 47),
              draw_flash(blank(96), 48, 46, 44, "oOy8")]
    for time in range(2, 15):
        frame = draw_cloud(standing(STUMP, 96), skirt + body + stem + cap, 48, 49, time)
        draw_embers(frame, 48, 44, 45, (time - 1) / 11, count=14)
        frames.append(draw_pieces(frame, pieces, time - 1))
    return frames


def crate():
    """A braced wooden box with iron corners."""
    return [standing(CRATE, 24)]


def crate_damaged():
    """The box with a hole knocked in it."""
    return [standing(CRATE_CRACKED, 24)]


def crate_splinters():
    """Planks burst out of a cloud of sawdust and clatter to the floor."""
    dust = ring_of_billows(7, 11, 6, 8, rise=4, colours=("tS8",) + SMOKE)
    pieces = [Piece(SPLINTER, (0, 0), end, 12, 7, 500, remains=False)
              for end in ((-26, -6), (25, -10), (-9, -17), (24, 16), (-22, 18))]
    pieces += [
        Piece(SHORT_PLANK, (3, -6), (12, -8), 15, 8, -405),
        Piece(PLANK, (-3, -6), (-10, -5), 17, 8, 385),
        Piece(PLANK, (4, 0), (17, 6), 11, 7, -360),
        Piece(SHORT_PLANK, (-4, 2), (-18, 8), 9, 6, 315),
        Piece(SPLINTER, (0, 2), (7, 15), 8, 6),
        Piece(PLANK, (0, 3), (-2, 7), 8, 5, -205),
    ]
    frames = [standing(recoloured(CRATE_CRACKED, "StWwk0", "88Stwy"), 64)]
    for time in range(1, 12):
        frames.append(draw_pieces(draw_cloud(blank(64), dust, 32, 32, time), pieces, time))
    return frames


def health():
    """A round flask of green potion that catches the light."""
    frames = [centred(outlined(POTION), 16) for _ in range(6)]
    for frame, glint in zip(frames[1:], GLINTS):
        place(frame, glint, 12, 6)
    return frames


def shadow():
    """The soft ellipse under anything that stands on the floor."""
    def colour_of(x, y):
        distance = (x / 7.2) ** 2 + (y / 3.1) ** 2
        return CLEAR if distance > 1 else rgba("0", 90 if distance > 0.55 else 140)

    return [painted(16, colour_of)]


SPRITES = {
    "barrel": barrel, "barrel-damaged": barrel_damaged, "barrel-burst": barrel_burst,
    "crate": crate, "crate-damaged": crate_damaged, "crate-splinters": crate_splinters,
    "health": health, "shadow": shadow,
}
