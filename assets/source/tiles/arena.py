"""Turns a plan into layers of tiles and a list of objects."""

from . import blob, litter, shadows
from .canvas import chance, pick

LAYERS = ["floor", "inlays", "rims", "decor", "lava", "banks", "pits", "shadows", "prop-shadows",
          "walls", "ornaments", "flames"]
OBJECTS = {"1": "spawn", "S": "spawn", "+": "pickup", "b": "barrel", "c": "crate",
           "w": "pickup", "r": "pickup", "d": "dummy"}  # In the order that a map lists them.
ITEMS = {"w": "weapon", "r": "rune"}  # A pickup with no item is health.
PLINTHS = {"+": "health plinth", "w": "weapon plinth", "r": "rune plinth"}
EMBLEMS = {"O": "circle", "@": "bullseye"}
PROPS = {"I": "pillar", "T": "tomb", "U": "broken tomb", "*": "brazier", "%": "brazier"}
FLAMES = {"*": "blaze", "%": "witchfire"}
PAVINGS = {"flags": ".=@", "cobbles": ',"', "diamonds": "xO"}
LITTER_DENSITY = {"flags": 0.13, "cobbles": 0.22, "diamonds": 0.05}


def _cells(grid, symbols):
    return {(x, y) for y, row in enumerate(grid) for x, mark in enumerate(row) if mark in symbols}


class Arena:
    """A map, ready to be written.

    `layers` maps a name to {(x, y): tile id}, in drawing order. `objects` holds (type, item, x, y),
    where the item may be None.
    """

    def __init__(self, plan, tileset):
        self.plan, self.tileset = plan, tileset
        self.width, self.height = len(plan.layout[0]), len(plan.layout)
        self.layers = {name: {} for name in LAYERS}
        self.objects = [(kind, ITEMS.get(symbol), *cell) for symbol, kind in OBJECTS.items()
                        for cell in sorted(_cells(plan.layout, symbol))]
        self._inside = {(x, y) for x in range(self.width) for y in range(self.height)}
        self._outside = {(x + dx, y + dy) for x, y in self._inside for dx, dy in blob.STEPS}
        self._outside -= self._inside
        self._lay_floor()
        self._set_plinths()
        self._dig_hazards()
        self._build_walls()
        self._place_props()
        self._strew_litter()
        for name, cells in plan.touches.items():
            for cell in cells:
                self._stamp("ornaments", name, *cell)

    def _put(self, layer, name, x, y):
        """Set one cell from a picture, as if the picture were repeated all over the map."""
        block = self.tileset.block(name)
        self.layers[layer][x, y] = block[y % len(block)][x % len(block[0])]

    def _stamp(self, layer, name, left, top):
        """Place a whole picture, and return the cells that it covers."""
        tiles = {(left + x, top + y): tile
                 for y, row in enumerate(self.tileset.block(name)) for x, tile in enumerate(row)}
        self.layers[layer].update(tiles)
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
        for name, symbols in PAVINGS.items():
            for cell in _cells(ground, symbols):
                self._put("floor", name, *cell)
        self._fill("inlays", "kerb", _cells(ground, PAVINGS["diamonds"]))
        self._fill("inlays", "carpet", _cells(ground, "="))
        self._fill("inlays", "moss", _cells(ground, '"'))
        for symbol, name in EMBLEMS.items():
            for cell in _cells(ground, symbol):
                self._stamp_centred("inlays", name, *cell)

    def _set_plinths(self):
        for symbol, name in PLINTHS.items():
            cells = _cells(self.plan.layout, symbol)
            for x, y in sorted(cells):
                self._stamp_centred("decor", name, x, y)
                if (x - 2, y) in cells:
                    self._stamp("decor", (name, "gap"), x - 1, y - 1)

    def _dig_hazards(self):
        lava, pits = _cells(self.plan.layout, "~"), _cells(self.plan.layout, "_")
        for cell in lava:
            self._put("lava", "lava", *cell)
        self._fill("banks", "bank", lava)
        self._surround("shore", lava)
        self._fill("pits", "pit", pits)
        self._surround("lip", pits)

    def _build_walls(self):
        walls = _cells(self.plan.layout, "#")
        solid = walls | self._outside
        faces = {(x, y) for x, y in walls if (x, y + 1) not in solid}
        self._fill("walls", "top", walls - faces)
        for x, y in faces:
            self._put("walls", ("face", (x - 1, y) not in solid, (x + 1, y) not in solid), x, y)
        for x, y in self._inside - walls:
            present = [(x + dx, y + dy) in walls for dx, dy in shadows.CASTERS]
            if any(present):
                self._put("shadows", ("shadow", *present), x, y)

    def _place_props(self):
        for symbol, name in PROPS.items():
            waiting = _cells(self.plan.layout, symbol)
            while waiting:
                corner = min(waiting)
                waiting -= self._stamp("walls", name, *corner)
                self._stamp("prop-shadows", (name, "shadow"), *corner)
                if symbol in FLAMES:
                    x, y = corner
                    self._stamp("flames", FLAMES[symbol], x, y)
                    self._stamp("flames", (FLAMES[symbol], "tip"), x, y - 1)

    def _strew_litter(self):
        bare = _cells(self.plan.layout, ".").difference(self.layers["rims"], self.layers["decor"])
        bare -= set(self.layers["inlays"]) - _cells(self.plan.ground, '"')
        for paving, symbols in PAVINGS.items():
            for cell in bare & _cells(self.plan.ground, symbols):
                if chance(cell, "litter") < LITTER_DENSITY[paving]:
                    self._put("decor", pick(litter.STREWN[paving], chance(cell, "kind")), *cell)
