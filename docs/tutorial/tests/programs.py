"""Runs each lesson as a reader would, but with no display. The argument is the build folder."""

import os
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

TUTORIAL = Path(__file__).resolve().parents[1]
BUILD = Path(sys.argv[1])
HEADLESS = dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


def run(lesson, *flags, status=0, says=""):
    result = subprocess.run([BUILD / f"lesson-{lesson}", *flags], env=HEADLESS, text=True,
                            capture_output=True, timeout=120, check=False)
    assert result.returncode == status and says in result.stderr, (lesson, flags, result)


def each_lesson_draws_a_picture_that_changes(folder):
    for lesson in sorted(path.name for path in TUTORIAL.glob("lessons/[1-9]")):
        pictures = []
        for ticks in ("1", "45"):
            path = folder / f"{lesson}-{ticks}.png"
            run(lesson, "--ticks", ticks, "--script", TUTORIAL / "demos/6.txt", "--screenshot", path)
            pictures.append(path.read_bytes())
            assert struct.unpack(">II", pictures[-1][16:24]) == (400, 240), lesson
        assert pictures[0] != pictures[1], lesson


def mistakes_are_explained(folder):
    run(1, "--tick", "5", status=2, says="--tick is not a flag")
    run(1, "--ticks", "soon", status=2, says="whole number")
    run(1, "--screenshot", status=2, says="needs a value")
    run(1, status=1, says="no display")
    run(1, "--ticks", "1", "--screenshot", folder / "no/such.png", status=1, says="can't save")
    run(1, "--ticks", "1", "--script", __file__, status=1, says="TICK KEYS X Y")


def every_lesson_draft_and_solution_has_a_test():
    for pattern in ("lessons/[1-9]", "drafts/[1-9]-*", "solutions/[1-9]-*"):
        for path in TUTORIAL.glob(pattern):
            assert (TUTORIAL / f"tests/{path.stem}.c").exists(), f"{path} has no test"


every_lesson_draft_and_solution_has_a_test()
with tempfile.TemporaryDirectory() as scratch:
    each_lesson_draws_a_picture_that_changes(Path(scratch))
    mistakes_are_explained(Path(scratch))
