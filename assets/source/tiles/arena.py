"""Turns a plan into layers of tiles and a list of objects."""

from . import blob, objects, shadows
from .canvas import chance, pick
from .plan import cells

LAYERS = ["floor", "inlays", "rims", "decor", "lava", "pits", "sky-walls", "depths", "banks",
          "shadows", "prop-shadows", "walls", "ornaments", "flames"]
PLINTHS = {"+": "health plinth", "w": "weapon plinth", "r": "rune plinth",
           "X": "teleporter ring", "JK": "pad ring", "jk": "landing mark",
           "&": "weapon plinth"}


class Arena:
    """A map, ready to be written. `layers` maps a name to {(x, y): tile id}, in drawing order."""

    def __init__(self, plan, look, tileset):
        self.plan, self.look, self.tileset = plan, look, tileset
        self.width, self.height = len(plan.layout[0]), len(plan.layout)
        self.layers = {name: {} for name in LAYERS}
        self.objects = objects.find(plan.layout) + list(plan.things)
        self._inside = {(x, y) for x in range(self.width) for y in range(self.height)}
        self._outside = {(x + dx, y + dy) for x, y in self._inside for dx, dy in blob.STEPS}
        self._outside -= self._inside
        self._lay_floor()
        self._set_plinths()
        self._dig_hazards()
        self._build_walls()
        self._place_props()
        self._strew_litter()
        self._add_touches()
        self.layers = {name: tiles for name, tiles in self.layers.items()
                       if tiles and name not in plan.left_out}

    def _put(self, layer, name, x, y):
        """Set one cell from a picture, as if the picture were repeated all over the map."""
        block = self.tileset.block(name)
        self.layers[layer][x, y] = block[y % len(block)][x % len(block[0])]

    def _stamp(self, layer, name, left, top):
        """Place a whole picture, and return the cells that it covers."""
        tiles = {(left + x, top + y): tile
                 for y, row in enumerate(self.tileset.block(name)) for x, tile in enumerate(row)}
        self.layers[layer].update({cell: tiles[cell] for cell in tiles.keys() & self._inside})
        return set(tiles)

    def _stamp_centred(self, layer, name, x, y):
        reach = len(self.tileset.block(name)) // 2
        self._stamp(layer, name, x - reach, y - reach)

    def _fill(self, layer, name, region):
        """Auto-tile a region."""
        for cell in region & self._inside:
            self._put(layer, (name, blob.mask_at(region, *cell)), *cell)

    def _surround(self, name, region):
        """Auto-tile the ring of cells round a region."""
        others = (self._inside | self._outside) - region
        for cell in others & self._inside:
            mask = blob.mask_at(others, *cell)
            if mask != blob.SURROUNDED:
                self._put("rims", (name, mask), *cell)

    def _lay_floor(self):
        ground = self.plan.ground
        for name, paving in self.look.pavings.items():
            for cell in cells(ground, paving.symbols):
                self._put("floor", name, *cell)
        for name, symbols in self.look.coverings.items():
            self._fill("inlays", name, cells(ground, symbols))
        for symbol, name in self.look.emblems.items():
            for cell in sorted(cells(ground, symbol)):
                self._stamp_centred("inlays", name, *cell)

    def _set_plinths(self):
        for symbols, name in PLINTHS.items():
            places = cells(self.plan.layout, symbols)
            for x, y in sorted(places):
                self._stamp_centred("decor", name, x, y)
                if (x - 2, y) in places and (name, "gap") in self.tileset:
                    self._stamp("decor", (name, "gap"), x - 1, y - 1)

    def _dig_hazards(self):
        for symbol, hazard in self.look.hazards.items():
            region = cells(self.plan.layout, symbol)
            if hazard.layer == "sky-walls":  # It goes on beyond the edge of the map.
                region = region and region | self._outside
            if hazard.filling:
                for cell in region & self._inside:
                    self._put(hazard.layer, hazard.filling, *cell)
            self._fill("banks" if hazard.filling else hazard.layer, hazard.edge, region)
            self._surround(hazard.rim, region)

    def _build_walls(self):
        walls = cells(self.plan.layout, "#")
        solid = walls | self._outside
        faces = {(x, y) for x, y in walls if (x, y + 1) not in solid}
        if self.look.tall_north_wall:
            faces |= {(x, 1) for x, y in faces if y == 2}
        self._fill("walls", "top", walls - faces)
        for x, y in faces:
            ends = (x - 1, y) not in solid, (x + 1, y) not in solid
            self._put("walls", (self.plan.facing, *ends), x, y)
        for x, y in self._inside - walls:
            present = [(x + dx, y + dy) in walls for dx, dy in shadows.CASTERS]
            if any(present):
                self._put("shadows", ("shadow", *present), x, y)
        if self.look.clutter:
            for x, y in walls - faces:
                if (x, y + 1) in faces and y > 1 and chance(x, y, "clutter") < 0.4:
                    self._put("ornaments", pick(self.look.clutter, chance(x, y, "kind")), x, y)

    def _place_props(self):
        for symbol, name in self.look.props.items():
            waiting = cells(self.plan.layout, symbol)
            while waiting:
                x, y = min(waiting)
                covered = self._stamp("walls", name, x, y)
                if not covered <= waiting:
                    raise ValueError(f"{self.plan.title}: the {name} at {x}, {y} is the wrong size")
                waiting -= covered
                self._stamp("prop-shadows", (name, "shadow"), x, y)
                if flame := self.look.flames.get(symbol):
                    self._stamp("flames", flame, x, y)
                    self._stamp("flames", (flame, "tip"), x, y - 1)

    def _strew_litter(self):
        bare = cells(self.plan.layout, ".").difference(self.layers["rims"], self.layers["decor"])
        bare -= set(self.layers["inlays"]) - cells(self.plan.ground, self.look.littered_coverings)
        for paving in self.look.pavings.values():
            for cell in bare & cells(self.plan.ground, paving.symbols):
                if chance(cell, "litter") < paving.untidiness:
                    self._put("decor", pick(paving.litter, chance(cell, "kind")), *cell)

    def _add_touches(self):
        for name, places in self.plan.touches.items():
            for cell in places:
                self._stamp("depths" if name in self.look.sunken else "ornaments", name, *cell)
        self.layers["depths"] = {cell: tile for cell, tile in self.layers["depths"].items()
                                 if cell in self.layers["pits"] or cell in self.layers["sky-walls"]}
