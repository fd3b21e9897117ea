"""Mods on Windows: building a DLL, reloading, the check of versions, and crashes."""

import os
import shutil

from wine import COMPILER, HOME, SOURCE, UNZIPPED, WORK, WineTest, on_windows, write

FOLDER = "mods é\\zap"
BRIEFLY = ("sim", "--ticks=120", "--mode=range", "--arena=ossuary", "--mod", FOLDER)

# Each version's shots call out its name, so standard error tells which is in play.
LUA_VERSION = """
local zap = rkt.add_weapon { name = 'zap', speed = 30 }
rkt.on_spawn(zap, function(id) rkt.after(id, 0.1, function() rkt.print('WORD') end) end)
"""
C_VERSION = """
#include <rocketmancer/mod.h>
#include <stdlib.h>
__attribute__((unused)) static int dive(volatile int n) { return n < 0 ? 0 : dive(n + 1) + 1; }
static void call(rkt_world *world, rkt_id id, void *user) { DEED; }
static void spawn(rkt_world *world, rkt_id id, void *user) {
    rkt_after(world, id, 0.1F, call, user);
}
void rkt_mod_init(rkt_mod *mod) {
    rkt_weapon_def def = {.name = "zap", .speed = 30};
    rkt_on_spawn(rkt_add_weapon(mod, &def), spawn, NULL);
}
"""


def copies():
    return set(HOME.rglob(".rocketmancer-*.dll"))


class Mods(WineTest):
    def build(self, deed, *words):
        write("mods é/zap/mod.c", C_VERSION.replace("DEED", deed))
        shutil.copy(UNZIPPED / "assets/mods/swap/Makefile", WORK / "mods é/zap")
        self.make("mods é/zap", *words)

    def start_match(self):
        return self.start("play", "--spectate", "--mode=range", "--arena=ossuary", "--bots=4",
                          "--mod", FOLDER, "--weapon=zap",
                          env=dict(os.environ, SDL_VIDEODRIVER="dummy"))

    def test_a_new_c_mod_says_how_to_build_it_and_then_loads(self):
        made = self.game("mod", "new", FOLDER, "--lang=c").stdout.decode()
        self.assertIn(f'make -C "{FOLDER}"', made)
        self.assertIn("MSYS2", made)
        headers = on_windows(UNZIPPED / "include").replace("\\", "/")
        self.assertIn(f"\n{headers}\n".encode(), (WORK / "mods é/zap/Makefile").read_bytes())
        self.game(*BRIEFLY, status=1, says="mod.dll isn't built yet")
        write("mods é/zap/second.c", "#include <rocketmancer/mod.h>\n")
        self.make("mods é/zap")
        self.assertIn(b"\nzap\t", self.game("list", "weapons", "--mod", FOLDER).stdout)

    def test_the_example_c_mods_come_built_and_play(self):
        before = copies()
        for source in SOURCE.glob("assets/mods/*/mod.c"):
            self.game("sim", "--ticks=300", "--mod", source.parent.name)
        self.assertEqual(copies() - before, set())

    def test_a_mod_for_the_first_release_builds_with_either_release_s_headers(self):
        promised = SOURCE / "tests/promises/1.0.0"
        (WORK / "native").mkdir()
        for headers in (promised, UNZIPPED):
            self.command(COMPILER, "-shared", "-I", headers / "include", promised / "native/mod.c",
                         UNZIPPED / "lib/rocketmancer.exe.a", "-o", "native/mod.dll")
            self.game("list", "weapons", "--mod=native")

    def test_saving_a_lua_mod_reloads_it(self):
        write("mods é/zap/mod.lua", LUA_VERSION.replace("WORD", "one"))
        self.start_match()
        self.wait_to_hear("zap: one")
        write("mods é/zap/mod.lua", "\r\nerror('oops')")
        self.wait_to_hear("zap/mod.lua:2: oops")
        self.wait_to_hear("zap: one")
        write("mods é/zap/mod.lua", LUA_VERSION.replace("WORD", "two"))
        self.wait_to_hear("zap: two")

    def test_rebuilding_a_dll_that_is_loaded_reloads_it_and_leaves_no_old_copy(self):
        stale = write(self.temporary_folder() / ".rocketmancer-1-0.dll", "left by a crash")
        os.utime(stale, (0, 0))
        self.build('rkt_print(world, "one")')
        before = copies()
        self.start_match()
        self.wait_to_hear("zap: one")
        library = WORK / "mods é/zap/mod.dll"
        library.write_bytes(library.read_bytes()[:5000])
        self.wait_to_hear("half written")
        self.wait_to_hear("zap: one")
        for word in ("two", "six"):
            self.build(f'rkt_print(world, "{word}")')
            self.wait_to_hear(f"zap: {word}")
        self.assertEqual(len(copies() - before), 1)
        self.assertFalse(stale.exists())

    def temporary_folder(self):
        named = self.command("wine", "cmd", "/u", "/c", "echo %TEMP%").stdout.decode("utf-16-le")
        return HOME.joinpath(*named.strip().split("\\")[3:])

    def test_a_mod_for_a_newer_game_is_refused_as_that(self):
        shutil.copytree(UNZIPPED / "include", WORK / "newer/include")
        header = WORK / "newer/include/rocketmancer/mod.h"
        header.write_text(header.read_text().replace("#define RKT_API_VERSION ",
                                                     "#define RKT_API_VERSION 99 + 0 * "))
        exports = ("rkt_fly rkt_after rkt_add_weapon rkt_on_spawn rkt_mod_at rkt_kind_at "
                   "rkt_world_at")
        write("newer/lib/game.def", "NAME rocketmancer.exe\nEXPORTS\n" + exports.replace(" ", "\n"))
        self.command("x86_64-w64-mingw32-dlltool", "-d", "game.def", "-l", "rocketmancer.exe.a",
                     cwd=WORK / "newer/lib")
        newer = f"ROCKETMANCER_INCLUDE={WORK / 'newer/include'}"
        for deed in ("", "void rkt_fly(void); rkt_fly()"):
            self.build(deed, newer)
            self.game(*BRIEFLY, status=1, says="built for a newer API, version 99")
        shutil.copy(UNZIPPED / "include/rocketmancer/mod.h", header)
        self.build("void rkt_fly(void); rkt_fly()", newer)
        # Wine, unlike Windows, puts off the complaint until the call.
        self.assertNotEqual(self.game(*BRIEFLY, "--weapon=zap", status=None,
                                      says="mod zap: ").returncode, 0)

    def test_a_crash_names_the_mod_and_the_cause(self):
        for deed, cause in (("*(int *)user = 1", "a bad pointer"),
                            ("abort()", "an abort"),
                            ("dive(0)", "a stack overflow")):
            with self.subTest(deed):
                self.build(deed)
                crashed = self.game(*BRIEFLY, "--weapon=zap", status=None,
                                    says=f"mod zap: crashed in a timer: {cause}")
                self.assertNotEqual(crashed.returncode, 0)
