"""Random cells as programs and newspapers draw them, each with what the model should say of it."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from PIL import Image, ImageOps

import degrade
import typefaces
from canvas import Canvas, Point, luma, mix


@dataclass
class Label:
    # The digit that stands alone in the middle, at whatever size, or 0.
    lone: int = 0
    # Of the lone digit or the marks, in cells. 0 in an empty cell.
    height: float = 0
    marks: dict[int, Point] = field(default_factory=dict)
    # Quarter turns anticlockwise.
    turns: int = 0
    is_caged: bool = False


def draw_cell(rng: Random) -> tuple[Image.Image, Label]:
    is_photo = rng.random() < 0.3
    side = rng.choice((rng.randint(32, 50), 48, rng.randint(44, 64), rng.randint(56, 90)))
    canvas = Canvas(rng, side, is_dark=rng.random() < (0.03 if is_photo else 0.25))
    face, label = typefaces.choose(rng), Label()
    canvas.frame()
    if is_photo and rng.random() < 0.3:
        show_through(canvas, face)
    if is_photo and rng.random() < 0.15:
        canvas.squiggle((rng.random(), rng.random()), 0.03, canvas.ink(canvas.paper, 20))
    if rng.random() < (0.03 if is_photo else 0.18):
        canvas.highlight()
    if rng.random() < 0.035:
        label.is_caged = True
        canvas.cage(face)

    chance_of_marks, chance_of_digit = (0.07, 0.72) if is_photo else (0.7, 0.95)
    kind = rng.random()
    if kind < chance_of_marks:
        draw_marks(canvas, face, label)
    elif kind < chance_of_digit:
        draw_digit(canvas, face, label, is_photo)
    if not is_photo and rng.random() < 0.2:
        for _ in range(rng.choice((1, 1, 2))):
            canvas.arrow(rng.choice([*label.marks.values(), (rng.random(), rng.random())]))

    if is_photo:
        image, view = degrade.photograph(canvas, finest=label.height or 0.4)
    else:
        image, view = degrade.screenshot(canvas)
    left, top, right, bottom = view
    label.marks = {
        digit: ((x - left) / (right - left), (y - top) / (bottom - top))
        for digit, (x, y) in label.marks.items()
    }
    if label.lone and label.height > 0.3 and rng.random() < (0.2 if is_photo else 0.05):
        label.turns = rng.randint(1, 3)
        image = image.rotate(90 * label.turns)
    return image, label


def show_through(canvas: Canvas, face: Path) -> None:
    """The other side of thin paper."""
    rng = canvas.rng
    ink = mix(canvas.paper, canvas.ink(canvas.paper), rng.uniform(0.02, 0.1))
    height, count = rng.choice(((canvas.side // 8 * 4, 1), (canvas.side // 4, 8)))
    for _ in range(count):
        mask = ImageOps.mirror(typefaces.glyphs(face, height)[rng.randrange(10)])
        canvas.image.paste(ink, (rng.randrange(canvas.side), rng.randrange(canvas.side)), mask)


def draw_digit(canvas: Canvas, face: Path, label: Label, is_photo: bool) -> None:
    rng = canvas.rng
    is_small = not is_photo and rng.random() < 0.25
    wanted = rng.uniform(0.17, 0.34) if is_small else rng.uniform(0.32, 0.78)
    height = max(7, round(wanted * canvas.side))
    # Fewer sizes keep the cache of glyphs small.
    height -= height % (1 if height < 16 else 3)
    stray = 0.02 if is_small else 0.035
    at = (rng.gauss(0.5, stray), rng.gauss(0.5, stray * 1.3))
    label.lone, label.height = rng.randint(1, 9), height / canvas.side
    ink = canvas.ink(canvas.paper, 80 if is_photo else 50)
    if not is_photo and rng.random() < 0.12:
        # A badge, with the digit left in the colour of the paper.
        inset = max(rng.uniform(0.02, 0.15), 0.5 - label.height * rng.uniform(0.75, 1.1))
        shape = rng.choice((canvas.draw.ellipse, canvas.draw.rectangle))
        shape(canvas.box(inset, inset, 1 - inset, 1 - inset), ink)
        ink = canvas.paper
    canvas.glyph(face, label.lone, height, at, ink)
    if not is_small and rng.random() < 0.08:
        beside = (rng.choice((0.17, 0.83)), rng.uniform(0.15, 0.85))
        canvas.squiggle(beside, 0.1, canvas.ink(canvas.paper))


def draw_marks(canvas: Canvas, face: Path, label: Label) -> None:
    rng = canvas.rng
    digits = sorted(rng.sample(range(1, 10), rng.choice((1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 9))))
    height = max(6, round(rng.triangular(0.11, 0.3, 0.18) * canvas.side))
    label.height = height / canvas.side
    width = max(mask.width + 0.5 for mask in typefaces.glyphs(face, height)) / canvas.side
    label.marks = dict(zip(digits, lay_out(rng, digits, width, label.height)))
    ink, is_annotated = canvas.ink(canvas.paper, 45), rng.random() < 0.3
    inks = dict.fromkeys(digits, ink)
    for digit, (x, y) in label.marks.items():
        if is_annotated and rng.random() < 0.5:
            reach = label.height * rng.uniform(0.6, 0.85)
            narrow = reach * rng.uniform(0.8, 1)
            box = canvas.box(x - narrow, y - reach, x + narrow, y + reach)
            shape = rng.choice((canvas.draw.ellipse, canvas.draw.rectangle))
            if rng.random() < 0.2:
                shape(box, None, canvas.hue())
                continue
            patch = mix(canvas.paper, canvas.hue(), rng.uniform(0.3, 1))
            shape(box, patch)
            if abs(luma(patch) - luma(canvas.paper)) > 80 and rng.random() < 0.4:
                inks[digit] = canvas.paper
            elif abs(luma(patch) - luma(ink)) < 40 or rng.random() < 0.3:
                inks[digit] = canvas.ink(patch, 45)
        elif is_annotated and rng.random() < 0.3:
            inks[digit] = canvas.ink(canvas.paper)
    for digit, (x, y) in label.marks.items():
        canvas.glyph(face, digit, height, (x, y), inks[digit])
        if is_annotated and rng.random() < 0.1:
            reach, rise = label.height / 2, label.height * rng.choice((-0.5, 0, 0.5, 0.5))
            canvas.stroke(
                (x - reach, y + rise), (x + reach, y - rise), canvas.hue(), rng.randint(1, 2)
            )
    if len(digits) == 1 and math.dist(label.marks[digits[0]], (0.5, 0.5)) < 0.12:
        label.lone, label.marks = digits[0], {}


def lay_out(rng: Random, digits: list[int], width: float, height: float) -> list[Point]:
    """Where the marks go. Most layouts are shuffled, so that a place says little of its digit."""
    if rng.random() < 0.6:
        across = rng.uniform(max(0.22, min(width, 0.33)), 0.34)
        down = min(0.345, max(across + rng.uniform(-0.02, 0.02), height * 1.12))
        x, y = rng.gauss(0.5, 0.012), rng.gauss(0.5, 0.015)
        slots = (
            [digit - 1 for digit in digits]
            if rng.random() < 0.25
            else rng.sample(range(9), len(digits))
        )
        return [(x + (slot % 3 - 1) * across, y + (slot // 3 - 1) * down) for slot in slots]
    if 3 <= len(digits) <= 7 and height < 0.22 and width < 0.2 and rng.random() < 0.2:
        # Some in the corners, and the others in a line through the middle.
        middle = rng.randint(max(2, len(digits) - 4), min(4, len(digits)))
        corners = [(0.17, 0.19), (0.83, 0.19), (0.17, 0.81), (0.83, 0.81)][: len(digits) - middle]
        centred = [(0.5 + (place - (middle - 1) / 2) * width, 0.5) for place in range(middle)]
        return rng.sample(corners + centred, len(digits))
    across, down = width * rng.uniform(1, rng.choice((1.15, 1.6))), height * rng.uniform(1.12, 1.5)
    per_line = max(3, min(int(0.92 / across), rng.choice((3, 4, 5, 9))))
    across, lines = min(across, 0.92 / per_line), math.ceil(len(digits) / per_line)
    down = min(down, 0.92 / lines)
    spare = 0.92 - lines * down
    top = 0.04 + spare * rng.choice((0, 0.1, 0.5, 0.5, 1, rng.random()))
    alignment = rng.choice((0, 0.1, 0.5, 0.5, rng.random()))
    places = []
    for index in range(len(digits)):
        line, place = divmod(index, per_line)
        left = 0.04 + (0.92 - min(per_line, len(digits) - line * per_line) * across) * alignment
        places.append((left + (place + 0.5) * across, top + (line + 0.5) * down))
    return places
