"""The layers that the recipes are made of: thumps, struck things, sparks, voices and brass."""

import random

from .effects import bandpass, decay, highpass, lowpass, mix, saturate, swell
from .synth import glide, noise, note, path, saw, sine, vibrato

# How a thing rings when struck: each overtone's (frequency ratio, strength, share of the length).
WOOD = [(1, 1, 1), (1.58, 0.7, 0.7), (2.71, 0.55, 0.5), (4.3, 0.35, 0.3), (6.9, 0.2, 0.2)]
GLASS = [(1, 1, 1), (2, 0.3, 0.6), (2.76, 0.22, 0.35), (5.4, 0.08, 0.2)]
IRON = [(1, 1, 1), (1.012, 0.6, 1), (1.47, 0.8, 0.9), (2.09, 0.9, 0.8), (2.12, 0.5, 0.8),
        (2.56, 0.7, 0.7), (3.43, 0.6, 0.6), (4.18, 0.5, 0.55), (5.37, 0.45, 0.5), (6.81, 0.35, 0.4),
        (8.93, 0.25, 0.3), (11.7, 0.2, 0.25)]


def thump(seconds, start, end):
    """A drum-like fall in pitch: the part of a hit that is felt."""
    return saturate(decay(sine(seconds, glide(start, end, seconds / 7))), 2)


def bubble(seconds, start, end):
    """A pure tone that slides as it dies: a drip when it rises, a "pew" when it falls."""
    return decay(sine(seconds, path((0, start), (seconds, end))), attack=0.002, steepness=3)


def buzz(seconds, pitch, cutoff, resonance=2):
    """Two saws that beat against each other, darkened by a filter. The pitch must be a curve."""
    pair = mix((saw(seconds, pitch), 1), (saw(seconds, lambda time: 1.013 * pitch(time)), 0.7))
    return lowpass(pair, cutoff, resonance)


def burst(seconds, frequency, seed, resonance=0.8):
    """A dying puff of noise round a frequency. A very short one is a crack or a tick."""
    return decay(bandpass(noise(seconds, seed), frequency, resonance), attack=0.0005)


def whoosh(seconds, frequency, peak_time, seed):
    """Rushing air that is loudest at peak_time."""
    return decay(bandpass(noise(seconds, seed), frequency, 1.8), attack=peak_time, steepness=3)


def roar(seconds, cutoff, seed, attack=0.002):
    """Fire: dark noise, made ragged by a slow random flutter."""
    flutter = saturate(lowpass(noise(seconds, seed + 1), 45), 2)
    body = lowpass(noise(seconds, seed), cutoff, 1.1)
    return decay([a * (1 + 0.6 * b) for a, b in zip(body, flutter)], attack, steepness=3.2)


def strike(seconds, frequency, material):
    """The ring of wood, glass or iron."""
    return mix(*((decay(sine(seconds * share, frequency * ratio)), strength)
                 for ratio, strength, share in material))


def chimes(names, gap, seconds):
    """A run of notes on glass, `gap` seconds apart."""
    return mix(*((strike(seconds, note(name), GLASS), 1, index * gap)
                 for index, name in enumerate(names.split())))


def click(frequency, seed):
    """A small metal catch snapping home."""
    return mix((burst(0.015, frequency * 3, seed), 1), (strike(0.045, frequency, IRON), 0.8))


def scatter(seconds, pieces, make, seed):
    """Many small sounds that thin out and fade. make(dice) returns one of them."""
    dice = random.Random(seed)
    layers = []
    for piece in range(pieces):
        progress = ((piece + 0.6 * dice.random()) / pieces) ** 1.5
        peak = dice.uniform(0.45, 1) * (1 - 0.85 * progress)
        layers.append((make(dice), peak, progress * seconds))
    return mix(*layers)


def crackle(seconds, pieces, low, high, seed):
    """Sparks or grit: ticks pitched between two frequencies."""
    def tick(dice):
        return burst(dice.uniform(0.006, 0.022), dice.uniform(low, high), dice.random(), 2.5)
    return scatter(seconds, pieces, tick, seed)


def clatter(seconds, pieces, pitches, material, seed):
    """Small pieces of a material landing, each pitched within a (low, high) pair."""
    def piece(dice):
        return strike(0.08, dice.uniform(*pitches), material)
    return scatter(seconds, pieces, piece, seed)


def shatter(seconds, low, high, seed):
    """Glass or ice breaking: a crack, a hiss and splinters pitched between two frequencies."""
    splinters = clatter(seconds, round(seconds * 60), (low, high), GLASS, seed)
    return mix((burst(0.03, low * 1.5, seed), 1), (burst(seconds * 0.6, high * 1.4, seed), 0.45),
               (splinters, 0.9, 0.005))


def arc(seconds, frequency, seed):
    """Electricity: a harsh hum that stumbles in pitch and chops up a hiss."""
    hum = saw(seconds, vibrato(lambda time: frequency, 31, 0.3))
    sparks = [a * b**4 for a, b in zip(noise(seconds, seed), hum)]
    return lowpass(saturate(mix((highpass(hum, 500), 1), (highpass(sparks, 1800), 1)), 4), 9000)


def voice(seconds, pitch, first, second):
    """A wizard's throat. The first and second resonances of the mouth decide the vowel."""
    throat = mix((saw(seconds, vibrato(pitch, 43, 0.025)), 1), (noise(seconds, 7), 0.12))
    mouth = mix((bandpass(throat, first, 5), 1), (bandpass(throat, second, 7), 0.6),
                (bandpass(throat, 2650, 8), 0.22), (lowpass(throat, 350), 0.3))
    return swell(saturate(mouth, 1.6), (0.012, 1), (seconds * 0.55, 0.75))


def brass(seconds, frequency, brightness=6, droop=1):
    """A horn: detuned saws that scoop up to the note and open out. It ends on frequency * droop."""
    def player(detune):
        target = frequency * detune
        pitch = path((0, target * 0.96), (0.03, target), (seconds / 2, target),
                     (seconds, target * droop))
        return saw(seconds, vibrato(pitch, 5.6 * detune, 0.007))

    cutoff = path((0, frequency), (0.04, frequency * brightness), (seconds, frequency * 2))
    tone = lowpass(mix((player(1), 1), (player(1.004), 0.45), (player(0.995), 0.4)), cutoff, 1.2)
    return swell(tone, (0.012, 1), (seconds * 0.7, 0.7))
