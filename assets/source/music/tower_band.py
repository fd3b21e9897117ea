"""More instruments, which give each floor of the Tower a sound of its own."""

from typing import Any

import numpy as np

from .instruments import _clock, _ensemble, _envelope, _harmonics, _phase, _struck, noise

Samples = Any  # an array of NumPy's


def xylophone(hertz: float, _seconds: float) -> Samples:
    """Dry bars of wood, or of bone."""
    return _struck(hertz, 0.45, [(1, 1, 0.11), (3, 0.55, 0.04), (6.1, 0.2, 0.015)])


def fiddle(hertz: float, seconds: float) -> Samples:
    """One violin with a wide vibrato. The harmonics near its body's resonances stand out."""
    def strength(n: int) -> float:
        return (0.5 + sum(1 / (1 + ((n * hertz - centre) / 350) ** 2)
                          for centre in (500, 1400, 2400))) / n / (1 + (n * hertz / 4200) ** 4)

    time = _clock(seconds + 0.04)
    return _harmonics(_phase(time, hertz, 0.009, 6), hertz, strength) * _envelope(time, 0.035, 0.09)


def harpsichord(hertz: float, seconds: float) -> Samples:
    """A string plucked near its end, which leaves out every seventh harmonic."""
    return _struck(hertz, seconds + 0.12, [(n, abs(np.sin(n * np.pi / 7)) / n, 0.6 / n**0.5)
                                           for n in range(1, 21)])


def anvil(hertz: float, _seconds: float) -> Samples:
    """Iron, whose overtones belong to no chord."""
    return _struck(hertz, 0.6, [(1, 1, 0.16), (2.32, 0.7, 0.11), (2.76, 0.6, 0.09),
                                (4.25, 0.45, 0.05), (5.4, 0.3, 0.03)])


def steam(_hertz: float, _seconds: float) -> Samples:
    """A valve lets go."""
    time = _clock(0.3)
    return noise(0.3, 2500, 6500, 3) * _envelope(time, 0.03, 0.26)


def trumpet(hertz: float, seconds: float) -> Samples:
    """Brighter than the horn, and it stays so."""
    time = _clock(seconds + 0.03)
    cutoff = hertz + np.minimum(1, time / 0.025) * (2000 + 1200 * np.exp(-time / 0.12))
    tone = _ensemble(time, hertz, lambda n: n**-0.8 / (1 + (n * hertz / cutoff) ** 4), 0.004)
    return tone * _envelope(time, 0.01, 0.05)


def guitar(hertz: float, seconds: float) -> Samples:
    """An overdriven root and fifth, which sound as harmonics of the octave below."""
    time = _clock(seconds + 0.01)
    cutoff = 1300 + 1800 * np.exp(-time / 0.1)

    def strength(n: int) -> Samples:
        share = 1 if n % 2 == 0 or n % 3 == 0 else 0.2
        return share * n**-0.6 / (1 + (n * hertz / 2 / cutoff) ** 4)

    tone = _harmonics(_phase(time, hertz / 2), hertz / 2, strength, 40)
    return tone * _envelope(time, 0.004, 0.03)


def glass(hertz: float, seconds: float) -> Samples:
    """A glass that shimmers, because it rings at two pitches at once."""
    return _struck(hertz, seconds + 0.9, [(1, 1, 0.5), (1.004, 0.6, 0.6), (2, 0.25, 0.25),
                                          (3.01, 0.1, 0.1)])


def timpani(hertz: float, _seconds: float) -> Samples:
    """A kettledrum."""
    ring = _struck(hertz, 1.1, [(1, 1, 0.4), (1.5, 0.6, 0.3), (1.98, 0.45, 0.22),
                                (2.44, 0.3, 0.15)])
    time = _clock(1.1)
    return ring + 0.3 * noise(1.1, 100, 900, 4) * np.exp(-time / 0.03) * _envelope(time, 0.002, 0.1)


def music_box(hertz: float, _seconds: float) -> Samples:
    """The tooth of a steel comb."""
    return _struck(hertz, 1.6, [(1, 1, 0.55), (2, 0.12, 0.3), (6.27, 0.14, 0.05)])
