"""The hexer: a spirit in a floating cowl, which casts slow bolts."""

import math

from .canvas import blank, centred, outlined, picture, pictures, place, recoloured, silhouette
from .fire import draw_flash, polar
from .hud import icon
from .light import draw_glow, draw_ring, draw_twinkle, draw_twinkles
from .puppet import haloed, posed, rippled, stretched

COWL = picture("""
    ....ppppVV....
    ..pppVVVVVVV..
    .ppVVVVppppVV.
    .pVVVVp0000pV.
    pVVVVp000000pV
    pVVVV0y0000y0V
    VVvVV0y8008y0V
    VvvVV00000000V
    Vv.vVp000000pv
    v..vvVp0000pv.
    ....vvVppppv..
""")

SHROUD = picture("""
    ...pVVVVVVV..
    .ppVVOyRyOVV.
    pVVVvvOROvvVv
    VVvVVVvOvVVvv
    .vVVvVVvVVvv.
    .pVVvVVvVVvv.
    pVVvvVVvVvv..
    VVv.VVv.Vvv..
    Vv..Vv..Vv...
    v..Vv...v....
""")

CLAW, CLAW_RAISED = pictures("""
    777. 8.8.
    7888 8.88
    8.88 7887
    8.8. .77.
""")

SPIRIT = picture("""
    ...888888...
    ..88888888..
    .88v8888v88.
    .8vvv88vvv8.
    .8vv8888vv8.
    8p888vv888p8
    8p88vvvv88p8
    pp88vvvv88pp
    .pp88vv88pp.
    ..pp8888pp..
    ..Vpp88ppV..
    ...VppppV...
    ....VppV....
    ....VppV....
    .....pV.....
    .....V......
""")

HEAP = picture("""
    ........pppVV.......
    ......ppVVVVVV......
    .....pVVVp000pV.....
    ..ppVvVVp00000Vv....
    .pVVVVvvVp000pvVVV..
    pVVvVVVVvvvOyRvvVVVv
    .vv..vvVVvvvOvvv..v.
""")

FACE = picture("""
    ...ppVV...
    .pppVVVVV.
    .pVppppVV.
    pVp0000pVv
    p0y0000y0v
    V0y8008y0v
    V00000000v
    VVp0000pvv
    .VVpOOpvv.
    Vv.vyRv.vv
""")

# The frames in which the spirit is squashed or stretched, and by how much across and down.
SPIRIT_SHAPES = {0: (1.2, 0.8), 7: (0.7, 1.2), 8: (0.3, 1.3)}

BOBS = (0, -1, -2, -2, -1, 0)


def figure(time, claws=((CLAW, -7, -1), (CLAW, 8, -1))):
    """The hexer at one of six moments of its hover. Its claws bob a frame late."""
    bob, late = BOBS[time], BOBS[time - 1]
    return posed(56, (rippled(SHROUD, time / 6), 0, bob), (COWL, 0, bob - 9),
                 *[(claw, x, y + late) for claw, x, y in claws])


def cast():
    """Claws up, it draws sparks into a ball of light."""
    frames = []
    for time in range(6):
        pose = figure(time, ((CLAW_RAISED, -10, -13), (CLAW_RAISED, 10, -13)))
        frame = haloed(pose, "p8"[time % 2])
        draw_glow(frame, 28, 7, (4.6, 5.6)[time % 2], "pp88")
        for index in range(4):
            dx, dy = polar(index / 4 + time / 12, 8 - time % 3)
            draw_twinkle(frame, 27.5 + dx * 1.3, 7.5 + dy * 0.6, 1, "p8")
        frames.append(frame)
    return frames


def death():
    """The spirit is torn out, wailing, and the empty cowl drops in a heap."""
    empty = recoloured(COWL, "y8", "00")
    frames = [centred(silhouette(figure(0), "8"), 80),
              place(draw_flash(blank(80), 40, 35, 21, "Vp8"), figure(1), 40, 40)]
    for time in range(14):
        frame = blank(80)
        if time < 4:
            place(frame, draw_ring(blank(60), 15 + time * 4, ("8p", "p", "p", "V")[time], 6,
                                   1 - time * 0.2), 40, 35)
        if time < 8:
            fall = (time / 7) ** 2
            shroud = stretched(rippled(SHROUD, time / 4), 1 + fall * 0.4, 1 - fall * 0.6)
            cowl = stretched(empty, 1, 1 - fall * 0.3)
            place(frame, posed(40, (shroud, 0, fall * 5 - 1), (cowl, 0, fall * 11 - 10)), 40, 40)
        else:
            heap = recoloured(HEAP, "pVvyO", "Vv3tW") if time > 10 else HEAP
            place(frame, outlined(heap), 40, 43)
        if time < 9:
            spirit = stretched(SPIRIT, *SPIRIT_SHAPES.get(time, (1, 1)))
            place(frame, outlined(rippled(spirit, time / 4, 3), "V"),
                  40 + 3 * math.sin(time * 0.9), 26 - time * 1.8)
        place(frame, draw_twinkles(blank(28), 7, 12, (time - 8) / 5, "p8"), 42, 14)
        frames.append(frame)
    return frames


SPRITES = {"hexer": lambda: [figure(time) for time in range(6)], "hexer-cast": cast,
           "hexer-death": death, "icon-hexer": icon(FACE)}
