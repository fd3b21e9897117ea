"""Signals to the player: feedback, the start of a match and its end. The tunes are all in D."""

from .effects import decay, mix, room, saturate
from .instruments import GLASS, IRON, WOOD, brass, burst, chimes, click, strike, thump, whoosh
from .synth import glide, note, sine


def _horns(score, **style):
    """Play a list of (start, seconds, note names). The first name is the tune, and loudest."""
    return mix(*((brass(seconds, note(name), **style), 0.5 if index else 1, start)
                 for start, seconds, names in score for index, name in enumerate(names.split())))


def _kettledrum(name):
    hertz = note(name)
    return mix((thump(0.45, hertz * 1.5, hertz), 1), (strike(0.4, hertz * 1.5, WOOD), 0.5),
               (burst(0.04, 900, 120), 0.4))


def hit_confirm():
    """A tiny bright tick, pitched above the blast that comes with it."""
    return mix((burst(0.008, 6000, 121), 0.5), (strike(0.08, note("A7"), GLASS), 1),
               (strike(0.06, note("D7"), GLASS), 0.7))


def kill():
    """Two bright notes that leap upwards, with a punch beneath."""
    return room(mix(
        (thump(0.12, 260, 110), 0.5),
        (_horns([(0, 0.08, "A4 D4"), (0.08, 0.24, "D5 A4 F#4")]), 0.7),
        (strike(0.16, note("A5"), GLASS), 0.6),
        (strike(0.42, note("D6"), GLASS), 0.8, 0.08),
        (strike(0.36, note("A6"), GLASS), 0.4, 0.1),
    ), 0.25, 0.12)


def weapon_pickup():
    """A heavy thing is caught and cocked, to a short call on the horns."""
    return room(mix((thump(0.1, 220, 90), 0.7), (click(520, 125), 0.9), (click(780, 126), 1, 0.07),
                    (_horns([(0, 0.08, "D4"), (0.08, 0.2, "A4 D4")]), 0.6, 0.07)), 0.2, 0.09)


def rune_pickup():
    """A low bell, from which open fifths rise."""
    return room(mix((strike(0.55, note("D4"), IRON), 0.6),
                    (chimes("A4 E5 B5 F#6", 0.07, 0.38), 1, 0.02),
                    (whoosh(0.45, glide(1200, 6000, 0.25), 0.2, 127), 0.12)), 0.4, 0.12)


def weapon_swap():
    """Click-clack."""
    return room(mix((click(980, 128), 0.7), (whoosh(0.06, 2600, 0.03, 129), 0.12, 0.015),
                    (click(610, 130), 1, 0.075), (thump(0.05, 260, 150), 0.4, 0.075)), tail=0.05)


def countdown():
    """One beat of a drum and a temple block."""
    return room(mix((_kettledrum("A2"), 0.7), (strike(0.16, note("A4"), WOOD), 0.8),
                    (strike(0.3, note("A4"), GLASS), 0.6)), 0.25, 0.08)


def fight():
    """A gong, whose shimmer blooms after the blow, with a stab of horns."""
    gong = mix((strike(1.5, note("D3"), IRON), 1), (burst(0.04, 1500, 122), 0.5),
               (decay(strike(1.3, note("A4"), IRON), attack=0.12, steepness=0.5), 0.3),
               (whoosh(1.1, glide(4200, 2200, 0.5), 0.1, 123), 0.1))
    return room(mix((saturate(gong, 2), 1), (_kettledrum("D2"), 0.5),
                    (_horns([(0, 0.3, "D5 A4 D4")]), 0.45)), 0.25)


def victory():
    """A fanfare that climbs by whole tones to a major chord."""
    score = [(0, 0.11, "D4"), (0.12, 0.11, "F#4"), (0.24, 0.22, "A4 F#4 D3"),
             (0.48, 0.15, "F5 D4 Bb3"), (0.66, 0.1, "D5 F4 Bb3"), (0.78, 0.2, "E5 G4 C4"),
             (1.0, 0.9, "F#5 D5 A4 D4 D3")]
    return room(mix(
        (_horns(score), 1),
        (_kettledrum("D2"), 0.3), (_kettledrum("Bb2"), 0.3, 0.48), (_kettledrum("C3"), 0.3, 0.78),
        (_kettledrum("D2"), 0.45, 1.0), (burst(0.9, 6500, 124), 0.2, 1.0),
        (strike(0.7, note("D6"), GLASS), 0.15, 1.1), (strike(0.7, note("A6"), GLASS), 0.12, 1.2),
    ), 0.3, 0.25)


def defeat():
    """Muted horns trudge down a minor scale, and the last chord sags."""
    steps = [(0, 0.3, "A4 F4 D3"), (0.33, 0.14, "G4 Bb3"), (0.49, 0.14, "F4 A3"),
             (0.66, 0.3, "E4 C#4 A2")]
    return room(mix(
        (_horns(steps, brightness=4), 1),
        (_horns([(0, 0.95, "D4 F3 D3")], brightness=4, droop=0.86), 1, 1.0),
        (_kettledrum("D2"), 0.3), (_kettledrum("D2"), 0.45, 1.0),
        (strike(0.95, note("D3"), IRON), 0.25, 1.0),
    ), 0.3, 0.2)


def pause():
    """A soft, round blip."""
    blip = decay(sine(0.13, glide(note("D5"), note("A5"), 0.012)), attack=0.004)
    return room(mix((blip, 1), (strike(0.06, note("D4"), WOOD), 0.3)), tail=0.07)


def wave():
    """A war horn calls up a fifth, over two beats of a drum."""
    call = _horns([(0, 0.32, "D3 D2"), (0.33, 0.85, "A3 D3 D2")], brightness=8)
    return room(mix((saturate(call, 1.6), 1), (_kettledrum("D2"), 0.5),
                    (_kettledrum("D2"), 0.6, 0.33)), 0.45, 0.3)


def wave_cleared():
    """The horn's answer: a quick climb to a major chord, shorter and lighter than a victory."""
    score = [(0, 0.1, "A4 D4"), (0.11, 0.1, "B4 G4"), (0.22, 0.1, "C#5 E4"),
             (0.33, 0.5, "D5 A4 F#4 D3")]
    return room(mix((_horns(score), 1), (_kettledrum("D2"), 0.35, 0.33),
                    (chimes("D6 F#6 A6 D7", 0.06, 0.4), 0.35, 0.36)), 0.3, 0.18)
