"""The relic, and the callouts. Like the other signals, their tunes are in D."""

from .effects import mix, room
from .instruments import GLASS, IRON, brass, bubble, burst, chimes, roar, strike, thump, whoosh
from .synth import glide, note

Sound = list[float]


def _chord(seconds: float, names: str, droop: float = 1) -> Sound:
    """On horns. The first name is the tune, and loudest."""
    sound: Sound = mix(*((brass(seconds, note(name), droop=droop), 0.5 if index else 1)
                         for index, name in enumerate(names.split())))
    return sound


def _in_hall(*layers: tuple[Sound, float] | tuple[Sound, float, float]) -> Sound:
    sound: Sound = room(mix(*layers), 0.3, 0.14)
    return sound


def rise() -> Sound:
    """A bell tolls, and glass climbs out of it."""
    return _in_hall((strike(0.8, note("D4"), IRON), 0.8), (thump(0.25, 150, 73), 0.5),
                    (chimes("D5 F#5 A5 E6 A6", 0.07, 0.45), 0.8, 0.08),
                    (whoosh(0.6, glide(900, 6000, 0.3), 0.3, 901), 0.15))


def taken() -> Sound:
    """Heavy gold is snatched up, and a horn sounds the alarm."""
    return _in_hall((strike(0.2, note("A5"), IRON), 0.6), (_chord(0.09, "A4 D4"), 0.8, 0.02),
                    (_chord(0.09, "A4 D4"), 0.8, 0.12), (_chord(0.24, "E5 A4"), 1, 0.22))


def dropped() -> Sound:
    """It rings on the stone, and bounces twice."""
    return _in_hall((thump(0.1, 200, 90), 0.7), (strike(0.35, note("A4"), IRON), 1),
                    (strike(0.22, note("A4"), IRON), 0.55, 0.15),
                    (strike(0.2, note("A4"), IRON), 0.3, 0.25))


def boost() -> Sound:
    """A rush of air, with a whistle that leaps."""
    return _in_hall((whoosh(0.3, glide(500, 4000, 0.12), 0.05, 902), 1),
                    (bubble(0.24, note("D5"), note("D6")), 0.6),
                    (strike(0.2, note("A6"), GLASS), 0.35, 0.1))


def lost() -> Sound:
    """The glass of its rising, coming down."""
    return _in_hall((chimes("A6 E6 C6 G5 D5", 0.06, 0.3), 1),
                    (whoosh(0.45, glide(5000, 700, 0.2), 0.1, 903), 0.25))


def capture() -> Sound:
    """It locks home and takes off, to a fanfare."""
    return _in_hall((thump(0.3, 170, 73), 0.8), (strike(0.4, note("D4"), IRON), 0.5),
                    (roar(0.9, glide(300, 2500, 0.5), 904, 0.25), 0.35, 0.15),
                    (_chord(0.1, "A4 D4"), 0.8, 0.1), (_chord(0.1, "D5 F#4"), 0.8, 0.21),
                    (_chord(0.1, "E5 A4"), 0.8, 0.32), (_chord(0.65, "A5 F#5 D5 D4"), 1, 0.43),
                    (chimes("D6 F#6 A6 D7", 0.06, 0.4), 0.35, 0.5))


def double() -> Sound:
    """Two stabs, the second higher."""
    return _in_hall((_chord(0.08, "D5 A4"), 0.9), (_chord(0.2, "F#5 D5"), 1, 0.1),
                    (strike(0.3, note("F#6"), GLASS), 0.5, 0.1))


def multi() -> Sound:
    """Three, each on a drum."""
    return _in_hall((_chord(0.08, "D5 A4"), 0.8), (_chord(0.08, "F#5 D5"), 0.9, 0.1),
                    (_chord(0.34, "A5 D5 D4"), 1, 0.2), (thump(0.1, 200, 110), 0.5),
                    (thump(0.1, 200, 110), 0.5, 0.1), (thump(0.25, 170, 73), 0.8, 0.2),
                    (burst(0.35, 6500, 905), 0.2, 0.2))


def spree() -> Sound:
    """Low horns that mean trouble."""
    return _in_hall((_chord(0.14, "D4 D3"), 0.9), (_chord(0.14, "F4 F3"), 0.9, 0.15),
                    (_chord(0.42, "A4 D4 D3"), 1, 0.3), (thump(0.35, 130, 73), 0.7, 0.3),
                    (strike(0.5, note("D3"), IRON), 0.3, 0.3))


def ended() -> Sound:
    """The same horns, with the wind knocked out of them."""
    return _in_hall((thump(0.2, 170, 73), 0.8), (_chord(0.12, "A4 D4"), 0.9),
                    (_chord(0.45, "F4 D3", droop=0.7), 1, 0.14))


def chain() -> Sound:
    """Links of iron, ever quicker and higher."""
    links = [(strike(0.16, note(name), IRON), 0.7, start)
             for name, start in zip("D4 F#4 A4 D5 F#5".split(), (0, 0.11, 0.2, 0.27, 0.32))]
    return _in_hall(*links, (_chord(0.25, "A5 D5"), 0.8, 0.36), (thump(0.2, 170, 73), 0.7, 0.36))


SOUNDS = {
    "relic-rise": (rise, -17), "relic-taken": (taken, -18), "relic-dropped": (dropped, -17),
    "relic-boost": (boost, -17), "relic-lost": (lost, -19), "relic-capture": (capture, -15),
    "callout-double": (double, -19), "callout-multi": (multi, -17), "callout-spree": (spree, -17),
    "callout-ended": (ended, -18), "callout-chain": (chain, -18),
}
