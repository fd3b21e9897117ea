"""Raw material: oscillators, noise and the curves that steer them.

Wherever a frequency is wanted it may be a number of hertz or a curve, which is a function from
seconds to hertz.
"""

import math
import random

RATE = 44100


def count(seconds):
    """The number of samples in this long."""
    return round(seconds * RATE)


def values(curve, length):
    """A number or a curve, as one value for each of `length` samples."""
    if callable(curve):
        return [curve(index / RATE) for index in range(length)]
    return [curve] * length


def glide(start, end, time_constant):
    """A curve that moves from start towards end, quickly at first."""
    return lambda time: end + (start - end) * math.exp(-time / time_constant)


def path(*points):
    """A curve of straight lines through (seconds, value) points. It holds its last value."""
    def curve(time):
        for (start, before), (end, after) in zip(points, points[1:]):
            if time < end:
                return before + (after - before) * (time - start) / (end - start)
        return points[-1][1]
    return curve


def vibrato(curve, rate, depth):
    """A curve that wobbles `rate` times a second by a fraction of its value."""
    return lambda time: curve(time) * (1 + depth * math.sin(math.tau * rate * time))


def note(name):
    """The frequency of a note such as "A4" or "Bb3"."""
    semitone = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")
    return 440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12)


def _cycles(seconds, frequency):
    """For each sample, the position within the cycle and how far that advances."""
    phase = 0
    for hertz in values(frequency, count(seconds)):
        yield phase, hertz / RATE
        phase = (phase + hertz / RATE) % 1


def sine(seconds, frequency):
    """A pure tone."""
    return [math.sin(math.tau * phase) for phase, _ in _cycles(seconds, frequency)]


def saw(seconds, frequency):
    """A buzzy tone. Its jump is rounded off over two samples (PolyBLEP) to limit aliasing."""
    sound = []
    for phase, step in _cycles(seconds, frequency):
        sample = 2 * phase - 1
        if phase < step:
            sample += (1 - phase / step) ** 2
        elif phase > 1 - step:
            sample -= (1 - (1 - phase) / step) ** 2
        sound.append(sample)
    return sound


def noise(seconds, seed):
    """White noise, the same every time for the same seed."""
    dice = random.Random(seed)
    return [dice.uniform(-1, 1) for _ in range(count(seconds))]
