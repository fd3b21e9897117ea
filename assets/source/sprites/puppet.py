"""Poses a monster from loose parts, and bends and lights the result."""

import math

from PIL import Image

from .canvas import blank, outlined, place, recoloured, stamp


def posed(side, *parts):
    """A frame of (image, x, y) parts, back to front, each outlined and measured from the centre."""
    frame = blank(side)
    for image, x, y in parts:
        place(frame, outlined(image), side // 2 + x, side // 2 + y)
    return frame


def trimmed(image):
    """The image without its transparent margins."""
    return image.crop(image.getbbox())


def stretched(image, width, height):
    """The image scaled by different amounts across and down."""
    size = max(1, round(image.width * width)), max(1, round(image.height * height))
    return image.resize(size, Image.NEAREST)


def rippled(cloth, phase, reach=2):
    """Cloth hung by its top, with a wave that runs down it once as phase goes 0 to 1."""
    result = blank(cloth.width + 2 * reach, cloth.height)
    for y in range(cloth.height):
        down = y / cloth.height
        sway = math.sin((down * 0.8 - phase) * math.tau) * down ** 2 * reach
        stamp(result, cloth.crop((0, y, cloth.width, y + 1)), reach + round(sway), y)
    return result


def haloed(frame, keys):
    """The frame with bands of light round its shape, from the inside out."""
    for key in keys:
        frame = stamp(blank(frame.width), outlined(frame, key), -1, -1)
    return frame


def dulled(image):
    """The image a shade darker, so that remains are not mistaken for the living."""
    return recoloured(image, "8765yOoRpVcBb", "7654tWwrVv654")


def in_hues(image, keys):
    """Fire in other colours. The keys replace red, orange, amber and yellow."""
    return recoloured(image, "RoOy", keys)
