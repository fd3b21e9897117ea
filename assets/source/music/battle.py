"""The battle theme, in 4/4 at 150 beats a minute.

A riff over a galloping bass leads to the horns' tune, which leans on a rhythm of three, three and
two. The middle climbs in long notes, and then the drums thin out under a memory of the title.
"""

from .instruments import (celesta, cymbal, growl, harp, hat, horn, kick, organ, pluck, reed, snare,
                          strings, tom)
from .score import Part, Piece, beat, chords, figure, held, tune

BAR = 16

RIFF_CHORDS = chords("Dm | Dm | Dm | Bb C | Dm | Dm | Bb | A", BAR)
RIFF = """
    D4:2 r:1 D4:2 r:1 F4:2 D4:2 G4:2 G#4:1 A4:3   | D4:2 r:1 D4:2 r:1 C5:2 A4:2 G4:2 F4:2 r:2 |
    D4:2 r:1 D4:2 r:1 F4:2 D4:2 G4:2 G#4:1 A4:3   | Bb4:3 F4:3 D4:2 C5:3 G4:3 E4:2 |
    D4:2 r:1 D4:2 r:1 F4:2 D4:2 G4:2 G#4:1 A4:3   | D4:2 r:1 D4:2 r:1 C5:2 A4:2 G4:2 F4:2 r:2 |
    D4:3 F4:3 Bb4:2 F4:3 Bb4:3 D5:2               | C#5:2 r:1 C#5:2 r:1 E5:2 A4:4 r:4"""

A_CHORDS = chords("Dm | Dm | Bb | C | Dm | Dm | Gm | A", BAR)
A_TUNE = """
    D5:3 D5:3 A5:4 G5:2 F5:2 E5:2     | F5:3 E5:3 D5:2 A4:6 r:2 |
    Bb4:3 D5:3 F5:4 G5:2 F5:2 D5:2    | E5:3 F5:3 G5:2 E5:4 C5:4 |
    D5:3 D5:3 A5:4 G5:2 F5:2 E5:2     | F5:3 G5:3 A5:2 D6:6 C6:2 |
    Bb5:3 A5:3 G5:2 D5:4 G5:2 Bb5:2   | A5:6 G5:2 E5:4 C#5:4"""
A_COUNTER = """
    D4:8 F4:8 | A4:8 F4:4 E4:4 | D4:8 Bb3:8 | C4:8 G4:8 |
    F4:8 A4:8 | D4:8 F4:8      | G4:8 Bb4:8 | C#4:8 E4:4 A4:4"""

B_CHORDS = chords("Bb | C | Am | Dm | Gm | C | F | A", BAR)
B_TUNE = """
    D5:6 F5:2 Bb5:8       | G5:6 E5:2 C5:4 G5:4  | C5:6 E5:2 A5:8      | F5:6 E5:2 D5:4 A5:4 |
    Bb5:6 A5:2 G5:4 Bb5:4 | C6:6 Bb5:2 G5:4 E5:4 | A5:6 G5:2 F5:4 A5:4 | E5:4 A5:4 C#6:6 r:2"""

LULL_CHORDS = chords("Dm | Dm | Gm | Gm | Eb | Eb | A | A7", BAR)
LULL_TUNE = """
    D5:4 F5:4 A5:3 G#5:1 A5:4     | F5:3 E5:1 D5:3 E5:1 F5:4 A4:4 |
    G5:4 Bb5:4 D6:3 C#6:1 D6:4    | Bb5:3 A5:1 G5:3 A5:1 Bb5:4 D5:4 |
    Eb5:4 G5:4 Bb5:3 A5:1 Bb5:4   | G5:3 F5:1 Eb5:3 F5:1 G5:4 Bb5:4 | A5:8 E5:8 | G5:8 C#5:8"""

REST = "." * BAR
GALLOP = "0-000-000-003-20"


def _drums(kicks, snares, hats):
    """Seven bars of a beat, and a fill in the eighth."""
    return [
        Part(kick, beat(kicks * 8), -24, reverb=0),
        Part(snare, beat(snares * 7 + "....X..xX.xx...."), -29, 0.05, 0.25),
        Part(hat, beat(hats * 8), -40, 0.35, 0.1),
        Part(tom, beat(REST * 7 + "............Xx..", "D3"), -31, -0.3),
        Part(tom, beat(REST * 7 + "..............XX", "A2"), -30, 0.3),
        Part(cymbal, beat("X" + "." * (4 * BAR - 1) + "x"), -35, -0.35),
    ]


ROCK = _drums("X.....X.X.....x.", "....X.......X..o", "X.xoX.xoX.xoX.xo")
CHARGE = _drums("X...X...X...X...", "....X..o....X...", "ooXoooXoooXoooXo")

PIECE = Piece(step_samples=4410, section_steps=8 * BAR, sections=[
    ROCK + [
        Part(growl, figure(RIFF_CHORDS, GALLOP, "A1"), -23, reverb=0),
        Part(organ, tune(RIFF, BAR), -25, -0.25),
        Part(horn, tune(RIFF, BAR, -1), -27, 0.25),
        Part(strings, held(RIFF_CHORDS, "A4"), -35, 0, 0.6),
    ],
    ROCK + [
        Part(growl, figure(A_CHORDS, GALLOP, "A1"), -23, reverb=0),
        Part(horn, tune(A_TUNE, BAR, -1), -22, 0.05, 0.4),
        Part(pluck, figure(A_CHORDS, "0232423202324232", "F4"), -32, 0.5),
        Part(organ, figure(A_CHORDS, "c-.c-.c-....c-..", "F3"), -31, -0.45),
    ],
    CHARGE + [
        Part(growl, figure(A_CHORDS, "0-3-0-3-0-3-0-32", "A1"), -23, reverb=0),
        Part(horn, tune(A_TUNE, BAR), -23, 0.1, 0.4),
        Part(reed, tune(A_COUNTER, BAR), -29, -0.4, 0.4),
        Part(pluck, figure(A_CHORDS, "0232423202324232", "F3"), -30, 0.5),
        Part(strings, held(A_CHORDS, "F3"), -32, -0.2, 0.6),
    ],
    CHARGE + [
        Part(growl, figure(B_CHORDS, "0--0--0-0--0--2-", "A1"), -24, reverb=0),
        Part(reed, tune(B_TUNE, BAR), -25, -0.15, 0.5),
        Part(horn, tune(B_TUNE, BAR, -1), -26, 0.2, 0.4),
        Part(harp, figure(B_CHORDS, "01234543", "F3"), -31, 0.55, 0.4),
        Part(strings, held(B_CHORDS, "G3"), -30, -0.45, 0.6),
    ],
    _drums("X.....x...x.....", "........X.......", "X.o.x.o.X.o.x.oo") + [
        Part(growl, figure(LULL_CHORDS, "0-0-0-0-", "A1"), -24, reverb=0),
        Part(celesta, tune(LULL_TUNE, BAR), -22, 0.2, 0.6),
        Part(pluck, figure(LULL_CHORDS, "3.23.20.", "A2"), -29, -0.5),
        Part(strings, held(LULL_CHORDS, "G3"), -29, 0.3, 0.6),
    ],
])
