"""The plan of every room of the Tower, by the name that src/content/rooms declares it by."""

from . import crypt, forge, gate, library, roof

PLANS = {name: room.plan(floor.STYLE)
         for floor in (gate, crypt, library, forge, roof) for name, room in floor.ROOMS.items()}
