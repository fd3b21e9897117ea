"""The sawblade: a circular saw that has got off its bench, with an eye for a hub."""

import math

from palette import rgba

from .canvas import (CLEAR, blank, disc, draw_paths, line, outlined, painted, picture, pictures,
                     place, recoloured, turned)
from .debris import Piece, draw_pieces
from .fire import SMOKE, draw_cloud, draw_embers, draw_flash, polar, ring_of_billows
from .golem import STAR
from .hud import icon
from .light import draw_ring
from .monster_parts import Frames, Picture, flash, warning
from .puppet import dulled, posed, stretched, trimmed

TEETH = 8

HUB, HUB_DIZZY = pictures("""
    ..yyOOO.. ..yyOOO..
    .yOOOOOt. .yO888Ot.
    y000OOOOt yO80808Ot
    O88000O0t O8880888t
    O88RR000t O8808088t
    O88R0R88t OO88888tt
    OO8RR88tW OOO777ttW
    .tO777tW. .tOOOttW.
    ..ttWWW.. ..ttWWW..
""")

FACE = picture("""
    ...8..8...
    .8.8888.8.
    ..877778..
    887yOOt777
    .87O8R076.
    .87O8RR76.
    887tttW666
    ..776666..
    .7.6666.6.
    ...6..6...
""")


def blade(turn: float, hot: bool = False) -> Picture:
    """The toothed disc, turned by that share of one tooth. The shine on it stays where it is."""
    def colour_of(x: float, y: float) -> tuple[int, ...]:
        distance, angle = math.hypot(x, y), math.atan2(y, x)
        tooth = (angle / math.tau * TEETH - turn) % 1
        if distance > 8.2 + 4 * tooth:
            return tuple(CLEAR)
        if distance > 8.2:
            return tuple(rgba(("oy" if hot else "78")[tooth > 0.6]))
        if distance > 7.2:
            return tuple(rgba("R" if hot else "5"))
        return tuple(rgba("6778"[int(1.99 + 2 * math.sin(2 * angle))]))
    image: Picture = painted(25, colour_of)
    return image


def figure(turn: float, hot: bool = False, hub: Picture = HUB) -> Picture:
    """The blade with its hub, which doesn't turn."""
    return posed(56, (blade(turn, hot), 0, -3), (hub, 0, -3))


def draw_sparks(frame: Picture, time: int) -> Picture:
    """Draws the sparks that its teeth strike backwards from the floor."""
    for index in range(6):
        age = (time / 4 + index * 0.37) % 1
        ends = [polar(0.5 + index * 0.022, 5 + 16 * age + length) for length in (0, 4)]
        draw_paths(frame, [[(26 + dx, 36 + dy) for dx, dy in ends]], "8yOo"[int(age * 4)])
    return frame


def trundle() -> Frames:
    """It rolls along on its teeth."""
    return [figure(time / 4) for time in range(4)]


def rev() -> Frames:
    """It spins on the spot, until its teeth glow."""
    return [draw_sparks(warning(place(blank(56), figure(time / 2, True), 28 - time % 2, 28), time,
                                (9, -11)), time) for time in range(4)]


def roll() -> Frames:
    """A red-hot blur."""
    blurs = [place(blank(56), draw_ring(blank(32), 14.5, "yo", 2, 0.6, time / 8), 28.5, 25.5)
             for time in range(4)]
    return [draw_sparks(place(blur, figure(time * 0.75, True), 28, 28), time)
            for time, blur in enumerate(blurs)]


def wobble() -> Frames:
    """It goes round like a dropped coin."""
    frames = []
    for time in range(6):
        disk = stretched(trimmed(figure(0, hub=HUB_DIZZY)), 1, 0.7)
        frame = place(blank(56), turned(disk, 18 * math.sin(time / 6 * math.tau)), 28, 28)
        for index in range(2):
            dx, dy = polar((index + time / 6) / 2, 9, 0.35)
            place(frame, outlined(STAR), 28 + dx, 14 + dy)
        frames.append(frame)
    return frames


def death() -> Frames:
    """It seizes, cracks across and flies into quarters, which stick in the floor."""
    whole = blade(0)
    quarters = [whole.crop((x, y, x + 12, y + 12)) for x in (0, 13) for y in (0, 13)]
    flights = (((-20, 2), 400), ((-11, 11), -300), ((21, 0), -380), ((13, 11), 290))
    pieces = [Piece(dulled(quarter), (0, -3), end, 10 + index * 3, 5 + index, spin, index != 1)
              for index, (quarter, (end, spin)) in enumerate(zip(quarters, flights))]
    pieces.append(Piece(dulled(recoloured(HUB_DIZZY, "7", "6")), (0, -3), (0, 5), 24, 9, 720))
    smoke = ring_of_billows(6, 8, 5.5, 7, start=0, rise=8, colours=SMOKE)
    frames = [flash(figure(0), 80)]
    for time in range(1, 4):
        frame = place(blank(80), figure(time / 8, time > 1, HUB_DIZZY), 40 + (-1) ** time, 40)
        for crack in range(time + 1):
            dx, dy = polar(crack / 4 + 0.03, 12)
            line(frame, (40 + dx * 0.4, 37 + dy * 0.4), (40 + dx, 37 + dy), "0")
        draw_embers(frame, 40, 37, 24, time / 5, count=7)
        frames.append(frame)
    for time in range(13):
        frame = draw_cloud(blank(80), smoke, 40, 37, time)
        draw_embers(frame, 40, 37, 36, (time + 1) / 8, count=16)
        if time == 1:
            disc(frame, 40, 37, 7, "y")
        draw_pieces(frame, pieces, time + 1)
        frames.append(draw_flash(frame, 40, 37, 21, "Oy8") if time == 0 else frame)
    return frames


SPRITES = {"sawblade": trundle, "sawblade-rev": rev, "sawblade-roll": roll,
           "sawblade-wobble": wobble, "sawblade-death": death, "icon-sawblade": icon(FACE)}
