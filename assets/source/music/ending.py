"""The ending: dawn from the top of the Tower, in A major and 4/4, at 96 beats a minute.

A music box remembers the title's tune, in the major at last, though it still trips on the note that
doesn't belong. A flute walks home, and the horns see everybody to the door.
"""

from .instruments import choir, flute, harp, horn, strings, upright
from .score import Part, Piece, beat, chords, figure, held, tune
from .tower_band import music_box, timpani

BAR = 16

A_CHORDS = chords("A | F#m | D | E | A | D | Bm E7 | A", BAR)
A_TUNE = """
    A4:4 C#5:4 E5:3 D#5:1 E5:4 | C#5:3 B4:1 A4:3 B4:1 C#5:4 F#4:4 | F#4:4 A4:4 D5:3 C#5:1 D5:4 |
    E5:6 D5:2 B4:8             | A4:4 C#5:4 E5:3 D#5:1 E5:4 |
    F#5:3 E5:1 D5:3 E5:1 F#5:4 A5:4 |
    F#5:4 D5:4 E5:4 G#4:4      | A4:12 r:4"""

B_CHORDS = chords("D | E | C#m | F#m | D | Dm | A | E7", BAR)
B_TUNE = """
    F#5:6 G#5:2 A5:8 | B5:6 A5:2 G#5:4 E5:4 | G#5:6 E5:2 C#5:8 | A5:6 G#5:2 F#5:8 |
    F#5:4 A5:4 D6:8  | D6:4 A5:4 F5:8       | E5:6 A5:2 C#6:8  | B5:8 G#5:4 D5:4"""

RIPPLE = "0-2-3-4-5-4-3-2-"

PIECE = Piece(step_samples=6890, section_steps=8 * BAR, sections=[
    [
        Part(music_box, tune(A_TUNE, BAR, 1), -24, 0.15, 0.7),
        Part(harp, figure(A_CHORDS, RIPPLE, "A2"), -27, -0.35, 0.5),
        Part(strings, held(A_CHORDS, "E3"), -32, 0.3, 0.7),
        Part(upright, figure(A_CHORDS, "0-------", "A1"), -27, reverb=0.1),
    ],
    [
        Part(flute, tune(B_TUNE, BAR), -23, -0.1, 0.6),
        Part(harp, figure(B_CHORDS, RIPPLE, "A2"), -27, 0.4, 0.5),
        Part(strings, held(B_CHORDS, "G3"), -28, -0.35, 0.7),
        Part(upright, figure(B_CHORDS, "0-----2-3---2---", "A1"), -24, reverb=0.1),
        Part(timpani, beat("." * (7 * BAR + 8) + "oooxxxXX", "E2"), -30, 0, 0.5),
    ],
    [
        Part(horn, tune(A_TUNE, BAR), -24, 0.1, 0.6),
        Part(music_box, tune(A_TUNE, BAR, 1), -29, 0.45, 0.7),
        Part(choir, held(A_CHORDS, "A3"), -29, -0.3, 0.8),
        Part(harp, figure(A_CHORDS, "02345432", "A2"), -29, -0.45, 0.5),
        Part(upright, figure(A_CHORDS, "0-----2-", "A1"), -24, reverb=0.1),
        Part(timpani, beat("X" + "." * (4 * BAR - 1) + "x", "A2"), -28, 0, 0.5),
    ],
])
