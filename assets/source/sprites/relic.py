"""Capture's relic, its altar and the two homes."""

import math

from PIL import Image

from palette import rgba

from .canvas import (CLEAR, blank, centred, line, outlined, painted, picture, place, recoloured,
                     silhouette, stamp)
from .emblems import medal
from .fire import draw_flash, polar
from .hud import icon
from .light import draw_ring, draw_twinkle, draw_twinkles

Frames = list[Image.Image]

# The first rocket ever fired, set in gold, with a gem for a porthole.
RELIC = picture("""
    .......8.......
    ......8yO......
    .....8yyOo.....
    .....8yyOo.....
    ....8yyyOOo....
    ....tWWWWww....
    ....8yWWWOo....
    ....8WG8gWo....
    ....8WGGgWo....
    ....8WggMWo....
    8...8yWWWOo...7
    88.y8yyyOOoo.77
    888yyyyyOOoo776
    .887WtWWWww776.
    .877.yyOOo.766.
    ..7...yOo...6..
""")
SMALL = picture("""
    ....8.....
    ...8yO....
    ..8yyOo...
    ..tWWWw...
    ..8G8go...
    ..8GgMo...
    8.8yyOo.7.
    88yyyOo77.
    87.yOo.76.
    7...O...6.
""")
FLAG = picture("""
    y.........
    7$$$$##...
    7$######@.
    7$#8####@@
    7$######@.
    7#@@@@@...
    6.........
    6.........
    6.........
    565.......
""")
BLUE, RED = "nbBc", "drRO"


def _glinting(image: Image.Image, time: int) -> Image.Image:
    """With a band of light that sweeps across the gold."""
    lit = image.copy()
    bright = recoloured(image, "yOoWt", "88yOy")
    for y in range(image.height):
        for x in range(image.width):
            if 0 <= x + y - time * 5 < 4:
                lit.putpixel((x, y), bright.getpixel((x, y)))
    return lit


def relic() -> Frames:
    """It glints, in a halo of turning rays."""
    frames = []
    for time in range(8):
        frame = blank(40)
        for ray in range(8):
            angle = (ray + time / 4) / 8
            near, far = polar(angle, 12), polar(angle, 15 + ray % 2 * 3)
            line(frame, (20 + near[0], 18 + near[1]), (20 + far[0], 18 + far[1]), "Oy"[ray % 2])
        frames.append(place(frame, outlined(_glinting(RELIC, time)), 20, 18))
    return frames


def borne() -> Frames:
    """Held aloft, to one side so that it hides neither a hat nor a name."""
    frames = []
    for time in range(12):
        frame = place(blank(56), outlined(outlined(_glinting(RELIC, time)), "y"),
                      14, 20 + (time // 3 in (1, 2)))
        for x, start in ((9, 0), (18, 4), (13, 8)):
            age = (time + start) % 12
            draw_twinkle(frame, x, 30 + age, int(2 < age < 7), "O8")
        frames.append(frame)
    return frames


def _dais(side: int, ramp: str, time: int) -> Image.Image:
    """A round stone step, inlaid with a ring of lights that chase each other."""
    def colour_of(x: float, y: float) -> tuple[int, ...]:
        depth = side / 2 - 1 - math.hypot(x, y)
        turn = math.atan2(y, x) / math.tau
        key = "."
        if 0 <= depth < 1 or 7 <= depth < 8:
            key = "0"
        elif 1 <= depth < 3:
            key = "654"[(x + y > -side / 3) + (x + y > side / 3)]
        elif 3 <= depth < 7:
            is_lamp = 4 <= depth < 6 and (turn * 12 + 0.3) % 1 < 0.6
            key = ramp[2 + ((round(turn * 12) - time) % 4 == 0)] if is_lamp else "1"
        elif depth >= 8:
            point = abs(turn * 8 % 1 - 0.5)
            key = ramp[1] if math.hypot(x, y) < (side / 2 - 9) * (0.45 + point) else ramp[0]
        colour: tuple[int, ...] = CLEAR if key == "." else rgba(key)
        return colour

    return painted(side, colour_of)


def altar() -> Frames:
    """A small dais, and a dark one, for the gold to show against."""
    return [_dais(32, "13Wt", time // 3) for time in range(12)]


def _home(ramp: str) -> Frames:
    """A large one in a team's colours, with a socket in the shape of the relic."""
    socket = outlined(silhouette(RELIC, "0"), ramp[3])
    return [place(_dais(48, ramp, time // 3), socket, 24, 24) for time in range(12)]


def _shaft(frame: Image.Image, width: int, top: int) -> None:
    middle = frame.width // 2
    for dx in range(-width, width):
        out = abs(dx + 0.5) / width
        start = top + out * 14 + dx * 7 % 5 * 2
        if start < middle:
            line(frame, (middle + dx, start), (middle + dx, middle + 5 - out ** 2 * 5),
                 "88yO"[int(out * 4)])


def rise() -> Frames:
    """A shaft of light stands on the altar, and thins away."""
    frames = []
    for time, width in enumerate((2, 6, 10, 9, 7, 5, 3, 2, 1, 0)):
        frame = blank(96)
        if 1 < time < 9:
            draw_ring(frame, 10 + time * 4, "8yO"[time // 4:], 8, 1.4 - time * 0.14)
        _shaft(frame, width, 0)
        frames.append(draw_twinkles(frame, 10, 38, (time + 1) / 11, "O8"))
    return frames + [blank(96)]


def boost() -> Frames:
    """A quick golden ring."""
    return [draw_twinkles(draw_ring(blank(56), 10 + time * 3.4, "8yO"[time // 2:], 6,
                                    1.2 - time * 0.17), 7, 24, (time + 1) / 7, "O8")
            for time in range(6)] + [blank(56)]


def lost() -> Frames:
    """It whitens, draws out into a thread and is gone."""
    white = silhouette(outlined(RELIC), "8")
    frames = []
    for time, (width, height) in enumerate(((17, 18), (19, 15), (12, 26), (7, 36), (3, 44),
                                            (1, 30), (1, 12))):
        frame = place(blank(72), white.resize((width, height), Image.NEAREST), 36, 32 - time * 3)
        frames.append(draw_twinkles(frame, 6, 22, (time + 1) / 8, "O8"))
    return frames + [blank(72)]


def capture() -> Frames:
    """It settles in its socket, lights, and takes off in a shower of sparks."""
    frames = []
    for time in range(18):
        frame = blank(160)
        for delay in (0, 4):
            age = time - delay
            if 0 <= age < 10:
                draw_ring(frame, 78 * (1 - (1 - (age + 2) / 12) ** 2), "88yO"[age // 3:], 12,
                          1.5 - age * 0.14)
        if time < 2:
            draw_flash(frame, 80, 80, 34 - time * 8, "Oy8")
        top = 80 - round(max(0, time - 3) ** 2 * 0.55)
        if 3 < time < 16:
            _shaft(frame, min(time - 2, 16 - time, 5), max(0, top + 4))
        if top > 8:
            place(frame, outlined(_glinting(RELIC, time)), 80, top)
        frames.append(draw_twinkles(frame, 22, 70, (time + 1) / 19, "O8"))
    return frames + [blank(160)]


def emblem() -> Frames:
    """The relic, between the colours of the two teams."""
    frame = stamp(medal("yOb"), medal("yOr").crop((16, 0, 32, 32)), 16, 0)
    draw_flash(frame, 16, 15, 14, "Oy")
    return [stamp(frame, centred(outlined(RELIC), 32), 0, 0)]


SPRITES = {
    "relic": relic,
    "relic-borne": borne,
    "relic-altar": altar,
    "relic-home-blue": lambda: _home(BLUE),
    "relic-home-red": lambda: _home(RED),
    "relic-rise": rise,
    "relic-boost": boost,
    "relic-lost": lost,
    "relic-capture": capture,
    "icon-relic": icon(SMALL),
    "icon-home-blue": icon(recoloured(FLAG, "!@#$", BLUE)),
    "icon-home-red": icon(recoloured(FLAG, "!@#$", "drRo")),
    "mode-capture": emblem,
}
