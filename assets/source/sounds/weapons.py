"""Each weapon being fired."""

from .effects import bandpass, decay, lowpass, mix, room, saturate, swell
from .instruments import (GLASS, IRON, WOOD, arc, bubble, burst, buzz, chimes, click, crackle, roar,
                          strike, thump, voice, whoosh)
from .synth import glide, noise, note, path, sine, vibrato


def bolt():
    """A plain magic shot: a falling "pew" with a puff of air."""
    tone = decay(buzz(0.2, glide(1150, 260, 0.05), glide(5000, 900, 0.06)), steepness=4)
    return room(mix((tone, 1), (thump(0.08, 320, 130), 0.5), (whoosh(0.15, 2400, 0.015, 200), 0.3)),
                tail=0.07)


def wand():
    """A tiny, soft spark that is over before the next one."""
    return mix((bubble(0.07, 1900, 950), 1), (bubble(0.04, 620, 400), 0.4),
               (crackle(0.04, 3, 3500, 6000, 201), 0.35))


def lance():
    """A blade of light leaps out, ringing like drawn steel."""
    thrust = mix((burst(0.02, 4500, 202), 0.7), (thump(0.1, 420, 110), 0.7),
                 (decay(buzz(0.16, glide(2600, 520, 0.025), 6000)), 0.6))
    return room(mix((saturate(thrust, 2), 1), (strike(0.38, 1240, IRON), 0.7, 0.015),
                    (whoosh(0.26, glide(2500, 7500, 0.07), 0.03, 203), 0.5)), tail=0.08)


def orb():
    """A fat, rubbery "bwoing"."""
    spring = decay(sine(0.3, vibrato(glide(150, 440, 0.06), 21, 0.14)), 0.004, steepness=3)
    return room(mix((saturate(spring, 2.5), 1), (thump(0.09, 260, 90), 0.6),
                    (burst(0.03, 1100, 204), 0.35)), tail=0.07)


def skull():
    """A snap of the jaw and a ghostly cackle."""
    laughs = [(voice(0.08, glide(hertz, hertz * 0.75, 0.08), 780, 1350), peak, start)
              for hertz, peak, start in ((440, 1, 0), (390, 0.8, 0.12), (330, 0.55, 0.24))]
    return room(mix((strike(0.07, 720, WOOD), 0.9), (thump(0.1, 240, 80), 0.6),
                    (mix(*laughs), 0.8, 0.03),
                    (whoosh(0.4, glide(700, 1900, 0.2), 0.08, 205), 0.18)), 0.2, 0.1)


def cluster():
    """The hollow "thoonk" of a mortar, and a fuse that spits."""
    tube = mix((thump(0.18, 210, 60), 0.8), (burst(0.16, glide(260, 620, 0.05), 206, 14), 1),
               (burst(0.015, 1800, 207), 0.5))
    return room(mix((saturate(tube, 2.2), 1), (crackle(0.24, 16, 3000, 7000, 208), 0.25, 0.07)),
                tail=0.07)


def lightning():
    """A whip-crack, a tearing arc and a little thunder."""
    flash = mix((burst(0.03, 4200, 209, resonance=0.5), 1.2),
                (decay(arc(0.3, 140, 210), steepness=2.5), 1), (thump(0.1, 330, 80), 0.5))
    return room(mix((saturate(flash, 1.8), 1), (roar(0.38, 320, 211, 0.04), 0.4, 0.03)), tail=0.08)


def frost():
    """A cold hiss with a glint of ice."""
    return room(mix((whoosh(0.24, glide(8000, 3200, 0.08), 0.012, 213), 1),
                    (chimes("B7 F#7 C#7", 0.028, 0.16), 0.7), (bubble(0.07, 760, 300), 0.55)),
                tail=0.07)


def breath():
    """One gust of flame. It fades in and out, so that ten a second merge into a steady roar."""
    flame = mix((lowpass(noise(0.2, 214), 650, 1.2), 1),
                (bandpass(noise(0.2, 215), 1900, 0.8), 0.4))
    return swell(mix((saturate(flame, 2), 1), (crackle(0.16, 6, 1500, 4500, 216), 0.4, 0.02)),
                 (0.035, 0.65), (0.1, 1), (0.135, 0.6))


def mine():
    """A heavy clunk, a catch and two pips to say that it is armed."""
    clunk = mix((thump(0.12, 190, 70), 1), (strike(0.15, 215, IRON), 0.9), (click(430, 217), 0.6))
    return room(mix((saturate(clunk, 2), 1), (click(860, 218), 0.5, 0.11),
                    (bubble(0.05, note("A5"), note("A5")), 0.35, 0.2),
                    (bubble(0.07, note("D6"), note("D6")), 0.35, 0.27)), tail=0.06)


def well():
    """A dark, throbbing note that sinks under its own weight."""
    cutoff = vibrato(path((0, 500), (0.05, 1700), (0.45, 240)), 13, 0.4)
    throb = decay(buzz(0.45, glide(210, 55, 0.14), cutoff, 5), 0.015, steepness=2)
    return room(mix((saturate(throb, 1.8), 1), (thump(0.25, 140, 45), 0.5)), tail=0.08)


def ward():
    """A pane of glass shimmers into being."""
    def shimmer(name, rate):
        tone = sine(0.45, vibrato(lambda time: note(name), rate, 0.008))
        return decay(tone, attack=0.07, steepness=2.5)

    chord = mix((shimmer("E5", 9), 1), (shimmer("B5", 11), 0.8), (shimmer("E6", 13), 0.6),
                (shimmer("F#6", 15), 0.5))
    return room(mix((chord, 1), (strike(0.2, note("B6"), GLASS), 0.6),
                    (whoosh(0.35, glide(4000, 9000, 0.15), 0.08, 219), 0.2)), 0.4, 0.1)
