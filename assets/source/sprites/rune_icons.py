"""The runes' small icons: a glyph on a tablet, whose rim says how rare it is."""

from PIL import Image

from .canvas import pictures, recoloured, stamp
from .hud import icon
from .runes import TABLET

NAMES = """
    pierce bounce split seek leech ignite echo volatile rime
    arc barrage cinders sentry shrapnel aftershock flurry parry starfall
    thorns frenzy wildfire wild shatter reap orbit mirage corona
    aegis rebirth haunt glass bloodpact anchor powder hunger mania
""".split()

GLYPHS: dict[str, Image.Image] = dict(zip(NAMES, pictures("""
    ..o..... ......88 ........ ........ ...RR... ...o.... .....B.. .R....R. ...8....
    ..o..y.. g....G88 88....88 ..pppp.. ...RR... ...oo... ......B. ..o..o.. .c.c.c..
    .....yy. g....G.. 8c....c8 .p8888p. ..RRRR.. ..ooo.o. ...c...B R.oyyo.R ..ccc...
    yy88888y .G..G... ..c..c.. p880088p .RSRRRR. .ooOooo. 88..c..B .oy88yo. 8cc8cc8.
    yy88888y .G..G... ...cc... p880088p .R8RRRr. .oOyOOo. 88..c..B .oy88yo. ..ccc...
    .....yy. ..GG.... ...BB... .p8888p. .RRRRRr. .oOy8Oo. ...c...B R.oyyo.R .c.c.c..
    ..o..y.. ..88.... ...BB... ..pppp.. ..Rrrr.. ..oyyo.. ......B. ..o..o.. ...8....
    ..o..... .gggggg. ...BB... ........ ........ ........ .....B.. .R....R. ........
""") + pictures("""
    ....yy8. .....88. ......88 ...G8... 7..88..7 ...y.... .cccc... ......88 O.......
    ...yy8.. ...OO... .....y88 ..GG88.. .7.77.7. .O.y..O. c....c.. .....887 .O......
    ..yy8... ..O..... ....O... ..gGG8.. ........ ..OyyO.. ..88..c. ....887. O.O..y..
    .yy8888. oO...... ........ ..gGGG.. 87.oo.78 ........ .8..c.c. .O.887.. .O.Oyyy.
    ....y8.. oOOOOO88 ...o.... ..ggGG.. 87.oo.78 tttOOttt .c.cc.c. ..O87... ..yy888y
    ...y8... ..O..... o..Oo... ...gg... ........ WWOtWOWW .c....c. ..WO.... ....y8y.
    ..y8.... ...OO... Oo.yO... ..6776.. .7.77.7. WOWWWWOW ..cccc.. .W..O... ...yy.yy
    ..8..... .....88. yO...... .566665. 7..88..7 wWwwwwWw ........ O....... ........
""") + pictures("""
    ...G.... o...y... .o....o. .888887. ..c.8... ..7888t. ..666.88 ....BB.. ...y....
    G..gG... oo..yy.. oO.oo.Oo 8R888887 .cc.88.. .78877t. .6....88 .8..BB.. .O...O..
    .Ggg...G .oo..yy. Oy.OO.yO 88888b87 Bcc.c88. 78....t. 6......6 .88.BBB. ..888...
    ..gMggG. ..oo..88 .o8888o. 888g8887 Bc.cc.88 8.....t. 6..pp..6 888.BBB. y.888.y.
    .GggMg.. ..oo..88 .808808. 88888887 ...Bcc.. 8....t.. 6..pp..6 8888BBBB ..888...
    G...ggG. .oo..yy. .888888. 8V888o87 BB.Bc.c. ....tt.. 6......6 .SS..bb. .O...O..
    ...Gg..G oo..yy.. ..8778.. 78888877 .BB..cc. .....t.. 88....6. 8888BBBB ...y....
    ....G... o...y... ..7..7.. .777777. ..b..B.. .....W.. 88.666.. 8888BBBB ........
""") + pictures("""
    OyyyyyyO o......o ..8888.. c888.88c ......88 ...77... ......y8 88888888 .pppppp.
    OBB88BBO Oo.yy.oO .888888. cBB.BBBc .....788 ..7..7.. .....t.y 8.8.8.8. p......p
    OBB88BBO oOOy8OOo .808808. cBBB.BBc ....7.7. ...77... ...66... 8.8.8.8. p.8888.p
    O888888O .oOyyOo. .888888. .cB.BBc. ...7..R. .777777. .555555. ........ p.8..8.p
    OBB88BBO ...yy... .c8008c. ..cccc.. ..7...R. ...66... 57655554 ........ p.8.88.p
    .OB88BO. ..oOOo.. .cc88cc. ...cc... .7...RRR 7..66..7 56555554 .8.8.8.8 p.8....p
    ..OBBO.. .o.oo.o. .cccccc. ...cc... 7....RRR 77.66.77 55555544 .8.8.8.8 p..pppp.
    ...OO... ...RR... .B.BB.B. .cccccc. ......R. .666666. .444444. 88888888 .p......
"""), strict=True))

RARE = ("echo", "wild", "shatter", "reap", "orbit", "mirage", "corona", "aegis", "rebirth", "haunt")
CURSED = ("glass", "bloodpact", "anchor", "powder", "hunger", "mania")

# The face of each tablet, and the ground of each card, takes a dark tint.
TINTS = {name: key for key, names in {
    "k": "pierce ignite barrage cinders aftershock corona powder",
    "m": "bounce split sentry thorns haunt anchor",
    "v": "seek wild reap starfall mania",
    "d": "leech volatile frenzy wildfire rebirth bloodpact hunger",
    "n": "echo rime arc flurry shatter mirage aegis",
    "3": "shrapnel parry orbit glass",
}.items() for name in names.split()}


def rim_of(name: str) -> str:
    """The four shades of its rim, from light to dark: stone, gold or blood."""
    return "yOtW" if name in RARE else "RRrr" if name in CURSED else "7654"


def tablet(name: str) -> Image.Image:
    """The stone with this rune's glyph cut into it."""
    stone = recoloured(TABLET, "27654", TINTS[name] + rim_of(name))
    result: Image.Image = stamp(stone, GLYPHS[name], 1, 1)
    return result


SPRITES = {f"icon-{name}": icon(tablet(name)) for name in NAMES}
