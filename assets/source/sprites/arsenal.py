"""The icons of the weapons."""

from .canvas import pictures
from .hud import icon

WAND, LANCE, ORB, SKULL, CLUSTER, LIGHTNING = pictures("""
    ......y... .......888 ...gGGg... ..p...p... .....tt.y. ....88888c
    .....y8y.. .....8888y .gGG8GGgg. .pV..pV.p. ...66..y8O ...8888cB.
    ...yy888yO ...y8888yO .G888GGGg. .VpVVppVV. .567654.O. ..8888cB..
    ....y88yO. .....88yO. gG88GGGggM Vp888887pV 57876554.. .8888cB...
    ....yyOyO. ....y8OyO. GGGGGGgggM V88888887V 67765544.. 8888888cB.
    ...tOO..O. ...y8O.O.. gGGGGggggM V80088007V OyyOOoo0yO BBBc88cB..
    ..tW...... ..y8O..O.. gggggggGMM v80p88p07v 5655443.oR ...88cB...
    .tW.....y. .y8O...... .MggggGGM. .v888087v. .44430.... ..88cB....
    tW...y.... y8O....... .MMgGGGMM. ..V8887V.. ..33.yO.yO .8cB......
    Ww........ OO........ ...MMMM... ...8v7v... .....oR.oR 8B........
""")

FROST, BREATH, MINE, WELL, WARD, MOD = pictures("""
    ....8c.... yO..yO.... .......... ..Vppp.... ....8887.. .....p88p.
    ...88cB... .OO.OO.... ...6776... ....vVpp.. ...8bB8c6. ....p8ppVy
    ...88cB... .rRRRRR... .66rRRr65. ...VVvV8.V ..8bB8cBB6 ....8ppVVy
    8..8ccB... rRRy0RRRoR 6rRRyyRRr5 .pV0000V.p ..8B8cBB86 ....ppVVvO
    8c.8cBb.8c rRRRRRRRRr 7RRy88yRR5 pVv0000vVp ..78cBB8c5 ....yVVvO.
    ccB8cBb8cB rRRrd8d8.. 6rRRyyRRr4 pVv0000vVp ..7cBB8cb5 ...tOOOO..
    .cBccBbcBb rRRd.oOyyO 56rrRRrr43 p.V0000Vp. ...6Bbcb5. ..tW......
    .BbccBbBb. rRRrd8.oOo 4556655443 V.8VvVV... ..876555.. .tW.....8.
    ..bcBBbbb. .rrRRRR... .44444333. ..ppVv.... .876...... yO...p....
    ...Bbbb... .ddrr..... ...3333... ....pppV.. 876....... Oo........
""")

# The name icon-skull belongs to the interface's plain skull.
ICONS = {
    "wand": WAND, "lance": LANCE, "orb": ORB, "homing-skull": SKULL, "cluster": CLUSTER,
    "lightning": LIGHTNING, "frost": FROST, "breath": BREATH, "mine": MINE, "well": WELL,
    "ward": WARD, "mod": MOD,
}

SPRITES = {f"icon-{name}": icon(image) for name, image in ICONS.items()}
