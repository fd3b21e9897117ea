"""Shaping and combining sounds: envelopes, filters, saturation, mixing and reverb."""

import math

from .synth import RATE, count, path, values

ECHO_SECONDS = (0.0233, 0.0297, 0.0371, 0.0411, 0.0437, 0.0531)
DIFFUSION_SECONDS = (0.0051, 0.0017)


def shape(sound, curve):
    """Multiply by a number or a curve."""
    return [sample * gain for sample, gain in zip(sound, values(curve, len(sound)))]


def swell(sound, *points):
    """Rise from silence through (seconds, gain) points, and return to silence at the end."""
    return shape(sound, path((0, 0), *points, (len(sound) / RATE, 0)))


def decay(sound, attack=0.001, steepness=5):
    """Rise quickly, then die away exponentially, to reach silence exactly at the end."""
    seconds, floor = len(sound) / RATE, math.exp(-steepness)
    return shape(sound, lambda time: min(1, time / attack)
                 * (math.exp(-steepness * time / seconds) - floor))


def normalise(sound):
    """Scale to a peak of 1."""
    return shape(sound, 1 / max(map(abs, sound)))


def mix(*layers):
    """Add layers, each a (sound, peak) or a (sound, peak, start in seconds)."""
    total = []
    for sound, peak, *start in layers:
        offset = count(sum(start))
        total += [0] * (offset + len(sound) - len(total))
        for index, sample in enumerate(normalise(sound), offset):
            total[index] += sample * peak
    return total


def saturate(sound, drive):
    """Squash the peaks softly. This adds weight, and overtones that small speakers can play."""
    return [math.tanh(sample * drive) for sample in normalise(sound)]


def _filter(sound, frequency, resonance):
    """A state-variable filter, stable under fast sweeps. Yields (low, band, high) samples."""
    band_state = low_state = 0
    damping = 1 / resonance
    for sample, hertz in zip(sound, values(frequency, len(sound))):
        gain = math.tan(math.pi * hertz / RATE)
        high = (sample - (damping + gain) * band_state - low_state) / (1 + gain * (damping + gain))
        band = gain * high + band_state
        low = gain * band + low_state
        band_state, low_state = gain * high + band, gain * band + low
        yield low, band, high


def lowpass(sound, frequency, resonance=0.7):
    """Keep what is below a frequency."""
    return [low for low, _, _ in _filter(sound, frequency, resonance)]


def bandpass(sound, frequency, resonance=1.5):
    """Keep what is near a frequency."""
    return [band for _, band, _ in _filter(sound, frequency, resonance)]


def highpass(sound, frequency, resonance=0.7):
    """Keep what is above a frequency."""
    return [high for _, _, high in _filter(sound, frequency, resonance)]


def room(sound, wet=0.15, tail=0.15):
    """Add the echo of a stone room (a Schroeder reverb), and `tail` seconds for it to die away."""
    dry = sound + [0] * count(tail)
    send = lowpass(highpass(dry, 220), 4500)
    echoes = [0] * len(dry)
    for seconds in ECHO_SECONDS:
        delay, feedback = count(seconds), 0.001 ** (seconds / (3 * tail))
        line = [0] * delay
        for index, sample in enumerate(send):
            echoes[index] += line[index]
            line.append(sample + feedback * line[index])
    for seconds in DIFFUSION_SECONDS:
        line = [0] * count(seconds)
        for index, sample in enumerate(echoes):
            line.append(sample + 0.6 * line[index])
            echoes[index] = line[index] - 0.6 * line[-1]
    return [sample + echo * wet / 2 for sample, echo in zip(dry, echoes)]
