"""What shots do after they are fired: bounce, linger and come to an end."""

import math

from .effects import bandpass, decay, mix, room, saturate, swell
from .instruments import (GLASS, IRON, WOOD, bubble, burst, buzz, chimes, clatter, crackle, roar,
                          shatter, strike, thump, voice, whoosh)
from .synth import glide, noise, path, sine, vibrato


def fizzle():
    """A spark goes out."""
    return mix((whoosh(0.11, glide(5200, 2200, 0.05), 0.006, 300), 1),
               (crackle(0.07, 4, 2500, 6000, 301), 0.6))


def bounce():
    """A short, springy "bip"."""
    return room(mix((saturate(bubble(0.09, 330, 720), 1.8), 1), (strike(0.04, 560, WOOD), 0.5)),
                tail=0.05)


def reflect():
    """A bright ping, and a ricochet that whines upwards."""
    whine = decay(sine(0.22, vibrato(glide(1100, 3300, 0.08), 45, 0.03)), 0.01, steepness=3)
    return room(mix((burst(0.012, 5000, 302), 0.7), (strike(0.2, 1760, GLASS), 1), (whine, 0.7),
                    (thump(0.05, 500, 240), 0.4)), 0.25, 0.07)


def lance_shatter():
    """Steel snaps, and the slivers ring."""
    snap = mix((burst(0.025, 3600, 303), 1), (strike(0.16, 830, IRON), 0.9),
               (thump(0.06, 380, 160), 0.5))
    slivers = clatter(0.18, 7, (1100, 1800), IRON, 304)
    return room(mix((saturate(snap, 2), 1), (slivers, 0.5, 0.04)), tail=0.07)


def ice_shatter():
    """An icicle crunches into fine splinters."""
    return room(mix((shatter(0.2, 2400, 3900, 305), 1), (crackle(0.07, 14, 900, 3000, 306), 0.9),
                    (thump(0.05, 340, 170), 0.35)), tail=0.06)


def ward_shatter():
    """A large pane breaks, and its chord falls apart."""
    return room(mix((saturate(shatter(0.36, 900, 3000, 307), 1.6), 1), (thump(0.1, 260, 110), 0.4),
                    (chimes("F#6 E6 B5 E5", 0.055, 0.26), 0.6)), 0.3, 0.1)


def orb_pop():
    """A big bubble bursts into droplets."""
    pop = mix((burst(0.012, 2000, 308), 0.8), (bubble(0.06, 950, 210), 1))
    return room(mix((saturate(pop, 2.2), 1), (bubble(0.04, 900, 1500), 0.3, 0.07),
                    (bubble(0.04, 1250, 2000), 0.18, 0.12)), tail=0.07)


def skull_burst():
    """Bone cracks in a dull blast, and the ghost leaves with a moan."""
    blast = mix((strike(0.08, 540, WOOD), 1), (thump(0.2, 230, 65), 0.7),
                (roar(0.3, glide(3200, 420, 0.06), 309), 1))
    moan = voice(0.36, glide(520, 190, 0.2), glide(750, 320, 0.15), glide(1200, 700, 0.15))
    return room(mix((saturate(blast, 2.6), 1), (decay(moan, 0.04, steepness=1.5), 0.4, 0.07),
                    (clatter(0.24, 6, (700, 1400), WOOD, 311), 0.3, 0.08)), 0.25, 0.1)


def rune_burst():
    """A blast with a clashing chord in it."""
    blast = mix((burst(0.03, 3000, 312), 0.8), (thump(0.3, 250, 52), 0.6),
                (roar(0.42, glide(4500, 500, 0.07), 313), 1),
                (decay(buzz(0.3, glide(880, 110, 0.06), 3000, 4)), 0.6))
    return room(mix((saturate(blast, 3), 1), (chimes("D5 G#5 D6 G#6", 0.02, 0.48), 0.55, 0.02)),
                0.25, 0.1)


def vortex():
    """Two seconds of drone, with a wind that circles ever faster."""
    def swirl(low, high):
        centre = path((0, low), (2, high))
        return lambda time: centre(time) * (1 + 0.45 * math.sin(math.tau * time * (2 + time)))

    drone = buzz(2, path((0, 55), (2, 82)), swirl(300, 700), 4)
    wind = bandpass(noise(2, 315), swirl(600, 1700), 6)
    return swell(mix((saturate(drone, 1.5), 0.8), (wind, 1)), (0.15, 0.7), (1.75, 1))


def well_collapse():
    """A sharp breath inwards, then a deep thud."""
    gulp = mix((burst(0.13, glide(3800, 500, 0.05), 316, 3), 1), (bubble(0.13, 900, 150), 0.6))
    thud = mix((thump(0.42, 170, 38), 1), (roar(0.4, glide(1700, 170, 0.07), 317), 0.9),
               (burst(0.02, 1400, 319), 0.5))
    return room(mix((gulp[::-1], 0.55), (saturate(thud, 3), 1, 0.13)), 0.2, 0.1)
