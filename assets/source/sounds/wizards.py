"""What wizards do, and what befalls them."""

from .effects import bandpass, decay, highpass, lowpass, mix, room, saturate, swell
from .instruments import (GLASS, WOOD, arc, bubble, burst, chimes, clatter, crackle, roar, scatter,
                          shatter, strike, thump, voice, whoosh)
from .synth import glide, noise, note, path, sine, vibrato


def hurt():
    """A thud and an "oof"."""
    pitch = path((0, 175), (0.03, 200), (0.18, 108))
    grunt = voice(0.18, pitch, glide(680, 380, 0.07), glide(1250, 820, 0.08))
    return room(mix((burst(0.03, 1500, 50), 0.6), (thump(0.11, 220, 75), 0.7), (grunt, 1, 0.015),
                    (whoosh(0.09, 2200, 0.02, 51), 0.1, 0.16)), tail=0.09)


def blown_apart():
    """A cork-like pop, a yelp and scraps pattering down."""
    pop = mix((burst(0.02, 2400, 60), 0.7), (bubble(0.06, 260, 1250), 1),
              (thump(0.15, 240, 70), 0.8), (burst(0.14, glide(2200, 450, 0.04), 61, 3), 0.6))
    pitch = path((0, 330), (0.08, 690), (0.16, 720), (0.3, 430))
    yelp = voice(0.3, pitch, path((0, 400), (0.08, 920), (0.3, 620)), glide(2300, 1150, 0.08))

    def scrap(dice):
        hertz = dice.uniform(170, 420)
        return mix((thump(0.045, hertz * 2, hertz), 1), (burst(0.025, hertz * 5, hertz), 0.6))

    return room(mix((saturate(pop, 2), 1), (yelp, 0.6, 0.05),
                    (scatter(0.36, 9, scrap, 62), 0.36, 0.29)), tail=0.1)


def burnt():
    """A whoomph as the robe catches, a squeak, and crackling down to ash."""
    whoomph = mix((roar(0.6, path((0, 260), (0.09, 2300), (0.3, 700), (0.6, 300)), 70, 0.03), 1),
                  (thump(0.3, 115, 55), 0.4))
    squeak = voice(0.2, path((0, 380), (0.06, 560), (0.2, 470)), 800, 1500)
    return room(mix((saturate(whoomph, 2.2), 1), (squeak, 0.2, 0.07),
                    (whoosh(0.6, 5200, 0.15, 72), 0.12, 0.05),
                    (crackle(0.56, 34, 1400, 6000, 73), 0.6, 0.1)), tail=0.1)


def fallen():
    """A wail and a slide whistle that recede, then a very distant landing."""
    pitch = vibrato(path((0, 420), (0.07, 540), (0.85, 210)), 8, 0.03)
    wail = voice(0.85, pitch, glide(900, 520, 0.5), glide(1400, 900, 0.5))
    whistle = swell(sine(0.85, lambda time: 3 * pitch(time)), (0.02, 1), (0.6, 0.8))
    fall = lowpass(mix((wail, 1), (whistle, 0.4)), glide(6000, 700, 0.3))
    return room(mix((decay(fall, steepness=1.4), 1), (thump(0.12, 170, 80), 0.22, 0.88)), 0.4, 0.18)


def frozen():
    """A gasp is cut short as ice creaks over the wizard, who shatters at 0.55 seconds."""
    gasp = voice(0.13, path((0, 260), (0.13, 430)), 500, 2100)
    frost = whoosh(0.48, path((0, 1500), (0.4, 7500)), 0.12, 130)
    creak = crackle(0.4, 30, 1500, 5000, 131)[::-1]
    smash = mix((shatter(0.38, 1500, 5200, 132), 1), (thump(0.14, 240, 80), 0.6))
    return room(mix((gasp, 0.3), (frost, 0.3), (creak, 0.35, 0.03),
                    (strike(0.36, 2350, GLASS), 0.2, 0.12),
                    (saturate(smash, 2), 1, 0.55)), 0.2, 0.1)


def zapped():
    """A buzz and a juddering cry, then a heap of bones rattles down."""
    cry = voice(0.36, vibrato(path((0, 300), (0.36, 390)), 24, 0.16), 420, 2200)
    return room(mix((swell(arc(0.42, 100, 140), (0.003, 1), (0.36, 0.8)), 0.7), (cry, 0.4, 0.03),
                    (clatter(0.38, 13, (620, 1500), WOOD, 142), 1, 0.46),
                    (strike(0.12, 390, WOOD), 0.7, 0.78)), tail=0.08)


def sparkle():
    """Two gulps and a rising run of chimes."""
    return room(mix((bubble(0.06, 280, 640), 0.8), (bubble(0.06, 380, 860), 0.7, 0.06),
                    (chimes("D6 F#6 A6 D7", 0.052, 0.3), 1, 0.08),
                    (whoosh(0.35, glide(5000, 9000, 0.2), 0.1, 80), 0.1, 0.08)), 0.3)


def summon():
    """Air and a shimmer are drawn inwards, and a wizard arrives with a puff."""
    rising = vibrato(path((0, 290), (0.24, 880)), 27, 0.05)
    shimmer = mix((sine(0.24, rising), 1), (sine(0.24, lambda time: 1.5 * rising(time)), 0.6),
                  (bandpass(noise(0.24, 90), path((0, 700), (0.24, 4500)), 3), 1.3))
    return room(mix((swell(shimmer, (0.008, 0.3), (0.2, 1)), 0.7),
                    (thump(0.14, 240, 95), 0.6, 0.2), (burst(0.16, 1300, 91), 0.5, 0.2),
                    (chimes("D5 A5 E6", 0.018, 0.32), 0.8, 0.2)), 0.3)


def dash():
    """A snap of cloth and a rush of air."""
    air = whoosh(0.22, path((0, 500), (0.06, 2500), (0.22, 750)), 0.05, 100)
    return room(mix((burst(0.035, 900, 101), 0.4), (saturate(air, 1.5), 1),
                    (bubble(0.11, 130, 340), 0.25)), tail=0.07)


def teleport():
    """A warble that drops away and shoots up again, and two glassy notes."""
    pitch = vibrato(path((0, 1300), (0.07, 330), (0.22, 2100)), 38, 0.09)
    return room(mix((swell(sine(0.24, pitch), (0.006, 1), (0.18, 0.7)), 0.8),
                    (whoosh(0.22, path((0, 1200), (0.2, 7000)), 0.14, 160), 0.35),
                    (chimes("A5 E6", 0.04, 0.22), 0.6, 0.15)), 0.3)


def jump():
    """A thump, the twang of a spring and a rising rush of air."""
    spring = decay(sine(0.32, vibrato(glide(150, 520, 0.12), 21, 0.12)), steepness=3)
    return room(mix((thump(0.1, 210, 70), 0.8), (saturate(spring, 2), 0.8, 0.01),
                    (whoosh(0.4, path((0, 500), (0.3, 3200)), 0.12, 161), 0.5, 0.02)), tail=0.08)


def sizzle():
    """A boot in lava: frying fat over one thick bubble."""
    hiss = swell(lowpass(highpass(noise(0.2, 110), 3200), 9000), (0.006, 1), (0.1, 0.55))
    return mix((hiss, 0.7), (crackle(0.17, 16, 1800, 6500, 111), 1), (bubble(0.06, 170, 420), 0.3))


def revive():
    """Two heartbeats, and a chord that rises into chimes."""
    def rising(hertz):
        return swell(sine(0.6, vibrato(glide(hertz * 0.75, hertz, 0.08), 6, 0.006)), (0.3, 1))

    chord = mix(*((rising(note(name)), 1) for name in ("D4", "A4", "F#5")))
    return room(mix((thump(0.12, 150, 65), 0.8), (thump(0.14, 170, 70), 1, 0.15), (chord, 0.7, 0.1),
                    (chimes("D5 A5 D6 F#6 A6", 0.06, 0.4), 0.9, 0.32),
                    (whoosh(0.6, glide(2500, 8000, 0.3), 0.3, 150), 0.12, 0.1)), 0.35)


def storm():
    """The storm stings: a snap of static in a gust of wind."""
    return room(mix((decay(arc(0.13, 190, 151), steepness=3), 1), (bubble(0.08, 1500, 480), 0.4),
                    (whoosh(0.26, glide(1700, 600, 0.1), 0.04, 152), 0.7)), tail=0.06)
