"""Plays a piece into a loop of stereo samples, and writes that as an Ogg file.

Time here is a circle. A note that rings past the end is added to the start, and the reverb and the
filters work by Fourier transform, which wraps round by nature. Only the encoder treats the two
ends differently, and the little that it changes there is covered by the first beat.
"""

import subprocess
from functools import lru_cache

import numpy as np

from .instruments import RATE, noise

LEVEL = -20  # RMS in dBFS, some 10 dB under an explosion.
CEILING = 10 ** (-2 / 20)
HALL_SECONDS = 1.8
WINDOW = round(0.4 * RATE)


@lru_cache(maxsize=None)
def _note(instrument, pitch, samples):
    return instrument(440 * 2 ** ((pitch - 69) / 12), samples / RATE)


def play(part, step_samples):
    """One part, in mono, with its loudest WINDOW at the part's level."""
    sounds = [(note.start * step_samples,
               note.force * _note(part.instrument, note.pitch, note.steps * step_samples))
              for note in part.notes]
    track = np.zeros(max(start + len(sound) for start, sound in sounds) + WINDOW)
    for start, sound in sounds:
        track[start:start + len(sound)] += sound
    energy = np.cumsum(track**2)
    loudest = np.sqrt((energy[WINDOW:] - energy[:-WINDOW]).max() / WINDOW)
    return track * 10 ** (part.level / 20) / loudest


def _add_round(loop, start, sound):
    fits = min(len(sound), len(loop) - start)
    loop[start:start + fits] += sound[:fits]
    loop[:len(sound) - fits] += sound[fits:]


def _hall(seed):
    """A hall's answer to a clap: a short gap, then noise that dies by 60 dB."""
    echo = noise(HALL_SECONDS, 250, 4000, seed)
    time = np.arange(len(echo)) / RATE
    echo *= 0.001 ** (time / HALL_SECONDS) * np.clip((time - 0.02) / 0.02, 0, 1)
    return echo / np.sqrt(np.sum(echo**2)) * 0.4


def _tone(samples):
    """Removes DC and rumble, and dips round 3 kHz, where the sound effects have their bite."""
    hertz = np.fft.rfftfreq(samples, 1 / RATE)
    return hertz**4 / (hertz**4 + 35**4) * (1 - 0.3 / (1 + ((hertz - 3000) / 1200) ** 2))


def perform(piece):
    """The whole piece, as an array of (left, right) samples."""
    section_samples = piece.section_steps * piece.step_samples
    samples = len(piece.sections) * section_samples
    left, right, send = np.zeros((3, samples))
    for index, section in enumerate(piece.sections):
        for part in section:
            track = play(part, piece.step_samples)
            angle = (part.pan + 1) * np.pi / 4
            for bus, gain in ((left, np.cos(angle)), (right, np.sin(angle)), (send, part.reverb)):
                _add_round(bus, index * section_samples, gain * track)
    wet = np.fft.rfft(send)
    spectra = [np.fft.rfft(dry) + wet * np.fft.rfft(_hall(seed), samples)
               for seed, dry in enumerate((left, right))]
    loop = np.column_stack([np.fft.irfft(side * _tone(samples), samples) for side in spectra])
    loop *= 10 ** (LEVEL / 20) / loop.std()
    return CEILING * np.tanh(loop / CEILING)


def save(loop, path):
    """Encode with oggenc. The serial number is fixed, or else every run would differ."""
    pcm = np.round(loop * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--raw-chan=2",
                    "--quality=2", "--serial=1", f"--output={path}", "-"], input=pcm, check=True)
