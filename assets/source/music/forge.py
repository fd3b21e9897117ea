"""The forge: a work song in F minor and 7/8, at 126 beats a minute.

Each bar is a half-beat short, like a machine with a tooth missing. Anvils keep the time, low horns
have the riff, and the smiths sing over it before the trumpets come on shift.
"""

from .instruments import choir, cymbal, growl, horn, kick, organ, snare, tom
from .score import Part, Piece, beat, chords, figure, held, tune
from .tower_band import anvil, steam, trumpet

BAR = 14

RIFF_CHORDS = chords("Fm | Fm | Fm | Gb | Fm | Fm | Db | C", BAR)
RIFF = """
    F3:3 r:1 F3:2 Ab3:2 F3:2 B3:2 C4:2   | F3:3 r:1 F3:2 Eb4:2 C4:2 Bb3:2 Ab3:2 |
    F3:3 r:1 F3:2 Ab3:2 F3:2 B3:2 C4:2   | Db4:4 Bb3:4 Gb3:6 |
    F3:3 r:1 F3:2 Ab3:2 F3:2 B3:2 C4:2   | F3:3 r:1 F3:2 Eb4:2 C4:2 Eb4:2 F4:2 |
    F4:4 Db4:4 Ab3:2 Bb3:2 Db4:2         | C4:4 G3:4 E3:4 r:2"""

SONG_CHORDS = chords("Fm | Db | Eb | Fm | Bbm | Fm | Gb | C", BAR)
SONG = """
    C5:4 C5:4 Ab4:2 Bb4:2 C5:2 | Db5:8 Ab4:6 | Bb4:4 Bb4:4 G4:2 Ab4:2 Bb4:2 | C5:8 F4:6 |
    F5:4 F5:4 Db5:2 Eb5:2 F5:2 | Ab5:4 F5:4 C5:6 | Db5:4 Gb5:4 F5:2 Eb5:2 Db5:2 | C5:8 E5:4 r:2"""

REST = "." * BAR
HAMMERS = [
    Part(kick, beat("X...X...X..x.." * 8), -24, reverb=0),
    Part(anvil, beat("....X.......x." * 8, "F5"), -31, 0.45, 0.5),
    Part(anvil, beat("..o.....x.o..." * 8, "C6"), -37, -0.5, 0.5),
    Part(tom, beat("......x.....xx" * 7 + "......x.XxXxXX", "F2"), -29, -0.2, 0.4),
    Part(steam, beat((REST + "..........X...") * 4), -40, 0.3, 0.4),
]
FULL_SHIFT = HAMMERS + [
    Part(snare, beat("....X.....X..o" * 8), -30, 0, 0.4),
    Part(cymbal, beat("X"), -36, -0.3),
]
PISTON = "0-.00-0-0-3-0-"

PIECE = Piece(step_samples=5250, section_steps=8 * BAR, sections=[
    HAMMERS + [
        Part(growl, figure(RIFF_CHORDS, PISTON, "F1"), -24, reverb=0),
        Part(horn, tune(RIFF, BAR), -23, 0.1, 0.4),
        Part(organ, held(RIFF_CHORDS, "F3"), -35, -0.35, 0.6),
    ],
    HAMMERS + [
        Part(growl, figure(SONG_CHORDS, PISTON, "F1"), -24, reverb=0),
        Part(choir, tune(SONG, BAR, -1), -22, -0.1, 0.6),
        Part(horn, figure(SONG_CHORDS, "c-..c-..c-.c-.", "C3"), -30, 0.35, 0.4),
    ],
    FULL_SHIFT + [
        Part(growl, figure(RIFF_CHORDS, PISTON, "F1"), -24, reverb=0),
        Part(horn, tune(RIFF, BAR), -25, -0.25, 0.4),
        Part(trumpet, tune(RIFF, BAR, 1), -26, 0.25, 0.4),
        Part(choir, held(RIFF_CHORDS, "Ab3"), -32, 0, 0.7),
    ],
    FULL_SHIFT + [
        Part(growl, figure(SONG_CHORDS, "0-000-000-3-2-", "F1"), -24, reverb=0),
        Part(trumpet, tune(SONG, BAR), -24, 0.15, 0.5),
        Part(choir, tune(SONG, BAR, -1), -27, -0.25, 0.6),
        Part(organ, figure(SONG_CHORDS, "c-..c-..c-c-c-", "F3"), -31, -0.45, 0.4),
    ],
])
