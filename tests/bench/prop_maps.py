"""The maps on which a game with many still props is timed against one with few."""
from pathlib import Path

SIDE = 200  # tiles
YARD = 40  # tiles
TILE = 16  # pixels
FEW = 40
FLOOR, WALL = 769, 1  # in the crypt's tileset


def spread(count: int, left: int, top: int, side: int) -> list[tuple[int, int]]:
    """So many tiles, in even rows over a square."""
    across = int((count - 1) ** 0.5) + 1
    return [(left + (2 * (i % across) + 1) * side // (2 * across),
             top + (2 * (i // across) + 1) * side // (2 * across)) for i in range(count)]


def layer(name: str, tiles: list[int]) -> str:
    return f'<layer name="{name}"><data encoding="csv">{",".join(map(str, tiles))}</data></layer>'


def write_map(path: Path, props: int, has_yard: bool) -> Path:
    """Without a yard, the bots fight among all the props. With one they are walled in with FEW of
    them, and the rest stand outside, so that the match is as like as can be for any number."""
    field = YARD if has_yard else SIDE - 1
    walls = [WALL * (max(x, y) == field or (min(x, y) == 0 and max(x, y) < field))
             for y in range(SIDE) for x in range(SIDE)]
    if has_yard:
        places = spread(FEW, 1, 1, YARD - 1)
        if props > FEW:
            places += spread(props - FEW, YARD + 2, YARD + 2, SIDE - YARD - 2)
    else:
        places = spread(props, 1, 1, SIDE - 2)
    # Spawns are in the middle of the open map, so that the bots soon find each other.
    corner = 1 if has_yard else (SIDE - YARD) // 2
    spawns = spread(16, corner, corner, YARD - 1)
    objects = [("spawn", place) for place in spawns]
    objects += [("crate", (x + ((x, y) in spawns), y)) for x, y in places]
    path.write_text("\n".join([
        f'<map orientation="orthogonal" width="{SIDE}" height="{SIDE}" '
        f'tilewidth="{TILE}" tileheight="{TILE}">',
        '<tileset firstgid="1" source="crypt.tsx"/>',
        layer("floor", [FLOOR] * SIDE * SIDE),
        layer("walls", walls),
        '<objectgroup name="objects">',
        *(f'<object type="{kind}" x="{(x + 0.5) * TILE}" y="{(y + 0.5) * TILE}"/>'
          for kind, (x, y) in objects),
        "</objectgroup></map>"]))
    return path
