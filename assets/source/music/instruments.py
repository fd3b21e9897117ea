"""The band. An instrument is a function from hertz and seconds to the samples of one note.

The pitched ones are sums of sine waves, so they are exactly in tune and can't alias.
"""

import numpy as np

RATE = 44100
HIGHEST = 9000  # Hertz. The air above this is left to the cymbals and the sound effects.


def _clock(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def _envelope(time, attack, release):
    """Fades in and out, so that no note begins or ends with a click."""
    return np.minimum(1, time / attack) * np.minimum(1, (time[-1] - time) / release) ** 2


def _phase(time, hertz, vibrato=0, rate=5.4):
    """The vibrato grows over the first third of a second, as a player's does."""
    wobble = vibrato * np.minimum(1, time * 3) * np.sin(2 * np.pi * rate * time)
    return 2 * np.pi * np.cumsum(hertz * (1 + wobble)) / RATE


def _harmonics(phase, hertz, strength, most=24):
    """strength(n) is how loud the nth harmonic is: a number, or one for each sample."""
    count = min(most, int(HIGHEST / hertz))
    return sum(strength(n) * np.sin(n * phase) for n in range(1, count + 1))


def _struck(hertz, seconds, overtones):
    """Each overtone is a (frequency ratio, strength, seconds to die away)."""
    time = _clock(seconds)
    ring = sum(strength * np.exp(-time / life) * np.sin(2 * np.pi * hertz * ratio * time)
               for ratio, strength, life in overtones if hertz * ratio < HIGHEST)
    return ring * _envelope(time, 0.002, seconds / 4)


def noise(seconds, low, high, seed):
    """Noise between two frequencies, with an RMS of 1."""
    white = np.random.RandomState(seed).uniform(-1, 1, round(seconds * RATE))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    sound = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return sound / sound.std()


def celesta(hertz, seconds):
    """Small, sweet bells."""
    overtones = [(1, 1, 0.45), (2, 0.3, 0.3), (3, 0.08, 0.15), (4, 0.2, 0.08)]
    return _struck(hertz, seconds + 0.7, overtones)


def bell(hertz, _seconds):
    """A church bell, whose minor third makes it mournful."""
    return _struck(hertz, 3.5, [(0.5, 0.4, 1.6), (1, 1, 1.3), (1.002, 0.4, 1.3), (1.189, 0.5, 0.9),
                                (1.498, 0.3, 0.7), (2, 0.8, 0.8), (3, 0.4, 0.4), (4.16, 0.2, 0.2)])


def harp(hertz, seconds):
    """A string that is left to ring, its high harmonics dying first."""
    return _struck(hertz, seconds + 0.6, [(n, n**-1.5, 0.4 / n**0.7) for n in range(1, 11)])


def pluck(hertz, seconds):
    """A string that is stopped at once."""
    return _struck(hertz, seconds + 0.08, [(n, n**-1.1, 0.2 / n**0.7) for n in range(1, 15)])


def upright(hertz, seconds):
    """A plucked double bass, with enough harmonics to be heard on small speakers."""
    return _struck(hertz, seconds + 0.05, [(n, n**-1.1, 0.5 / n**0.8) for n in range(1, 13)])


def growl(hertz, seconds):
    """A synthesiser's bass: a sawtooth behind a filter that snaps shut."""
    time = _clock(seconds)
    cutoff = 380 + 1500 * np.exp(-time / 0.06)
    tone = _harmonics(_phase(time, hertz), hertz, lambda n: 1 / n / (1 + (n * hertz / cutoff) ** 3))
    return tone * _envelope(time, 0.003, 0.025)


def reed(hertz, seconds):
    """Mostly odd harmonics: a clarinet when high, and nearly a bassoon when low."""
    time = _clock(seconds + 0.03)
    tone = _harmonics(_phase(time, hertz, 0.004), hertz,
                      lambda n: (1 if n % 2 else 0.3) / n / (1 + (n * hertz / 2200) ** 2))
    return tone * _envelope(time, 0.018, 0.07)


def flute(hertz, seconds):
    """Almost a pure tone, with a little breath."""
    time = _clock(seconds + 0.06)
    tone = _harmonics(_phase(time, hertz, 0.006), hertz, lambda n: n**-2.2, 6)
    breath = noise(seconds + 0.06, 1500, 4000, 1) * (0.008 + 0.04 * np.exp(-time / 0.05))
    return (tone + breath) * _envelope(time, 0.04, 0.12)


def _ensemble(time, hertz, strength, vibrato):
    """Three players, of whom two are a few cents out and waver at rates of their own."""
    return sum(share * _harmonics(_phase(time, hertz * detune, vibrato, rate) + rate, hertz,
                                  strength, 16)
               for share, detune, rate in ((1, 1, 5.4), (0.4, 1.003, 4.7), (0.4, 0.997, 6.1)))


def horn(hertz, seconds):
    """Brass, which is brightest just after the start of a note."""
    time = _clock(seconds + 0.03)
    cutoff = hertz + np.minimum(1, time / 0.035) * (1100 + 1300 * np.exp(-time / 0.18))
    tone = _ensemble(time, hertz, lambda n: 1 / n / (1 + (n * hertz / cutoff) ** 3), 0.005)
    return tone * _envelope(time, 0.012, 0.06)


def strings(hertz, seconds):
    """Slow bows, which overlap from chord to chord."""
    time = _clock(seconds + 0.35)
    tone = _ensemble(time, hertz, lambda n: 1 / n / (1 + (n * hertz / 1700) ** 2), 0.003)
    return tone * _envelope(time, 0.2, 0.45)


def choir(hertz, seconds):
    """Voices on "ah": the harmonics near the mouth's resonances stand out."""
    def strength(n):
        return (0.35 + sum(gain / (1 + ((n * hertz - centre) / 130) ** 2)
                           for centre, gain in ((680, 2), (1080, 1.5), (2600, 0.6)))) / n**1.3

    time = _clock(seconds + 0.25)
    return _ensemble(time, hertz, strength, 0.007) * _envelope(time, 0.12, 0.35)


def organ(hertz, seconds):
    """Pipes in octaves and fifths."""
    stops = {1: 1, 2: 0.6, 3: 0.35, 4: 0.3, 6: 0.12, 8: 0.08}
    time = _clock(seconds + 0.05)
    tone = _harmonics(_phase(time, hertz), hertz, lambda n: stops.get(n, 0), 8)
    return tone * _envelope(time, 0.02, 0.1)


def _drum(seconds, start, end, skin, rattle):
    """A skin whose pitch drops as it settles, and a (strength, low, high, life) burst of noise."""
    time = _clock(seconds)
    strength, low, high, life = rattle
    pitch = end + (start - end) * np.exp(-time / 0.022)
    body = skin * np.sin(_phase(time, pitch)) * np.exp(-4 * time / seconds)
    hiss = strength * noise(seconds, low, high, 2) * np.exp(-time / life)
    return (body + hiss) * _envelope(time, 0.001, seconds / 3)


def kick(_hertz, _seconds):
    """Short, so that it doesn't muddy the explosions."""
    return _drum(0.2, 170, 55, 1, (0.12, 900, 4000, 0.006))


def snare(_hertz, _seconds):
    """A crack with a rattle of wires."""
    return _drum(0.22, 280, 185, 0.7, (0.5, 900, 7000, 0.05))


def tom(hertz, _seconds):
    """A tuned war drum."""
    return _drum(0.45, hertz * 1.7, hertz, 1, (0.25, 200, 1300, 0.03))


def hat(_hertz, _seconds):
    """A closed hi-hat, or a shaker when it is soft."""
    return _drum(0.08, 0, 0, 0, (1, 7000, 12000, 0.018))


def cymbal(_hertz, _seconds):
    """Marks the start of a section."""
    return _drum(2, 0, 0, 0, (1, 4000, 10000, 0.45))


def block(hertz, _seconds):
    """A wood block, or a rattle of bones."""
    return _struck(hertz, 0.1, [(1, 1, 0.022), (1.58, 0.6, 0.015), (2.71, 0.4, 0.008)])
