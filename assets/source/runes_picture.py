"""Makes docs/images/runes.png: every rune's card and icon, with its name. It needs Pillow."""

from pathlib import Path

from PIL import Image

from palette import rgba
from sprites.font import typed_glyphs
from sprites.rune_icons import CURSED, NAMES, RARE

ROOT = Path(__file__).resolve().parents[2]
COLUMNS, WIDTH, HEIGHT, SCALE = 6, 64, 50, 2


def sprite(name: str) -> Image.Image:
    """One of the game's sprites."""
    return Image.open(ROOT / "assets" / "sprites" / f"{name}.png").convert("RGBA")


def main() -> None:
    """Lays them out by rarity, and then by name."""
    names = sorted(NAMES, key=lambda name: (name in CURSED, name in RARE, name))
    glyphs = typed_glyphs()
    sheet = Image.new("RGBA", (COLUMNS * WIDTH, len(names) // COLUMNS * HEIGHT + 4), rgba("1"))
    for index, name in enumerate(names):
        left, top = index % COLUMNS * WIDTH + 8, index // COLUMNS * HEIGHT + 5
        sheet.alpha_composite(sprite(f"card-{name}"), (left, top))
        sheet.alpha_composite(sprite(f"icon-{name}"), (left + 34, top + 21))
        for letter in name:
            sheet.alpha_composite(glyphs[letter], (left, top + 34))
            left += glyphs[letter].width + 1
    large = sheet.resize((sheet.width * SCALE, sheet.height * SCALE), Image.NEAREST)
    large.convert("RGB").save(ROOT / "docs" / "images" / "runes.png", optimize=True)


if __name__ == "__main__":
    main()
