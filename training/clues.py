"""What variants print in a cell: cages and their sums, diagonals, lines, bulbs and dots."""

import math
from pathlib import Path
from random import Random

from canvas import Canvas, Point, mix

STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def cage(canvas: Canvas, sides: list[bool]) -> None:
    """A line just inside some borders, which are given as left, top, right and bottom."""
    rng = canvas.rng
    inset, ink = rng.uniform(0.055, 0.15), canvas.ink(canvas.paper, 40)
    dash = rng.uniform(0.05, 0.2) * (rng.random() < 0.7)
    width = math.ceil(canvas.side * rng.uniform(0.005, 0.03))
    # At an open side the line runs on, or turns a corner just beyond the border.
    depths = [inset if is_closed else rng.choice((-0.2, -inset)) for is_closed in sides]

    def outline(left: float, top: float, right: float, bottom: float) -> list[Point]:
        return [(left, 1 - bottom), (left, top), (1 - right, top), (1 - right, 1 - bottom)]

    corners, beyond = outline(*depths), outline(*[-inset] * 4)
    for side in range(4):
        after = (side + 1) % 4
        if sides[side]:
            canvas.stroke(corners[side], corners[after], ink, width, dash)
        if sides[side] and rng.random() < 0.8:
            # The next cage's line.
            canvas.stroke(beyond[side], beyond[after], ink, width, dash)
        if not sides[side] and not sides[after] and rng.random() < 0.6:
            # The inside of a bend.
            x, y = outline(*[inset] * 4)[after]
            canvas.stroke((x, y), (beyond[after][0], y), ink, width, dash)
            canvas.stroke((x, y), (x, beyond[after][1]), ink, width, dash)


def choose_sum(rng: Random) -> int:
    return rng.randint(1, 45) if rng.random() < 0.6 else rng.randint(3, 21)


def cage_sum(canvas: Canvas, face: Path, total: int) -> float:
    """Gives the height of its digits."""
    rng = canvas.rng
    pixels = max(6, round(rng.triangular(0.11, 0.28, 0.16) * canvas.side))
    height = pixels / canvas.side
    step = min(canvas.digit_width(face, pixels) * rng.uniform(0.95, 1.15), 0.23)
    inset = rng.uniform(0.04, 0.18)
    left = min(inset + rng.uniform(-0.02, 0.03), 0.56 - step * len(str(total)))
    top = inset + rng.uniform(-0.01, 0.03)
    if inset < 0.13 or rng.random() < 0.5:
        right, spare = left + step * len(str(total)), rng.uniform(0, 0.03)
        box = canvas.box(left - spare, top - spare, right + spare, top + height + spare)
        canvas.draw.rectangle(box, canvas.paper)
    ink = canvas.ink(canvas.paper, 70)
    for place, digit in enumerate(str(total)):
        canvas.glyph(face, int(digit), pixels, (left + step * (place + 0.5), top + height / 2), ink)
    return height


def diagonal(canvas: Canvas) -> None:
    rng = canvas.rng
    ink = mix(canvas.ink(canvas.paper), canvas.paper, rng.uniform(0, 0.7))
    width, dash = rng.randint(1, 3), rng.choice((0, 0, 0.12))
    for start, end in rng.sample((((-1, -1), (2, 2)), ((-1, 2), (2, -1))), rng.choice((1, 1, 2))):
        canvas.stroke(start, end, ink, width, dash)


def marking(canvas: Canvas) -> None:
    """Part of a thermometer, an arrow or another line, or a dot on a border."""
    rng, draw = canvas.rng, canvas.draw
    tint = rng.choice(((128, 128, 128), (128, 128, 128), canvas.hue()))
    colour = mix(canvas.paper, tint, rng.uniform(0.3, 0.8))
    kind = rng.choice(("line", "line", "bulb", "ring", "dot"))
    if kind == "dot":
        ink, reach = canvas.ink(canvas.paper, 90), rng.uniform(0.09, 0.17)
        for x, y in rng.sample(((0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1)), rng.randint(1, 3)):
            box = canvas.box(x - reach, y - reach, x + reach, y + reach)
            draw.ellipse(box, rng.choice((ink, canvas.paper)), ink, rng.randint(1, 2))
        return
    width = rng.uniform(0.03, 0.08) if kind == "ring" else rng.uniform(0.1, 0.36)
    for x, y in rng.sample(STEPS, rng.choice((1, 2, 2)) if kind == "line" else 1):
        canvas.stroke((0.5, 0.5), (0.5 + x, 0.5 + y), colour, math.ceil(width * canvas.side))
    reach = width / 2 if kind == "line" else rng.uniform(0.33, 0.44)
    box = canvas.box(0.5 - reach, 0.5 - reach, 0.5 + reach, 0.5 + reach)
    fill = canvas.paper if kind == "ring" else colour
    draw.ellipse(box, fill, colour, math.ceil(width * canvas.side))
