"""Dim scraps for the floor, and brighter clutter for the tops of the bookcases."""

from .. import kit

SCRAPS = {
    "page": "..666... .66556.. 6656666. .6665566 ..666661 ...6611. ....1...",
    "pages": """
        55555...... 54445...... 55555.66... 5444566666. 5555665566. 111166666.. ....65566..
        .....166...
    """,
    "book": ".666.666. 665565556 666656666 655656556 rrrrdrrrr .11111111",
    "tome": "MMMMMm. MMWWMm1 MMMMMm1 MMMMMm1 m66651. .11111.",
    "scroll": ".......65 .....6654 ...6r551. .665d11.. 65511.... 541......",
    "ink": "..nn..... .nnnnn... nnbnnn.45 .nnnn.453 ...n...1. .n.......",
    "splinters": "Ww....... .1Ww...w. ...1..w1. .....w1.. .ww...... ..11..W..",
}
CLUTTER = {
    "stacked books": ".bbbbbbb. .bbOObbb. .nSSSSSn. RRRRRRRR. r777777.. .MMMMMMMM .mSSSSSSm",
    "scrolls": "..7777r77S. ..SSSSdSSs. 777r7777S.. SSSdSSSSs.. .77777b777S .SSSSSnSSSs",
    "flasks": "..t....... ..7.....t. ..7.....7. .ppV...cB. p8pVV..BB. pVVVv..Bb. .Vvv...bb.",
    "open book": ".777.777. 755767557 777767777 755767577 SSSS5SSSS vVVVvVVVv",
}


def add_tiles(tileset):
    """Add the scraps and the clutter."""
    kit.add_scraps(tileset, SCRAPS)
    kit.add_clutter(tileset, CLUTTER)
