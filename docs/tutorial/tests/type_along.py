"""Types each chapter along, as a reader would, and checks that no step is missing.

A chapter with a lesson starts from the lesson before, and must end as exactly its own. The script
follows these comments, each on a line of its own:

  <!-- new: FILE -->      the listing on the next line is the whole file
  <!-- edit: FILE -->     the diff on the next line changes the file; " ..." parts its hunks
  <!-- delete: FILE -->   the file goes
  <!-- run -->            the program so far builds with no warning, and runs
  <!-- start: FOLDER -->  the reader's files are now a copy of this folder of the repository
  <!-- same: FOLDER -->   each source file of this folder is as the reader has typed it

A chapter with no lesson needs a `same` after its last change, so that its listings can't go stale.
"""

import argparse
import difflib
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

TUTORIAL = Path(__file__).resolve().parents[1]
ROOT = TUTORIAL.parents[1]
MOST_LINES_BETWEEN_RUNS = 80
MARK = re.compile(r"<!-- (new|edit|delete|run|start|same)(?:: (\S+))? -->")
COMPILE = [os.environ.get("CC", "cc"), "-std=gnu11", "-g", "-Wall", "-Wextra", "-Werror",
           "-ffp-contract=off", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
           f"-I{TUTORIAL / 'kit'}"]

Files = dict[str, list[str]]


class Fault(Exception):
    """What would stop a reader, and the line of the chapter at which it would."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"{line}: {message}")


@dataclass
class Step:
    """The reader's program at a `run` mark."""
    line: int
    typed: int  # lines of listings since the step before
    files: Files


def lines_of(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def sources_in(folder: Path) -> Files:
    return {path.relative_to(folder).as_posix(): lines_of(path) for path in folder.rglob("*")
            if path.suffix in (".c", ".h", ".lua")}


def lesson(number: int) -> Files:
    files: Files = {}
    for layer in range(1, number + 1):
        files |= sources_in(TUTORIAL / f"lessons/{layer}")
        for deleted in TUTORIAL.glob(f"lessons/{layer}/deleted.txt"):
            for name in lines_of(deleted):
                del files[name]
    return files


def listing_after(page: list[str], line: int, fences: tuple[str, ...]) -> list[str]:
    if line == len(page) or page[line] not in fences or "```" not in page[line:]:
        raise Fault(line, f"a {fences[0]} listing must come directly after this comment")
    return page[line + 1:page.index("```", line)]


def place_of(old: list[str], text: list[str], start: int, line: int) -> int:
    """Where a hunk's old lines stand in a file, from `start` on."""
    places = [i for i in range(start, len(text) + 1) if text[i:i + len(old)] == old]
    if len(places) > 1:
        raise Fault(line, f"this hunk fits {len(places)} places, so it needs more context")
    if not places:
        fitting = max(size for size in range(len(old)) for i in range(start, len(text) + 1)
                      if text[i:i + size] == old[:size])
        raise Fault(line, f"this hunk fits nowhere: the file doesn't go on with {old[fitting]!r}")
    return places[0]


def edited(text: list[str], diff: list[str], line: int) -> list[str]:
    """A file after a diff, whose first line is that line of the chapter."""
    start = 0
    hunk: list[str] = []
    for number, row in enumerate([*diff, " ..."], line):
        if row[:1] not in ("", " ", "+", "-"):
            raise Fault(number, "each line of a diff starts with +, - or a space")
        if row != " ...":
            hunk.append(row)
        elif hunk:
            old = [each[1:] for each in hunk if not each.startswith("+")]
            new = [each[1:] for each in hunk if not each.startswith("-")]
            place = place_of(old, text, start, number - len(hunk))
            text = text[:place] + new + text[place + len(old):]
            start, hunk = place + len(new), []
    return text


def compare(typed: Files, wanted: Files, name: str, line: int) -> None:
    differences = [row for file in sorted(typed | wanted) for row in difflib.unified_diff(
        typed.get(file, []), wanted.get(file, []), f"{file} as typed", f"{file} in {name}",
        n=1, lineterm="")]
    if differences:
        raise Fault(line, f"what has been typed isn't {name}:\n" + "\n".join(differences))


def type_along(page: list[str], start: Files, end: Files | None) -> list[Step]:
    """Follows a chapter's marks. `end` is its lesson, if it has one."""
    files, steps, typed, unchecked = dict(start), [], 0, False
    for line, text in enumerate(page, 1):
        mark = MARK.fullmatch(text)
        kind, name = mark.groups("") if mark else ("", "")
        if kind in ("edit", "delete") and name not in files:
            raise Fault(line, f"the reader has no {name}")
        if kind in ("start", "same") and not (name and (ROOT / name).is_dir()):
            raise Fault(line, f"there is no folder {name}")
        if kind in ("new", "edit"):
            fences = ("```c", "```lua") if kind == "new" else ("```diff",)
            listing = listing_after(page, line, fences)
            files[name] = listing if kind == "new" else edited(files[name], listing, line + 2)
            typed, unchecked = typed + len(listing), True
        elif kind == "delete":
            del files[name]
        elif kind == "run":
            steps.append(Step(line, typed, dict(files)))
            typed = 0
        elif kind == "start":
            if unchecked:
                raise Fault(line, "the listings above need a <!-- same: FOLDER --> before this")
            files = sources_in(ROOT / name)
        elif kind == "same":
            wanted = sources_in(ROOT / name)
            compare({file: files.get(file, []) for file in wanted}, wanted, name, line)
            unchecked = False
    if end is not None:
        compare(files, end, "the lesson", len(page))
    elif unchecked:
        raise Fault(len(page), "the last listings need a <!-- same: FOLDER --> after them")
    if typed:
        raise Fault(len(page), "the last listings need a <!-- run --> after them")
    return steps


def check_pace(steps: list[Step]) -> None:
    long = [step for step in steps if step.typed > MOST_LINES_BETWEEN_RUNS]
    if long:
        raise Fault(long[0].line, f"more than {MOST_LINES_BETWEEN_RUNS} lines of listings go by "
                    "with nothing to run: "
                    + ", ".join(f"{step.typed} before line {step.line}" for step in long))


def check_exercises(number: int, page: list[str]) -> None:
    for solution in sorted(TUTORIAL.glob(f"solutions/{number}-*.diff")):
        if not any(f"(solutions/{solution.name})" in text for text in page):
            raise Fault(len(page), f"there is no exercise for {solution.name}")


def sdl_flags(kind: str) -> list[str]:
    return subprocess.check_output(["pkg-config", kind, "sdl2", "SDL2_image", "SDL2_mixer"],
                                   text=True).split()


def build_kit(folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run([*COMPILE, *sdl_flags("--cflags"), f'-DASSETS="{ROOT / "assets"}"', "-c",
                    *TUTORIAL.glob("kit/*.c")], cwd=folder, check=True)
    return sorted(folder.glob("*.o"))


def build_and_run(number: int, step: Step, folder: Path, kit: list[Path]) -> None:
    """Leaves the step's files in a folder, with its program `lesson` and a picture of it."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in step.files.items():
        (folder / name).write_text("\n".join(text) + "\n", encoding="utf-8")
    sources = [name for name in step.files if name.endswith(".c")]
    demo = TUTORIAL / f"demos/{number}.txt"
    build = [*COMPILE, *sources, *kit, *sdl_flags("--libs"), "-lm", "-o", "lesson"]
    play = ["./lesson", "--ticks", "90", "--screenshot", "lesson.png",
            "--script", demo if demo.exists() else TUTORIAL / "demos/6.txt"]
    for verb, command in (("build", build), ("run", play)):
        result = subprocess.run(command, cwd=folder, text=True, capture_output=True, timeout=600)
        if result.returncode != 0:
            raise Fault(step.line, f"this step doesn't {verb}:\n{result.stderr}")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("chapters", nargs="*", type=int, help="their numbers; all, if none")
    parser.add_argument("--list", action="store_true", help="print each step and its length")
    parser.add_argument("--run", action="store_true", help="also build and run each step")
    parser.add_argument("--step", type=int, action="append", help="run only this step, from 1")
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="run the steps, and leave each in FOLDER/CHAPTER-STEP")
    return parser.parse_args()


def check_chapter(path: Path, options: argparse.Namespace, folder: Path, kit: list[Path]) -> None:
    number, page = int(path.name[:2]), lines_of(path)
    has_lesson = (TUTORIAL / f"lessons/{number}").is_dir()
    if has_lesson:
        steps = type_along(page, lesson(number - 1), lesson(number))
    else:
        steps = type_along(page, {}, None)
    for count, step in enumerate(steps, 1):
        if options.list:
            print(f"step {number}-{count}, at line {step.line}: {step.typed} lines of listings")
        if kit and has_lesson and count in (options.step or [count]):
            build_and_run(number, step, folder / f"{number}-{count}", kit)
    check_pace(steps)
    check_exercises(number, page)


def main() -> None:
    options = read_arguments()
    chapters = {int(path.name[:2]): path for path in TUTORIAL.glob("[0-9][0-9]-*.md")}
    for number in set(options.chapters) - set(chapters):
        sys.exit(f"there is no chapter {number}")
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        kit = build_kit(folder / "kit") if options.run or options.keep or options.step else []
        for number in options.chapters or sorted(chapters):
            try:
                check_chapter(chapters[number], options, folder, kit)
            except Fault as fault:
                faults.append(f"{chapters[number].relative_to(ROOT)}:{fault}")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
