"""Writes Tiled's tileset (TSX) and map (TMX) files."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from palette import COLOURS

from .canvas import TILE
from .tileset import COLUMNS


def write_tileset(tileset, path):
    """Describe the sheet, with each tile's light and animation."""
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
    _save(root, path)


def write_map(arena, path):
    """Write an arena's tile layers and its one layer of point objects."""
    size = {"width": arena.width, "height": arena.height}
    objects_id = len(arena.layers) + 1
    root = _node(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                 **size, tilewidth=TILE, tileheight=TILE, infinite=0,
                 nextlayerid=objects_id + 1, nextobjectid=len(arena.objects) + 1)
    properties = _node(root, "properties")
    _node(properties, "property", name="description", value=arena.plan.description)
    _node(properties, "property", name="title", value=arena.plan.title)
    _node(root, "tileset", firstgid=1, source=f"{arena.tileset.name}.tsx")
    for layer_id, (name, tiles) in enumerate(arena.layers.items(), 1):
        layer = _node(root, "layer", id=layer_id, name=name, **size)
        rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(arena.width))
                for y in range(arena.height))
        _node(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = _node(root, "objectgroup", id=objects_id, name="objects")
    for object_id, (kind, item, x, y) in enumerate(arena.objects, 1):
        point = _node(group, "object", id=object_id, type=kind,
                      x=x * TILE + TILE // 2, y=y * TILE + TILE // 2)
        if item:
            _node(_node(point, "properties"), "property", name="item", value=item)
        _node(point, "point")
    _save(root, path)


def _node(parent, tag, **attributes):
    text = {name: str(value) for name, value in attributes.items()}
    return Element(tag, text) if parent is None else SubElement(parent, tag, text)


def _save(root, path):
    indent(root, " ")
    path.write_bytes(tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
