"""Playing in a real window, with keys and a mouse, and what is kept for next time."""

import json
import os
import shutil

from wine import APPDATA, SOURCE, WORK, WineTest, lines_of, on_windows, summary_in, write, xdotool

KEPT = SOURCE / "tests/profile/kept"
ROOM = ("<map width='30' height='16' tilewidth='16' tileheight='16'><objectgroup>"
        "<object type='spawn' x='240' y='128'/></objectgroup></map>")
# Monsters can come only from the east, and so into the line of fire.
HALL = ("<map width='30' height='2' tilewidth='16' tileheight='16'><objectgroup>"
        "<object type='spawn' x='16' y='16'/></objectgroup></map>")


def traced(event):
    return [line for line in lines_of(WORK / "trace") if line["event"] == event]


class Playing(WineTest):
    def enter_room(self):
        write("maps é/room.tmx", ROOM)
        self.addCleanup(xdotool, "mouseup", "1", "keyup", "w")
        game = self.start("play", "--arena=maps é\\room.tmx", "--bots=0", "--mode=range",
                          "--weapon=rocket", "--trace=trace")
        window = self.window()
        self.wait_until(lambda: traced("spawn"), "the match")
        return game, window

    def quit(self, game):
        xdotool("mouseup", "1", "keyup", "w", "key", "Escape")
        xdotool("key", "--delay", "300", "Up", "Return")  # Quit is the last button
        self.wait_until(lambda: game.poll() is not None, "the game to quit")
        self.assertEqual(game.returncode, 0)

    def test_keys_move_the_wizard_the_mouse_fires_and_a_map_reloads(self):
        game, window = self.enter_room()
        xdotool("mousemove", "--window", window, 1100, 360, "mousedown", "1", "keydown", "w")
        self.wait_until(lambda: any(shot["y"] < 100 for shot in traced("fire")), "a step north")
        landing = self.wait_until(lambda: traced("die"), "a rocket to land")[0]
        self.assertGreater(landing["x"], 400)
        write("maps é/room.tmx", ROOM + "\r\n")
        self.wait_to_hear("Reloaded room")
        self.quit(game)

    def test_a_setting_is_saved_and_holds_the_next_time(self):
        mine = "# mine\r\n[keyboard]\r\nup = I\r\n"
        settings = write(APPDATA / "settings.ini", mine)
        game, window = self.enter_room()
        windowed = xdotool("getwindowgeometry", window)
        xdotool("key", "F11")
        self.wait_until(lambda: "1600x1000" in xdotool("getwindowgeometry", window), windowed)
        self.quit(game)
        self.assertIn(b"fullscreen = yes", settings.read_bytes())
        self.assertIn(mine.encode(), settings.read_bytes())
        self.assertEqual([name for name in os.listdir(APPDATA) if name.endswith(".tmp")], [])
        (WORK / "trace").unlink()
        _, window = self.enter_room()
        self.wait_until(lambda: "1600x1000" in xdotool("getwindowgeometry", window), "fullscreen")

    def test_the_first_release_s_files_open_and_a_result_and_a_replay_are_added(self):
        APPDATA.mkdir(parents=True)
        shutil.copy(KEPT / "settings-1.ini", APPDATA / "settings.ini")
        shutil.copy(KEPT / "bests-1.json", APPDATA / "bests.json")
        write("hall.tmx", HALL)
        self.addCleanup(xdotool, "keyup", "w")
        game = self.start("play", "--mode=survival", "--arena=hall.tmx", "--seed=1",
                          "--trace=trace")
        self.window()
        self.wait_until(lambda: traced("spawn"), "the match")
        xdotool("mousemove", 1500, 500, "keydown", "w")  # in these settings, W fires
        self.wait_until(lambda: any(death["kind"] == "imp" for death in traced("die")), "a kill")
        self.wait_until(lambda: traced("fire")[-1]["tick"] > 600, "a match worth keeping")
        self.quit(game)
        self.assertEqual((WORK / "said.txt").read_text(), "")
        bests = json.loads((APPDATA / "bests.json").read_text())["survival"]
        self.assertEqual(bests[0], json.loads((KEPT / "bests-1.json").read_text())["survival"][0])
        self.assertEqual([(best["arena"], best["name"]) for best in bests[1:]],
                         [("hall", 'Zoë "#1"')])
        (kept,) = (APPDATA / "replays").iterdir()
        watched = self.unseen("replay", on_windows(kept), "--unthrottled", "--ticks=5")
        self.assertEqual(summary_in(watched.stdout)["players"][0]["name"], 'Zoë "#1"')

    def test_the_first_release_s_replay_plays_as_it_does_on_linux(self):
        words = ("replay", SOURCE / "tests/stream/kept/version-1.rkt", "--unthrottled",
                 "--ticks=100")
        on_linux = self.linux_game(*words).stdout
        self.assertEqual(summary_in(on_linux)["ticks"], 100)
        self.assertEqual(self.unseen(*words).stdout, on_linux)
