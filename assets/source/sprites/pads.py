"""Teleporters and jump pads, and what they give off when they are used."""

import math

from palette import rgba

from .canvas import CLEAR, blank, draw_paths, line, outlined, painted, place, recoloured, stamp
from .light import band, draw_ring, draw_twinkle, draw_twinkles

SIDE = 32
SQUASH = 0.78  # a circle on the floor is this much less tall than wide

# Each colour of teleporter, dark to light, and the mark that tells it apart without the colour.
TELEPORTERS = {
    "blue": ("nbBc", [[(16, 13), (19, 16), (16, 19), (13, 16), (16, 13)]]),
    "gold": ("wWOy", [[(16, 13), (19, 18), (13, 18), (16, 13)]]),
    "green": ("mMgG", [[(13, 14), (18, 14), (18, 18), (13, 18), (13, 14)]]),
    "white": ("2467", [[(13, 13), (18, 18)], [(18, 13), (13, 18)]]),
}


def dais(inside):
    """A round stone with a thick edge, whose middle is coloured by inside(x, y, distance)."""
    def top(x, y):
        distance = math.hypot(x, y / SQUASH)
        if distance < 9.4:
            return inside(x, y, distance)
        return band("56" if y < 0 else "45", 11.4 - distance)

    edge = painted(SIDE, lambda x, y: rgba("3") if math.hypot(x, (y - 2) / SQUASH) < 11.4 else CLEAR)
    return place(blank(SIDE), outlined(stamp(edge, painted(SIDE, top), 0, 0)), 16, 16)


def teleporter(keys, mark):
    """A pool whose ripples run in to a mark, with motes rising from it."""
    def frame_at(time):
        def pool(_x, _y, distance):
            ripple = (distance / 5 + time / 10) % 1
            return rgba("B" if distance > 8.2 else "b" if ripple < 0.35 and distance > 4 else "n")

        frame = dais(pool)
        for index, x in enumerate((9, 20, 13, 23)):
            age = (time + index * 5 // 2) % 10
            draw_twinkle(frame, x, 14 - age * 1.3, int(age < 4), "Bc" if age < 7 else "bb")
        return draw_paths(recoloured(frame, "nbBc", keys), mark, "8")

    return lambda: [frame_at(time) for time in range(10)]


def jump_pad():
    """An iron plate with a brass rim, from which chevrons rise."""
    def plate(_x, y, distance):
        return rgba("1" if distance < 7.6 else "t" if y < 0 else "W")

    frames = [dais(plate) for _ in range(10)]
    for time, frame in enumerate(frames):
        for index in range(3):
            rise = time // 2 + index * 5
            tip = 16 - rise
            chevron = [[(11, tip + 4), (15, tip), (16, tip), (20, tip + 4)]]
            if rise < 12:
                draw_paths(frame, chevron, "g" if rise < 8 else "M", 1)
            draw_paths(frame, chevron, "8GGgM"[rise // 3])
    return frames


def teleport_flash():
    """A column of light that narrows to nothing, and a ring that spreads from its foot."""
    frames = []
    for time in range(7):
        frame = blank(48)
        if time < 5:
            draw_ring(frame, 8 + time * 3.5, "8c" if time < 2 else "c", 6, 1 - time * 0.18)
        half = (6, 5, 3, 2, 1, 0, -1)[time]
        for x in range(-half, half + 1):
            taper = x * x // 5
            line(frame, (24 + x, 2 + taper), (24 + x, 30 - taper - time * 3),
                 "c" if abs(x) == half else "8")
        frames.append(draw_twinkles(frame, 7, 20, (time + 1) / 8, "c8"))
    return frames + [blank(48)]


def jump_gust():
    """A ring of air that bursts from the pad, and streaks that follow the wizard up."""
    frames = []
    for time in range(6):
        frame = draw_ring(blank(48), 9 + time * 2.6, "87"[time // 3], 8, 0.9 - time * 0.14)
        for x, lag in ((17, 3), (24, 0), (31, 4)):
            top = 16 - time * 3 + lag
            line(frame, (x, top), (x, top + 8 - time), "8G"[time // 3])
        frames.append(frame)
    return frames + [blank(48)]


SPRITES = {"jump-pad": jump_pad, "jump-gust": jump_gust, "teleport-flash": teleport_flash,
           **{f"teleporter-{name}": teleporter(*look) for name, look in TELEPORTERS.items()}}
