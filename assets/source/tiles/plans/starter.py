"""A small map to copy and change, with one of everything and no more layers than it needs."""

from ..plan import Plan, along, paved

LAYOUT = """
    #########################
    #########################
    #.......................#
    #..X........w........d..#
    #.......................#
    #..........~~~..........#
    #.....##...~~~....##....#
    #..B..##.J.~~~..j.##..R.#
    #.....##...~~~....##....#
    #.......................#
    #.........b.....c.......#
    #___....................#
    #___...+....r........X..#
    #___....................#
    #########################
"""

PLAN = Plan(
    title="My Arena",
    description="One of everything, to copy and change.",
    look="crypt",
    layout=LAYOUT.split(),
    ground=paved(LAYOUT, []).split(),
    touches={"torch": along(1, 4, 12, 20), "banner": along(1, 8, 16)},
    left_out=("rims", "decor", "shadows"),  # They would be left behind when something is moved.
)
