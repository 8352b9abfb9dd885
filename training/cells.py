"""Random cells as programs and newspapers draw them, each with what the model should say of it."""

import math
from pathlib import Path
from random import Random

from PIL import Image, ImageOps

import clues
import degrade
import typefaces
import writing
from canvas import Canvas, Point, luma, mix
from hand import Hand, Recordings
from label import Label


def draw_cell(rng: Random, recordings: Recordings) -> tuple[Image.Image, Label]:
    is_photo = rng.random() < 0.52
    is_by_hand = rng.random() < (0.66 if is_photo else 0.03)
    side = rng.choice((rng.randint(32, 50), 48, rng.randint(44, 64), rng.randint(56, 90)))
    is_dark = not is_by_hand and rng.random() < (0.03 if is_photo else 0.25)
    canvas = Canvas(rng, max(side, 48) if is_by_hand else side, is_dark)
    is_script = not is_photo and rng.random() < 0.14
    face = typefaces.choose_script(rng) if is_script else typefaces.choose(rng)
    label = Label()
    draw_background(canvas, face, label, is_photo)

    chance_of_marks, chance_of_digit = (0.07, 0.72) if is_photo else (0.7, 0.93)
    # Most cells of a killer are empty.
    kind = 1 if any(label.cage) and rng.random() < 0.35 else rng.random()
    if is_by_hand and kind < 1:
        writing.fill_in(Hand(canvas, recordings), label)
    elif kind < chance_of_marks:
        draw_marks(canvas, face, label)
    elif kind < chance_of_digit:
        draw_digit(canvas, face, label, is_photo)
        label.is_written = None if is_script else False
    if not is_photo:
        annotate(canvas, label)

    if is_photo:
        # A pen's line is thinner than type of its height.
        finest = (label.height or 0.4) * (0.6 if is_by_hand else 1)
        image = degrade.photograph(canvas, finest)
    else:
        image = degrade.screenshot(canvas)
    image, view = degrade.cut_out(canvas, image, 0.035 if is_photo else 0.017)
    left, top, right, bottom = view
    label.marks = {
        digit: ((x - left) / (right - left), (y - top) / (bottom - top))
        for digit, (x, y) in (label.marks or {}).items()
    }
    if label.lone and label.height > 0.3 and rng.random() < (0.14 if is_photo else 0.05):
        label.turns = rng.randint(1, 3)
        label.cage = label.cage[label.turns :] + label.cage[: label.turns]
        image = image.rotate(90 * label.turns)
    return image, label


def draw_background(canvas: Canvas, face: Path, label: Label, is_photo: bool) -> None:
    rng = canvas.rng
    canvas.frame()
    if not is_photo and rng.random() < 0.07:
        canvas.texture()
    if not is_photo and rng.random() < 0.06:
        canvas.bevel()
    if is_photo and rng.random() < 0.3:
        show_through(canvas, face)
    if is_photo and rng.random() < 0.15:
        canvas.squiggle((rng.random(), rng.random()), 0.03, canvas.ink(canvas.paper, 20))
    if rng.random() < (0.03 if is_photo else 0.18):
        canvas.highlight()
    if rng.random() < 0.015:
        clues.diagonal(canvas)
    if rng.random() < 0.04:
        label.has_marking = True
        clues.marking(canvas)
    if rng.random() < 0.1:
        label.cage = [rng.random() < 0.6 for _ in range(4)]
        has_sum = label.cage[0] and label.cage[1] and rng.random() < 0.8
        clues.cage(canvas, label.cage)
        if has_sum:
            clues.cage_sum(canvas, typefaces.choose(rng), clues.choose_sum(rng))


def annotate(canvas: Canvas, label: Label) -> None:
    """What a diagram draws over a cell."""
    rng, marks = canvas.rng, [*(label.marks or {}).values()]
    if rng.random() < 0.2:
        for _ in range(rng.choice((1, 1, 2))):
            path = canvas.arrow(rng.choice([*marks, (rng.random(), rng.random())]))
            nearest = min((math.dist(mark, point) for mark in marks for point in path), default=1)
            if nearest < 0.3 * label.height:
                label.is_covered = True
            elif nearest < 0.55 * label.height:
                label.is_covered = label.is_covered or None
    if not marks and rng.random() < (0.02 if label.lone else 0.25):
        canvas.symbol((rng.gauss(0.5, 0.03), rng.gauss(0.5, 0.03)), rng.uniform(0.18, 0.42))
        label.is_covered = True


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
    width = canvas.digit_width(face, height)
    marks = dict(zip(digits, lay_out(rng, digits, width, label.height)))
    if label.cage[0] and label.cage[1]:
        # Programs keep the corner of a cage free for its sum.
        marks = {digit: (x, y) for digit, (x, y) in marks.items() if x > 0.55 or y > 0.4}
    label.marks = marks
    ink, is_annotated = canvas.ink(canvas.paper, 45), rng.random() < 0.3
    inks = dict.fromkeys(digits, ink)
    for digit, (x, y) in marks.items():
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
    for digit, (x, y) in marks.items():
        canvas.glyph(face, digit, height, (x, y), inks[digit])
        if is_annotated and rng.random() < 0.1:
            reach, rise = label.height / 2, label.height * rng.choice((-0.5, 0, 0.5, 0.5))
            canvas.stroke(
                (x - reach, y + rise), (x + reach, y - rise), canvas.hue(), rng.randint(1, 2)
            )
            label.is_covered = True
    if len(marks) == 1 and all(math.dist(place, (0.5, 0.5)) < 0.12 for place in marks.values()):
        [label.lone], label.marks = marks, {}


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
