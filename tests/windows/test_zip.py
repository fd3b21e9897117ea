"""What is in the zip, and how the program meets a terminal, a pipe and a double click."""

import os
import pty
import re
import subprocess
import threading
import zipfile

from wine import (COMPILER, GAME, PATIENCE, SOURCE, UNZIPPED, WORK, ZIP, WineTest, on_windows,
                  summary_in, write, xdotool)

SYSTEM_DLLS = {"advapi32", "bcrypt", "gdi32", "imm32", "iphlpapi", "kernel32", "msvcrt", "ole32",
               "oleaut32", "setupapi", "shell32", "user32", "version", "winmm", "ws2_32"}
MATCH = ("sim", "--ticks", "300", "--bots", "4", "--seed", "5")

# As Explorer starts a program: with no console, and with nowhere for its output to go.
DOUBLE_CLICK = r"""
#include <windows.h>
int wmain(int argc, wchar_t **argv) {
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION game;
    DWORD status = 99;
    FreeConsole();
    if (CreateProcessW(argv[1], NULL, NULL, NULL, FALSE, 0, NULL, NULL, &start, &game)) {
        WaitForSingleObject(game.hProcess, INFINITE);
        GetExitCodeProcess(game.hProcess, &status);
    }
    return (int)status;
}
"""


class Zip(WineTest):
    def headers_of(self, path):
        return self.command("x86_64-w64-mingw32-objdump", "-p", path).stdout.decode()

    def test_it_needs_no_dll_that_windows_lacks(self):
        programs = [*UNZIPPED.glob("rocketmancer.*"), *UNZIPPED.rglob("*.dll")]
        self.assertEqual(len(programs), 2 + len(list(SOURCE.glob("assets/mods/*/mod.c"))))
        for program in programs:
            needs = set(re.findall(r"dll name: (\S+)", self.headers_of(program).lower()))
            self.assertIn("kernel32.dll", needs)
            self.assertEqual(needs - {f"{name}.dll" for name in SYSTEM_DLLS},
                             {"rocketmancer.exe"} if program.suffix == ".dll" else set())

    def test_it_has_the_assets_the_font_the_licences_and_what_a_c_mod_needs(self):
        with zipfile.ZipFile(ZIP) as archive:
            names = archive.namelist()
        wanted = [str(path.relative_to(SOURCE)) for pattern in
                  ("include/*/*.h", "assets/sprites/*", "assets/sounds/*", "assets/music/*")
                  for path in SOURCE.glob(pattern) if path.is_file()]
        wanted += ["lib/rocketmancer.exe.a", "assets/fonts/unifont.otf", "assets/fonts/GPL-2",
                   "licences/rocketmancer.txt", "licences/mingw-w64-common.txt", "docs/windows.md",
                   "licences/libwebsockets.txt", "web/play/index.html", "web/licences/index.html"]
        self.assertEqual(set(wanted) - set(names), set())
        licences = " ".join(name for name in names if name.startswith("licences/")).lower()
        for library in "sdl2 mixer lua xml zlib zstd libzip sodium json freetype vorbis".split():
            self.assertIn(library, licences)
        self.assertEqual(len({name.lower() for name in names}), len(names))

    def test_the_program_has_an_icon_a_version_and_a_manifest(self):
        version = self.game("--version").stdout.decode().split()[1]
        self.assertEqual(ZIP.name, f"rocketmancer-{version}-windows.zip")
        resources = self.command("x86_64-w64-mingw32-windres", "-J", "coff", GAME).stdout
        for part in (b"ICON", f'"ProductVersion", "{version}"'.encode()):
            self.assertIn(part, resources)
        for part in (b">UTF-8</activeCodePage>", b">PerMonitorV2</dpiAwareness>"):
            self.assertTrue(part in GAME.read_bytes(), part)

    def test_a_double_click_opens_no_console_and_shows_a_failure_in_a_box(self):
        self.assertIn("(Windows GUI)", self.headers_of(GAME))
        self.command(COMPILER, "-municode", write("click.c", DOUBLE_CLICK), "-o", "click.exe")
        alone = write("rocketmancer.exe", GAME.read_bytes())  # as if run from inside the zip
        click = self.start(on_windows(alone), program="click.exe")
        self.window("^Rocketmancer has stopped$")
        self.wait_until(lambda: xdotool("key", "Return") or click.poll() is not None, "the box")
        self.assertEqual(click.returncode, 1)

    def test_commands_print_into_pipes_and_give_their_statuses(self):
        for program in (GAME, GAME.with_suffix(".com")):
            self.assertIn(b"\nrocket\t", b"\n" + self.command("wine", program, "list",
                                                              "weapons").stdout)
            self.command("wine", program, "sim", "--bots", "é", status=2, says="é")
            self.command("wine", program, "replay", "Zoë's \"b\".rkt", status=1, says="Zoë's \"b\"")

    def test_commands_print_in_a_terminal_which_waits_for_their_status(self):
        write("try.bat", '@echo off\r\n"%GAME%" --version\r\n"%GAME%" sim --bots=Zo%ACCENT%\r\n'
                         "echo status-%ERRORLEVEL%\r\n")
        ours, theirs = pty.openpty()
        shown = bytearray()

        def read_terminal():
            try:
                while True:
                    shown.extend(os.read(ours, 4096))
            except OSError:
                os.close(ours)

        threading.Thread(target=read_terminal, daemon=True).start()
        subprocess.run(["wine", "cmd", "/c", "try.bat"], cwd=WORK, timeout=PATIENCE, check=False,
                       stdin=theirs, stdout=theirs, stderr=theirs,
                       env=dict(os.environ, GAME=on_windows(GAME.with_suffix(".com")), ACCENT="ë"))
        self.wait_until(lambda: b"status-" in shown and shown.rstrip()[-1:] != b"-", shown)
        os.close(theirs)
        text = re.sub(r"\x1b\[[?\d;]*\w", "", shown.decode())  # without the moves of the cursor
        self.assertRegex(text, r"(?s)Rocketmancer ?\d.*Zoë.*status-2")

    def test_what_it_writes_is_byte_for_byte_what_linux_writes(self):
        def outputs(run, name):
            summary = run(*MATCH, "--trace", f"{name}.jsonl", "--record", f"{name}.rkt").stdout
            both = run(*MATCH, "--trace", "/dev/stdout", "--record", "/dev/null").stdout
            trace = (WORK / f"{name}.jsonl").read_bytes()
            self.assertEqual(both, trace + summary)
            run("mod", "new", f"{name}/zap")
            run("mod", "pack", f"{name}/zap", "--out", f"{name}.zip")
            with zipfile.ZipFile(WORK / f"{name}.zip") as archive:
                packed = {each: archive.read(each) for each in archive.namelist()}
            return {"summary": summary, "trace": trace, "packed": packed,
                    "replay": (WORK / f"{name}.rkt").read_bytes(), "help": run("--help").stdout}

        windows, linux = outputs(self.game, "windows"), outputs(self.linux_game, "linux")
        self.assertEqual(summary_in(windows["summary"])["ticks"], 300)
        for name, contents in linux.items():
            with self.subTest(name):
                self.assertEqual(windows[name], contents)
