"""The second team's wizard, who wears a horned hood so that teams differ in shape."""

from functools import partial

from .canvas import picture, pictures
from .hud import icon
from .wizard import Hats, dash, idle, walk

HOODS = Hats(*pictures("""
    ..8............8.. ..8............8.. ..8............8.. .8............8...
    .8S............S8. .8S............S8. .8S............S8. 8S............S8..
    8St............tS8 8St............tS8 8St............tS8 8St............S8.
    8St...$$$$##...tSS 8St...$$$$##...tSS 8St...$$$$##...tSS 8St...$$$$##...tSS
    SSSto$$$####@@oSSt SSSto$$$####@@oSSt SSSto$$$####@@oSSt SSSto$$$####@@oSSt
    .tSSO$#######@OSt. .tSSO$#######@OSt. .tSSO$#######@OSt. .tSSO$#######@OSt.
    ..WWo####y8##@@W.. ..WWo####y8##@@W.. ..WWo####y8##@@W.. ..WWo####y8##@@W..
    ...$##$$$Oy$$$#@.. ...$##$$$Oy$$$#@.. ...$##$$$Oy$$$#@.. ...$##$$$Oy$$$#@..
    ...$#@....@...@@.. ...$#@....@...@@.. ..$$#@....@...@@.. y$$$#@....@...@@..
    ..$##@.........@.. ...$#@.........@.. y$###@.........@.. .@###@.........@..
    .y#@@............. ..$#@............. ..@@@............. ...@@.............
    .................. ..y@.............. .................. ..................
"""))

HOOD_ICON = picture("""
    .8......8.
    8S......S8
    St.$$$#.tS
    SS$$###@SS
    .t$####@t.
    .$##y8##@.
    .$#@!!@#@.
    .$#!00!#@.
    .#@!00!@@.
    ..@@..@@..
""")

SPRITES = {"wizard-horned-idle": partial(idle, HOODS), "wizard-horned-walk": partial(walk, HOODS),
           "wizard-horned-dash": partial(dash, HOODS), "icon-hat-horned": icon(HOOD_ICON)}
