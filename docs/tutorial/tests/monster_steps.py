"""Writes chapter 11's mod as it stands at each step, as FOLDER/step-N, for the tests to play."""

import shutil
import sys
from pathlib import Path

from type_along import TUTORIAL, lines_of, type_along


def main(folder: Path) -> None:
    steps = type_along(lines_of(TUTORIAL / "11-your-own-monster.md"), {}, None)
    for number, step in enumerate(steps, 1):
        mod = folder / f"step-{number}"
        shutil.copytree(TUTORIAL / "mods/hedgehog/sprites", mod / "sprites", dirs_exist_ok=True)
        (mod / "mod.lua").write_text("\n".join(step.files["mod.lua"]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
