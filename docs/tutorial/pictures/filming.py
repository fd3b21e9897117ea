"""Films the real game. It saves only its last frame, so a match is played once for each."""

import os
import subprocess

from PIL import Image, ImageChops

FLICKER = 30  # a pixel that changes by less than this is left alone, which keeps the file small


def photograph(command, folder, tick):
    """Runs the game off screen for so many ticks, with `folder` as the player's own."""
    path = folder / "frame.png"
    off_screen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
                  "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    subprocess.run([*command, "--unthrottled", "--ticks", str(tick), "--screenshot", path],
                   check=True, stdout=subprocess.DEVNULL, env=os.environ | off_screen)
    with Image.open(path) as screen:
        return screen.convert("RGB")


def steady(frames):
    """Takes out the torches' flicker, which would otherwise change every pixel of every frame."""
    shown = frames[0]
    for frame in frames:
        red, green, blue = ImageChops.difference(frame, shown).split()
        change = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        shown = Image.composite(frame, shown, change.point(lambda by: 255 * (by >= FLICKER)))
        yield shown


def shared_palette(frames, colours):
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for index, frame in enumerate(frames):
        strip.paste(frame, (0, height * index))
    return strip.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=2)


def save_gif(frames, path, colours=63, milliseconds=80):
    """After the first frame, whatever hasn't changed is transparent."""
    palette = shared_palette(frames[::6], colours)
    whole = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    layers = [whole[0]]
    for before, after in zip(whole, whole[1:]):
        change = Image.frombytes("L", after.size, ImageChops.difference(before, after).tobytes())
        layers.append(after.copy())
        layers[-1].paste(colours, mask=change.point(lambda by: 255 * (by == 0)))
    first, *rest = layers
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0,
               transparency=colours, disposal=1, optimize=False)
