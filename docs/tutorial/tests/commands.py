"""Uses `./run lesson` as a reader would, slips and all, in a copy of the tutorial.

It compiles a great deal, so .ci/run calls it and `./run test` doesn't.
"""

import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from type_along import ROOT, TUTORIAL, edited, lines_of, type_along

UNSEEN = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
SCRATCH = tempfile.TemporaryDirectory()
HOME = Path(SCRATCH.name).resolve()
CLONE = HOME / "a clone"
MINE = CLONE / "docs/tutorial/mine"


def setUpModule():
    shutil.copytree(TUTORIAL, MINE.parent, ignore=shutil.ignore_patterns("mine", "pictures"))
    for name in ("run", "LICENSE"):
        shutil.copy(ROOT / name, CLONE)
    (CLONE / "assets").symlink_to(ROOT / "assets")


def tearDownModule():
    SCRATCH.cleanup()


def solve(name, path):
    diff = lines_of(TUTORIAL / f"solutions/{name}.diff")
    rows = [" ..." if row.startswith("@@") else row for row in diff]
    path.write_text("\n".join(edited(lines_of(path), rows[rows.index(" ..."):], 0)) + "\n")


class Reader(unittest.TestCase):
    def command(self, *words, status=0, cwd=HOME):
        result = subprocess.run(words, cwd=cwd, env=UNSEEN, text=True, timeout=1200,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, status, result.stdout)
        return " ".join(result.stdout.split())

    def lesson(self, *words, status=0):
        return self.command(CLONE / "run", "lesson", *words, status=status)

    def start(self, number):
        shutil.rmtree(MINE, ignore_errors=True)
        self.lesson("mine", "--from", str(number))

    def slip(self, file, right, wrong):
        text, count = re.subn(right, wrong, (MINE / file).read_text())
        self.assertTrue(count, f"{file} has no {right}")
        (MINE / file).write_text(text)

    def failed_check(self, number):
        """Whatever goes wrong, every claim gets its verdict."""
        said = self.lesson("mine", "--check", str(number), status=1)
        claims = (TUTORIAL / f"tests/{number}.c").read_text().count("\nCLAIM(")
        self.assertEqual(len(re.findall(r"\b(?:holds|FAILS|untried) [A-Z0-9]", said)), claims + 1,
                         said)
        return said


class Check(Reader):
    def test_each_lesson_passes_its_own_check_and_fails_the_next(self):
        lessons = sorted(int(path.name) for path in TUTORIAL.glob("lessons/[1-9]"))
        for number in lessons:
            with self.subTest(number):
                self.start(number)
                self.assertIn("claims hold", self.lesson("mine", "--check", str(number)))
                if number + 1 in lessons:
                    self.assertIn("FAILS", self.failed_check(number + 1))

    def test_a_file_that_a_chapter_deletes_is_not_in_its_lesson(self):
        self.start(7)
        self.assertTrue((MINE / "bites.c").exists())
        self.start(8)
        self.assertEqual(list(MINE.glob("bites.*")), [])

    def test_boxes_that_only_touch(self):
        self.start(3)
        self.slip("box.h", " < ", " <= ")
        self.assertRegex(self.failed_check(3), "FAILS [^.]*(edge|touch).* Instead, ")

    def test_forgetting_the_last_ticks_pairs(self):
        self.start(4)
        self.slip("contacts.c", r"contacts->\w+ = \*\w+;", "")
        self.assertIn("was 40, and should be 90", self.failed_check(4))

    def test_a_slip_in_the_pacer(self):
        line = r"pacer->owed -= due;"
        for wrong, words in (
                ("pacer->owed -= due", r"doesn't build. In pacer.c, at line \d+: expected ';'"),
                ("int pay(void); pay();", "pay is declared, but no .c file defines it"),
                ("pacer = 0; pacer->owed = 0;", r"crashed, in ticks_due \(pacer.c.*null pointer"),
                ("int a[2] = {0}; pacer->owed -= a[due + 2];", "outside the array"),
                ("while (due >= 0) {}", r"still going after 5 seconds, in ticks_due \(pacer.c"),
                ("void exit(int); exit(0);", "ended early.* ended before it should have")):
            with self.subTest(wrong):
                self.start(1)
                self.slip("pacer.c", line, wrong)
                self.assertRegex(self.failed_check(1), words)

    def test_a_missing_function_spoils_only_the_claims_that_need_it(self):
        self.start(1)
        for file in ("pacer.h", "pacer.c", "main.c"):
            self.slip(file, "ticks_due", "ticks_owed")
        self.assertRegex(self.failed_check(1), "declares the function ticks_due.* holds [A-Z]")


class Mine(Reader):
    def test_a_warning_is_shown_on_every_run_until_it_is_mended(self):
        self.start(1)
        self.assertNotIn("warning", self.lesson("mine", "--ticks", "1"))
        self.slip("pacer.c", "return due;", "int spare; return due;")
        for flags in ([], [], ["--fast"], ["--fast"]):
            self.assertIn("unused variable 'spare'", self.lesson("mine", "--ticks", "1", *flags))
        self.slip("pacer.c", "int spare; ", "")
        self.assertEqual(self.lesson("mine", "--ticks", "1"), "")

    def test_an_old_file_that_is_moved_in_is_compiled(self):
        self.start(1)
        self.lesson("mine", "--ticks", "1")
        self.slip("game.c", r"game->tick\+\+;", 'fail("the old one");')
        os.utime(MINE / "game.c", (1, 1))
        self.assertIn("the old one", self.lesson("mine", "--ticks", "5", status=1))

    def test_a_bad_index_stops_the_program_and_names_its_line(self):
        self.start(1)
        self.slip("pacer.c", "return due;", "int a[1] = {0}; return a[due];")
        self.assertRegex(self.lesson("mine", "--ticks", "5", status=1), r"pacer.c:\d+.*index 1")

    def test_mistaken_commands_are_explained(self):
        self.start(1)
        for words, says in ((["mine", "--from", "2"], "already has your work"),
                            (["mine", "--check"], "needs a number"),
                            (["mine", "--check", "10"], "needs a number"),
                            (["4", "--check", "4"], "your own program"),
                            (["4", "--copy"], "needs a folder"),
                            (["44"], "there is no lesson")):
            self.assertIn(says, self.lesson(*words, status=2))


class Copy(Reader):
    def test_a_copy_plays_as_the_lesson_does_wherever_it_is_moved(self):
        project = HOME / "my gäme"
        self.lesson("6", "--copy", project.name)
        solve("14-right-button", project / "kit/input.c")
        self.command("cmake", "-B", "build", "-DCMAKE_C_FLAGS=-Werror", cwd=project)
        self.command("cmake", "--build", "build", cwd=project)
        moved = project.rename(HOME / "moved")
        flags = ["--ticks", "400", "--script", TUTORIAL / "demos/6.txt", "--screenshot"]
        self.command(moved / "build/game", *flags, "copy.png")
        self.lesson("6", *flags, "lesson.png")
        self.assertEqual((HOME / "copy.png").read_bytes(), (HOME / "lesson.png").read_bytes())
        for file in ("LICENSE", "assets/sounds/rocket.wav"):
            self.assertEqual((moved / file).read_bytes(), (ROOT / file).read_bytes())

    def test_nothing_is_overwritten(self):
        self.start(1)
        self.lesson("mine", "--copy", "twice")
        (HOME / "twice/src/main.c").write_text("my work")
        for place in ("twice", "twice/src/main.c"):
            self.assertIn("there already", self.lesson("mine", "--copy", place, status=2))
        self.assertEqual((HOME / "twice/src/main.c").read_text(), "my work")


class PlainSdl(Reader):
    def draws_and_quits(self, folder):
        sdl = self.command("sdl2-config", "--cflags", "--libs").split()
        self.command("cc", "-Wall", "-Wextra", "-Werror", "plain.c", "-o", "plain", *sdl,
                     "-lSDL2_image", "-lSDL2_mixer", cwd=folder)
        (folder / "assets").symlink_to(ROOT / "assets")
        with subprocess.Popen([folder / "plain"], cwd=folder,
                              env=UNSEEN | {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}) as program:
            deadline = time.monotonic() + 120
            while (program.poll() is None and not list(folder.glob("*.bmp"))
                   and time.monotonic() < deadline):
                time.sleep(0.01)
            program.terminate()  # which SDL turns into SDL_QUIT
        self.assertEqual(program.returncode, 0)
        self.assertTrue(list(folder.glob("*.bmp")))

    def test_each_step_and_solution_of_chapter_14_runs(self):
        steps = type_along(lines_of(TUTORIAL / "14-opening-the-kit.md"), {}, None)
        solved = [(steps[-1], name) for name in ("14-facing", "14-click")]
        for step, solution in [(step, None) for step in steps] + solved:
            with self.subTest(solution or step.line):
                folder = Path(tempfile.mkdtemp(dir=HOME))
                (folder / "plain.c").write_text("\n".join(step.files["plain.c"]) + "\n")
                if solution:
                    solve(solution, folder / "plain.c")
                self.draws_and_quits(folder)


if __name__ == "__main__":
    unittest.main()
