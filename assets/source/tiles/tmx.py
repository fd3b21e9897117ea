"""Writes Tiled's tileset (TSX) and map (TMX) files."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from palette import COLOURS

from . import blob
from .canvas import TILE
from .tileset import COLUMNS

# The sets of tiles that Tiled's terrain brush can paint, and what it calls them.
TERRAINS = {"top": "wall tops", "bank": "lava banks", "pit": "pits", "carpet": "carpet"}
CLOCKWISE = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def write_tileset(tileset, path):
    """Describe the sheet, with each tile's light and animation, and the terrains."""
    root = _node(None, "tileset", version="1.8", name=tileset.name, tilewidth=TILE,
                 tileheight=TILE, tilecount=COLUMNS * tileset.rows, columns=COLUMNS)
    _node(root, "image", source=f"{tileset.name}.png", width=COLUMNS * TILE,
          height=tileset.rows * TILE)
    for tile_id in sorted({*tileset.lights, *tileset.animations}):
        tile = _node(root, "tile", id=tile_id)
        if light := tileset.lights.get(tile_id):
            properties = _node(tile, "properties")
            colour = f"#{light.alpha:02x}{COLOURS[light.key][1:]}"
            _node(properties, "property", name="light", type="color", value=colour)
            _node(properties, "property", name="light_radius", type="int", value=light.radius)
        if tile_id in tileset.animations:
            frames, milliseconds = tileset.animations[tile_id]
            animation = _node(tile, "animation")
            for frame in frames:
                _node(animation, "frame", tileid=frame, duration=milliseconds)
    _add_terrains(_node(root, "wangsets"), tileset)
    _save(root, path)


def write_map(arena, tilesets, path, tilesets_folder=""):
    """Write an arena's tile layers and its objects. Its own tileset must be the first one."""
    size = {"width": arena.width, "height": arena.height}
    objects_id = len(arena.layers) + 1
    root = _node(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                 **size, tilewidth=TILE, tileheight=TILE, infinite=0,
                 nextlayerid=objects_id + 1, nextobjectid=len(arena.objects) + 1)
    properties = _node(root, "properties")
    _node(properties, "property", name="description", value=arena.plan.description)
    _node(properties, "property", name="title", value=arena.plan.title)
    first_id = 1
    for tileset in tilesets:
        _node(root, "tileset", firstgid=first_id, source=f"{tilesets_folder}{tileset.name}.tsx")
        first_id += COLUMNS * tileset.rows
    for layer_id, (name, tiles) in enumerate(arena.layers.items(), 1):
        layer = _node(root, "layer", id=layer_id, name=name, **size)
        rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(arena.width))
                for y in range(arena.height))
        _node(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    _add_objects(_node(root, "objectgroup", id=objects_id, name="objects"), arena.objects)
    _save(root, path)


def _add_terrains(parent, tileset):
    for name, title in TERRAINS.items():
        if (name, blob.SURROUNDED) not in tileset:
            continue
        icon = tileset.block((name, ()))[0][0]
        terrain = _node(parent, "wangset", name=title, type="mixed", tile=icon)
        _node(terrain, "wangcolor", name=title, color=COLOURS["B"], tile=icon, probability=1)
        for mask in filter(None, blob.MASKS):
            _node(terrain, "wangtile", tileid=tileset.block((name, mask))[0][0],
                  wangid=",".join(str(int(step in mask)) for step in CLOCKWISE))


def _add_objects(group, objects):
    ids = {thing.cell: number for number, thing in enumerate(objects, 1)}
    for thing in objects:
        x, y = (TILE * index + TILE // 2 for index in thing.cell)
        name = {"name": thing.name} if thing.name else {}
        point = _node(group, "object", id=ids[thing.cell], **name, type=thing.kind, x=x, y=y)
        if thing.properties or thing.target:
            properties = _node(point, "properties")
            for key, value in thing.properties.items():
                _node(properties, "property", name=key, value=value)
            if thing.target:
                _node(properties, "property", name="to", type="object", value=ids[thing.target])
        _node(point, "point")


def _node(parent, tag, **attributes):
    text = {name: str(value) for name, value in attributes.items()}
    return Element(tag, text) if parent is None else SubElement(parent, tag, text)


def _save(root, path):
    indent(root, " ")
    path.write_bytes(tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
