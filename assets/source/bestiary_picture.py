"""Makes the picture in docs/bestiary.md from the game's sprites."""

from pathlib import Path

from PIL import Image

from palette import rgba

ROOT = Path(__file__).resolve().parents[2]
CELL = 52
SCALE = 2
FLOOR_COLOURS = "3km"

# Each monster, its warning, and the frame of its death to show. A column is a floor.
FLOORS = (
    (("crawler", "rear", 3), ("imp", "crouch", 6), ("rattler", "throw", 8),
     ("bloater", "swell", 13), ("wraith", "raise", 8)),
    (("moth", "flare", 3), ("hexer", "cast", 5), ("blot", "rear", 7), ("tome", "open", 7),
     ("candle", "flare", 9)),
    (("rivet", "wind", 3), ("sawblade", "rev", 6), ("mortar", "stoke", 8), ("golem", "windup", 2),
     ("stamper", "raise", 4)),
)


def frame_of(sprite: str, number: int) -> Image.Image:
    """The middle of one frame, as large as a cell."""
    strip = Image.open(ROOT / "assets" / "sprites" / f"{sprite}.png").convert("RGBA")
    side = strip.height
    margin = (side - CELL) // 2
    frame = strip.crop((number * side, 0, (number + 1) * side, side))
    return frame.crop((margin, margin - 6, margin + CELL, margin + CELL - 6))


def main() -> None:
    """Writes the picture."""
    picture = Image.new("RGBA", (9 * CELL, 5 * CELL))
    for floor, monsters in enumerate(FLOORS):
        left = 3 * floor * CELL
        picture.paste(rgba(FLOOR_COLOURS[floor]), (left, 0, left + 3 * CELL, picture.height))
        for row, (name, warning, dying) in enumerate(monsters):
            poses = ((name, 0), (f"{name}-{warning}", 3), (f"{name}-death", dying))
            for column, pose in enumerate(poses):
                picture.alpha_composite(frame_of(*pose), (left + column * CELL, row * CELL))
    large = picture.resize((picture.width * SCALE, picture.height * SCALE), Image.NEAREST)
    large.convert("RGB").save(ROOT / "docs" / "images" / "bestiary.png", optimize=True)


if __name__ == "__main__":
    main()
