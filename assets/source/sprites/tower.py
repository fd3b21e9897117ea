"""The Tower's doors, prizes, stalls and coins, and the pictures on its own cards."""

import math
from collections.abc import Callable
from functools import partial

from PIL import Image

from .canvas import (blank, centred, disc, line, outlined, picture, pictures, place, points,
                     stamp)
from .fire import draw_flames, polar
from .light import draw_ring, draw_twinkle

Frames = list[Image.Image]

EMBLEMS = dict(zip(("rune", "weapon", "coins", "elite"), pictures("""
    ...777777777777... .............RRRRR .................. 8................8
    ..77666666666665.. ............8RoRRR .....tW....Wt..... 87..............78
    ..76vvvvvvvvvv54.. ...........888RRRr ......tWWWWW...... 877............776
    ..76vvvvppvvvv54.. ..........88888RRr .......WWWw....... .877..RRRRRR..776.
    ..76vvvp88pvvv54.. .........8888887rr ......yOOOOo...... .6777RoRRRRRR7766.
    ..76vvvp88pvvv54.. ........88BB8877.. .....WtWWWWww..... ..66RoRRRRRRRr66..
    ..76Vppp88pppV54.. .......88BcB877... ....WttWWWWWww.... ...RRRRRRRRRRrr...
    ..76vp888888pv54.. ...RRR8888B877.... ...WttWWyyOWWww... ...R00RRRRRR00r...
    ..76vvp8888pvv54.. ..RRR88888877..... ..WttWWy8yOoWWww.. ...R0yy0RR0yy0r...
    ..76vvp8pp8pvv54.. .RRr.8888877...... ..WtWWWyyOOoWWww.. ...RR0y0RR0y0rr...
    ..76vp8pvvp8pv54.. ......68877r...... ..WtWWWyOOOoWWww.. ....RRRRRRRRrr....
    ..76vVpvvvvpVv54.. ....Oy.667Rr...... ..WWWWWWoooWWwww.. ....rRRR00RRrr....
    ..76vvvvvvvvvv54.. ...Oy8y..RRr...... ..wWWWWWWWWWwyyO.. .....RRRRRRrr.....
    ..76vvVVvVvVVv54.. ..oOy88y.Rr....... ...wwWWWWWwwy8yOo. .....80808087.....
    ..76vvvvvvvvvv54.. ..oOyyyO.r........ .yyOwwwwwwwwyyOOo. .....80000007.....
    ..76555555555554.. .RooOOO........... y8yOo.wwwwyyOOOoo. .....r808087r.....
    ...544444444444... .Rooo............. yOOoo....yOOOooo.. ......rrrrrr......
    .................. RR................ .ooo......ooo..... ..................
"""), strict=True)) | dict(zip(("shop", "bargain", "rare", "mastery"), pictures("""
    ......tttW........ ........RR........ .................. ........88........
    ......tWWw........ .......RoRr....... ....cccccccccB.... .......8GGg.......
    .....c888cB....... ......RR00rr...... ...c8cccc8ccBBB... ......8GGGGg......
    ......c77B........ ......R0dd0r...... ..c88ccc888cBBBb.. .....8GGGGGGg.....
    ......c..B........ .....RR0dd0rr..... .c888cc88888cBBbb. ....8GGGggGGGg....
    .....c8..BB....... .....R0dddd0r..... cBBBBBBBBBBBbbbbbn ...8GGGg..gGGGg...
    ...cc8....BBB..... ....RR000000rr.... .cBBcccccBBBbbbbn. ...gggg....gggM...
    ..c88GGGGGGGgB.... ....R08888880r.... ..cBBc8ccBBBbbbn.. ........88........
    .c8GGGGGGGGgggB... ...R0888yy8880r... ...cBBcccBBbbbn... .......8GGg.......
    .c8G8GGGGGggggB... ...088yO00Oy880... ....cBBccBBbbn.... ......8GGGGg......
    .cGGGGGGgggggMB... ..R088yO00Oy870r.. .....cBccBbbn..... .....8GGGGGGg.....
    .cGGggggggggyyyO.. ..RR0788OO8870rr.. ......cBcBbn...... ....8GGGggGGGg....
    .cggggGggggy8yyOo. .RRd0077777700drr. .......cBbn....... ...8GGGg..gGGGg...
    ..BggggggggyyoyOo. .RRddd000000dddrr. ........Bb........ ...gggg....gggM...
    ...BMMMMMMMyyoOOo. RRRRRRRRRRRRrrrrrr .................. ..................
    ....BBBBBBbyOOOoo. .rr..r...rr...r.d. .................. ....77777777766...
    ............oooo.. .r.......r........ .................. ....6vvpvvpvv54...
    .................. .........d........ .................. ....55555554444...
"""), strict=True)) | dict(zip(("crown", "heart", "logs"), pictures("""
    .................. .................. ..................
    ........88........ ...RRRR....RRRR... ..................
    .......8yyO....... ..RoSSRR..RRRRRr.. ..................
    88......yO......yO .RoS8SRRRRRRRRRrr. ..................
    8y.....yyOO.....Oo .RS8SRRRRRRRRRRrr. ..................
    .yy....yyOO....Oo. .RSSRRRRRRRRRRRrr. ..................
    .yyy..yyyOOO..OOo. .RoRRRRRRRRRRRRrr. ..................
    .y8yy.y8yOOO.OOOo. .RRRRRRRRRRRRRrrr. ..................
    .y8yyyyyRROOOOOOo. ..RRRRRRRRRRRRrr.. ..................
    .y8yyyyR8RrOOOOOo. ...RRRRRRRRRRrr... ..................
    .yyBByyRRrrOOBBOo. ....RRRRRRRRrr.... ..................
    .yycbyyyrrOOOcbOo. .....RRRRRRrr..... ..................
    .yyyyyyyOOOOOOOoo. ......RRRRrr...... ..tW..........Ww..
    .oooooooooooWWWWW. .......RRrr....... .tSWWWW....WWWwtW.
    .y88yyyyyyOOOOOoo. ........rr........ ..wwWWWWWWWwwwkw..
    .OOOOOOOOOOoooooo. .................. ..tWWWWwwWWWWWww..
    .................. .................. .tSWwwk66kwwWWwtW.
    .................. .................. .66w.6655665.kw65.
"""), strict=True))

ICONS = dict(zip(("rune", "weapon", "coins", "elite", "shop"), pictures("""
    .77777776. .......RRR ...yyyO... 8........8 ....tW....
    .7vvvvvv4. ......88Rr ..y88yOO.. 87.RRRR.76 ....cB....
    .7vvppvv4. .....8887r .y8yyyyOo. .7RoRRRr6. ...c..B...
    .7pp88pp4. ....88877. .y8yooyOo. .RRRRRRrr. ..c8GGgB..
    .7vp88pv4. .RR88877.. .yyyoyyOo. .Ry0RR0yr. .c8GGGggB.
    .7vp88pv4. RR.8877... .yyyoyyOo. .RyyRRyyr. .cGGGgggB.
    .7vpvvpv4. ..Oy67r... .yyyooOOo. ..RRRRrr.. .cGggggMB.
    .7vvvvvv4. .Oy8yRr... .OyyOOOoo. ..808087.. .BggggMMb.
    .7vvvvvv4. .oOyOr.... ..OOOOoo.. ..rRRRrr.. ..BMMMMb..
    .64444444. Roo....... ...oooo... ...rrrr... ...Bbbb...
"""), strict=True)) | dict(zip(("rest", "bargain", "crown"), pictures("""
    ....R..... ....RR.... ..........
    ....oR.... ...RRrr... 8...88...O
    ...ooR.R.. ...Rddr... yy..yO..Oo
    ..RoOooR.. ..R8888r.. yyyyyOOOOo
    ..oOyOoR.. ..8y00y8.. y8yyRROOOo
    .RoOyyOoR. .R8O00O7r. y8yyRrOOOo
    ..oy88yo.. .Rd8777dr. yyyyOOOOoo
    tWWOyyOWww RRddddddrr ooooooWWWW
    .wWWWWWww. RRRRRrrrrr yyyyOOOOoo
    tWwk..kwWw .r...r..d. ..........
"""), strict=True))

# The light behind each door, from dim to bright.
LIGHTS = {"rune": "1vVp", "weapon": "1457", "coins": "kwtO", "elite": "1drR", "shop": "kwOy",
          "rest": "1mgG", "bargain": "0vrR", "rare": "1nbB", "mastery": "1mMg", "crown": "nbBy"}

STALL = picture("""
    .tttttttttttttttttttttW.
    tSttVVVVVVVVVVVVVVVVttWw
    tttVpVVVVVVVVVVVVVVVvtWw
    tttVVVVVVVVVVVVVVVVVvtWw
    WWWVVVVVVVVVVVVVVVVVvWww
    wwwvVvvvvvvvvvvvvvvvvwwk
    .WwvVvvvvvvyOvvvvvvvvWk.
    .WwvVvvvvvyvvOvvvvvvvWk.
    .WwvvvvvvvvOovvvvvvvvWk.
    .WwyOyOyOyOyOyOyOyOyOWk.
    .WwO.O.o.O.o.O.o.o.o.Wk.
    .wk..................wk.
""")

PLINTH = picture("""
    .77777777777776.
    7666666666666654
    .55555555555544.
    ...6555555443...
    ...6555555443...
    .77666666666554.
    .55555555444443.
""")

COINS = pictures("""
    .yyO. .yO. yO .yO.
    y8yOo y8Oo 8O yyOo
    yyoOo yyOo yO yOOo
    yyOOo yOOo yo yOoo
    .Ooo. .Oo. Oo .oo.
""")

TOWER = picture("""
    76.766.665.54
    7667666665554
    7666666655554
    .55555444443.
    ..766666554..
    ..766yO6554..
    ..755Oo5444..
    ..766666554..
    ..766566454..
    .77666665544.
    .55555444443.
    ..766666554..
    ..7B6666B54..
    ..7b5555b44..
    ..766656554..
    .77666665544.
    .55555444443.
    .76666666554.
    .76560006454.
    .7660GGg0554.
    77550Ggg04443
    76660ggM05544
""")

FIRE_FRAMES = 8
DOOR_SIDE = 80
DOOR_SILL = 33  # the row where the wall meets the floor
DOOR_SPRING = 16  # and where the arch begins to curve
DOOR_OUTER, DOOR_INNER = 16, 12


def emblem(name: str, phase: float = 0) -> Image.Image:
    """What stands for a reward, 20 pixels square. The rest's is a fire, and flickers."""
    if name != "rest":
        return outlined(EMBLEMS[name])
    fire = draw_flames(blank(18), [(6, 12, 2.6, 8), (12, 12, 2.6, 7), (9, 12, 4, 13)], phase)
    return outlined(stamp(fire, EMBLEMS["logs"], 0, 0))


def arch_depth(x: int, y: int) -> float:
    """How far a pixel of a door is from its middle line, going round the curve at the top."""
    return math.hypot(x + 0.5 - DOOR_SIDE / 2, max(0, DOOR_SPRING + 1 - (y + 0.5)))


def doorway(inside: Callable[[int, int, float], str]) -> Image.Image:
    """A stone arch on a step, with whatever inside(x, y, depth) paints in its opening."""
    frame = blank(DOOR_SIDE)
    for x, y in points(frame):
        depth = arch_depth(x, y)
        if y >= DOOR_SILL or depth > DOOR_OUTER + 1:
            continue
        turn = math.atan2(DOOR_SPRING + 0.5 - y, x + 0.5 - DOOR_SIDE / 2) / math.pi * 7
        is_joint = (y - DOOR_SPRING) % 6 == 0 if y >= DOOR_SPRING else turn % 1 < 0.13
        stones = "567" if x < DOOR_SIDE / 2 else "456"
        if depth > DOOR_OUTER or DOOR_INNER - 1 < depth <= DOOR_INNER:
            key = "0"
        elif depth > DOOR_INNER:
            key = "3" if is_joint else stones[min(2, int((depth - DOOR_INNER) * 0.75))]
        else:
            key = inside(x, y, depth)
        line(frame, (x, y), (x, y), key)
    for row, key in enumerate("7640"):
        line(frame, (23, DOOR_SILL + row), (56, DOOR_SILL + row), key)
    return frame


def shut_door() -> Frames:
    """A portcullis, with nothing to be seen behind it."""
    def bars(x: int, y: int, _depth: float) -> str:
        return "5" if x % 5 == 4 else "4" if x % 5 == 0 or y % 8 == 3 else "0"

    return [doorway(bars)]


def open_door(name: str) -> Frames:
    """The reward hangs in a doorway full of light, which spills out over the floor."""
    keys = LIGHTS[name]
    frames = []
    for time in range(16):
        swell = math.sin(time / 16 * math.tau)

        def light(x: int, y: int, depth: float, swell: float = swell) -> str:
            glare = max(depth - 6.5, (y - 25) * 0.7) / 1.5 + swell * 0.4 + (x + y) % 2 * 0.5
            return keys[max(0, min(3, int(glare)))]

        frame = doorway(light)
        for x, y in points(frame):
            out = y - DOOR_SILL - 4
            is_lit = (x + y) % 2 == 0 if out < 4 else x % 2 == 0 and y % 2 == 0
            if 0 <= out < 9 and abs(x + 0.5 - DOOR_SIDE / 2) < 12 + out / 2 and is_lit:
                line(frame, (x, y), (x, y), keys[2])
        line(frame, (28, DOOR_SILL), (51, DOOR_SILL), keys[3])
        frames.append(place(frame, emblem(name, time / FIRE_FRAMES), DOOR_SIDE / 2, 20 + swell))
    return frames


def prize(name: str) -> Frames:
    """The reward floats over a plinth. A rest's fire burns on the floor."""
    frames = []
    for time in range(16):
        frame = blank(56)
        if name == "rest":
            place(frame, emblem(name, time / FIRE_FRAMES), 28, 24)
        else:
            place(frame, outlined(PLINTH), 28, 30)
            place(frame, emblem(name), 28, 14 + math.sin(time / 16 * math.tau) * 1.4)
        for index, x in enumerate((15, 41, 20, 37)):
            age = (time + index * 4) % 16
            if age < 10:
                draw_twinkle(frame, x, 26 - age * 2, int(2 < age < 7), LIGHTS[name][3] + "8")
        frames.append(frame)
    return frames


def medallion(keys: str) -> Image.Image:
    """The round backing of a card's picture."""
    frame = blank(32)
    for radius, key in ((16, "0"), (15, keys[2]), (14, keys[1]), (12, keys[0])):
        disc(frame, 16, 16, radius, key)
    return draw_ring(frame, 15, keys[3], 1, 0.3, 0.48)


def card_art(name: str, keys: str) -> Frames:
    """A reward's picture, for a card."""
    return [place(medallion(keys), emblem(name), 16, 16)]


def day() -> Frames:
    """The sun, for the seed of the day."""
    sun = blank(24)
    for ray in range(12):
        inner, outer = polar(ray / 12, 7), polar(ray / 12, 11 - ray % 2 * 2)
        line(sun, (11.5 + inner[0], 11.5 + inner[1]), (11.5 + outer[0], 11.5 + outer[1]), "O")
    for x, radius, key in ((12, 6.5, "o"), (11.6, 5.6, "O"), (11.2, 4.4, "y"), (10, 1.6, "8")):
        disc(sun, x, x, radius, key)
    return [place(medallion("nbBc"), sun, 16, 16)]


def mode_emblem() -> Frames:
    """The Tower against the moon."""
    frame = blank(32)
    for x, radius, key in ((16, 13, "v"), (15.4, 12, "V"), (14.4, 10, "p")):
        disc(frame, x, x - 2, radius, key)
    for x, y in ((2, 4), (29, 23), (28, 2)):
        draw_twinkle(frame, x, y, 1, "p8")
    line(frame, (16, 3), (16, 9), "0")
    stamp(frame, picture("RRRR\nRrr."), 17, 3)
    return [stamp(frame, outlined(TOWER), 9, 8)]


def firework(keys: str) -> Frames:
    """Two rings of streaks that slow, sag and twinkle out."""
    frames = []
    for time in range(16):
        frame = blank(72)
        for index in range(28):
            reach = (32, 19)[index % 2]
            head, tail = (polar(index / 28, reach * (1 - 0.72 ** max(0, age)))
                          for age in (time + 1, time - 2))
            sag = time ** 2 / 45
            if time < 9:
                line(frame, (36 + tail[0], 33 + tail[1] + sag), (36 + head[0], 33 + head[1] + sag),
                     keys[1 if time < 6 else 0])
            if time < 9 or (index + time) % 3 and time < 12 + index % 4:
                draw_twinkle(frame, 36 + head[0], 33 + head[1] + sag, int(time < 11), keys[1:])
        frames.append(frame)
    return frames + [blank(72)]


def icon(name: str) -> Frames:
    """A reward's small picture, for the route."""
    return [outlined(ICONS[name])]


def coin() -> Frames:
    """It spins."""
    return [centred(outlined(face), 8) for face in COINS for _ in range(2)]


def stall() -> Frames:
    """A table with a cloth on it."""
    return [place(blank(32), outlined(STALL), 16, 19)]


SPRITES: dict[str, Callable[[], Frames]] = {
    "mode-tower": mode_emblem,
    "tower-door": shut_door,
    "tower-coin": coin,
    "tower-stall": stall,
    "tower-art-day": day,
    "tower-art-heart": partial(card_art, "heart", "1drR"),
    **{f"tower-door-{name}": partial(open_door, name) for name in LIGHTS},
    **{f"tower-prize-{name}": partial(prize, name) for name in LIGHTS if name != "shop"},
    **{f"tower-art-{name}": partial(card_art, name, LIGHTS[name])
       for name in LIGHTS if name not in ("rune", "weapon")},
    **{f"tower-icon-{name}": partial(icon, name) for name in ICONS},
    **{f"tower-firework-{number}": partial(firework, keys)
       for number, keys in enumerate(("oy8", "bB8", "Vp8", "gG8"), 1)},
}
