"""The library: an invention for harpsichord, in E minor and 4/4, at 132 beats a minute.

The subject runs round the circle of fifths over a walking bass and a ticking clock. A flute reads
something slower aloud, and then the subject comes back with a bassoon arguing underneath it.
"""

from .instruments import block, celesta, flute, hat, kick, pluck, reed, snare, strings, upright
from .score import Part, Piece, beat, chords, figure, held, tune
from .tower_band import harpsichord

BAR = 16

A_CHORDS = chords("Em | Am | D | G | C | Am | B7 | Em B7", BAR)
SUBJECT = """
    E5:2 B4:1 E5:1 G5:2 F#5:1 E5:1 B5:2 G5:2 E5:2 G5:2   | C6:2 B5:1 A5:1 E5:2 A5:2 C5:4 r:2 E5:2 |
    D5:2 A4:1 D5:1 F#5:2 E5:1 D5:1 A5:2 F#5:2 D5:2 F#5:2 | B5:2 A5:1 G5:1 D5:2 G5:2 B4:4 r:2 D5:2 |
    C5:2 G4:1 C5:1 E5:2 D5:1 C5:1 G5:2 E5:2 C5:2 E5:2    |
    A5:1 G5:1 F#5:1 E5:1 C6:2 A5:2 E5:1 F#5:1 G5:1 A5:1 C5:2 E5:2 |
    D#5:2 F#5:2 B5:2 A5:2 G5:1 A5:1 F#5:2 D#5:2 B4:2 |
    E5:2 G5:2 E5:4 F#5:1 E5:1 D#5:2 B4:2 D#5:2"""
ANSWER = """
    G4:8 B4:8 | A4:6 B4:2 C5:2 B4:2 A4:2 G4:2 |
    F#4:8 A4:8       | G4:6 A4:2 B4:2 A4:2 G4:2 F#4:2 |
    E4:8 G4:8 | C5:6 B4:2 A4:4 E4:4             | F#4:4 D#4:4 A4:8 | G4:8 F#4:8"""

B_CHORDS = chords("G | D | Em | Bm | C | G | F#7 | B7", BAR)
B_TUNE = """
    B5:6 A5:2 G5:4 D5:4   | F#5:6 G5:2 A5:8 | G5:6 F#5:2 E5:4 B4:4    | D5:6 E5:2 F#5:8 |
    E5:4 G5:4 C6:6 B5:2   | B5:4 G5:4 D6:8  | C#6:4 A#5:4 F#5:4 E5:4  | D#5:4 F#5:4 B5:4 A5:4"""

CLOCK = [
    Part(block, beat("X......." * 16, "B5"), -39, 0.55, 0.4),
    Part(block, beat("....X..." * 16, "E5"), -39, -0.55, 0.4),
    Part(kick, beat("X.......x.....o." * 8), -28, reverb=0),
]
BRUSHES = CLOCK + [
    Part(snare, beat("....X..o....X..." * 7 + "....X..o..x.X.xx"), -35, 0.1, 0.3),
    Part(hat, beat("x.oo" * 32), -45, -0.35, 0.1),
]
WALK = "0--.2--.3--.2-1-"

PIECE = Piece(step_samples=5012, section_steps=8 * BAR, sections=[
    CLOCK + [
        Part(harpsichord, tune(SUBJECT, BAR), -24, 0.15, 0.4),
        Part(harpsichord, figure(A_CHORDS, "0-2-3-2-", "A2"), -30, -0.3, 0.4),
        Part(upright, figure(A_CHORDS, WALK, "G1"), -23, reverb=0.1),
    ],
    BRUSHES + [
        Part(flute, tune(SUBJECT, BAR), -24, -0.15, 0.5),
        Part(reed, tune(ANSWER, BAR), -28, 0.35, 0.4),
        Part(harpsichord, figure(A_CHORDS, "c-.cc-c-", "G3"), -31, -0.45, 0.4),
        Part(upright, figure(A_CHORDS, WALK, "G1"), -22, reverb=0.1),
    ],
    BRUSHES + [
        Part(flute, tune(B_TUNE, BAR), -23, 0.1, 0.6),
        Part(harpsichord, figure(B_CHORDS, "02343232", "G3"), -29, -0.4, 0.4),
        Part(strings, held(B_CHORDS, "G3"), -31, 0.35, 0.6),
        Part(upright, figure(B_CHORDS, "0-----2-3---2---", "G1"), -22, reverb=0.1),
    ],
    BRUSHES + [
        Part(harpsichord, tune(SUBJECT, BAR), -25, 0.25, 0.4),
        Part(celesta, tune(ANSWER, BAR, 1), -30, 0.5, 0.6),
        Part(reed, tune(ANSWER, BAR, -1), -26, -0.3, 0.3),
        Part(pluck, figure(A_CHORDS, "..c...c.", "G3"), -31, -0.5, 0.4),
        Part(upright, figure(A_CHORDS, WALK, "G1"), -22, reverb=0.1),
    ],
])
