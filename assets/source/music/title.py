"""The title theme: a wizard on tiptoe. It is in 12/8, at 105 beats a minute.

The tune keeps tripping over G sharp, the note that doesn't belong. It is passed from celesta to
clarinet, gives way to a flute's long lines in the major, and creeps back on the bassoon.
"""

from .instruments import (block, celesta, cymbal, flute, harp, hat, kick, pluck, reed, snare,
                          strings, upright)
from .score import Part, Piece, beat, chords, figure, held, tune

BAR = 12

A_CHORDS = chords("Dm | Dm | E7 | A7 | Dm | Gm | Bb A7 | Dm", BAR)
A_TUNE = """
    D5:2 r:1 F5:2 r:1 A5:2 G#5:1 A5:3           | F5:2 E5:1 D5:2 E5:1 F5:2 r:1 A4:3 |
    B4:2 r:1 D5:2 r:1 G#5:2 F5:1 E5:3           | G5:2 F5:1 E5:2 D5:1 C#5:3 r:2 A4:1 |
    D5:2 r:1 F5:2 r:1 A5:2 G#5:1 A5:3           | Bb5:2 A5:1 G5:2 A5:1 Bb5:2 r:1 D6:3 |
    Bb5:2 A5:1 F5:2 D5:1 E5:2 A5:1 G5:2 C#5:1   | D5:6 r:6"""
A_COUNTER = """
    A5:12 | D6:6 F6:6 | E6:6 D6:6 | C#6:6 E6:6 | F6:12 | D6:6 G6:6 | F6:6 E6:6 |
    D6:3 r:2 A5:1 G#5:1 A5:1 D6:1 F6:3"""

B_CHORDS = chords("Bb | C | F | Dm | Eb | Gm | E7 | A7", BAR)
B_TUNE = """
    F5:6 D5:2 F5:1 Bb5:3    | G5:6 E5:2 G5:1 C6:3    | A5:5 G5:1 F5:3 C5:3   | D5:3 F5:3 A5:6 |
    Bb5:6 G5:2 Eb5:1 G5:3   | Bb5:3 A5:3 G5:3 D5:3   | E5:3 G#5:3 B5:3 D6:3  |
    C#6:6 A5:2 G5:1 E5:2 C#5:1"""

TIPTOE = [
    Part(upright, figure(A_CHORDS, "0-....2-....0-....2-.1-.", "G1"), -22, reverb=0.1),
    Part(pluck, figure(A_CHORDS, "...c.....c..", "F3"), -28, -0.4),
    Part(hat, beat("x.oX.ox.oX.o" * 8), -45, 0.4),
    Part(block, beat("...X.....X.x" * 7 + "...X..xxxX..", "A5"), -38, 0.5),
]
STRUT = [
    Part(upright, figure(A_CHORDS, "0-.1-.2-.1-2", "G1"), -22, reverb=0.1),
    Part(pluck, figure(A_CHORDS, "...c.c...c..", "F3"), -28, -0.4),
    Part(kick, beat("X.....X....o" * 8), -27, reverb=0),
    Part(snare, beat("...X.....X.." * 7 + "...X..xoxXxX"), -33, 0.1),
    Part(hat, beat("x.oX.ox.oX.o" * 8), -43, 0.4),
]

PIECE = Piece(step_samples=8400, section_steps=8 * BAR, sections=[
    TIPTOE + [
        Part(celesta, tune(A_TUNE, BAR), -20, 0.15, 0.6),
        Part(strings, held(A_CHORDS, "A3"), -30, -0.2, 0.7),
    ],
    STRUT + [
        Part(reed, tune(A_TUNE, BAR), -22, -0.1, 0.4),
        Part(celesta, tune(A_COUNTER, BAR), -29, 0.5, 0.7),
        Part(strings, held(A_CHORDS, "F3"), -32, 0.2, 0.7),
    ],
    [
        Part(flute, tune(B_TUNE, BAR), -23, 0.1, 0.6),
        Part(harp, figure(B_CHORDS, "023454323432", "C3"), -27, -0.5, 0.5),
        Part(strings, held(B_CHORDS, "G3"), -28, 0.35, 0.7),
        Part(upright, figure(B_CHORDS, "0----02--0--", "G1"), -23, reverb=0.1),
        Part(kick, beat("X....o......" * 8), -28, reverb=0),
        Part(snare, beat("......x....." * 7 + "......xoxXxX"), -34, 0.1),
        Part(hat, beat("XooxooXooxoo" * 8), -45, 0.4),
        Part(cymbal, beat("X"), -38, -0.3),
    ],
    STRUT + [
        Part(reed, tune(A_TUNE, BAR, -2), -23, -0.15),
        Part(flute, tune(A_TUNE, BAR), -28, 0.2, 0.5),
        Part(celesta, figure(A_CHORDS, "." * 18 + "543210", "E4"), -29, 0.55, 0.7),
        Part(strings, held(A_CHORDS, "D4"), -31, -0.3, 0.7),
        Part(cymbal, beat("X"), -39, 0.3),
    ],
])
