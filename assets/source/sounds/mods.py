"""One sound for each of the example mods."""

from .effects import bandpass, decay, mix, room, saturate, shape, swell
from .instruments import WOOD, bubble, burst, buzz, click, crackle, roar, strike, thump
from .synth import glide, noise, path, sine, vibrato


def boomerang():
    """A flick of wood that whirrs away."""
    spin = vibrato(glide(1500, 750, 0.3), 16, 0.35)
    air = mix((bandpass(noise(0.5, 400), spin, 4), 1),
              (sine(0.5, lambda time: spin(time) / 4), 0.25))
    whirr = decay(shape(air, vibrato(lambda time: 1, 16, 0.9)), 0.02, steepness=1.5)
    return room(mix((strike(0.05, 480, WOOD), 0.5), (whirr, 1)), tail=0.06)


def sticky():
    """A wet plop, and the squelch that follows."""
    plop = mix((bubble(0.08, 140, 620), 1), (burst(0.1, glide(2400, 450, 0.03), 401, 6), 0.7))
    return room(mix((saturate(plop, 1.8), 1), (crackle(0.13, 12, 600, 2200, 402), 0.35, 0.04),
                    (bubble(0.05, 300, 800), 0.4, 0.11)), tail=0.06)


def turret():
    """A ratchet is wound up, and locks."""
    teeth = [(click(620 + 55 * tooth, 403 + tooth), 0.7, 0.042 * tooth) for tooth in range(6)]
    lock = mix((click(380, 409), 1), (thump(0.09, 230, 100), 0.6))
    return room(mix(*teeth, (lock, 1, 0.29)), tail=0.07)


def swap():
    """Two warbling tones cross, one going up and one down, and arrive with a pop."""
    def warp(start, end):
        return buzz(0.28, vibrato(path((0, start), (0.28, end)), 32, 0.07), 2600)

    crossing = swell(mix((warp(180, 1300), 1), (warp(1300, 180), 1)), (0.01, 0.6), (0.2, 1))
    return room(mix((crossing, 1), (bubble(0.07, 400, 1400), 0.8, 0.26)), 0.3, 0.08)


def meteor():
    """A whistle that rises as the rumble beneath it draws near."""
    pitch = vibrato(path((0, 620), (0.5, 1150), (0.9, 2300)), 11, 0.012)
    whistle = mix((sine(0.9, pitch), 0.7), (bandpass(noise(0.9, 410), pitch, 12), 1))
    return mix((swell(whistle, (0.03, 0.3), (0.8, 1)), 1),
               (roar(0.9, glide(1100, 200, 0.3), 411, attack=0.08)[::-1], 0.7))
