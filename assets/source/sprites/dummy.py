"""The straw training dummy, whole and bursting."""

from .canvas import blank, centred, outlined, picture, pictures, silhouette, stamp
from .debris import Piece, draw_pieces
from .fire import draw_cloud, draw_flash, polar, ring_of_billows

HAT = picture("""
    ......bbbb......
    ....bbbbnbn.....
    ...bn.bbbnn.....
    ......btWbnn....
    .....bbWtbbnn...
    .bb.bwwwwwwwnbb.
    bbnbbbbbbbbbb.bn
""")

BODY = picture("""
    ......yOttttttOy......
    .....yOS0SSS0tWOy.....
    .......S0SSS0tW.......
    .......tSwwwttW.......
    y.......WwwwwW.......y
    OyttSSttttttttttttttyO
    yOWWWWttttttttWWWWWWOy
    O.....ttttttttWW.....O
    ......ttttttttWW......
    ......WttttttWWW......
    ......yOyOyOOoOo......
    ......O.y.Ww.O.o......
    ..........Ww..........
    .......tWWWwww........
""")

TARGET = picture("""
    ..RRRR..
    .R8888R.
    R88RR87r
    R88RR87r
    .R8877r.
    ..Rrrr..
""")

STUMP = picture("""
    ..........S...........
    ..........tW..........
    .......y..tW..O.......
    ....y..Oy.Ww.yO..y....
    ..O.yOyyOyWwyyOyOO.O..
    .yyOyyOOyyOyyOOyOoOOo.
    OOoOOtoOOOtOOoOtooWooW
    ..WW.WWWoWWWWoWWW.WW..
""")

STRAWS = pictures("""
    yyyyO ...yO yO...
    ..... yyO.. .yyyO
""")


def figure():
    """The dummy in a 32-pixel frame, with its foot where a wizard's boots are."""
    frame = stamp(blank(32), BODY, 5, 9)
    return stamp(stamp(frame, TARGET, 12, 14), HAT, 8, 2)


def dummy():
    """A sack of straw on a post, with a patched hat and a target."""
    return [centred(outlined(figure()), 32)]


def dummy_burst():
    """Straw flies everywhere; the target and the hat land beside the post."""
    chaff = ring_of_billows(7, 10, 6, 7, rise=4, colours=("Oy8", "tOy", "tOy", "WtO", "wWt"))
    pieces = [Piece(STRAWS[index % 3], (0, -2), polar(index * 0.382, 28 - index % 4 * 4, 0.7),
                    6 + index % 5 * 2, 6 + index % 4, 500 - index * 70, remains=index % 3 == 1)
              for index in range(22)]
    pieces += [Piece(TARGET, (0, 1), (-13, 11), 12, 7, 360),
               Piece(HAT, (0, -10), (13, 7), 19, 9, -360)]
    frames = [centred(silhouette(outlined(figure()), "8"), 64)]
    for time in range(1, 13):
        frame = stamp(blank(64), outlined(STUMP), 20, 31)
        if time == 1:
            draw_flash(frame, 32, 30, 23)
        frames.append(draw_pieces(draw_cloud(frame, chaff, 32, 30, time), pieces, time))
    return frames


SPRITES = {"dummy": dummy, "dummy-burst": dummy_burst}
