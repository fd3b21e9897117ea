"""Rebuilds assets/music. Run `python3 -m music` in assets/source."""

import sys
from pathlib import Path

from . import battle, boss, crypt, ending, forge, library, roof, studio, survival, title

FOLDER = Path(__file__).resolve().parents[2] / "music"
PIECES = {"title": title.PIECE, "battle": battle.PIECE, "survival": survival.PIECE,
          "crypt": crypt.PIECE, "library": library.PIECE, "forge": forge.PIECE, "roof": roof.PIECE,
          "boss": boss.PIECE, "ending": ending.PIECE}


def main():
    """Write every piece, or only those that the command line names."""
    FOLDER.mkdir(exist_ok=True)
    for name in sys.argv[1:] or PIECES:
        studio.save(studio.perform(PIECES[name]), FOLDER / f"{name}.ogg")


if __name__ == "__main__":
    main()
