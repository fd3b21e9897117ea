"""The tutorial's lessons, built for Windows by their own CMake project."""

import os
import re
import struct

from wine import BUILD, SOURCE, WORK, WineTest

LESSONS = sorted(path.name for path in SOURCE.glob("docs/tutorial/lessons/[1-9]"))
BUILT = BUILD / "tutorial"


class Lessons(WineTest):
    def test_each_lesson_builds_passes_its_test_and_draws(self):
        as_the_game = re.findall(r"^(?:CMAKE_TOOLCHAIN_FILE|PORT_LIBRARIES):.*",
                                 (BUILD / "CMakeCache.txt").read_text(), re.MULTILINE)
        self.command("cmake", "-S", SOURCE / "docs/tutorial", "-B", BUILT, "-G", "Ninja",
                     "-DBUILD_TESTING=ON", "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_C_FLAGS_DEBUG=-s",
                     "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_C_FLAGS=-Werror",
                     *(f"-D{setting}" for setting in as_the_game))
        for number in LESSONS:
            with self.subTest(number):
                self.command("cmake", "--build", BUILT, "--target", f"lesson-{number}",
                             f"test-{number}")
                self.command("wine", BUILT / f"test-{number}.exe")
                self.command("wine", BUILT / f"lesson-{number}.exe", "--ticks", "30", "--script",
                             SOURCE / "docs/tutorial/demos/6.txt", "--screenshot", "leçon 课.png")
                picture = (WORK / "leçon 课.png").read_bytes()
                self.assertEqual(struct.unpack(">II", picture[16:24]), (400, 240))
                os.remove(WORK / "leçon 课.png")
