"""Writes every sprite to assets/sprites."""

from pathlib import Path

from . import blasts, deaths, font, hud, logo, magic, props, weapons, wizard
from .canvas import strip

OUTPUT = Path(__file__).resolve().parents[2] / "sprites"


def main():
    """Each module's SPRITES maps a file's name to the function that draws its frames."""
    OUTPUT.mkdir(exist_ok=True)
    for module in (blasts, deaths, font, hud, logo, magic, props, weapons, wizard):
        for name, draw in module.SPRITES.items():
            strip(draw()).save(OUTPUT / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
