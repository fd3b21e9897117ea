"""What the view marks things with: your own wizard, the second team and a locked card."""

from PIL import Image, ImageDraw

from palette import rgba

from .canvas import blank, centred, outlined, picture, stamp
from .hud import icon

POINTER = picture("""
    888888888
    8$$$$$$$8
    .8$$###8.
    ..8###8..
    ...8#8...
    ....8....
""")

HORNS = picture("""
    .8......................8.
    8S......................S8
    8St....................tS8
    8St....................tS8
    SSSt..................tSSS
    .SSSSt..............tSSSS.
    ..tSSSSS..........SSSSSt..
    ....ttSSS........SSStt....
""")

PADLOCK = picture("""
    ..6776..
    .67..76.
    .6....6.
    .5....5.
    yyyyyyyO
    yOO00OOo
    yOO00OOo
    yOOO0OOo
    Oooooooo
""")


def pointer() -> list[Image.Image]:
    """It hangs over the wizard of somebody at the screen, in their colour."""
    return [outlined(centred(POINTER, 12))]


def ring() -> list[Image.Image]:
    """It lies round that wizard's feet."""
    frame = blank(32)
    pen = ImageDraw.Draw(frame)
    pen.ellipse((3, 10, 28, 23), outline=rgba("$"), width=2)
    return [outlined(frame)]


def horns() -> list[Image.Image]:
    """For a wizard of the second team whose sort has no horned sprites."""
    return [outlined(stamp(blank(32), HORNS, 3, 1))]


SPRITES = {"own-pointer": pointer, "own-ring": ring, "horns": horns, "icon-lock": icon(PADLOCK)}
