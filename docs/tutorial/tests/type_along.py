"""Checks that no step is missing: each chapter shows every line that its lesson adds or changes,
and names every function that it removes. The argument is the build folder."""

import difflib
import re
import sys
from pathlib import Path

TUTORIAL = Path(__file__).resolve().parents[1]
SOURCES = Path(sys.argv[1]) / "sources"
LISTING = re.compile(r"<!-- from: docs/tutorial/(\S+) -->\n```c\n(.*?)```", re.S)
FUNCTION = re.compile(r"^\w[^\n=(]*?(\w+)\(", re.M)


def trimmed(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def lines_shown(listing, lines):
    """The numbers of the lines that a listing quotes."""
    shown, start = set(), 0
    for part in re.split(r"^ *\.\.\.\n", listing, flags=re.M):
        part = trimmed(part)
        start = next(i for i in range(start, len(lines)) if lines[i:i + len(part)] == part)
        shown.update(range(start, start + len(part)))
        start += len(part)
    return shown


def gaps(number, chapter, path):
    earlier = SOURCES / str(number - 1) / path.name
    old_text = earlier.read_text() if earlier.exists() else ""
    old, new = trimmed(old_text), trimmed(path.read_text())
    shown = set()
    for source, listing in LISTING.findall(chapter):
        if source == f"lessons/{number}/{path.name}":
            shown |= lines_shown(listing, new)
        elif source.startswith(f"drafts/{number}-") and source.endswith(f"/{path.name}"):
            # What the reader typed for a draft needn't be typed again.
            draft = difflib.SequenceMatcher(None, trimmed(listing), new, False)
            shown |= {first + i for _, first, size in draft.get_matching_blocks() for i in range(size)}
    if all(i in shown for i, line in enumerate(new) if line):
        return
    for change, _, _, first, end in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if change == "delete" and not {first - 1, first} & shown:
            yield f"a deletion above line {first + 1} isn't shown"
        for i in range(first, end):
            if change != "equal" and new[i] not in ("", "}", "};") and i not in shown:
                yield f"line {i + 1} isn't shown: {new[i]}"
    for name in set(FUNCTION.findall(old_text)) - set(FUNCTION.findall(path.read_text())):
        if f"`{name}`" not in chapter:
            yield f"{name} is removed without a word"


def main():
    problems = []
    for number in range(1, 9):
        chapter = next(TUTORIAL.glob(f"0{number}-*.md")).read_text(encoding="utf-8")
        for path in sorted(TUTORIAL.glob(f"lessons/{number}/*.[ch]")):
            problems += [f"chapter {number}, {path.name}: {gap}" for gap in gaps(number, chapter, path)]
        for solution in TUTORIAL.glob(f"solutions/{number}-*.diff"):
            if f"(solutions/{solution.name})" not in chapter:
                problems.append(f"chapter {number} has no exercise for {solution.name}")
    sys.exit("\n".join(problems) or None)


main()
