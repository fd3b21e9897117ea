"""Rebuilds assets/music. Run `python3 -m music` in assets/source."""

from pathlib import Path

from . import battle, studio, survival, title

FOLDER = Path(__file__).resolve().parents[2] / "music"
PIECES = {"title": title.PIECE, "battle": battle.PIECE, "survival": survival.PIECE}


def main():
    """Write every piece."""
    FOLDER.mkdir(exist_ok=True)
    for name, piece in PIECES.items():
        studio.save(studio.perform(piece), FOLDER / f"{name}.ogg")


if __name__ == "__main__":
    main()
