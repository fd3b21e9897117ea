"""The last steps for every sound: tidy its ends, set its level and write it."""

import math
import struct
import wave
from itertools import accumulate

from .effects import highpass, normalise, shape, swell
from .synth import RATE, count

CEILING = 10 ** (-1.2 / 20)
SILENCE = 0.003  # As a fraction of the peak.
WINDOW = count(0.1)


def finish(sound, level):
    """Remove DC and silent ends, and bring the loudest WINDOW to `level` dBFS or the CEILING."""
    sound = normalise(highpass(sound, 28))
    heard = [index for index, sample in enumerate(sound) if abs(sample) > SILENCE]
    sound = sound[heard[0]:heard[-1]]
    sound = swell(sound, (0.0004, 1), (0.9 * len(sound) / RATE, 1))
    gain = 10 ** (level / 20) / _loudest_rms(sound)
    return shape(sound, min(gain, CEILING / max(map(abs, sound))))


def save(sound, path):
    """Write a mono 16-bit WAV file."""
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(sound)}h", *(round(x * 32767) for x in sound)))


def _loudest_rms(sound):
    energy = list(accumulate((sample**2 for sample in sound + [0] * WINDOW), initial=0))
    return math.sqrt(max(end - start for start, end in zip(energy, energy[WINDOW:])) / WINDOW)
