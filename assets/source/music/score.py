"""The notation that the pieces are written in. Time is counted in steps, and `|` ends a bar.

A tune is notes and their lengths:      "D5:2 r:1 F5:3"   (r is a rest)
Chords share their bar equally:         "Dm | Bb A7"
A figure has one mark for each step:    "0-.21-.2"        (see `figure`)
So has a drum's beat:                   "X..xX..o"        (loud, middling, soft)
"""

from typing import Callable, NamedTuple

CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
FORCES = {"X": 1, "x": 0.6, "o": 0.3}


class Note(NamedTuple):
    """A pitch is a MIDI number: 60 is middle C, and each semitone is one more."""
    start: int
    steps: int
    pitch: int
    force: float = 1


class Part(NamedTuple):
    """One player's share of a section. `level` is in dB, and `pan` runs from -1 to 1."""
    instrument: Callable
    notes: list
    level: float
    pan: float = 0
    reverb: float = 0.3


class Piece(NamedTuple):
    """Sections, each a list of parts, that are played in turn and then again from the first."""
    step_samples: int
    section_steps: int
    sections: list


def _semitone(name):
    return "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")


def pitch_of(name):
    """The pitch of a note such as "A4" or "Bb3"."""
    return 12 * (int(name[-1]) + 1) + _semitone(name)


def tune(text, bar_steps, octaves=0):
    """The notes of a melody, moved up by some octaves. Each bar must add up."""
    notes, now = [], 0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            name, steps = word.split(":")
            if name != "r":
                force = 1 if now % (bar_steps // 2) == 0 else 0.85
                notes.append(Note(now, int(steps), pitch_of(name) + 12 * octaves, force))
            now += int(steps)
        assert now == number * bar_steps, f"bar {number} doesn't add up: {bar}"
    return notes


def chords(text, bar_steps):
    """For each step, the semitones of the chord that is sounding, root first."""
    harmony = []
    for bar in text.split("|"):
        for name in bar.split():
            root = name.rstrip("m7")
            chord = [_semitone(root) + interval for interval in CHORDS[name[len(root):]]]
            harmony += [chord] * (bar_steps // len(bar.split()))
    return harmony


def _at_or_above(semitone, lowest):
    return pitch_of(lowest) + (semitone - pitch_of(lowest)) % 12


def held(harmony, lowest):
    """Each chord sustained within the octave above `lowest`, so that the voices move little."""
    starts = [step for step, chord in enumerate(harmony) if step == 0 or chord != harmony[step - 1]]
    return [Note(start, end - start, _at_or_above(semitone, lowest))
            for start, end in zip(starts, starts[1:] + [len(harmony)])
            for semitone in harmony[start]]


def figure(harmony, marks, lowest):
    """An accompaniment that follows the chords, with its roots at or above `lowest`.

    0, 1 and 2 are the root, third and fifth, and 3, 4 and 5 the same an octave up. `c` is the whole
    chord, `-` holds the note before, and `.` is a rest.
    """
    notes = []
    for step, chord in enumerate(harmony):
        mark, *after = marks[step % len(marks):]
        steps = 1 + len(after) - len("".join(after).lstrip("-"))
        if mark == "c":
            notes += [Note(step, steps, _at_or_above(semitone, lowest)) for semitone in chord]
        elif mark.isdigit():
            octave, degree = divmod(int(mark), 3)
            pitch = _at_or_above(chord[0], lowest) + chord[degree] - chord[0] + 12 * octave
            notes.append(Note(step, steps, pitch, 1 if step % len(marks) == 0 else 0.8))
    return notes


def beat(marks, name="D2"):
    """A drum's notes. Only a tuned drum heeds the name of the note."""
    return [Note(step, 1, pitch_of(name), FORCES[mark])
            for step, mark in enumerate(marks) if mark != "."]
