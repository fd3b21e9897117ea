"""The one palette that all of the game's art is drawn from."""

from PIL import Image

# Each colour has a one-character key, so that a picture can be typed as rows of text.
COLOURS = {
    # Stone, from the outline up to white.
    "0": "#0d0a14", "1": "#191526", "2": "#242036", "3": "#322e49",
    "4": "#46425f", "5": "#655f7f", "6": "#918ca6", "7": "#c6c3d1", "8": "#fffdf5",
    # Fire, from embers up to the hottest yellow.
    "d": "#4a1420", "r": "#8f1f2b", "R": "#d93a2b", "o": "#f2752b", "O": "#fcae3a", "y": "#ffe873",
    # Wood, leather and skin.
    "k": "#33201f", "w": "#5c3726", "W": "#8c5a33", "t": "#bf8a4d", "s": "#d9916c", "S": "#f7c9a0",
    # Moss and healing.
    "m": "#1c3533", "M": "#2c5e43", "g": "#4fa84a", "G": "#a6e56b",
    # Magic and ice.
    "n": "#1f2f66", "b": "#2f66bf", "B": "#4fb4f0", "c": "#b3f0ff",
    # Sorcery.
    "v": "#47246b", "V": "#8545b8", "p": "#d98cf0",
}

# The game repaints these four pure magentas, dark to light, in a player's colour.
ROBE = {"!": "#3f003f", "@": "#7f007f", "#": "#bf00bf", "$": "#ff00ff"}


def rgba(key, alpha=255):
    """The colour with this key, as Pillow wants it. A full stop is transparent."""
    if key == ".":
        return (0, 0, 0, 0)
    text = COLOURS.get(key) or ROBE[key]
    return (int(text[1:3], 16), int(text[3:5], 16), int(text[5:7], 16), alpha)


def with_palette(image: Image.Image) -> Image.Image:
    """The same pixels in one byte each, which leaves the game a quarter as much to decompress."""
    colours = sorted(set(image.getdata()))
    numbers = {colour: number for number, colour in enumerate(colours)}
    result = Image.frombytes("P", image.size, bytes(numbers[pixel] for pixel in image.getdata()))
    result.putpalette(bytes(part for colour in colours for part in colour), "RGBA")
    return result
