"""Paths as people have them on Windows, and names that mean something else there."""

import json
import os
import shutil
import zipfile
from pathlib import Path

from wine import (APPDATA, SOURCE, UNZIPPED, WORK, WineTest, lines_of, on_windows, summary_in,
                  write)

HELLO = "rkt.print('hello')"
TILES = (SOURCE / "assets/sprites/barrel.png").read_bytes()
BRIEFLY = ("sim", "--ticks", "2")


def write_map(name, image):
    return write(name, "<map width='30' height='16' tilewidth='16' tileheight='16'>"
                       f"<imagelayer><image source='{image}'/></imagelayer><objectgroup>"
                       "<object type='spawn' x='240' y='128'/></objectgroup></map>")


def write_zip(name, files):
    with zipfile.ZipFile(WORK / name, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)


class Paths(WineTest):
    def play_with_everything_in(self, folder):
        """`folder` is a way to spell WORK/"été 夏", with a separator after it."""
        real = WORK / "été 夏"
        shutil.rmtree(real, ignore_errors=True)
        write("été 夏/Mon mod/mod.lua", "require 'parts.greeting'")
        write("été 夏/Mon mod/parts/greeting.lua", HELLO)
        write("été 夏/art/tuilé.png", TILES)
        write_map("été 夏/maps/donjon é.tmx", "..\\art\\tuilé.png")
        write("été 夏/réglages.ini", "[player]\r\nname = Жанна\r\n")
        played = self.unseen(
            "play", "--ticks=5", "--bots=1", "--mod", folder + "Mon mod\\",
            "--arena", folder + "maps\\donjon é.tmx", "--config", folder + "réglages.ini",
            "--record", folder + "partie é.rkt", "--trace", folder + "tracé.jsonl",
            "--screenshot", folder + "écran.png", says="Mon mod: hello")
        summary = summary_in(played.stdout)
        self.assertIn("Жанна", [player["name"] for player in summary["players"]])
        self.assertTrue(lines_of(real / "tracé.jsonl"))
        self.assertEqual((real / "écran.png").read_bytes()[1:4], b"PNG")
        self.unseen("replay", folder + "partie é.rkt", "--unthrottled")

    def test_every_flag_takes_a_relative_path_with_backslashes(self):
        self.play_with_everything_in(".\\été 夏\\")

    def test_every_flag_takes_a_drive_in_any_letter_case(self):
        self.play_with_everything_in(on_windows(WORK / "été 夏").upper() + "\\")

    def test_every_flag_takes_a_share_on_a_server(self):
        """To Wine, a share is a link in a folder of its own. No network is involved."""
        share = Path(os.environ["WINEPREFIX"]) / "dosdevices/unc/attic/games"
        share.parent.mkdir(parents=True, exist_ok=True)
        share.unlink(missing_ok=True)
        share.symlink_to(WORK)
        self.play_with_everything_in("\\\\attic\\games\\été 夏\\")
        self.game("mod", "new", "\\\\attic\\games\\new\\zap")
        self.assertTrue((WORK / "new/zap/mod.lua").exists())

    def test_a_mod_is_made_checked_and_packed_down_a_path_that_is_new(self):
        folder = WORK / "mes mods é" / "深" / "Frost Nova"
        made = self.game("mod", "new", on_windows(folder) + "\\").stdout.decode()
        self.assertIn(f'--mod "{on_windows(folder)}" --weapon frost-nova', made)
        library = json.loads((folder / ".luarc.json").read_text())["workspace.library"]
        self.assertEqual(library, [on_windows(UNZIPPED / "assets/lua").replace("\\", "/")])
        self.game("mod", "new", on_windows(folder), status=1, says="exists already")
        self.game("mod", "check", ".", cwd=folder)
        (folder / "mod.lua").write_text("require 'parts.greeting'")
        write(folder / "parts/greeting.lua", HELLO)
        write("givré.zip", "an older one")
        self.game("mod", "pack", "mes mods é\\深\\Frost Nova", "--out", "C:givré.zip")
        with zipfile.ZipFile(WORK / "givré.zip") as archive:
            self.assertEqual(sorted(archive.namelist()),
                             ["mod.json", "mod.lua", "parts/greeting.lua"])
        self.game(*BRIEFLY, "--mod", on_windows(WORK / "givré.zip"), says="Frost Nova: hello")

    def test_a_mod_has_one_name_in_whatever_case_it_is_typed(self):
        write(APPDATA / "mods/Été/mod.lua", HELLO)
        self.game("mod", "enable", "éTÉ")
        self.assertEqual(os.listdir(APPDATA / "enabled"), ["Été"])
        self.game(*BRIEFLY, says="Été: hello")
        self.game("mod", "disable", "été")
        self.assertEqual(self.game(*BRIEFLY).stderr, b"")

    def test_an_output_is_known_for_an_input_by_any_spelling(self):
        write("zap/mod.lua", HELLO)
        self.game(*BRIEFLY, "--mod=zap", "--trace", on_windows(WORK / "ZAP" / "MOD.LUA"),
                  status=2, says="would overwrite")
        self.game(*BRIEFLY, "--trace=é.out", "--record=zap\\..\\É.OUT", status=2, says="same file")
        self.game(*BRIEFLY, "--mod=zap", "--trace=zap\\mod.lua.", status=1, says="ends in a dot")
        self.assertEqual((WORK / "zap/mod.lua").read_text(), HELLO)
        self.assertEqual(os.listdir(WORK), ["zap"])

    def test_a_name_that_windows_keeps_for_itself_is_refused_and_nothing_is_made(self):
        for words, cause in ((("mod", "new", "new\\con"), "is that of a device"),
                             (("mod", "new", "NUL"), "is that of a device"),
                             ((*BRIEFLY, "--record=nul.rkt"), "is that of a device"),
                             ((*BRIEFLY, "--trace=COM1.jsonl"), "is that of a device"),
                             ((*BRIEFLY, "--trace=12:30.jsonl"), 'the name "12:30.jsonl"'),
                             (("replay", "aux.rkt"), "is that of a device")):
            with self.subTest(words):
                self.unseen(*words, status=1, says=cause)
        self.assertEqual(os.listdir(WORK), [])
        self.game(*BRIEFLY, "--trace=NUL", "--record=console.rkt")
        self.assertEqual(os.listdir(WORK), ["console.rkt"])

    def test_no_name_in_a_mod_or_a_zip_leads_out_of_it(self):
        write("secret.lua", HELLO)
        write("secret.png", TILES)
        for code, cause in (("require '..\\\\secret'", "require"),
                            ("require 'C:secret'", "require"),
                            ("require 'con'", "con.lua"),
                            ("rkt.add_kind{name='a', sprite='..\\\\..\\\\secret'}", "is a path"),
                            ("rkt.add_kind{name='a', sprite='C:secret'}", "unknown sprite"),
                            ("rkt.add_kind{name='a', sprite='nul'}", "unknown sprite")):
            with self.subTest(code):
                write("zap/mod.lua", code)
                self.game(*BRIEFLY, "--mod=zap", status=1, says=cause)
        for name in ("..\\up.lua", "C:\\up.lua", "\\\\attic\\games\\up.lua"):
            with self.subTest(name):
                write_zip("zap.zip", {"mod.lua": HELLO, name: ""})
                self.game(*BRIEFLY, "--mod=zap.zip", status=1, says="leads out of the zip")

    def test_a_map_can_name_no_drive_stream_or_device(self):
        write("tiles.png", TILES)
        for image, cause in ((on_windows(WORK / "tiles.png"), "is on a Windows drive"),
                             ("C:tiles.png", "is on a Windows drive"),
                             ("tiles.png:hidden", "doesn't allow the name"),
                             ("CON", "not an ordinary file"),
                             ("com1.png", "is that of a device")):
            with self.subTest(image):
                write_map("keep.tmx", image)
                self.game("arena", "check", "keep.tmx", status=1, says=cause)
        self.game("arena", "check", "C:\\nowhere\\keep.tmx", status=1, says="No such file")
