"""The crypt: a waltz for skeletons, in C minor and 3/4, at 150 beats a minute.

Bones rattle out the tune, and a fiddle takes it from them. The organ has the long middle, and then
they all dance together until a bell sends them back to bed.
"""

from .instruments import bell, block, choir, hat, kick, organ, pluck, snare, strings, upright
from .score import Part, Piece, beat, chords, figure, held, tune
from .tower_band import fiddle, xylophone

BAR = 12

A_CHORDS = chords("Cm | Cm | Ab | G7 | Cm | Fm | G7 | Cm", BAR)
A_TUNE = """
    C5:2 r:2 Eb5:2 C5:2 G5:2 F#5:2 | G5:4 Eb5:2 D5:2 C5:4    | Ab5:2 r:2 Eb5:2 C5:2 Ab5:2 G5:2 |
    F5:4 D5:2 B4:2 G4:4            | C5:2 r:2 Eb5:2 G5:2 C6:2 B5:2 | C6:4 Ab5:2 G5:2 F5:4 |
    G5:2 F5:2 Eb5:2 D5:2 B4:2 D5:2 | C5:4 G4:2 r:2 C4:2 r:2"""
A_COUNTER = "Eb4:12 | G4:8 Eb4:4 | C4:12 | B3:8 D4:4 | Eb4:12 | F4:8 Ab4:4 | G4:8 F4:4 | Eb4:12"

B_CHORDS = chords("Fm | Cm | Db | Ab | Fm | Cm | D7 | G7", BAR)
B_TUNE = """
    Ab5:8 G5:2 F5:2 | G5:8 Eb5:4      | F5:6 Eb5:2 Db5:4 | Eb5:8 C5:4 |
    F5:4 Ab5:4 C6:4 | Eb6:6 D6:2 C6:4 | A5:4 F#5:4 C6:4  | B5:6 Ab5:2 G5:2 F5:2"""

LULL_CHORDS = chords("Cm | Db | Cm | Db | Ab | Fm | G | G7", BAR)
LULL_TUNE = """
    G4:12 | Ab4:8 F4:4 | G4:8 Eb4:4 | F4:12 | Eb4:4 Ab4:4 C5:4 | C5:8 Ab4:4 | B4:12 | D5:8 B4:4"""

TOLL = Part(bell, beat("X" + "." * (4 * BAR - 1) + "x", "C4"), -27, -0.3, 0.8)
STEPS = [
    Part(kick, beat("X..........." * 8), -27, reverb=0),
    Part(block, beat("....X...x.o." * 7 + "....X.xxX.xx", "G5"), -36, 0.5, 0.5),
]
DANCE = STEPS + [
    Part(snare, beat("....x...X..." * 7 + "....x.o.X.xx"), -35, -0.1, 0.4),
    Part(hat, beat("x.o." * 24), -45, -0.4),
]


def oom_pah_pah(harmony: list[list[int]]) -> list[Part]:
    """The waltz's accompaniment."""
    return [Part(upright, figure(harmony, "0---........2---......1-", "G1"), -22, reverb=0.1),
            Part(pluck, figure(harmony, "....c-..c-..", "G3"), -29, -0.4, 0.4)]


PIECE = Piece(step_samples=4410, section_steps=8 * BAR, sections=[
    STEPS + oom_pah_pah(A_CHORDS) + [
        TOLL,
        Part(xylophone, tune(A_TUNE, BAR), -22, 0.2, 0.6),
        Part(strings, held(A_CHORDS, "C3"), -33, -0.2, 0.7),
    ],
    DANCE + oom_pah_pah(A_CHORDS) + [
        Part(fiddle, tune(A_TUNE, BAR), -24, 0.15, 0.5),
        Part(organ, tune(A_COUNTER, BAR), -31, -0.35, 0.7),
    ],
    DANCE + oom_pah_pah(B_CHORDS) + [
        Part(organ, tune(B_TUNE, BAR, -1), -24, -0.1, 0.7),
        Part(xylophone, figure(B_CHORDS, "0.2.3.4.3.2.", "F4"), -30, 0.5, 0.5),
        Part(choir, held(B_CHORDS, "G3"), -32, 0.2, 0.8),
    ],
    DANCE + oom_pah_pah(B_CHORDS) + [
        Part(fiddle, tune(B_TUNE, BAR), -24, 0.15, 0.6),
        Part(organ, held(B_CHORDS, "F3"), -30, -0.35, 0.7),
        Part(xylophone, figure(B_CHORDS, "0.2.343.2.1.", "F4"), -31, 0.5, 0.5),
    ],
    DANCE + oom_pah_pah(A_CHORDS) + [
        Part(xylophone, tune(A_TUNE, BAR), -24, 0.35, 0.5),
        Part(fiddle, tune(A_TUNE, BAR, -1), -26, -0.15, 0.5),
        Part(choir, held(A_CHORDS, "G3"), -30, 0, 0.8),
    ],
    STEPS + oom_pah_pah(LULL_CHORDS) + [
        TOLL,
        Part(choir, tune(LULL_TUNE, BAR), -24, 0, 0.9),
        Part(xylophone, figure(LULL_CHORDS, "......3.2.0.", "C5"), -32, 0.5, 0.9),
    ],
])
