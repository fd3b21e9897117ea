"""The streaks that magic shots leave behind them, to the left of the centre."""

import math
from functools import partial

from .canvas import CLEAR, blank, line, painted
from .light import band, draw_glow, draw_twinkle


def ribbon(keys, width, sway, phase):
    """A streak that narrows, waves and runs through the keys on its way to the left edge."""
    def colour_of(x, y):
        along = (-x - 3) / 21
        off_centre = abs(y - 0.5 - sway * along * math.sin((along * 2 - phase) * math.tau))
        if along < 0 or off_centre > 0.5 + width * (1 - along):
            return CLEAR
        return band(keys, min(len(keys) - 1, along * len(keys) * 0.9 + off_centre))

    return painted(48, colour_of)


def lance(phase):
    """A straight ray between two lines of speed."""
    frame = ribbon("88yyyOOo", 1.4, 0, phase)
    for y, lag in ((21, 0), (27, 0.5)):
        x = 12 - (phase + lag) % 1 * 12
        line(frame, (x, y), (x + 5, y), "O")
    return frame


def orb(phase):
    """A string of shrinking bubbles."""
    frame = blank(48)
    for index, keys in reversed(list(enumerate(("gG", "gG", "Mg", "g")))):
        along = (index + phase) / 4
        draw_glow(frame, 20 - along * 21, 24, 3.6 - along * 2.8, keys)
    return frame


def skull(phase):
    """A snaking wisp of violet fire."""
    return ribbon("8ppVVVv", 2.6, 3, phase)


def frost(phase):
    """A thin cold streak that sheds flakes."""
    frame = ribbon("8ccBBbn", 1, 0, phase)
    for index in range(4):
        along = (index // 2 + (phase + index / 2) % 1) / 2
        y = 24.5 + (-1) ** index * (3 + along * 2)
        draw_twinkle(frame, 17 - along * 16, y, int(along < 0.65), "B8" if along < 0.65 else "BB")
    return frame


def looped(draw):
    """Three frames of a trail."""
    return [draw(index / 3) for index in range(3)]


SPRITES = {"trail-lance": partial(looped, lance), "trail-orb": partial(looped, orb),
           "trail-skull": partial(looped, skull), "trail-frost": partial(looped, frost)}
