"""The icons of the weapons."""

from .canvas import pictures
from .hud import icon

WAND, LANCE, ORB, SKULL, CLUSTER, LIGHTNING = pictures("""
    ......y... .......888 ...gGGg... ..p...p... ......t.y. ....88888c
    .....y8y.. .....8888y .gGG8GGgg. .pV..pV.p. ....6t.y8O ...8888cB.
    ...yy888yO ....8888yO .G888GGGg. .VpVVppVV. ..567654O. ..8888cB..
    ....y88yO. ....888yO. gG88GGGggM Vp888887pV .57765544. .8888cB...
    ....yyOyO. ..y.88yOO. GGGGGGgggM V88888887V .OyyOOOoo. 8888888cB.
    ...tOO..O. ..Oy8OOO.. gGGGGggggM V80088007V .56554443. BBBc88cB..
    ..tW...... ...8yO.... gggggggGMM v80p88p07v ..544433.. ...88cB...
    .tW.....y. ..8yOoO... .MggggGGM. .v888087v. yO..yO..yO ..88cB....
    tW...y.... .8y....... .MMgGGGMM. ..V8887V.. Oo..Oo..Oo .8cB......
    Ww........ yO........ ...MMMM... ...8v7v... .......... 8B........
""")

FROST, BREATH, MINE, WELL, WARD, MOD = pictures("""
    ....8c.... yO..yO.... ...6776... ...pppV... ..788876.. .....p88p.
    ...88cB... .OO.OO.... .66rrrr55. .VpVv..... .7bBB8cb6. ....p8ppVy
    ...88cB... .rRRRRR... .6rRddRr5. .pV.VVV.V. .8BB8cBB6. ....8ppVVy
    8..8ccB... rRRy0RRRoR 6rRd88dRr4 pVvV000V.p .8B8cBB86. ....ppVVvO
    8c.8cBb.8c rRRRRRRRRr 7rd8RR8dr4 pVV00000Vp .88cBB8c6. ....yVVvO.
    ccB8cBb8cB rRRrd8d8.. 6rd8RR8dr4 pV00000VVp .7cBB8cb5. ...tOOOO..
    .cBccBbcBb rRRd.oOyyO 5rRd88dRr3 p.V000VvVp .6bBBcbb5. ..tW......
    .BbccBbBb. rRRrd8.oOo .5rRddRr3. .V.VVV.Vp. ..666655.. .tW.....8.
    ..bcBBbbb. .rrRRRR... .44rrrr33. .....vVpV. ....76.... yO...p....
    ...Bbbb... .ddrr..... ...4433... ...Vppp... ...7665... Oo........
""")

# The name icon-skull belongs to the interface's plain skull.
ICONS = {
    "wand": WAND, "lance": LANCE, "orb": ORB, "homing-skull": SKULL, "cluster": CLUSTER,
    "lightning": LIGHTNING, "frost": FROST, "breath": BREATH, "mine": MINE, "well": WELL,
    "ward": WARD, "mod": MOD,
}

SPRITES = {f"icon-{name}": icon(image) for name, image in ICONS.items()}
