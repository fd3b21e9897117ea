"""The first room, whose objects src/content/rooms/gate.c makes a lesson of."""

from .room import Room, Style

STYLE = Style("crypt", hangings="torch banner niche ivy")

ROOMS = {
    "crypt-gate": Room("The Gate", "The way in.", """
        ##############
        ##############
        #####...^....^
        #####.........
        #.............
        #.............
        #............$
        #.............
        #.............
        #####.....S.S.
        #####.........
        ##############
        ##############
        """, []),
}
