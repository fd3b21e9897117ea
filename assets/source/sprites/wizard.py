"""The wizard: a hat, a face, a beard, a robe and boots, stacked into poses."""

from collections import namedtuple

from .canvas import blank, leaning, outlined, picture, pictures, place, stamp

HAT, HAT_DROOPING, HAT_PERKED, HAT_STREAMING = pictures("""
    .....$$$$......... .................. ..y$$$$$.......... ..................
    ...$$$####........ ....$$$$$#........ ...@##$$##........ y$..$$$$$.........
    ..$#@@$###@....... ...$###$###....... .....@$###@....... .#$$####$##.......
    ..y...$####@...... ..$#@.$####@...... ......$####@...... ..@@@@$####@......
    .....$#####@@..... ..y..$#####@@..... .....$#####@@..... .....$#####@@.....
    .....oOOOy8yo..... .....oOOOy8yo..... .$$..oOOOy8yo..$#. $$$..oOOOy8yo.....
    .$$$#@@@@@@@@#$$#. ..$$#@@@@@@@@#$#.. $##$#@@@@@@@@#$##@ @##$#@@@@@@@@#$#..
    $###$$$$$$$$$$###@ .$##$$$$$$$$$$###. .@@#$$$$$$$$$$#@@. .@@#$$$$$$$$$$###.
    @@@@............@@ $#@@...........@#@ .................. ...............@#@
""")

Hats = namedtuple("Hats", "still drooping perked streaming")
HATS = Hats(HAT, HAT_DROOPING, HAT_PERKED, HAT_STREAMING)

FACE, FACE_SQUINTING, FACE_SHOCKED = pictures("""
    6ws88sss88.. 6wsssssssw.. 6s888ss888..
    77sS0SSS0S.. 77s88SSS88.. 77808SS808..
    78sS0SSS0s.. 78s00SSS00.. 78888SS888..
    .888ssSSSSS. .888ssSSSSS. .888ssSSSSS.
    ......ssss.. ......ssss.. ......ssss..
""")

BEARD, BEARD_SWAYING, BEARD_STREAMING, BEARD_SCREAMING = pictures("""
    ..7888888888 ..7888888888 ..7888888888 ..7888888888
    ..7888766788 ..7888766788 788888766788 ..78880dd088
    ...78888888. ..788888888. .6788888888. ...7880RR08.
    ...67888887. ..67888887.. 7888878887.. ...67888887.
    ....678787.. ...678787... .66776677... ....678887..
    .....6787... ...7877..... ............ .....6787...
    .......78... ............ ............ .......7....
""")

ROBE, ROBE_SWINGING, ROBE_STREAMING = pictures("""
    ....$$########.. ....$$########.. ...$$$########..
    ...$$#@#######@. ...$$#@#######@. $$$$##@#######@.
    ...$##@#######@. ..$$##@#######@. .@####@#######@.
    ...@Ss!@@####@@. ..Ss@!@@@####@@. ..@@Ss!@@####@..
    ...#@@wWWWWWww.. ...#@@wWWWWWww.. $$$#@@wWWWWWww..
    ..$##$#@@@@@@@@. .$$##$#@@@@@@@.. .@####$#@@@@@...
    ..$##$###@###@@. .O###$###@##@@@. ..OOO###@##@....
    ..oOOOOOOOOOOoo. ..oOOOOOOOOOOo.. .....oOOOOo.....
""")

BOOT = picture("""
    wW..
    wWtt
""")

STANDING = ((11, 21), (17, 21))


def figure(hat=HAT, face=FACE, beard=BEARD, robe=ROBE, boots=STANDING, bob=0, hat_bob=0):
    """A 32-pixel pose with no outline yet. The bobs lower the body and the hat."""
    frame = blank(32)
    stamp(frame, robe, 7, 13 + min(bob, 0))
    for left, top in boots:
        stamp(frame, BOOT, left, top)
    stamp(frame, beard, 10, 13 + bob)
    stamp(frame, face, 11, 9 + bob)
    if hat:
        stamp(frame, hat, 7, 1 + hat_bob)
    return frame


def finished(pose):
    """The pose as a frame of its own, with an outline."""
    return place(blank(32), outlined(pose), 16, 16)


def idle(hats=HATS):
    """Breathing: the head sinks, and the hat's tip follows a frame late."""
    return [finished(pose) for pose in (
        figure(hats.still),
        figure(hats.still, bob=1, hat_bob=1),
        figure(hats.drooping, beard=BEARD_SWAYING, bob=1, hat_bob=1),
        figure(hats.drooping, beard=BEARD_SWAYING),
    )]


def walk(hats=HATS):
    """Two bouncing steps, each a landing, a push and a stride in the air."""
    return [finished(pose) for pose in (
        figure(hats.perked, boots=((10, 20), (18, 21)), bob=1, hat_bob=1),
        figure(hats.drooping, FACE, BEARD_SWAYING, ROBE_SWINGING, ((12, 20), (15, 21)), 1, 1),
        figure(hats.still, FACE, BEARD_SWAYING, ROBE_SWINGING, ((11, 21), (19, 19))),
        figure(hats.perked, boots=((9, 20), (17, 21)), bob=1, hat_bob=1),
        figure(hats.drooping, boots=((14, 21), (17, 20)), bob=1, hat_bob=1),
        figure(hats.streaming, FACE, BEARD_SWAYING, ROBE_SWINGING, ((9, 21), (20, 20))),
    )]


def dash(hats=HATS):
    """A crouch, two frames leaning into the wind, and a skid."""
    flying = ((8, 20), (13, 21))
    poses = (
        (0.1, figure(hats.perked, FACE_SQUINTING, BEARD_SWAYING, ROBE_SWINGING, bob=1, hat_bob=2)),
        (0.3, figure(hats.streaming, FACE, BEARD_STREAMING, ROBE_STREAMING, flying, 1, 1)),
        (0.3, figure(hats.perked, FACE, BEARD_STREAMING, ROBE_SWINGING, flying, 1, 1)),
        (-0.1, figure(hats.drooping, boots=((13, 21), (20, 21)))),
    )
    return [finished(place(blank(32), leaning(pose, slope), 16 - slope * 15, 16))
            for slope, pose in poses]


SPRITES = {"wizard-idle": idle, "wizard-walk": walk, "wizard-dash": dash}
