"""What the tests share: the unzipped game, a folder to work in, and ways to run and to wait.

Both folders are on Wine's drive C, and have spaces, accents and Chinese in their names.
"""

import json
import os
import shutil
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["WINDOWS_BUILD"])
LINUX_GAME = Path(os.environ["LINUX_GAME"])
ZIP = max(BUILD.glob("rocketmancer-*-windows.zip"), key=lambda path: path.stat().st_mtime)

DRIVE_C = Path(os.environ["WINEPREFIX"]) / "drive_c"
UNZIPPED = DRIVE_C / "Jeux vidéo" / "Rocketmancer 火箭"
GAME = UNZIPPED / "rocketmancer.exe"
WORK = DRIVE_C / "Mes créations" / "作品 Ж"
HOME = DRIVE_C / "users" / os.environ["USER"]
APPDATA = HOME / "AppData" / "Roaming" / "rocketmancer"
COMPILER = "x86_64-w64-mingw32-gcc"
PATIENCE = 90  # seconds: only a failing test waits so long

shutil.rmtree(UNZIPPED, ignore_errors=True)
with zipfile.ZipFile(ZIP) as archive:
    archive.extractall(UNZIPPED)


def on_windows(path):
    """The path as Windows spells it."""
    return "C:\\" + str(path.relative_to(DRIVE_C)).replace("/", "\\")


def write(name, contents):
    path = WORK / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


def lines_of(path):
    """The whole lines of a trace, which may still be growing."""
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return [json.loads(line) for line in lines]


def summary_in(output):
    return json.loads(output.splitlines()[-1])


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True,
                          timeout=PATIENCE, check=False).stdout.strip()


class WineTest(unittest.TestCase):
    """Each test starts with an empty working folder, and as a player who has stored nothing."""

    def setUp(self):
        for folder in (WORK, APPDATA):
            shutil.rmtree(folder, ignore_errors=True)
        WORK.mkdir(parents=True)

    def command(self, *words, status=0, says="", **options):
        """Runs it in the working folder. Its output is left as bytes."""
        options = {"stdout": subprocess.PIPE, "cwd": WORK, **options}
        result = subprocess.run(words, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE,
                                timeout=PATIENCE, check=False, **options)
        if status is not None:
            self.assertEqual(result.returncode, status, result)
        self.assertIn(says, result.stderr.decode())
        return result

    def game(self, *words, **options):
        return self.command("wine", GAME, *words, **options)

    def unseen(self, *words, **options):
        """The game with no window."""
        return self.game(*words, env=dict(os.environ, SDL_VIDEODRIVER="dummy"), **options)

    def linux_game(self, *words, **options):
        nowhere = str(WORK / "no home")
        return self.command(LINUX_GAME, *words, **options, env=dict(
            os.environ, XDG_DATA_HOME=nowhere, XDG_CONFIG_HOME=nowhere, SDL_VIDEODRIVER="dummy"))

    def start(self, *words, program=GAME, **options):
        """Starts it, with its output in summary.json and said.txt."""
        with open(WORK / "summary.json", "wb") as out, open(WORK / "said.txt", "wb") as said:
            process = subprocess.Popen(["wine", program, *words], cwd=WORK, stdout=out, stderr=said,
                                       stdin=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.heard = 0
        return process

    def wait_until(self, happened, what):
        end = time.monotonic() + PATIENCE
        while not (result := happened()):
            self.assertLess(time.monotonic(), end, f"waited in vain for {what}")
            time.sleep(0.05)
        return result

    def wait_to_hear(self, text):
        """Waits for the started game to say it, after whatever was last waited for."""
        def place():
            return (WORK / "said.txt").read_bytes().find(text.encode(), self.heard) + 1
        self.heard = self.wait_until(place, text)

    def window(self, title="^Rocketmancer$"):
        found = self.wait_until(lambda: xdotool("search", "--onlyvisible", "--name", title), title)
        window = found.split()[-1]
        xdotool("windowfocus", "--sync", window)
        return window

    def make(self, folder, *words):
        """The Makefile has a Windows path to the headers, and this compiler runs on Linux."""
        self.command("make", "-B", "-C", folder, f"CC={COMPILER}", "CFLAGS=-O0 -Wall -Werror",
                     f"ROCKETMANCER_INCLUDE={UNZIPPED / 'include'}", *words)
