"""The bosses: paper and ink for the grimoire, iron for the forgemaster, bells for the orrery."""

from collections.abc import Callable
from typing import Any

from .effects import mix, room, saturate, swell
from .instruments import (IRON, burst, buzz, chimes, clatter, crackle, roar, shatter, strike, thump,
                          voice, whoosh)
from .synth import glide, note, path, sine, vibrato

Curve = Callable[[float], float]
Sound = Any  # a list of samples, from functions that have no types


def _choir(seconds: float, names: str, bend: Curve, mouth: Curve) -> Sound:
    def singer(name: str) -> Sound:
        return voice(seconds, lambda time: note(name) * bend(time), mouth, 1250)
    return mix(*((singer(name), 1) for name in names.split()))


def _flutter(leaves: int, gap: float, seed: int) -> Sound:
    return mix(*((burst(0.05, 2200 + 500 * (leaf % 4), seed + leaf), 1 - leaf / leaves / 2,
                  leaf * gap) for leaf in range(leaves)))


def _blast(seconds: float, seed: int) -> Sound:
    return saturate(mix((thump(seconds * 0.6, 150, 34), 0.8),
                        (roar(seconds, glide(4800, 280, 0.16), seed), 1.2)), 3)


def lich_roar() -> Sound:
    """The dead choir climbs an octave."""
    bend = vibrato(path((0, 0.6), (0.45, 1.2), (0.9, 1.25)), 6, 0.03)
    return room(mix((_choir(0.9, "D3 G#3 D4 F4", bend, glide(350, 850, 0.3)), 1),
                    (strike(0.9, note("D3"), IRON), 0.7), (thump(0.4, 140, 45), 0.7)), 0.4, 0.15)


def grimoire_pages() -> Sound:
    """A thumb runs down the edge of a book."""
    return room(mix((_flutter(7, 0.03, 700), 1), (whoosh(0.26, 1500, 0.08, 710), 0.4)), tail=0.04)


def grimoire_write() -> Sound:
    """Three strokes of a quill, over a murmur."""
    strokes = [(whoosh(0.1, glide(start, end, 0.05), 0.03, 711 + index), 1, index * 0.1)
               for index, (start, end) in enumerate(((2500, 5200), (5000, 2800), (2800, 6000)))]
    return room(mix(*strokes, (voice(0.32, glide(150, 175, 0.1), 420, 1500), 0.35)), tail=0.05)


def grimoire_growl() -> Sound:
    """An old spine creaks open, and something growls in it."""
    creak = swell(buzz(0.5, path((0, 24), (0.5, 70)), 1900, 7), (0.03, 0.6), (0.4, 1))
    growl = voice(0.5, vibrato(glide(70, 105, 0.3), 26, 0.15), glide(350, 750, 0.2), 1100)
    return room(mix((creak, 0.7), (saturate(growl, 2), 1)), tail=0.06)


def grimoire_roar() -> Sound:
    """Chains snap, and it shrieks through all of its pages."""
    bend = vibrato(path((0, 0.8), (0.2, 1.3), (0.8, 1)), 19, 0.06)
    return room(mix((clatter(0.4, 10, (900, 2400), IRON, 715), 0.7), (thump(0.3, 170, 50), 0.8),
                    (saturate(_choir(0.8, "E3 Bb3 E4", bend, glide(900, 500, 0.5)), 2), 1, 0.05),
                    (_flutter(20, 0.035, 720), 0.5, 0.1)), tail=0.12)


def grimoire_death() -> Sound:
    """A shriek that is cut off by a slam, then a burst and a long rustle."""
    bend = vibrato(path((0, 1), (0.62, 2)), 17, 0.06)
    return room(mix((_choir(0.62, "E3 Bb3 E4", bend, glide(500, 950, 0.3)), 0.7),
                    (thump(0.1, 260, 90), 1, 0.58), (_blast(0.7, 745), 1, 0.7),
                    (_flutter(24, 0.04, 750), 0.3, 0.85),
                    (chimes("E5 G#5 B5 E6", 0.1, 0.5), 0.25, 1.3)), 0.3, 0.15)


def forgemaster_heave() -> Sound:
    """A grunt in a boiler, and a ratchet."""
    grunt = voice(0.4, path((0, 58), (0.4, 88)), glide(320, 600, 0.2), 900)
    return room(mix((saturate(grunt, 3), 1),
                    *((strike(0.05, 700 + tooth * 90, IRON), 0.35, tooth * 0.06)
                      for tooth in range(6))), tail=0.05)


def forgemaster_blow() -> Sound:
    """The bellows draw breath."""
    return mix((whoosh(0.7, path((0, 300), (0.7, 2400)), 0.6, 780), 1),
               (crackle(0.6, 14, 1500, 4500, 781), 0.3), (strike(0.2, 190, IRON), 0.5))


def hammer_crash() -> Sound:
    """The largest anvil in the world."""
    return room(mix((_blast(0.4, 782), 1), (strike(0.6, 262, IRON), 0.8),
                    (strike(0.4, 790, IRON), 0.4)), tail=0.08)


def forgemaster_roar() -> Sound:
    """A bellow, and a whistle of steam."""
    bellow = voice(0.9, vibrato(path((0, 55), (0.2, 92), (0.9, 66)), 22, 0.08), 650, 1000)
    whistle = swell(sine(0.8, vibrato(glide(900, 1500, 0.2), 9, 0.01)), (0.1, 0.6), (0.5, 1))
    return room(mix((saturate(bellow, 4), 1), (whistle, 0.15), (roar(0.9, 2200, 783, 0.1), 0.6),
                    (strike(0.6, 131, IRON), 0.7)), tail=0.1)


def forgemaster_death() -> Sound:
    """Rivets pop under a rising whistle, the boiler bursts, and scrap rains down."""
    pops = [(mix((thump(0.1, 240, 80), 1), (strike(0.1, 500 + pop * 110, IRON), 0.6)), 0.55,
             pop * 0.11) for pop in range(6)]
    whistle = swell(sine(0.7, path((0, 600), (0.7, 2300))), (0.1, 0.4), (0.65, 1))
    return room(mix(*pops, (whistle, 0.16), (_blast(1, 784), 1, 0.7),
                    (clatter(0.6, 14, (300, 1300), IRON, 785), 0.35, 1.1),
                    (strike(0.4, 262, IRON), 0.45, 1.8)), 0.3, 0.1)


def orrery_chime() -> Sound:
    """A clock strikes a sour chord."""
    return room(mix((chimes("B4 F5 B5", 0.07, 0.35), 1), (strike(0.45, note("B3"), IRON), 0.6)),
                tail=0.08)


def orrery_wind() -> Sound:
    """Clockwork gathers speed."""
    ticks = [(strike(0.04, 900 + tick % 2 * 350, IRON), 0.8, 0.7 * (tick / 16) ** 0.6)
             for tick in range(16)]
    hum = swell(buzz(0.75, path((0, 62), (0.75, 185)), 900), (0.05, 0.3), (0.65, 1))
    return room(mix(*ticks, (hum, 0.6)), tail=0.05)


def orrery_roar() -> Sound:
    """A great bell, and a choir that sinks."""
    choir = _choir(1, "B2 F#3 B3 D4", path((0, 1.12), (1, 0.94)), glide(750, 400, 0.6))
    return room(mix((strike(1.1, note("B2"), IRON), 1), (thump(0.5, 130, 40), 0.7), (choir, 0.7),
                    (shatter(0.3, 1500, 5000, 790), 0.4)), 0.4, 0.15)


def orrery_death() -> Sound:
    """The works run wild, all is sucked in, and after the blast the stars ring out."""
    bend = vibrato(path((0, 1), (0.85, 2), (1.05, 0.4)), 8, 0.02)
    return room(mix((_choir(1.05, "B2 F3 B3 F4", bend, glide(450, 900, 0.4)), 0.6),
                    (clatter(0.8, 20, (800, 2000), IRON, 791), 0.35),
                    (_blast(1.1, 792), 1, 1.2), (strike(1.2, note("B2"), IRON), 0.6, 1.2),
                    (chimes("B4 D#5 F#5 B5 D#6 F#6 B6", 0.1, 0.6), 0.3, 1.7)), 0.35, 0.2)


SOUNDS = {
    "lich-roar": (lich_roar, -12),
    "grimoire-pages": (grimoire_pages, -18),
    "grimoire-write": (grimoire_write, -17),
    "grimoire-growl": (grimoire_growl, -14),
    "grimoire-roar": (grimoire_roar, -12),
    "grimoire-death": (grimoire_death, -10),
    "forgemaster-heave": (forgemaster_heave, -15),
    "forgemaster-blow": (forgemaster_blow, -16),
    "hammer-crash": (hammer_crash, -11),
    "forgemaster-roar": (forgemaster_roar, -12),
    "forgemaster-death": (forgemaster_death, -10),
    "orrery-chime": (orrery_chime, -17),
    "orrery-wind": (orrery_wind, -16),
    "orrery-roar": (orrery_roar, -12),
    "orrery-death": (orrery_death, -10),
}
