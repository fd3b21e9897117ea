"""Runs platform.c, which checks saving, stamps and locks from the inside."""

import subprocess

from wine import BUILD, PATIENCE, WORK, WineTest, write

PROGRAM = BUILD / "platform-test.exe"


class Platform(WineTest):
    @classmethod
    def setUpClass(cls):
        subprocess.run(["cmake", "--build", BUILD, "--target", "platform-test"], check=True,
                       stdout=subprocess.DEVNULL)

    def test_files_are_split_saved_and_stamped_as_promised(self):
        self.command("wine", PROGRAM)

    def test_games_that_save_at_once_lose_none_of_each_other_s_changes(self):
        write("count", "0")
        games = [subprocess.Popen(["wine", PROGRAM, "count"], cwd=WORK) for _ in range(4)]
        self.assertEqual([game.wait(PATIENCE) for game in games], [0] * 4)
        self.assertEqual((WORK / "count").read_text(), "100")
