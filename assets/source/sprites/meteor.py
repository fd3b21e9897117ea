"""The art of the meteor example mod."""

from .canvas import blank, doubled, leaning, outlined, pictures, place
from .debris import draw_pieces
from .fire import Billow, draw_cloud, draw_embers, draw_flames, draw_flash, ring_of_billows
from .hud import icon
from .impacts import flung
from .light import draw_glow, draw_ring

ICON, ROCK = pictures("""
    .....R..oR ...wWWw...
    ...RoR.oR. .wWttWWwk.
    ..RoOooOR. .WtWWkWwwk
    .oOyyOOo.R wWWWkRwwkk
    oywWWyOooR wWkWwowkwk
    OwWtWwyOR. wwWwRwRwkk
    OwWWkwyo.. RwwRowwoRR
    OkwkwkOR.. oRwowkkwRo
    oOkkkOo... .ORoRRRoO.
    .oOOOo.... ...yOOy...
""")


def mark():
    """A target on the floor, with a ring that closes in on its centre."""
    frames = []
    for time, keys in enumerate(("yo", "oR", "Rr", "oR")):
        frame = draw_ring(blank(48), 23, keys)
        draw_ring(frame, 24, keys[0] * 8, 4, 0.07, -0.009)
        draw_ring(frame, 18 - time * 3.5, "rRoO"[time], 8, 0.6, 0.025)
        draw_glow(frame, 24, 24, 2.4 + (time == 0), keys[::-1])
        frames.append(frame)
    return frames


def falling(x, y, phase):
    """The rock at (x, y), with its tail of fire leaning back up to the right."""
    tongues = [(23, 62, 7, 34), (41, 62, 7, 32), (32, 64, 14, 44)]
    tail = leaning(draw_flames(blank(64, 80), tongues, phase), 0.35)
    frame = place(blank(128), tail, x - 5, y - 24)
    return place(frame, outlined(doubled(ROCK), "y"), x, y)


def strike():
    """The rock drops in, and a huge fireball rolls out behind a shock ring."""
    cloud = (ring_of_billows(15, 43, 12, 10, squash=0.8, start=1.6, rise=3)
             + ring_of_billows(9, 27, 17, 11, start=2.2, rise=10)
             + ring_of_billows(4, 13, 18, 10.5, start=3, rise=24)
             + [Billow(0, -6, 17, 9, start=4, rise=28)])
    rubble = flung([ROCK.crop((2, 5, 8, 10)), ROCK.crop((1, 0, 6, 5))], 9, 56, 9, 6)
    frames = [falling(72, 40, 0), falling(64, 62, 0.5),
              draw_flash(blank(128), 64, 64, 62, "oOy88")]
    for time in range(3, 13):
        frame = blank(128)
        if time < 6:
            draw_ring(frame, 43 + time * 4, "y88"[:6 - time], 11, 1.9 - time * 0.28)
        draw_cloud(frame, cloud, 64, 66, time)
        draw_embers(frame, 64, 60, 61, (time - 2) / 11, count=20)
        frames.append(draw_pieces(frame, rubble, time - 1))
    return frames + [blank(128)]


SPRITES = {"meteor-mark": mark, "icon-meteor": icon(ICON), "meteor-strike": strike}
