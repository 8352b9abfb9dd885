"""One cell with a little of its neighbours, and the lines, shading and clutter drawn on it."""

import math
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter

import typefaces

Colour = tuple[int, int, int]
Box = tuple[int, int, int, int]
Point = tuple[float, float]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b))
    return red, green, blue


def luma(colour: Colour) -> float:
    return (2 * colour[0] + 5 * colour[1] + colour[2]) / 8


class Canvas:
    """Places are in cells: the cell itself runs from 0 to 1."""

    def __init__(self, rng: Random, side: int, is_dark: bool) -> None:
        self.rng, self.side, self.is_dark = rng, side, is_dark
        self.margin = side // 6
        self.slant = rng.uniform(0.1, 0.3) if rng.random() < 0.04 else 0
        self.paper = self.shade()
        self.image = Image.new("RGB", (side + 2 * self.margin,) * 2, self.paper)
        self.draw = ImageDraw.Draw(self.image)

    def pixel(self, place: float) -> int:
        return round(self.margin + place * self.side)

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        return self.pixel(left), self.pixel(top), self.pixel(right), self.pixel(bottom)

    def hue(self) -> Colour:
        rng = self.rng
        red, green, blue = (rng.choice((0, 255, rng.randrange(256))) for _ in range(3))
        return red, green, blue

    def shade(self) -> Colour:
        plain = (12, 12, 12) if self.is_dark else (255, 255, 255)
        tint = self.hue() if self.rng.random() < 0.6 else (128, 128, 128)
        return mix(plain, tint, self.rng.random() ** 3 * (0.5 if self.is_dark else 0.9))

    def ink(self, against: Colour, contrast: float = 55) -> Colour:
        plain = (255, 255, 255) if self.is_dark else (0, 0, 0)
        for _ in range(20):
            ink = mix(plain, self.hue(), self.rng.choice((0, self.rng.random(), 1)))
            ink = mix(ink, against, self.rng.random() ** 2 * 0.6)
            if (luma(ink) - luma(against)) * (1 if self.is_dark else -1) > contrast:
                return ink
        return (0, 0, 0) if luma(against) > 110 else (255, 255, 255)

    def digit_width(self, face: Path, height: int) -> float:
        """Of the widest digit that is `height` pixels high, in cells."""
        return max(mask.width + 0.5 for mask in typefaces.glyphs(face, height)) / self.side

    def glyph(self, face: Path, digit: int, height: int, at: Point, ink: Colour) -> None:
        mask = typefaces.glyphs(face, height)[digit]
        if self.slant:
            lean = (1, self.slant, -self.slant * mask.height, 0, 1, 0)
            size = (mask.width + math.ceil(self.slant * mask.height), mask.height)
            mask = mask.transform(size, Image.Transform.AFFINE, lean, Image.Resampling.BICUBIC)
        if height < 14 and self.rng.random() < 0.1:
            mask = mask.point(STEEP)
        left = round(self.margin + at[0] * self.side - mask.width / 2)
        top = round(self.margin + at[1] * self.side - mask.height / 2)
        self.image.paste(ink, (left, top), mask)

    def frame(self) -> None:
        """The cell's borders: ruled lines, or the gaps between tiles."""
        rng = self.rng
        if rng.random() < 0.1:
            gap = rng.uniform(0.01, 0.07)
            self.image.paste(
                rng.choice((self.shade(), self.ink(self.paper, 10))), self.box(-1, -1, 2, 2)
            )
            radius = rng.choice((0, 0.1, 0.2, 0.45)) * self.side
            self.draw.rounded_rectangle(self.box(gap, gap, 1 - gap, 1 - gap), radius, self.paper)
            return
        bold = self.ink(self.paper, 20)
        fine = mix(bold, self.paper, rng.random() * 0.85)
        for beyond in ((-1, -1, 0, 2), (-1, -1, 2, 0), (1, -1, 2, 2), (-1, 1, 2, 2)):
            if rng.random() < 0.2:
                self.draw.rectangle(self.box(*beyond), rng.choice((self.shade(), bold)))
        for edge in ((0, -1, 0, 2), (-1, 0, 2, 0), (1, -1, 1, 2), (-1, 1, 2, 1)):
            is_bold = rng.random() < 0.35
            width = rng.uniform(0.03, 0.12) if is_bold else rng.uniform(0.01, 0.04)
            self.draw.line(self.box(*edge), bold if is_bold else fine, math.ceil(width * self.side))

    def highlight(self) -> None:
        """What a program puts behind a cell's digits: a cursor, a disc or a patch of colour."""
        rng = self.rng
        colour, inset = mix(self.paper, self.hue(), rng.uniform(0.15, 0.6)), rng.uniform(0, 0.12)
        box = self.box(inset, inset, 1 - inset, 1 - inset)
        match rng.randrange(6):
            case 0:
                self.draw.rectangle(
                    self.box(0.02, 0.02, 0.98, 0.98), None, self.hue(), rng.randint(1, 4)
                )
            case 1:
                self.draw.ellipse(box, colour)
            case 2:
                self.draw.rounded_rectangle(box, self.side * rng.random() / 4, colour)
            case 3:
                self.draw.ellipse(box, None, self.hue(), rng.randint(1, 3))
            case 4:
                self.draw.polygon([self.pixel(x) for x in (0, 0, 0.5, 0, 0, 0.5)], colour)
            case _:
                self.draw.polygon(
                    [self.pixel(rng.uniform(-0.6, 1.6)) for _ in range(8)], colour, self.hue()
                )

    def stroke(self, start: Point, end: Point, colour: Colour, width: int, dash: float = 0) -> None:
        pieces = max(1, round(math.dist(start, end) / dash)) if dash else 1
        for piece in range(pieces):
            shares = (piece / pieces, (piece + (0.6 if dash else 1)) / pieces)
            ends = [self.pixel(a + (b - a) * share) for share in shares for a, b in zip(start, end)]
            self.draw.line(ends, colour, width)

    def squiggle(self, near: Point, reach: float, colour: Colour) -> None:
        """A speck of dirt, or some symbol that is no digit."""
        ends = [self.pixel(x + self.rng.uniform(-reach, reach)) for _ in range(4) for x in near]
        self.draw.line(ends, colour, self.rng.randint(1, 3))

    def arrow(self, near: Point) -> list[Point]:
        """A link of a chain, through `near` or stopping short of it. Gives points along it."""
        rng = self.rng
        angle = rng.choice((rng.uniform(0, math.tau), rng.randrange(4) * math.pi / 2))

        def along(distance: float, aside: float = 0) -> Point:
            cos, sin = math.cos(angle), math.sin(angle)
            return near[0] + distance * cos - aside * sin, near[1] + distance * sin + aside * cos

        colour, width = self.hue(), math.ceil(self.side * rng.uniform(0.01, 0.045))
        stop = rng.choice((-1.5, 0.14))
        self.stroke(along(stop), along(1.5), colour, width, rng.choice((0, rng.uniform(0.1, 0.25))))
        if stop > 0 and rng.random() < 0.7:
            size = rng.uniform(0.12, 0.3)
            head = (along(stop), along(stop + size, size / 2.5), along(stop + size, -size / 2.5))
            self.draw.polygon([self.pixel(x) for point in head for x in point], colour)
        return [along(step / 30) for step in range(round(stop * 30), 45)]

    def symbol(self, at: Point, reach: float) -> None:
        """A cross, a tick, a ring or a star, as a diagram puts in a cell."""
        rng = self.rng
        colour = rng.choice(((220, 20, 20), self.ink(self.paper)))
        width = math.ceil(self.side * rng.uniform(0.02, 0.11))
        cross = [(-1, -1, 1, 1), (-1, 1, 1, -1)]
        tick = [(-1, 0.1, -0.3, 0.9), (-0.3, 0.9, 1, -0.9)]
        star = [(-1, -0.6, 1, 0.6), (-1, 0.6, 1, -0.6), (0, -1, 0, 1)]
        narrow, (x, y) = reach * rng.uniform(0.65, 1), at
        lines = rng.choice((cross, cross, cross, tick, star, []))
        for a, b, c, d in lines:
            start, end = (x + a * narrow, y + b * reach), (x + c * narrow, y + d * reach)
            self.stroke(start, end, colour, width)
        if not lines:
            self.draw.ellipse(
                self.box(x - narrow, y - reach, x + narrow, y + reach), None, colour, width
            )

    def smudge(self, at: Point, colour: Colour) -> None:
        mask, (x, y) = Image.new("L", self.image.size), at
        across, down = self.rng.uniform(0.15, 0.4), self.rng.uniform(0.15, 0.4)
        ImageDraw.Draw(mask).ellipse(self.box(x - across, y - down, x + across, y + down), 255)
        self.image.paste(colour, (0, 0), mask.filter(ImageFilter.BoxBlur(self.side / 10)))

    def texture(self) -> None:
        """The grain of wood, cloth or stone in a theme."""
        rng = self.rng
        size = rng.choice((2, 4, 12, 40)), rng.choice((3, 12, 40))
        depth = rng.uniform(0.05, 0.25)
        grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1]))
        grain = grain.resize(self.image.size).point([round(it * depth) for it in range(256)])
        self.image.paste(self.ink(self.paper), (0, 0), grain)

    def bevel(self) -> None:
        """A raised or sunken tile."""
        rng = self.rng
        gap, width = rng.uniform(0, 0.04), rng.uniform(0.03, 0.12)
        tones = [mix(self.paper, (level,) * 3, rng.uniform(0.2, 0.7)) for level in (255, 0)]
        rng.shuffle(tones)
        near, far = gap + width / 2, 1 - gap - width / 2
        for tone, corner in zip(tones, ((near, near), (far, far))):
            for end in ((near, far), (far, near)):
                self.stroke(corner, end, tone, math.ceil(width * self.side))


# Text drawn with little smoothing.
STEEP = [min(255, max(0, (level - 50) * 3)) for level in range(256)]
