"""Turns rows of palette keys into images, and combines and transforms those images."""

from PIL import Image, ImageDraw

from palette import rgba

CLEAR = rgba(".")
SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def blank(width, height=None):
    """A transparent image, square unless a height is given."""
    return Image.new("RGBA", (width, height or width), CLEAR)


def pictures(text):
    """The pictures typed side by side in the text, with spaces between them."""
    lines = [line.split() for line in text.strip().splitlines()]
    images = []
    for rows in zip(*lines):
        if len({len(row) for row in rows}) != 1:
            raise ValueError("rows differ in length:\n" + "\n".join(rows))
        image = blank(len(rows[0]), len(rows))
        image.putdata([rgba(key) for row in rows for key in row])
        images.append(image)
    return images


def picture(text):
    """The one picture typed in the text."""
    (image,) = pictures(text)
    return image


def stamp(frame, image, left, top):
    """Draws the image over the frame, given its top left corner. Returns the frame."""
    frame.paste(image, (round(left), round(top)), image.getchannel("A").point(lambda a: a and 255))
    return frame


def place(frame, image, x, y):
    """Draws the image over the frame, given its centre. Returns the frame."""
    return stamp(frame, image, round(x) - image.width // 2, round(y) - image.height // 2)


def centred(image, side):
    """A square frame with the image in the middle."""
    return place(blank(side), image, side // 2, side // 2)


def strip(frames):
    """The frames in a row, as the game loads them."""
    width, height = frames[0].size
    sheet = blank(width * len(frames), height)
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index * width, 0))
    return sheet


def points(image):
    """Every (x, y) in the image, row by row."""
    return [(x, y) for y in range(image.height) for x in range(image.width)]


def colour_at(image, x, y):
    """The colour of a pixel; beyond the edges everything is transparent."""
    inside = 0 <= x < image.width and 0 <= y < image.height
    return image.getpixel((x, y)) if inside else CLEAR


def painted(side, colour_of):
    """A square frame coloured by colour_of(x, y), measured from the frame's centre."""
    frame = blank(side)
    middle = (side - 1) / 2
    frame.putdata([colour_of(x - middle, y - middle) for x, y in points(frame)])
    return frame


def disc(frame, x, y, radius, key):
    """Fills a circle. The key "." cuts a hole."""
    for row in range(max(0, int(y - radius)), min(frame.height, int(y + radius) + 1)):
        for column in range(max(0, int(x - radius)), min(frame.width, int(x + radius) + 1)):
            if (column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2 < radius ** 2:
                frame.putpixel((column, row), rgba(key))


def line(frame, start, end, key):
    """Draws a line one pixel thick."""
    ImageDraw.Draw(frame).line([round(value) for value in (*start, *end)], rgba(key))


def draw_paths(frame, paths, key, drop=0):
    """Draws lines through each path of corners, `drop` pixels lower. Returns the frame."""
    for path in paths:
        for (ax, ay), (bx, by) in zip(path, path[1:]):
            line(frame, (ax, ay + drop), (bx, by + drop), key)
    return frame


def recoloured(image, old_keys, new_keys):
    """A copy in which each old key is replaced by the new key at the same index."""
    swaps = {rgba(old): rgba(new) for old, new in zip(old_keys, new_keys)}
    copy = image.copy()
    copy.putdata([swaps.get(colour, colour) for colour in image.getdata()])
    return copy


def silhouette(image, key):
    """The image's shape in one colour."""
    shape = blank(*image.size)
    shape.paste(rgba(key), mask=image.getchannel("A"))
    return shape


def outlined(image, key="0"):
    """The image with an outline, which makes it one pixel larger on every side."""
    result = blank(image.width + 2, image.height + 2)
    shape = silhouette(image, key)
    for dx, dy in SIDES:
        stamp(result, shape, 1 + dx, 1 + dy)
    return stamp(result, image, 1, 1)


def tidied(image):
    """A copy in which each lone pixel takes the commonest colour beside it."""
    result = image.copy()
    for x, y in points(image):
        beside = [colour_at(image, x + dx, y + dy) for dx, dy in SIDES]
        if image.getpixel((x, y)) not in beside:
            result.putpixel((x, y), max(beside, key=beside.count))
    return result


def doubled(image):
    """The image at twice the size, with its diagonals kept smooth (the Scale2x rule)."""
    result = image.resize((image.width * 2, image.height * 2), Image.NEAREST)
    for x, y in points(result):
        dx, dy = x % 2 * 2 - 1, y % 2 * 2 - 1
        across, behind = (colour_at(image, x // 2 + step, y // 2) for step in (dx, -dx))
        along, opposite = (colour_at(image, x // 2, y // 2 + step) for step in (dy, -dy))
        if across == along and across != opposite and along != behind:
            result.putpixel((x, y), across)
    return result


def turned(image, degrees, scale=1):
    """The image turned anticlockwise and scaled, by way of a smooth enlargement."""
    large = doubled(doubled(image)).rotate(degrees, Image.NEAREST, expand=True)
    size = [max(1, round(length * scale / 4)) for length in large.size]
    return large.resize(size, Image.NEAREST)


def leaning(image, slope):
    """The image with its top pushed right by `slope` pixels a row; the bottom stays centred."""
    margin = round(abs(slope) * image.height)
    result = blank(image.width + 2 * margin, image.height)
    for y in range(image.height):
        row = image.crop((0, y, image.width, y + 1))
        stamp(result, row, margin + round(slope * (image.height - 1 - y)), y)
    return result


def mirrored(image):
    """The image facing the other way."""
    return image.transpose(Image.FLIP_LEFT_RIGHT)
