"""Pieces that are thrown on an arc, spin, bounce once and lie still."""

from dataclasses import dataclass

from PIL import Image

from .canvas import outlined, place, turned

BOUNCE_FRAMES = 3


@dataclass
class Piece:
    """A picture thrown from one offset to another, landing after `flight` frames."""

    image: Image.Image
    start: tuple
    end: tuple
    height: float
    flight: int
    spin: float = 360
    remains: bool = True

    def draw(self, frame, time):
        """Draws the piece `time` frames after the throw. Offsets are from the frame's centre."""
        landed = time - self.flight
        if time < 0 or (landed > 0 and not self.remains):
            return
        progress = min(1, time / self.flight)
        travel = 1 - (1 - progress) ** 2
        x, y = (frame.width / 2 + a + (b - a) * travel for a, b in zip(self.start, self.end))
        y -= arc(progress) * self.height
        if 0 < landed < BOUNCE_FRAMES:
            y -= arc(landed / BOUNCE_FRAMES) * min(3, self.height / 6)
        scale = 1 if self.remains else min(1, 2.4 - 2 * progress)
        place(frame, outlined(turned(self.image, self.spin * progress, scale)), x, y)


def arc(progress):
    """The height of a throw: 0 at both ends and 1 half way."""
    return 4 * progress * (1 - progress)


def draw_pieces(frame, pieces, time):
    """Draws all of the pieces in order. Returns the frame."""
    for piece in pieces:
        piece.draw(frame, time)
    return frame
