"""The wizards' spells, and the fusions."""

from .effects import decay, mix, room, saturate
from .instruments import (GLASS, IRON, WOOD, arc, brass, bubble, burst, buzz, chimes, clatter,
                          crackle, roar, shatter, strike, thump, voice, whoosh)
from .synth import glide, note, path, sine, vibrato

Sound = list[float]


def in_room(*layers: tuple[Sound, float] | tuple[Sound, float, float]) -> Sound:
    """The layers mixed, with a short echo. Each is a sound, its peak and perhaps its start."""
    sound: Sound = room(mix(*layers), tail=0.08)
    return sound


def salvo() -> Sound:
    """A ripple of small launches."""
    launches = [(mix((thump(0.08, 300 + index * 25, 90), 1),
                     (whoosh(0.2, glide(900, 3200, 0.08), 0.02, 700 + index), 0.8)),
                 1 - index * 0.08, index * 0.045) for index in range(6)]
    return in_room(*launches)


def thunder_step() -> Sound:
    """A rising zip that ends in a clap."""
    zip_up = decay(buzz(0.09, path((0, 300), (0.09, 2400)), 7000), attack=0.06, steepness=1)
    clap = saturate(mix((burst(0.05, 3000, 710, 0.5), 1), (thump(0.2, 260, 50), 1)), 2.5)
    return in_room((zip_up, 0.6), (clap, 1, 0.06), (decay(arc(0.25, 110, 711)), 0.6, 0.06),
                   (roar(0.4, 260, 712, 0.03), 0.5, 0.08))


def totem() -> Sound:
    """A stake driven home, a rattle of bones and a low chant."""
    return in_room((thump(0.16, 170, 55), 1), (strike(0.12, 240, WOOD), 0.8),
                   (clatter(0.25, 9, (600, 1300), WOOD, 720), 0.55, 0.04),
                   (voice(0.4, glide(82, 98, 0.15), 420, 800), 0.6, 0.08))


def cold_snap() -> Sound:
    """A crack, a gust and ice that spreads."""
    return in_room((thump(0.14, 300, 70), 0.8), (shatter(0.4, 2200, 6000, 730), 0.8),
                   (whoosh(0.5, glide(1200, 6500, 0.15), 0.05, 731), 0.7),
                   (chimes("E6 B6 E7", 0.05, 0.35), 0.6, 0.04))


def fusion() -> Sound:
    """An anvil, and a fanfare that climbs to a chord."""
    climb = [(brass(0.12, note(name)), 0.6, index * 0.1)
             for index, name in enumerate(("D4", "F#4", "A4"))]
    chord = [(brass(0.6, note(name)), 0.45, 0.3) for name in ("D4", "A4", "D5", "F#5")]
    return in_room(*climb, *chord, (strike(0.5, 587, IRON), 0.7, 0.3),
                   (thump(0.2, 200, 55), 0.8, 0.3), (chimes("D6 F#6 A6 D7", 0.06, 0.4), 0.4, 0.36))


def phoenix() -> Sound:
    """A hawk's cry over a rush of flame."""
    cry = voice(0.3, path((0, 1100), (0.05, 1650), (0.3, 1050)), 1700, 3100)
    return in_room((cry, 0.55, 0.02), (roar(0.36, 1100, 740, 0.02), 1), (thump(0.12, 220, 70), 0.8))


def thunderhead() -> Sound:
    """A deep crack that rolls away."""
    crack = saturate(mix((burst(0.04, 2400, 750, 0.5), 1), (decay(arc(0.16, 85, 751)), 0.8)), 2)
    return in_room((crack, 0.9), (thump(0.2, 190, 45), 0.8), (roar(0.5, 220, 752, 0.06), 0.9, 0.03))


def glacier() -> Sound:
    """A slab of ice breaks loose and grinds away."""
    return in_room((thump(0.16, 200, 60), 1), (crackle(0.26, 26, 500, 2200, 760), 0.7),
                   (strike(0.3, note("F#5"), GLASS), 0.5),
                   (whoosh(0.3, glide(5000, 1500, 0.1), 0.02, 761), 0.6))


def reaper() -> Sound:
    """A blade is drawn, and whirls off."""
    turns = [(whoosh(0.11, 1500 - index * 250, 0.04, 770 + index), 0.9 - index * 0.25,
              0.04 + index * 0.1) for index in range(3)]
    return in_room((strike(0.3, 930, IRON), 0.6),
                   (voice(0.3, glide(130, 75, 0.15), 600, 1000), 0.5), *turns)


def prism() -> Sound:
    """A chord of glass on a ray's hum."""
    hum = decay(sine(0.35, vibrato(glide(1760, 880, 0.03), 38, 0.02)), steepness=3)
    return in_room((saturate(hum, 2), 0.7), (chimes("A5 C#6 E6 A6", 0.025, 0.3), 0.8),
                   (thump(0.09, 420, 120), 0.6))


def singularity() -> Sound:
    """Air is sucked into a note that has no bottom."""
    throb = decay(buzz(0.6, glide(150, 38, 0.2), vibrato(glide(1400, 200, 0.25), 9, 0.5), 6), 0.03,
                  steepness=2)
    return in_room((saturate(throb, 2), 1), (whoosh(0.5, glide(5000, 300, 0.2), 0.12, 780), 0.5))


def fireworks() -> Sound:
    """A pop, a whistle and a crackle."""
    return in_room((thump(0.1, 280, 90), 1), (bubble(0.4, 1500, 3100), 0.4, 0.02),
                   (crackle(0.3, 22, 2500, 7000, 790), 0.45, 0.12))


SOUNDS = {
    "salvo": (salvo, -14), "thunder-step": (thunder_step, -13), "totem": (totem, -15),
    "cold-snap": (cold_snap, -14), "fusion": (fusion, -13), "phoenix": (phoenix, -15),
    "thunderhead": (thunderhead, -16), "glacier": (glacier, -17), "reaper": (reaper, -17),
    "prism": (prism, -17), "singularity": (singularity, -15), "fireworks": (fireworks, -17),
}
