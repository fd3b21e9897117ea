"""An arena as its designer types it."""

from dataclasses import dataclass


@dataclass
class Plan:
    """Two grids of the same size, one character a tile, and a list of finishing touches.

    layout:  #  wall (at least two tiles from north to south: a top and a face)
             ~  lava           _  pit            .  floor
             I  pillar, 1 x 2  T  tomb, 2 x 3    U  broken tomb, 2 x 3
             *  brazier        %  brazier of witchfire
             S  spawn          1  first spawn    b  barrel         c  crate
             +  health         w  weapon         r  rune           d  dummy
    ground:  .  flagstones     ,  cobbles        "  mossy cobbles
             x  diamond tiles  =  carpet         O  the middle of a rune circle
             @  the middle of a bullseye
    touches: the name of a picture in the tileset, and the top left cell of each copy of it
    """

    title: str
    description: str
    layout: list
    ground: list
    touches: dict


def turned(half):
    """A whole grid with point symmetry, from its rows down to and including the middle one."""
    rows = half.split()
    return rows + [row[::-1] for row in reversed(rows[:-1])]
