"""The survival theme, in 4/4 at 126 beats a minute.

War drums and a tolling bell. The harmony keeps sliding up a semitone to E flat and sinking back,
under a low horn's dirge. A choir answers, and both come round again with the drums doubled.
"""

from .instruments import (bell, block, celesta, choir, cymbal, growl, hat, horn, kick, organ, pluck,
                          snare, strings, tom)
from .score import Part, Piece, beat, chords, figure, held, tune

BAR = 16

PROWL_CHORDS = chords("Dm | Dm | Dm | Eb | Dm | Dm | Eb | A", BAR)
PROWL = """
    A5:2 D5:2 Eb5:2 D5:6 r:4 | r:16 | A5:2 D5:2 Eb5:2 D5:4 G#5:2 A5:4 | G5:8 Eb5:8 |
    A5:2 D5:2 Eb5:2 D5:6 r:4 | r:8 F5:2 Eb5:2 D5:4 | Bb5:2 Eb5:2 G5:2 Bb5:10 | A5:8 C#5:8"""

A_CHORDS = chords("Dm | Eb | Dm | Cm | Dm | Eb | Bbm | A", BAR)
A_TUNE = """
    D4:6 F4:2 A4:8 | Bb4:6 G4:2 Eb4:8      | D4:4 F4:4 A4:4 D5:4   | Eb5:6 D5:2 C5:4 G4:4 |
    A4:6 F4:2 D4:8 | Eb4:4 G4:4 Bb4:6 C5:2 | Db5:6 C5:2 Bb4:4 F4:4 | E4:4 A4:4 C#5:6 r:2"""

B_CHORDS = chords("Gm | Dm | Eb | Bb | Cm | Gm | Eb | A7", BAR)
B_TUNE = """
    G5:8 D5:4 Bb4:4 | F5:6 E5:2 D5:8       | G5:8 Eb5:4 Bb4:4      | F5:6 Eb5:2 D5:8 |
    Eb5:4 G5:4 C6:8 | Bb5:6 A5:2 G5:4 D5:4 | Eb5:4 G5:4 Bb5:4 G5:4 | A5:8 G5:4 C#5:4"""

TOLL = Part(bell, beat("X" + "." * (4 * BAR - 1) + "X", "D4"), -27, -0.3, 0.8)
MARCH = [
    Part(kick, beat("X..x....X..x...." * 8), -26, reverb=0),
    Part(tom, beat("......X.......xo" * 7 + "......X...x.XxXX", "D2"), -27, -0.25, 0.5),
    Part(tom, beat("....x.......X..." * 7 + "....x...Xx.x....", "A2"), -30, 0.3, 0.5),
    Part(block, beat("..x....o..x..o.o" * 8, "D6"), -41, 0.6, 0.5),
    Part(hat, beat("x.o." * 32), -45, -0.4),
]
ONSLAUGHT = [
    Part(kick, beat("X..x..X.X..x..x." * 8), -25, reverb=0),
    Part(snare, beat("....X.......X..." * 7 + "....X...X.xxXxXX"), -30, 0.05, 0.5),
    Part(tom, beat("..x....x..x...xx" * 8, "A2"), -31, 0.3, 0.5),
    Part(hat, beat("Xoxo" * 32), -42, -0.4),
    Part(cymbal, beat("X"), -36, 0.35),
]

PIECE = Piece(step_samples=5250, section_steps=8 * BAR, sections=[
    MARCH + [
        TOLL,
        Part(growl, figure(PROWL_CHORDS, "0-.0-.0-0-.0-.00", "G1"), -23, reverb=0.05),
        Part(celesta, tune(PROWL, BAR), -25, 0.35, 0.9),
        Part(strings, held(PROWL_CHORDS, "D3"), -27, -0.2, 0.7),
    ],
    MARCH + [
        Part(growl, figure(A_CHORDS, "0-.0-.0-0-.0-.00", "G1"), -24, reverb=0.05),
        Part(horn, tune(A_TUNE, BAR, -1), -23, 0.1, 0.5),
        Part(choir, held(A_CHORDS, "A3"), -30, -0.35, 0.8),
        Part(pluck, figure(A_CHORDS, "3.2.0.2.", "A3"), -32, 0.5, 0.5),
    ],
    MARCH + [
        Part(growl, figure(B_CHORDS, "0-----0-0-----2-", "G1"), -25, reverb=0.05),
        Part(choir, tune(B_TUNE, BAR, -1), -23, -0.1, 0.8),
        Part(organ, held(B_CHORDS, "D3"), -30, 0.3, 0.6),
        Part(celesta, figure(B_CHORDS, "5.3.2.3.", "D4"), -33, 0.55, 0.8),
    ],
    ONSLAUGHT + [
        TOLL,
        Part(growl, figure(A_CHORDS, "0-000-00", "G1"), -24, reverb=0.05),
        Part(organ, tune(A_TUNE, BAR), -26, -0.2, 0.6),
        Part(horn, tune(A_TUNE, BAR, -1), -26, 0.2, 0.5),
        Part(pluck, figure(A_CHORDS, "32023202", "A3"), -31, 0.5, 0.5),
        Part(strings, held(A_CHORDS, "F3"), -31, -0.45, 0.7),
    ],
    ONSLAUGHT + [
        Part(growl, figure(B_CHORDS, "0-000-00", "G1"), -24, reverb=0.05),
        Part(choir, tune(B_TUNE, BAR), -26, -0.2, 0.8),
        Part(horn, tune(B_TUNE, BAR, -1), -25, 0.2, 0.5),
        Part(organ, figure(B_CHORDS, "c-.c-.c-", "D3"), -31, -0.45, 0.5),
        Part(pluck, figure(B_CHORDS, "32023202", "A3"), -32, 0.5, 0.5),
    ],
])
