"""The monsters. Each has a throat of its own size, so that the ear can tell who is attacking."""

from .effects import bandpass, decay, lowpass, mix, room, saturate, swell
from .instruments import (IRON, WOOD, bubble, burst, buzz, chimes, clatter, crackle, roar,
                          scatter, shatter, strike, thump, voice, whoosh)
from .synth import glide, noise, note, path, sine, vibrato

STONE = [(1, 1, 0.7), (1.31, 0.9, 0.55), (1.93, 0.8, 0.45), (2.47, 0.6, 0.35), (3.8, 0.5, 0.25)]


def _rubble(seconds, pieces, seed):
    def rock(dice):
        hertz = dice.uniform(170, 620)
        return mix((strike(0.09, hertz, STONE), 1), (burst(0.04, hertz * 3, hertz), 0.8))
    return scatter(seconds, pieces, rock, seed)


def _drips(seconds, pieces, seed):
    def drip(dice):
        hertz = dice.uniform(180, 560)
        return bubble(dice.uniform(0.03, 0.07), hertz, hertz * 2.3)
    return scatter(seconds, pieces, drip, seed)


def _choir(seconds, names, bend, first, second):
    """A chord of ghostly voices. `bend` is a curve that multiplies their pitch."""
    def singer(name):
        return voice(seconds, lambda time: note(name) * bend(time), first, second)
    return mix(*((singer(name), 1) for name in names.split()))


def portal():
    """The air tears open, swirling upwards on a tritone."""
    cutoff = vibrato(path((0, 250), (0.45, 1900), (0.7, 500)), 11, 0.35)
    swirl = mix((buzz(0.7, path((0, 98), (0.45, note("D3"))), cutoff, 4), 1),
                (buzz(0.7, path((0, 139), (0.45, note("G#3"))), cutoff, 4), 0.7))
    return room(mix((swell(swirl, (0.03, 0.3), (0.42, 1)), 1),
                    (whoosh(0.65, path((0, 600), (0.65, 3600)), 0.4, 400), 0.45)), 0.3, 0.12)


def imp_lunge():
    """A rising screech and a flap of wings."""
    screech = voice(0.2, vibrato(path((0, 520), (0.12, 980), (0.2, 860)), 34, 0.07), 1100, 2500)
    return room(mix((screech, 1), (burst(0.04, 700, 401), 0.5),
                    (whoosh(0.2, glide(1200, 3800, 0.08), 0.08, 402), 0.45, 0.05)), tail=0.06)


def imp_death():
    """A squeal that is cut off by a puff of brimstone."""
    squeal = voice(0.17, path((0, 900), (0.04, 1150), (0.17, 430)), glide(1300, 700, 0.1), 2400)
    return room(mix((squeal, 0.8), (bubble(0.05, 300, 1100), 0.8), (thump(0.1, 280, 110), 0.6),
                    (burst(0.18, glide(2600, 800, 0.06), 403), 0.6, 0.08),
                    (crackle(0.16, 7, 1800, 5000, 404), 0.3, 0.12)), tail=0.07)


def hexer_cast():
    """A muttered word, and a curse that warbles away."""
    word = voice(0.16, path((0, 210), (0.16, 290)), path((0, 350), (0.16, 750)), 1700)
    curse = decay(buzz(0.3, vibrato(glide(1050, 415, 0.1), 19, 0.08), 2600, 3), 0.01, 3)
    return room(mix((word, 0.7), (curse, 1, 0.08), (chimes("D6 G#5", 0.05, 0.2), 0.4, 0.08),
                    (whoosh(0.2, 5200, 0.05, 405), 0.2)), 0.3, 0.09)


def hexer_death():
    """A wail sinks away, a charm cracks and an empty robe falls."""
    wail = voice(0.45, vibrato(path((0, 470), (0.07, 560), (0.45, 190)), 12, 0.05),
                 glide(900, 380, 0.2), glide(1900, 900, 0.2))
    return room(mix((decay(wail, steepness=1.5), 1), (shatter(0.2, 1300, 3400, 406), 0.6),
                    (chimes("G#6 F6 D6 G#5", 0.07, 0.2), 0.3, 0.08),
                    (burst(0.12, 420, 407), 0.45, 0.42)), 0.3, 0.12)


def golem_roar():
    """A bellow from a chest of grinding stone."""
    pitch = vibrato(path((0, 58), (0.2, 92), (0.55, 84), (0.75, 55)), 23, 0.13)
    bellow = voice(0.75, pitch, path((0, 300), (0.22, 680), (0.75, 380)), 1050)
    return room(mix((saturate(bellow, 2.5), 1), (roar(0.75, 900, 408, 0.18), 0.6),
                    (_rubble(0.6, 16, 410), 0.3)), 0.25, 0.14)


def golem_crash():
    """Several tons meet a wall."""
    blow = mix((burst(0.04, 1300, 411, 0.5), 0.9), (thump(0.4, 140, 42), 0.8),
               (strike(0.3, 150, STONE), 1), (roar(0.45, glide(1900, 240, 0.08), 412), 0.9))
    return room(mix((saturate(blow, 3), 1), (_rubble(0.42, 12, 414), 0.35, 0.1)), 0.2)


def golem_death():
    """A crack, a last groan, and a landslide in two falls."""
    groan = voice(0.55, vibrato(path((0, 88), (0.55, 44)), 17, 0.1), glide(560, 260, 0.3), 850)
    slide = mix((thump(0.35, 130, 42), 1), (roar(0.5, glide(1500, 260, 0.12), 415), 1))
    fall = saturate(slide, 2.6)
    return room(mix((burst(0.05, 2100, 417), 0.9), (strike(0.2, 290, STONE), 0.8), (groan, 0.55),
                    (fall, 0.6, 0.2), (fall, 1, 0.42), (_rubble(0.8, 30, 418), 0.6, 0.2)), 0.2)


def clang():
    """A shot glances off armour, to say that it did little good."""
    ricochet = decay(sine(0.16, glide(3300, 1900, 0.08)), 0.01, 3)
    return room(mix((burst(0.012, 3800, 420), 0.8), (strike(0.27, 640, IRON), 1),
                    (thump(0.05, 340, 190), 0.35), (ricochet, 0.16, 0.02)), tail=0.06)


def bloater_swell():
    """A skin stretches, ever higher and tighter, over a boiling stomach."""
    pitch = vibrato(path((0, 85), (0.4, 170), (0.7, 430)), 15, 0.07)
    skin = buzz(0.7, pitch, path((0, 450), (0.7, 2300)), 6)
    return room(mix((swell(skin, (0.03, 0.4), (0.64, 1)), 1), (_drips(0.55, 12, 421), 0.55)),
                tail=0.05)


def bloater_death():
    """A wet burst, a rude gust and a rain of slime."""
    splat = mix((bubble(0.05, 160, 900), 0.9), (thump(0.26, 190, 52), 0.8),
                (burst(0.26, glide(2800, 330, 0.06), 422, 3), 1.2))
    gust = decay(buzz(0.3, vibrato(glide(120, 50, 0.15), 28, 0.25), 800, 4), 0.01, 2.5)
    return room(mix((saturate(splat, 3), 1), (gust, 0.45, 0.05), (_drips(0.48, 15, 423), 0.4, 0.13),
                    (whoosh(0.5, 4200, 0.1, 424), 0.1, 0.1)), tail=0.1)


def lich_cast():
    """A dead choir draws breath over a funeral bell."""
    choir = _choir(0.6, "D3 G#3 D4 F4", path((0, 0.9), (0.25, 1)), glide(380, 720, 0.2), 1100)
    return room(mix((swell(choir, (0.02, 0.4), (0.3, 1)), 1), (strike(0.7, note("D3"), IRON), 0.7),
                    (whoosh(0.55, path((0, 900), (0.55, 5000)), 0.3, 425), 0.25)), 0.45, 0.2)


def lich_death():
    """A long scream of escaping souls, a blast, falling bones, and a clear chord at last."""
    bend = vibrato(path((0, 1), (0.2, 1.3), (0.75, 1.5), (1.2, 0.5)), 7, 0.03)
    scream = _choir(1.2, "D3 G#3 D4 G#4", bend, path((0, 500), (0.3, 900), (1.2, 350)), 1400)
    blast = mix((thump(0.6, 160, 38), 0.7), (roar(0.9, glide(4800, 300, 0.15), 426), 1.2),
                (strike(1.1, note("D3"), IRON), 0.7))
    return room(mix((shatter(0.3, 1100, 4200, 428), 0.6), (scream, 0.65),
                    (saturate(blast, 3), 1, 0.7),
                    (clatter(0.6, 18, (480, 1400), WOOD, 429), 0.35, 0.95),
                    (chimes("D5 A5 D6 F#6", 0.1, 0.6), 0.25, 1.3)), 0.35, 0.25)


def eruption():
    """The floor splits and a column of fire goes up."""
    column = roar(0.5, path((0, 350), (0.08, 3400), (0.5, 600)), 430, 0.03)
    blast = mix((strike(0.12, 210, STONE), 0.8), (thump(0.24, 150, 55), 0.6), (column, 1.2))
    return room(mix((saturate(blast, 2.6), 1), (_rubble(0.3, 6, 432), 0.22, 0.18),
                    (crackle(0.36, 16, 1500, 5000, 433), 0.25, 0.08)), tail=0.1)


def monster_hurt():
    """A short, dull smack with no tune in it, since it is heard many times a second."""
    smack = decay(bandpass(noise(0.07, 434), glide(1300, 420, 0.025), 2.5))
    return lowpass(mix((smack, 1), (thump(0.08, 250, 115), 0.7)), 3000)
