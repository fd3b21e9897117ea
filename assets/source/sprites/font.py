"""Lays the glyphs out as a sheet, 64 cells across, with the ranges one after another."""

import math
import unicodedata

from . import alphabets, glyphs
from .canvas import blank, pictures, stamp

CELL_WIDTH, CELL_HEIGHT = 8, 12
COLUMNS = 64
# The first code point of each, and the one after its last. src/view/font.c has the same list.
RANGES = ((0x20, 0x1C0), (0x210, 0x220), (0x250, 0x260), (0x380, 0x3D0), (0x400, 0x500),
          (0x1E90, 0x1F00), (0x2010, 0x2030), (0x20A0, 0x20B0))
CIRCUMFLEX, CEDILLA, COMMA, OGONEK, DOT_BELOW = "\u0302\u0327\u0326\u0328\u0323"
CAPITAL_TOP, BELOW_BASELINE = 3, 10
DOTLESS = {"i": "ı", "і": "ı", "j": "ȷ"}


def typed_glyphs():
    """Each typed character's shape, as tall as a cell and as wide as it was typed."""
    shapes = {}
    for characters, top, text in glyphs.BLOCKS + alphabets.BLOCKS:
        for character, shape in zip(characters, pictures(text), strict=True):
            shapes[character] = stamp(blank(shape.width, CELL_HEIGHT), shape, 0, top)
    shapes["\N{SOFT HYPHEN}"] = shapes["-"]
    for characters, twins in alphabets.TWINS:
        shapes.update({new: shapes[old] for new, old in zip(characters, twins, strict=True)})
    for marks, text in (glyphs.ACCENTS, alphabets.ABOVE, alphabets.BELOW):
        shapes.update(zip(marks, pictures(text), strict=True))
    return shapes


def widened(shape, left, right):
    """The shape with empty columns at its sides."""
    return stamp(blank(left + shape.width + right, CELL_HEIGHT), shape, left, 0)


def shortened(capital, rows):
    """The capital without those rows of its cell, to make room for a second accent."""
    shape = capital.copy()
    for row in rows:
        shape.paste(shape.crop((0, 0, shape.width, row)), (0, 1))
    return shape


def accented(character, shapes):
    """The shape of a letter such as é or ệ, built from its plain letter and its accents.

    None if any of those is missing.
    """
    letter, *marks = unicodedata.normalize("NFD", character)
    horned = "\u031b" in marks
    if horned:
        marks.remove("\u031b")
        letter = unicodedata.normalize("NFC", letter + "\u031b")
    if not (marks and letter.isalpha()) or any(part not in shapes for part in (letter, *marks)):
        return None
    if marks == [CEDILLA] and letter in "GKLNRklnr":
        marks = [COMMA]  # as Latvian writes it
    above = [mark for mark in marks if mark not in (CEDILLA, COMMA, OGONEK, DOT_BELOW)]
    shape = shapes[DOTLESS.get(letter, letter) if above else letter].copy()
    if "Ά" <= character <= "Ώ":  # a Greek capital has its accent in front
        return stamp(widened(shape, 2, 0), shapes["'"], 0, 0)
    tones, pairs = alphabets.BESIDE_CIRCUMFLEX
    if len(above) > 1 and above[0] == CIRCUMFLEX and above[1] in tones:
        shape = widened(shortened(shape, [8]) if letter.isupper() else shape, 0, 1)
        return stamp(shape, pictures(pairs)[tones.index(above[1])], 0, int(letter.islower()))
    if len(above) > 1 and letter.isupper():
        shape = shortened(shape, [8] if letter == "O" else [5, 8])  # or O would be o

    is_tall = letter.isupper() or letter in "hltſ"
    bottom = CAPITAL_TOP - 1 if is_tall and len(above) == 1 else CAPITAL_TOP + 1
    for mark in marks:
        accent = shapes[mark]
        overhang = max(0, accent.width - shape.width + 1) // 2
        shape = widened(shape, overhang, overhang)
        left = (shape.width - 2 * horned - accent.width) // 2
        if mark in above:
            top = max(0, bottom - accent.getbbox()[3])
            bottom = top
        else:
            top = BELOW_BASELINE
            if mark == OGONEK:
                left = shape.width - accent.width
            if (mark, letter) == (DOT_BELOW, "y"):  # beside its tail
                shape, left = widened(shape, 0, 2), shape.width + 1
        stamp(shape, accent, left, top)
    return shape


def font():
    """The whole sheet. The cell of a space, or of a character that isn't drawn, stays empty."""
    shapes = typed_glyphs()
    characters = [chr(code) for first, end in RANGES for code in range(first, end)]
    sheet = blank(COLUMNS * CELL_WIDTH, math.ceil(len(characters) / COLUMNS) * CELL_HEIGHT)
    for index, character in enumerate(characters):
        shape = shapes[character] if character in shapes else accented(character, shapes)
        if shape:
            row, column = divmod(index, COLUMNS)
            stamp(sheet, shape, column * CELL_WIDTH, row * CELL_HEIGHT)
    return [sheet]


SPRITES = {"font": font}
