"""Rockets, explosions and the things that they break."""

from .effects import decay, lowpass, mix, room, saturate
from .instruments import IRON, WOOD, burst, clatter, crackle, roar, scatter, strike, thump, whoosh
from .synth import glide, path, saw


def rocket():
    """The hollow thump of the tube, then the motor tearing away."""
    launch = mix(
        (burst(0.025, 2800, 1), 0.7),
        (thump(0.15, 380, 80), 0.8),
        (burst(0.11, glide(900, 260, 0.03), 2, resonance=5), 0.8),
    )
    return room(mix(
        (saturate(launch, 1.8), 1),
        (whoosh(0.42, path((0, 900), (0.08, 2900), (0.42, 1000)), 0.06, 3), 0.8, 0.015),
        (roar(0.36, glide(1400, 450, 0.15), 4, attack=0.04), 0.45, 0.02),
    ), tail=0.1)


def explosion():
    """A crack, a punch in the chest, a fireball and falling grit."""
    blast = mix(
        (burst(0.04, 2600, 10, resonance=0.5), 0.9),
        (thump(0.36, 200, 50), 0.5),
        (roar(0.66, glide(5200, 480, 0.1), 11), 1.3),
        (burst(0.35, glide(700, 190, 0.08), 13), 0.8),
    )
    return room(mix((saturate(blast, 3.4), 1), (crackle(0.5, 26, 900, 4200, 14), 0.14, 0.1)), 0.2)


def small_explosion():
    """A firecracker: higher and drier than a rocket's blast, so that several can be told apart."""
    blast = mix((burst(0.025, 3400, 15), 1), (thump(0.16, 300, 85), 0.6),
                (roar(0.28, glide(6000, 800, 0.05), 16), 1.1))
    return room(mix((saturate(blast, 3), 1), (crackle(0.18, 9, 1500, 5000, 18), 0.15, 0.06)),
                tail=0.08)


def barrel_burst():
    """A deeper double blast, with the clang of the hoops and a rain of scrap."""
    blast = mix(
        (burst(0.04, 1900, 20, resonance=0.5), 0.8),
        (thump(0.55, 150, 40), 0.5),
        (roar(0.85, glide(3600, 340, 0.12), 21), 1.3),
        (thump(0.3, 160, 52), 0.4, 0.07),
        (strike(0.7, 187, IRON), 0.75),
    )
    scrap = scatter(0.5, 6, lambda dice: strike(0.16, dice.uniform(520, 1150), IRON), 23)
    return room(mix((saturate(blast, 3.6), 1), (strike(0.95, 311, IRON), 0.75, 0.05),
                    (scrap, 0.24, 0.2)), 0.2)


def crate_splinters():
    """Planks crack and tear, then clatter to the floor."""
    crunch = mix(
        (burst(0.05, 2100, 30), 1),
        (thump(0.11, 230, 95), 0.6),
        (strike(0.14, 240, WOOD), 0.7),
        (crackle(0.13, 22, 900, 4800, 31), 1),
        (decay(lowpass(saw(0.12, glide(95, 40, 0.06)), 1500, 4)), 0.4, 0.015),
    )
    planks = clatter(0.33, 9, (330, 880), WOOD, 32)
    return room(mix((saturate(crunch, 2.6), 1), (planks, 0.55, 0.08)), tail=0.12)


def dummy_burst():
    """A sack splits with a soft thud, straw rustles down and the post topples."""
    sack = mix((thump(0.14, 190, 70), 0.8), (burst(0.12, 650, 35), 1),
               (decay(lowpass(saw(0.1, glide(60, 190, 0.05)), 2600, 3)), 0.4, 0.01))
    straw = mix((whoosh(0.4, 4200, 0.04, 36), 0.6), (crackle(0.36, 50, 2500, 7500, 37), 1))
    return room(mix((saturate(sack, 2), 1), (straw, 0.4, 0.03),
                    (strike(0.1, 310, WOOD), 0.4, 0.27), (strike(0.08, 350, WOOD), 0.2, 0.36)),
                tail=0.08)


def knock():
    """One dull blow on wood."""
    blow = mix((burst(0.014, 2200, 40), 0.6), (strike(0.13, 265, WOOD), 1),
               (thump(0.08, 210, 120), 0.4))
    return room(saturate(blow, 1.6), tail=0.08)
