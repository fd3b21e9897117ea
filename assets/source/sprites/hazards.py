"""What weapons leave lying on the floor: mines, fire and gravity wells."""

import math

from palette import rgba

from .canvas import CLEAR, centred, line, outlined, painted, picture, recoloured
from .fire import draw_flames, polar
from .light import band, draw_ring

# The rune is typed in o and O, so that it can be lit in steps.
MINE = picture("""
    ...677776...
    .66ddoodd65.
    .7ddoddodd5.
    7ddodOOdodd5
    6ddodOOdodd5
    6dddoddoddd4
    55dddooddd44
    4556dddd5443
    .4455554433.
    ...333333...
""")


def mine():
    """A stone disc whose rune flares and fades."""
    glows = ("88R", "y8r", "Oyr", "oOd", "Rod", "Rod")
    frames = [centred(outlined(recoloured(MINE, "oOd", glow)), 16) for glow in glows]
    draw_ring(frames[1], 8, "R", 4, 0.6, 0.05)
    return frames


def ground_fire():
    """Low flames on a bed of embers."""
    def embers(x, y):
        return band("drRRR", (1 - math.hypot(x / 11, (y - 3) / 6)) * 4.9)

    tongues = [(12, 13, 3.8, 13), (6, 15.5, 2.8, 9), (18, 15.5, 2.8, 10), (11.5, 17.5, 2.6, 7)]
    return [draw_flames(painted(24, embers), tongues, time / 6) for time in range(6)]


def whirl(phase, reach=52, side=112):
    """Three arms that wind into a black core, turning a third of the way as phase goes 0 to 1."""
    core = reach / 5.5

    def colour_of(x, y):
        distance = math.hypot(x, y)
        out = (distance - core) / (reach - core)
        across = (math.atan2(y, x) / math.tau * 3 + 2 * max(0, out) ** 0.7 - phase) % 1
        if distance < core - 2:
            return rgba("0")
        if distance < core:
            return rgba("8" if across < 0.4 else "p")
        if distance > reach:
            return CLEAR
        width = 0.5 * (1 - out) ** 0.9 + 0.02
        if across < width:
            shade = int(across / width * 2.6 + out * 1.7)
            return rgba(*(("p", 255), ("V", 255), ("V", 170), ("v", 170), ("v", 120))[shade])
        if 0.15 < out < 0.85 and abs(across - 0.68) < 0.02:
            return rgba("V", 170)
        return rgba("0", (150, 100, 60, 30, 30)[int(out * 4)])

    return painted(side, colour_of)


def draw_infall(frame, reach, phase, count=12):
    """Draws motes that spiral in to the centre, looping as phase goes 0 to 1."""
    for index in range(count):
        fall = (phase + index * 0.382) % 1
        ends = [polar(index / count + step * 0.25, reach * (1 - step * 0.75))
                for step in (fall, fall + 0.05)]
        line(frame, *[(frame.width / 2 + dx, frame.height / 2 + dy) for dx, dy in ends],
             "Vp8"[int(fall * 3)])
    return frame


def vortex():
    """A gravity well that swallows motes of light."""
    return [draw_infall(whirl(time / 8), 52, time / 8) for time in range(8)]


SPRITES = {"shot-mine": mine, "ground-fire": ground_fire, "vortex": vortex}
