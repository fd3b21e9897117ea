"""The monsters of the three floors: bone in the crypt, paper and wax in the library, and iron and
steam in the forge. Those that come in hundreds are the shortest and the quietest."""

from .effects import decay, mix, room, saturate, swell
from .instruments import (IRON, WOOD, bubble, burst, buzz, chimes, clatter, click, crackle, roar,
                          shatter, strike, thump, voice, whoosh)
from .synth import glide, path, sine, vibrato

Sound = list[float]


def rattle() -> Sound:
    """Dry bones, shaken."""
    return list(clatter(0.2, 8, (700, 1500), WOOD, 501))


def crawler_death() -> Sound:
    """A knuckle cracks."""
    return list(mix((burst(0.02, 2400, 502), 1), (clatter(0.1, 3, (900, 1700), WOOD, 503), 0.8)))


def rattler_death() -> Sound:
    """A skull pops off like a cork, and a xylophone falls downstairs."""
    return list(mix((bubble(0.06, 240, 900), 1), (burst(0.02, 1900, 504), 0.7),
                    (clatter(0.36, 14, (380, 1200), WOOD, 505), 0.9, 0.14)))


def rattler_skull_death() -> Sound:
    """A pot breaks, and something sighs out of it."""
    return list(mix((shatter(0.14, 700, 1900, 506), 1), (thump(0.08, 300, 130), 0.6),
                    (whoosh(0.3, path((0, 900), (0.3, 2800)), 0.1, 507), 0.4, 0.05)))


def wraith_wail() -> Sound:
    """A hollow cry that rises, to make you turn round."""
    cry = voice(0.5, vibrato(path((0, 310), (0.35, 620), (0.5, 560)), 7, 0.04), 420, 880)
    return list(room(swell(cry, (0.03, 0.3), (0.36, 1)), 0.4, 0.12))


def wraith_death() -> Sound:
    """A shriek that thins to nothing, and a dropped scythe."""
    cry = voice(0.42, vibrato(path((0, 520), (0.42, 1500)), 13, 0.05), glide(600, 1400, 0.2), 2300)
    return list(room(mix((decay(cry, steepness=2), 1), (whoosh(0.35, 3800, 0.2, 508), 0.4),
                         (strike(0.18, 820, IRON), 0.45, 0.42)), 0.35, 0.08))


def rustle() -> Sound:
    """Pages, riffled."""
    return list(mix(*((burst(0.035, 2600 + 350 * page, 510 + page), 1 - page / 9, page * 0.032)
                      for page in range(6))))


def moth_death() -> Sound:
    """Paper catches."""
    return list(mix((whoosh(0.16, glide(1100, 3200, 0.06), 0.03, 517), 1),
                    (crackle(0.12, 5, 2200, 5200, 518), 0.5, 0.03)))


def squelch() -> Sound:
    """A boot in a bog."""
    return list(mix((burst(0.1, glide(1500, 380, 0.04), 519, 4), 1), (bubble(0.07, 150, 480), 0.9),
                    (bubble(0.06, 260, 700), 0.6, 0.08)))


def blot_death() -> Sound:
    """Three gulps, each higher than the last, and a splat."""
    gulps = [(bubble(0.06, 140 + 70 * gulp, 420 + 160 * gulp), 0.7, gulp * 0.06)
             for gulp in range(3)]
    splat = mix((thump(0.14, 210, 70), 0.8), (burst(0.22, glide(2400, 420, 0.05), 520, 3), 1))
    return list(mix(*gulps, (saturate(splat, 2), 1, 0.19), (bubble(0.05, 500, 1200), 0.3, 0.42)))


def tome_gulp() -> Sound:
    """A shot goes down."""
    return list(mix((bubble(0.09, 620, 150), 1), (bubble(0.06, 170, 380), 0.8, 0.08)))


def tome_slam() -> Sound:
    """A heavy book, shut in a temper."""
    return list(room(mix((thump(0.12, 210, 80), 1), (burst(0.06, 900, 521), 1)), tail=0.08))


def tome_death() -> Sound:
    """A spine rips, and the pages come down."""
    rip = mix((burst(0.2, path((0, 900), (0.2, 3400)), 522, 3), 1),
              (crackle(0.2, 22, 1200, 3800, 523), 0.9))
    return list(mix((rip, 1), (rustle(), 0.6, 0.2), (tome_slam(), 0.6, 0.4)))


def candle_flare() -> Sound:
    """A flame draws breath."""
    return list(mix((roar(0.4, path((0, 400), (0.3, 2400)), 524, 0.22), 1),
                    (chimes("A5 E6", 0.1, 0.2), 0.25, 0.1)))


def candle_death() -> Sound:
    """A puff, a hiss, and a charm that runs down."""
    return list(mix((whoosh(0.16, 800, 0.05, 526), 1), (burst(0.3, 5200, 527), 0.35, 0.12),
                    (chimes("E6 C6 A5 E5", 0.07, 0.2), 0.55, 0.12)))


def ratchet() -> Sound:
    """A key, wound faster and faster."""
    return list(mix(*((click(900 + 90 * turn, 528), 0.6 + turn / 15, 0.12 * turn ** 0.75)
                      for turn in range(6))))


def rivet_death() -> Sound:
    """A spring gets loose."""
    spring = decay(sine(0.2, vibrato(glide(380, 760, 0.06), 38, 0.2)), 0.004, 3)
    return list(mix((click(1400, 529), 1), (spring, 0.7, 0.01)))


def sawblade_rev() -> Sound:
    """A saw comes up to speed."""
    whine = buzz(0.7, vibrato(path((0, 110), (0.55, 560), (0.7, 600)), 42, 0.04), 3600, 4)
    return list(mix((swell(whine, (0.03, 0.4), (0.6, 1)), 1),
                    (crackle(0.4, 14, 3000, 6000, 530), 0.3, 0.3)))


def sawblade_death() -> Sound:
    """It screeches to a stop and snaps, and the pieces ring on the floor."""
    screech = decay(buzz(0.22, vibrato(glide(900, 260, 0.12), 50, 0.08), 4200, 5), 0.005, 1.5)
    return list(mix((screech, 0.7), (strike(0.35, 470, IRON), 1, 0.19),
                    (burst(0.04, 2600, 531), 0.9, 0.19),
                    (clatter(0.2, 4, (700, 1400), IRON, 532), 0.5, 0.42)))


def steam() -> Sound:
    """Pressure builds, until a valve whistles."""
    pitch = vibrato(path((0, 900), (0.55, 1500)), 18, 0.01)
    whistle = swell(sine(0.55, pitch), (0.1, 0.1), (0.48, 1))
    return list(mix((whoosh(0.55, path((0, 2400), (0.55, 5600)), 0.35, 533), 1), (whistle, 0.22)))


def mortar_fire() -> Sound:
    """A hollow thump, and a shell that whistles away."""
    whistle = decay(sine(0.3, path((0, 1100), (0.3, 1900))), 0.06, 2)
    return list(mix((thump(0.16, 240, 70), 1), (burst(0.1, 520, 534, 4), 0.9),
                    (whistle, 0.12, 0.06)))


def mortar_death() -> Sound:
    """A kettle left on too long."""
    kettle = swell(sine(0.25, path((0, 1200), (0.25, 2300))), (0.02, 0.4), (0.22, 1))
    bang = mix((thump(0.3, 170, 48), 1), (roar(0.4, glide(3600, 400, 0.1), 535), 1))
    return list(mix((kettle, 0.3), (saturate(bang, 2.6), 1, 0.24),
                    (burst(0.45, 4600, 537), 0.3, 0.3), (strike(0.16, 330, IRON), 0.4, 0.74)))


def stamper_death() -> Sound:
    """Three blows on its own anvil, a burst main, and scrap."""
    blows = [(mix((strike(0.14, 220 + 50 * blow, IRON), 1), (thump(0.08, 180, 70), 0.8)),
              0.7, blow * 0.1) for blow in range(3)]
    bang = mix((thump(0.35, 140, 42), 1), (roar(0.5, glide(3000, 300, 0.12), 538), 1))
    return list(mix(*blows, (saturate(bang, 2.8), 1, 0.32),
                    (clatter(0.4, 9, (300, 1000), IRON, 540), 0.45, 0.5)))


SOUNDS = {
    "rattle": (rattle, -26),
    "crawler-death": (crawler_death, -26),
    "rattler-death": (rattler_death, -19),
    "rattler-skull-death": (rattler_skull_death, -19),
    "wraith-wail": (wraith_wail, -17),
    "wraith-death": (wraith_death, -18),
    "rustle": (rustle, -26),
    "moth-death": (moth_death, -26),
    "squelch": (squelch, -22),
    "blot-death": (blot_death, -17),
    "tome-gulp": (tome_gulp, -18),
    "tome-slam": (tome_slam, -18),
    "tome-death": (tome_death, -18),
    "candle-flare": (candle_flare, -22),
    "candle-death": (candle_death, -18),
    "ratchet": (ratchet, -23),
    "rivet-death": (rivet_death, -25),
    "sawblade-rev": (sawblade_rev, -19),
    "sawblade-death": (sawblade_death, -16),
    "steam": (steam, -21),
    "mortar-fire": (mortar_fire, -18),
    "mortar-death": (mortar_death, -13),
    "stamper-death": (stamper_death, -12),
}
