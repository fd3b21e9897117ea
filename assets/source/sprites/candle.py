"""The candle: a stub of wax that hops about in its brass holder."""

import math

from .canvas import blank, disc, picture, pictures, place
from .fire import SMOKE, Billow, draw_cloud, draw_embers, draw_flames, polar
from .hud import icon
from .light import draw_ring, draw_twinkle
from .monster_parts import Frames, Picture, ball, flash, warning
from .puppet import dulled, posed, stretched

WAX, WAX_SPITTING, WAX_AGHAST = pictures("""
    .....0..... .....0..... .....0.....
    .88yy0yy8S. .88yy0yy8S. .88yy0yy8S.
    8888yyy888S 8888yyy888S 8888yyy888S
    88S88888S8S 88S88888S8S 88S88888S8S
    88S008800St 88S008800St 88000880008
    8SS0O88O0St 8SS0R88R0St 8S080880808
    .8S888888s. .8S888888s. .8000880008
    .8S808080s. .8S800008s. .8S888888s.
    .8SS8080Ss. .8SS0yO0Ss. .8SS8008Ss.
    .8SSSSSSS8. .8SS0000S8. .8SSS00SS8.
    .SSSSSSss8. .SSSSSSss8. .SSSS00ss8.
    88SSSSsssS8 88SSSSsssS8 88SSSSsssS8
""")

HOLDER = picture("""
    .yO...............
    y..O..............
    O..yyyyyOOOOOOOOt.
    .OOtOOOOOOOOtttW..
    ......tttttWW.....
""")

FACE = picture("""
    ....o.....
    ...oyo....
    ...Oy8O...
    ....0.....
    .888888S..
    .808808S..
    .888888S..
    ..8008s...
    ..SSSSs...
    yyOOOOOtt.
""")


def figure(phase: float, lift: int = 0, wax: Picture = WAX, flame: float = 1) -> Picture:
    """The candle in mid-hop, with a flame of that size."""
    frame = posed(56, (HOLDER, -1, 5 - lift), (wax, 0, 5 - lift - (wax.height + 1) // 2))
    if flame:
        wick = 28 + 3 - lift - wax.height
        draw_flames(frame, [(28.5, wick, 3.8 * flame ** 0.6, 11 * flame)], phase)
    return frame


def hop() -> Frames:
    """It squats and springs, holder and all."""
    hops = ((0, 0.9), (2, 1.1), (4, 1), (3, 1), (1, 1), (0, 1))
    return [figure(time / 6, lift, stretched(WAX, 1, height))
            for time, (lift, height) in enumerate(hops)]


def flare() -> Frames:
    """Its flame roars up, and a spark gathers in its mouth."""
    return [warning(figure(time / 4, 0, WAX_SPITTING, 1.5 + time % 2 * 0.3), time, (6, 0))
            for time in range(4)]


def waxed() -> Frames:
    """A golden shell round whoever the candle shields, with three small flames going round."""
    frames = []
    for time in range(12):
        frame = draw_ring(blank(40), 14, "y", 3, 0.8, time / 36)
        draw_ring(frame, 13, "O", 3, 0.5, time / 36 + 0.1)
        for index in range(3):
            dx, dy = polar((index + 0.85) / 3 + time / 36, 13.5)
            draw_flames(frame, [(20 + dx, 20 + dy, 2.2, 6)], time / 4)
        frames.append(place(blank(40), frame, 20, 18))
    return frames


def beam() -> Frames:
    """Beads of light, that run from the candle to those it shields."""
    frames = [blank(12) for _ in range(8)]
    for time, frame in enumerate(frames):
        draw_twinkle(frame, 2 + time, 6, 1 if time % 4 < 2 else 0, "Oy")
    return frames


def death() -> Frames:
    """Its flame leaps and is blown out. It melts over its holder, under a thread of smoke."""
    frames = [flash(figure(0), 72)]
    frames += [place(blank(72), figure(time / 3, 0, WAX_AGHAST, size), 36 + (-1) ** time, 36)
               for time, size in enumerate((1.6, 2.1, 0.7))]
    puff = [Billow(dx, dy, 4.5, 6, rise=8, colours=SMOKE) for dx, dy in ((-3, 0), (3, -2), (0, -6))]
    for time in range(14):
        melted = min(1, time / 10)
        pool = ball(round(12 + 14 * melted), round(4 + 5 * melted), "tsSS" if time > 11 else "sSS8")
        stub = stretched(WAX_AGHAST, 1 + melted * 0.3, 1 - melted * 0.72)
        frame = posed(72, (pool, 0, 7), (dulled(HOLDER), -1, 5), (stub, 0, 5 - stub.height // 2))
        for step in range(max(0, time - 7) * 4, min(24, time * 4) if time < 13 else 0):
            disc(frame, 36.5 + math.sin(step / 3 - time * 0.6) * step / 7,
                 39 - stub.height - step, 0.9, "76"[step > 12])
        draw_embers(frame, 36, 22, 20, (time + 1) / 7, count=8)
        frames.append(draw_cloud(frame, puff, 36, 22, time))
    return frames


SPRITES = {"candle": hop, "candle-flare": flare, "candle-death": death, "waxed": waxed,
           "beam-wax": beam, "icon-candle": icon(FACE)}
