"""The art of the tutorial's own monster: a hedgehog that carries an apple on its spines."""

from collections.abc import Callable

from PIL.Image import Image

from .canvas import (blank, centred, disc, line, outlined, pictures, place, recoloured, stamp,
                     turned)
from .fire import draw_flash, polar
from .light import draw_twinkles

Frames = list[Image]

COAT, ALARMED_COAT = "wWtS", "rRoy"  # each from dark to light

FACE, APPLE, QUILL = pictures("""
    .sS..... ...wG... ........
    .sSSS... .RRwRR.. ........
    sSS80S.. R8oRRRr. ........
    sSS00SS0 RoRRRRr. RRooyy88
    sSSSSSS0 RRRRRrr. ........
    .ssSSs.. .RRRrr.. ........
    ..sss... ..rrr... ........
""")


def spiny(spines: float, turn: float, keys: str) -> Image:
    """A ball of spines, which stick out by that many pixels."""
    ball = blank(32)
    disc(ball, 15, 17, 7.5, keys[0])
    disc(ball, 14.5, 16, 6, keys[1])
    for count, root, tip in ((16, 5.5, 7 + spines), (7, 2, 4.5)):
        for index in range(count):
            ends = [polar(index / count + turn, reach) for reach in (root, tip - 1, tip)]
            start, neck, end = [(round(15 + x), round(17 + y)) for x, y in ends]
            line(ball, start, neck, keys[2])
            line(ball, neck, end, keys[3])
    return ball


def standing(spines: float, keys: str, step: int) -> Image:
    """On its feet, which are `step` pixels out of line."""
    body = stamp(blank(32), spiny(spines, 0.02, keys).crop((0, 0, 32, 22)), 0, step % 2)
    for x in (10 + step, 18 - step):
        line(body, (x, 22), (x + 1, 22), "s")
        line(body, (x, 23), (x + 2, 23), "S")
    stamp(body, FACE, 19, 15)
    frame = centred(outlined(body), 32)
    return place(frame, outlined(APPLE), 14, 10 - round(spines) + step % 2)


def walk() -> Frames:
    """It trots."""
    return [standing(2, COAT, step) for step in (0, 1, 2, 1)]


def bristle() -> Frames:
    """The warning: its spines stand up and glow."""
    return [standing(spines, ALARMED_COAT, 0) for spines in (4, 5, 4, 5)]


def roll() -> Frames:
    """Curled up, and spinning."""
    ball = spiny(3, 0, ALARMED_COAT)
    return [centred(outlined(turned(ball, -90 * time)), 32) for time in range(4)]


def death() -> Frames:
    """A flash, and its coat flies off."""
    frames = [draw_flash(blank(48), 24, 24, 14, "oy8")]
    for time in range(1, 8):
        frame = draw_twinkles(blank(48), 6, 14, time / 8, "Oy")
        for index in range(14):
            reach = (21 - index % 3 * 4) * (1 - 0.6 ** time)
            ends = [polar(index / 14, each) for each in (reach - (8 - time) / 1.5, reach)]
            start, end = [(round(24 + x), round(24 + y)) for x, y in ends]
            line(frame, start, end, COAT[1 + index % 3])
        frames.append(frame)
    return [*frames, blank(48)]


def quill() -> Frames:
    """With a red rim, as every monster's shot has."""
    return [centred(outlined(QUILL, "r"), 16)]


def apple() -> Frames:
    """It catches the light."""
    return [centred(outlined(recoloured(APPLE, "8", key)), 12) for key in "88yo"]


TUTORIAL_SPRITES: dict[str, Callable[[], Frames]] = {
    "hedgehog": walk, "hedgehog-bristle": bristle, "hedgehog-roll": roll, "hedgehog-death": death,
    "quill": quill, "apple": apple,
}
