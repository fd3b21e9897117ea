"""One seed gives one match on Linux and on Windows."""

import json
import shutil
import subprocess

from wine import LINUX_GAME, SOURCE, WORK, WineTest, summary_in

SHARED = SOURCE / "tests/cross/same_match"


class SameMatch(WineTest):
    def test_every_mode_weapon_rune_and_lua_example_plays_as_on_linux(self):
        shutil.copytree(SHARED / "sums", WORK / "sums")
        for match in json.loads(subprocess.check_output([SHARED / "matches", LINUX_GAME])):
            with self.subTest(" ".join(match["args"])):
                self.assertEqual(summary_in(self.game(*match["args"]).stdout), match["summary"])
