"""Lays the glyphs out as a sheet of 16 by 14 cells, for code points 32 to 255."""

import unicodedata

from . import glyphs
from .canvas import blank, pictures, stamp

CELL_WIDTH, CELL_HEIGHT = 8, 12
COLUMNS, ROWS = 16, 14
FIRST_CODE_POINT = 32
CEDILLA = "\u0327"


def typed_glyphs():
    """Each typed character's shape, as tall as a cell and as wide as it was typed."""
    shapes = {}
    for characters, top, text in glyphs.BLOCKS:
        for character, shape in zip(characters, pictures(text), strict=True):
            shapes[character] = stamp(blank(shape.width, CELL_HEIGHT), shape, 0, top)
    shapes["\N{SOFT HYPHEN}"] = shapes["-"]
    return shapes


def accented(character, shapes):
    """The shape of a letter such as é, built from its plain letter and its accent."""
    letter, mark = unicodedata.normalize("NFD", character)
    marks, text = glyphs.ACCENTS
    accent = pictures(text)[marks.index(mark)]
    shape = shapes["ı" if letter == "i" else letter].copy()
    if mark == CEDILLA:
        top = 10
    else:
        top = 0 if letter.isupper() else 4 - accent.getbbox()[3]
    return stamp(shape, accent, (shape.width - accent.width) // 2, top)


def font():
    """The whole sheet. Spaces and control characters stay empty."""
    shapes = typed_glyphs()
    sheet = blank(COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT)
    for index in range(COLUMNS * ROWS):
        character = chr(FIRST_CODE_POINT + index)
        if character not in shapes and not character.isalpha():
            continue
        shape = shapes[character] if character in shapes else accented(character, shapes)
        row, column = divmod(index, COLUMNS)
        stamp(sheet, shape, column * CELL_WIDTH, row * CELL_HEIGHT)
    return [sheet]


SPRITES = {"font": font}
