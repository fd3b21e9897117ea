"""The bosses' theme: a toccata in G minor and 4/4, at 172 beats a minute.

An organ hammers at one note while the rest of its hand climbs away, over a chugging guitar.
Trumpets answer with the tune, and the middle creeps up by semitones until it has to break.
"""

from .instruments import choir, cymbal, growl, hat, kick, organ, snare, strings, tom
from .score import Part, Piece, beat, chords, figure, held, tune
from .tower_band import guitar, timpani, trumpet

BAR = 16

TOCCATA_CHORDS = chords("Gm | Gm | Ab | Gm | Gm | Gm | Eb | D", BAR)
TOCCATA = """
    G5:2 D5:2 Bb5:2 D5:2 A5:2 D5:2 G5:1 F#5:1 G5:2     | D6:2 D5:2 C#6:2 D5:2 C6:2 D5:2 Bb5:2 A5:2 |
    Ab5:2 Eb5:2 C6:2 Eb5:2 Bb5:2 Eb5:2 Ab5:1 G5:1 Ab5:2 | G5:2 D5:2 Bb4:2 D5:2 G4:4 r:4 |
    G5:2 D5:2 Bb5:2 D5:2 A5:2 D5:2 G5:1 F#5:1 G5:2     | D6:2 D5:2 C#6:2 D5:2 C6:2 D5:2 Bb5:2 A5:2 |
    G5:2 Eb5:2 Bb5:2 Eb5:2 Eb6:2 Bb5:2 G5:2 Eb5:2      | D5:2 F#5:2 A5:2 C6:2 D6:4 r:4"""

A_CHORDS = chords("Gm | Eb | Cm | D | Gm | Bb | Ab | D7", BAR)
A_TUNE = """
    G4:2 r:1 G4:1 D5:8 C5:2 Bb4:2 | Eb5:6 D5:2 Bb4:8 |
    C5:2 r:1 C5:1 G5:8 F5:2 Eb5:2 | F#5:6 Eb5:2 D5:8 |
    G4:2 r:1 G4:1 D5:4 G5:6 A5:2  | Bb5:6 A5:2 F5:8 |
    Ab5:4 Eb5:4 C5:4 Eb5:4 | D5:4 F#5:4 A5:6 r:2"""

CLIMB_CHORDS = chords("Cm | Cm | Db | Db | D | Eb | D | D7", BAR)
CLIMB = "G4:16 | C5:8 Eb5:8 | Ab4:16 | Db5:8 F5:8 | F#5:16 | G5:16 | A5:16 | C6:8 A5:8"

REST = "." * BAR


def drums(kicks: str, snares: str) -> list[Part]:
    """Seven bars of a beat, and a fill in the eighth."""
    return [
        Part(kick, beat(kicks * 8), -24, reverb=0),
        Part(snare, beat(snares * 7 + "....X...XxXx...."), -29, 0.05, 0.25),
        Part(hat, beat("X.x." * 32), -42, 0.35, 0.1),
        Part(tom, beat(REST * 7 + "............XxXX", "Bb2"), -29, -0.3),
        Part(cymbal, beat("X"), -35, -0.35),
    ]


def chug(harmony: list[list[int]], marks: str) -> list[Part]:
    """The guitar and the bass, together."""
    return [Part(guitar, figure(harmony, marks, "F2"), -27, -0.35, 0.15),
            Part(growl, figure(harmony, marks, "F1"), -25, reverb=0)]


DRIVE = drums("X.x...x.X.x...x.", "....X.......X...")
STAMPEDE = drums("X.xxX.xxX.xxX.xx", "....X.......X..o")

PIECE = Piece(step_samples=3846, section_steps=8 * BAR, sections=[
    DRIVE + chug(TOCCATA_CHORDS, "0--0--0-0-000-0-") + [
        Part(organ, tune(TOCCATA, BAR), -24, 0.2, 0.5),
        Part(timpani, beat(("X" + "." * (4 * BAR - 1)) * 2, "G2"), -27, 0, 0.5),
    ],
    DRIVE + chug(A_CHORDS, "0-000-00") + [
        Part(trumpet, tune(A_TUNE, BAR), -23, 0.15, 0.4),
        Part(organ, held(A_CHORDS, "G3"), -31, 0.4, 0.5),
    ],
    STAMPEDE + chug(TOCCATA_CHORDS, "0-000-00") + [
        Part(organ, tune(TOCCATA, BAR), -26, 0.3, 0.5),
        Part(trumpet, tune(TOCCATA, BAR, -1), -27, -0.1, 0.3),
        Part(choir, held(TOCCATA_CHORDS, "G3"), -30, 0, 0.7),
    ],
    drums("X.....x.........", "........X.......") + chug(CLIMB_CHORDS, "0-----0-----0-0-") + [
        Part(choir, tune(CLIMB, BAR), -24, 0, 0.8),
        Part(organ, figure(CLIMB_CHORDS, "0232", "C4"), -30, 0.4, 0.5),
    ],
    STAMPEDE + chug(A_CHORDS, "0-000-00") + [
        Part(trumpet, tune(A_TUNE, BAR), -24, 0.15, 0.4),
        Part(choir, tune(A_TUNE, BAR, -1), -28, -0.2, 0.7),
        Part(organ, figure(A_CHORDS, "3-2-4-2-", "G4"), -32, 0.45, 0.5),
        Part(strings, held(A_CHORDS, "G3"), -32, -0.4, 0.6),
    ],
])
