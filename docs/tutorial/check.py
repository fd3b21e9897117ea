"""Tries the reader's program against a chapter's claims, and says in words what was seen.

`./run lesson mine --check N` builds the program and then runs this. The claims are in tests/N.c.
Each is tried in a process of its own, so that one crash or endless loop can't hide the others.
"""

import argparse
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

TUTORIAL = Path(__file__).resolve().parent
MINE = TUTORIAL / "mine"
MOST_SECONDS = 5  # of the processor's time, so a busy computer isn't taken for an endless loop
MOST_SECONDS_ASLEEP = 120
MOST_BYTES_PRINTED = 8_000_000
WHOLE_PROGRAM = "The program builds, and plays for two seconds"

# A claim or a helper: from its first line to the brace that closes it in the first column.
FUNCTION = re.compile(r"^(?:CLAIM\(|static [^;={(]*?(\w+)\()(?s:.*?)^}\n", re.M)
HELPER = re.compile(r"^static .*?(\w+)(?:\(| =)", re.M)
CLAIM_WORDS = re.compile(r'CLAIM\(((?:\s*"(?:[^"\\]|\\.)*")+)\s*\)')

# What gcc, clang or the linker says, and what that means.
BUILD_ERRORS = [
    (r"fatal error: '?([\w.]+)'?:? (?:No such file|file not found)", "there is no file {0}"),
    (r"(?:implicit declaration of|undeclared) function '(\w+)'",
     "no header that is included declares the function {0}"),
    (r"undefined reference to [`'](\w+)'", "{0} is declared, but no .c file defines it"),
    (r"multiple definition of [`'](\w+)'", "{0} is defined in two files"),
    (r"'(?:const )?(struct \w+)' has no member named '(\w+)'", "{0} has no member called {1}"),
    (r"no member named '(\w+)' in '(struct \w+)'", "{1} has no member called {0}"),
    (r"(?:undefined|incomplete) type '(?:const )?(struct \w+)'", "there is no {0}"),
    (r"'(\w+)' undeclared", "nothing is called {0}"),
    (r"undeclared identifier '(\w+)'", "nothing is called {0}"),
    (r"too (?:many|few) arguments to function '(\w+)'",
     "{0} is called with the wrong number of arguments"),
]

# What a sanitizer says, and what that means.
CRASHES = [
    (r"null pointer|address points to the zero page", "it used a null pointer"),
    (r"index (-?\d+) out of bounds", "it used index {0}, which is outside the array"),
    (r"buffer-(?:over|under)flow|insufficient space", "it went outside an array"),
    (r"stack-overflow", "it ran out of stack, as a function does that calls itself for ever"),
    (r"use-after-(?:return|scope)", "it used a pointer to a local variable that had gone"),
    (r"use-after-free", "it used memory that had been freed"),
    (r"division by zero|FPE", "it divided by zero"),
    (r"Assertion [`'](.*)' failed", "the assertion {0} was false"),
    (r"runtime error: (.*)", "it did what C doesn't allow: {0}"),
    (r"SEGV", "it used a pointer that points at nothing"),
]


@dataclass
class Claim:
    words: str
    line: int


def meanings(text: str, table: list[tuple[str, str]]) -> list[str]:
    return list(dict.fromkeys(words.format(*match.groups()) for pattern, words in table
                              for match in re.finditer(pattern, text)))


def explain_errors(messages: str, ours: Sequence[str] = ()) -> str:
    """The errors that have plain words, or else the first. Those about our names are left out."""
    first = re.search(r"error: (.*)", messages)
    errors = meanings(messages, BUILD_ERRORS)
    known = [words for words in errors if words.split()[-1] not in ours]
    if errors and not known:
        return "one of the chapter's headers is missing"
    return "; ".join(known[:4]) or (first[1] if first else messages)


def explain_build(messages: str) -> list[str]:
    first = re.search(r"([\w.-]+):(\d+):\d+: (?:fatal )?error: .*", messages)
    if first:
        return [f"It doesn't build. In {first[1]}, at line {first[2]}: {explain_errors(first[0])}."]
    return [f"It doesn't build: {explain_errors(messages)}."]


def place_in_mine(report: str) -> str:
    """The innermost of the reader's own functions in a sanitizer's report."""
    frame = re.search(rf" in (\w+) {re.escape(str(MINE))}/([^:\s]+):(\d+)", report)
    return f", in {frame[1]} ({frame[2]}, line {frame[3]})" if frame else ""


def set_limits() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS + 10))
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_BYTES_PRINTED, MOST_BYTES_PRINTED))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def explain_failure(status: int, printed: str) -> str:
    seen = re.findall(r"^seen: (.*)", printed, re.M)
    stopped = re.findall(r"^lesson: (.*)", printed, re.M)
    crashes = meanings(printed, CRASHES)
    if seen:
        return f"Instead, {seen[-1]}."
    if status == -signal.SIGXFSZ:
        return "It printed without end, so it may be in an endless loop."
    if " in give_up " in printed or status == -signal.SIGKILL:
        return (f"It was still going after {MOST_SECONDS} seconds{place_in_mine(printed)}. "
                "Look for a loop that never ends.")
    if crashes:
        return f"It crashed{place_in_mine(printed)}: {crashes[0]}."
    if stopped:
        return f"It stopped, saying: {stopped[-1]}"
    if status < 0 or "Sanitizer" in printed:
        return f"It crashed{place_in_mine(printed)}."
    return f"It ended before it should have, with exit status {status}."


def attempt(command: list[str | Path], folder: Path, last_words: str = "") -> list[str]:
    """Runs a program, and returns what went wrong: nothing, if all went well."""
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        try:
            status = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output,
                                    stderr=output, preexec_fn=set_limits,
                                    timeout=MOST_SECONDS_ASLEEP).returncode
        except subprocess.TimeoutExpired:
            return [f"It was still waiting for something after {MOST_SECONDS_ASLEEP} seconds."]
        output.seek(0)
        printed = output.read()
    if status == 0 and last_words in printed:
        return []
    return [explain_failure(status, printed), *re.findall(r"^hint: (.*)", printed, re.M)[-1:]]


def try_whole_program(built: Path, folder: Path) -> list[str]:
    picture = folder / "last-frame.png"
    faults = attempt([built / "lesson-mine", "--ticks", "120", "--screenshot", picture,
                      "--script", TUTORIAL / "demos/6.txt"], folder)
    if faults or picture.exists():
        return faults
    return ["It ended early. Does main go round until kit_next_frame returns false?"]


def claims_in(source: str) -> list[Claim]:
    return [Claim("".join(re.findall(r'"((?:[^"\\]|\\.)*)"', match[1])).replace('\\"', '"'),
                  source.count("\n", 0, match.start()) + 1)
            for match in CLAIM_WORDS.finditer(source)]


def with_only(claim: Claim, source: str) -> str:
    """A file of claims, with blank lines for the others and for the helpers that only they use."""
    needed = ""
    for function in reversed(list(FUNCTION.finditer(source))):
        is_claim = source.count("\n", 0, function.start()) + 1 == claim.line
        if is_claim or (function[1] and re.search(rf"\b{function[1]}\b", needed)):
            needed += function[0]
        else:
            blank = "\n" * function[0].count("\n")
            source = source[:function.start()] + blank + source[function.end():]
    return source


def build_claims(source: str, built: Path, program: Path) -> str:
    """Returns the compiler's complaints, if any. Our main is linked first, so it is used."""
    compiler, *objects = (built / "lesson-mine.txt").read_text().splitlines()
    program.with_suffix(".c").write_text(source)
    result = subprocess.run(
        [compiler, "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
         "-ffp-contract=off", "-Werror=implicit-function-declaration", "-Werror=int-conversion",
         "-Werror=incompatible-pointer-types", f"-I{MINE}", f"-I{TUTORIAL / 'kit'}",
         f"-I{TUTORIAL / 'tests'}", program.with_suffix(".c"), built / "libclaims.a", *objects,
         built / "libkit.a", "-Wl,--allow-multiple-definition", "-lSDL2", "-lSDL2_image",
         "-lSDL2_mixer", "-lm", "-o", program],
        text=True, errors="replace", capture_output=True, env=os.environ | {"LC_ALL": "C"})
    return result.stderr if result.returncode else ""


def report(verdict: str, words: str, notes: list[str]) -> None:
    print(textwrap.fill(words, 96, initial_indent=f"{verdict:9}", subsequent_indent=" " * 9))
    for note in notes:
        print(textwrap.fill(note, 96, initial_indent=" " * 11, subsequent_indent=" " * 11))
    sys.stdout.flush()


def try_claims(source: str, built: Path, folder: Path) -> int:
    """Returns how many fail. If they can't be built together, each gets a chance on its own."""
    program = folder / "claims"
    one_by_one = bool(build_claims(source, built, program))
    helpers = HELPER.findall((TUTORIAL / "tests/check.h").read_text())
    failures = 0
    for number, claim in enumerate(claims_in(source), 1):
        errors = build_claims(with_only(claim, source), built, program) if one_by_one else ""
        if errors:
            faults = [f"Your program lacks what this needs: {explain_errors(errors, helpers)}."]
        else:
            faults = attempt([program, "1" if one_by_one else str(number)], folder, "\nheld: 1\n")
        report("FAILS" if faults else "holds", claim.words, faults)
        failures += bool(faults)
    return failures


def advise(chapter: int) -> None:
    def files_of(lessons: range) -> set[str]:
        names: set[str] = set()
        for number in lessons:
            names |= {path.name for path in TUTORIAL.glob(f"lessons/{number}/*.[ch]")}
            for deleted in TUTORIAL.glob(f"lessons/{number}/deleted.txt"):
                names -= set(deleted.read_text(encoding="utf-8").split())
        return names

    mine = {path.name for path in MINE.iterdir()}
    so_far = files_of(range(1, chapter + 1))
    missing, ahead = so_far - mine, (files_of(range(chapter + 1, 10)) - so_far) & mine
    if missing:
        names = ", ".join(sorted(missing))
        print(textwrap.fill(f"Lesson {chapter} has files that you don't: {names}.", 96))
    elif ahead:
        print(f"You have {min(ahead)} from a later chapter, and later chapters change the rules.")
    print(f"The claims are about the program as chapter {chapter} leaves it, before its exercises.")
    print(f"Compare your files with those in docs/tutorial/lessons/{chapter}.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapter", type=int)
    parser.add_argument("built", type=Path, help="the tutorial's build folder")
    parser.add_argument("--build-log", type=Path, help="given if the program didn't build")
    options = parser.parse_args()
    source = (TUTORIAL / f"tests/{options.chapter}.c").read_text()
    count = len(claims_in(source)) + 1
    if count == 1:
        sys.exit(f"tests/{options.chapter}.c has no claims to try")
    if options.build_log:
        report("FAILS", WHOLE_PROGRAM, explain_build(options.build_log.read_text(errors="replace")))
        for claim in claims_in(source):
            report("untried", claim.words, [])
        print("\nNothing can be tried until it builds. The compiler's own words are above.")
        return 1
    with tempfile.TemporaryDirectory() as scratch:
        faults = try_whole_program(options.built, Path(scratch))
        report("FAILS" if faults else "holds", WHOLE_PROGRAM, faults)
        failures = bool(faults) + try_claims(source, options.built, Path(scratch))
    if not failures:
        print(f"\nAll {count} of chapter {options.chapter}'s claims hold.")
        return 0
    print(f"\n{failures} of the {count} claims {'fails' if failures == 1 else 'fail'}.")
    advise(options.chapter)
    return 1


if __name__ == "__main__":
    sys.exit(main())
