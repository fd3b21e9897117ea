"""The first room, whose objects src/content/rooms/gate.c makes a lesson of."""

from ..objects import Thing
from .room import Cell, Room, Style

STYLE = Style("crypt", hangings="torch banner niche ivy")
PATIENCE_SECONDS = 25


def lesson(words: str, sign: Cell, beyond: Cell, **properties: str | int) -> tuple[Thing, Thing]:
    """A sign, and the place to get to. What is in the way must be half way between them."""
    return Thing("lesson", sign, properties, words, beyond), Thing("target", beyond)


def once(kind: str, *places: Cell) -> tuple[Thing, ...]:
    """Props that don't come back."""
    return tuple(Thing(kind, cell, {"once": "true"}) for cell in places)


ROOMS = {
    "crypt-gate": Room(
        "The Gate", "The way in, past all that a wizard needs to know.", """
        #######################################
        #######################################
        ##############...^.....^.....^...######
        ##############*.................*######
        ##%.....######.........$.........######
        #.......######...................######
        #.TT.......###...................######
        #.TT.......###______________________###
        #.TT.......###_______________________##
        #..........###_______________________##
        #..........###_______________________##
        #.............................%______##
        #..............................._____##
        #.....#################################
        #.....#################################
        #........__.......###*..........UU..###
        #........__.....................UU....#
        #........__................S.S..UU....#
        #........__................S.S........#
        ##*......__.......###*..............%.#
        #######################################
        #######################################
        """,
        [(",", 0, 0, 13, 21), (";", 4, 7, 13, 12), ('"', 1, 4, 5, 8), (",", 31, 14, 38, 21),
         ('"', 33, 16, 37, 19), ("=", 12, 16, 30, 18), ("x", 18, 3, 28, 5), ("x", 21, 11, 25, 12)],
        is_whole=True, fall_damage=0,
        things=(
            *lesson("Walk to the ring", (24, 17), (22, 17)),
            *lesson("Fire at the crates", (22, 17), (16, 17), patience=PATIENCE_SECONDS),
            *lesson("Dash over the gap", (12, 17), (7, 17), patience=PATIENCE_SECONDS),
            *lesson("Shoot a barrel", (4, 11), (21, 11), clears="barrel",
                    patience=PATIENCE_SECONDS),
            *lesson("Fire at the wall below, and ride the blast", (23, 11), (23, 6),
                    needs="blast", patience=PATIENCE_SECONDS),
            Thing("skip", (31, 19), target=(23, 6)),
            *once("crate", (19, 16), (19, 17), (19, 18), (13, 11), (13, 12)),
            *once("barrel", (5, 8), (7, 7), (9, 8), (8, 10), (10, 11), (12, 11), (12, 12)),
        )),
}
