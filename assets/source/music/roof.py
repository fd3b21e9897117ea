"""The roof, and the last fight: in B minor and 12/8, at 138 beats a minute.

Glass wheels round in fours against the drums' threes, like gears of two sizes. The choir's tune is
the widest in the game, and the trumpets answer it with the title's, which is no longer on tiptoe.
"""

from .instruments import bell, choir, cymbal, growl, hat, horn, kick, organ, snare, strings
from .score import Part, Piece, beat, chords, figure, held, tune
from .tower_band import glass, timpani, trumpet

BAR = 12

SKY_CHORDS = chords("Bm | G | Bm | Gm | Bm | G | C | F#", BAR)
SKY = """
    B3:9 F#4:3 | G4:9 D4:3 | F#4:6 B4:6 | Bb4:9 G4:3 |
    F#4:9 B4:3 | D5:9 B4:3 | E5:6 C5:6 | C#5:12"""

A_CHORDS = chords("Bm | G | D | A | Em | Bm | G | F#7", BAR)
A_TUNE = """
    B4:3 F#5:6 E5:2 D5:1 | D5:3 B4:3 G5:6 | F#5:3 A5:6 G5:2 F#5:1 | E5:9 C#5:3 |
    E5:3 B5:6 A5:2 G5:1  | F#5:3 D5:3 B5:6 | B5:3 A5:2 G5:1 D5:3 G5:3 | F#5:6 A#5:3 C#6:3"""

B_CHORDS = chords("Bm | Bm | C#7 | F#7 | Bm | Em | G F#7 | Bm", BAR)
B_TUNE = """
    B4:3 D5:3 F#5:2 F5:1 F#5:3  | D5:2 C#5:1 B4:2 C#5:1 D5:3 F#4:3 |
    G#4:3 B4:3 F5:2 D5:1 C#5:3  | E5:2 D5:1 C#5:2 B4:1 A#4:5 F#4:1 |
    B4:3 D5:3 F#5:2 F5:1 F#5:3  | G5:2 F#5:1 E5:2 F#5:1 G5:3 B5:3 |
    G5:2 F#5:1 D5:2 B4:1 C#5:2 F#5:1 E5:2 A#4:1 | B4:9 r:3"""

GEARS = "0234"
RIDE = "0-00-00-0320"
TOLL = Part(bell, beat("X" + "." * (4 * BAR - 1) + "X", "B3"), -28, -0.3, 0.8)
THUNDER = [
    Part(kick, beat("X..x..X..x.." * 8), -25, reverb=0),
    Part(timpani, beat("X.......o..." * 7 + "X..x..xoxXxX", "F#2"), -28, -0.2, 0.5),
    Part(hat, beat("xoo" * 32), -44, 0.4, 0.1),
]
STORM = THUNDER + [
    Part(snare, beat("...X.o...Xoo" * 7 + "...X.oXxxXxX"), -30, 0.1, 0.4),
    Part(cymbal, beat("X" + "." * (4 * BAR - 1) + "x"), -35, 0.35),
]

PIECE = Piece(step_samples=6392, section_steps=8 * BAR, sections=[
    THUNDER + [
        TOLL,
        Part(growl, figure(SKY_CHORDS, "0-0", "F#1"), -25, reverb=0.05),
        Part(glass, figure(SKY_CHORDS, GEARS, "F#4"), -27, 0.4, 0.8),
        Part(horn, tune(SKY, BAR), -24, -0.15, 0.6),
        Part(strings, held(SKY_CHORDS, "F#3"), -30, -0.35, 0.7),
    ],
    STORM + [
        Part(growl, figure(A_CHORDS, RIDE, "F#1"), -24, reverb=0.05),
        Part(choir, tune(A_TUNE, BAR), -24, -0.1, 0.8),
        Part(horn, tune(A_TUNE, BAR, -1), -27, 0.2, 0.5),
        Part(glass, figure(A_CHORDS, GEARS, "F#4"), -31, 0.5, 0.7),
        Part(strings, held(A_CHORDS, "F#3"), -31, -0.4, 0.7),
    ],
    STORM + [
        Part(growl, figure(B_CHORDS, RIDE, "F#1"), -24, reverb=0.05),
        Part(trumpet, tune(B_TUNE, BAR), -23, 0.15, 0.5),
        Part(organ, figure(B_CHORDS, "c-.c.c", "F#3"), -29, -0.4, 0.6),
        Part(choir, held(B_CHORDS, "B3"), -31, 0.3, 0.8),
    ],
    STORM + [
        TOLL,
        Part(growl, figure(A_CHORDS, "000", "F#1"), -24, reverb=0.05),
        Part(trumpet, tune(A_TUNE, BAR), -24, 0.2, 0.5),
        Part(choir, tune(A_TUNE, BAR, -1), -25, -0.2, 0.8),
        Part(organ, held(A_CHORDS, "D3"), -29, -0.4, 0.7),
        Part(glass, figure(A_CHORDS, "5432", "F#4"), -30, 0.5, 0.7),
    ],
])
