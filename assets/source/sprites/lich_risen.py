"""The lich in its second phase: its mantle has turned to night, and green fire has got loose."""

from PIL import Image

from .boss_parts import Frames, flame
from .canvas import blank, recoloured, stamp
from .lich import BOBS, SIDE, cast, hover


def risen(pose: Image.Image, time: int) -> Image.Image:
    """One of the first phase's frames, in its new colours and with wings of fire."""
    frame = blank(SIDE)
    for index, (x, y, size) in enumerate(((-21, 8, 4), (21, 8, 4), (-15, -17, 5.5), (15, -17, 5.5),
                                          (-8, -24, 4.5), (9, -24, 4.5))):
        at = (SIDE / 2 + x, SIDE / 2 + y + BOBS[time])
        flame(frame, at, size, time / 6 + index * 0.38, "MgG8")
    return stamp(frame, recoloured(pose, "RrdVvbBc", "Vv1gMMgG"), 0, 0)


def hover_risen() -> Frames:
    """It drifts."""
    return [risen(pose, time) for time, pose in enumerate(hover())]


def cast_risen() -> Frames:
    """It casts."""
    return [risen(pose, time) for time, pose in enumerate(cast())]


SPRITES = {"lich-risen": hover_risen, "lich-risen-cast": cast_risen}
