"""What a player leaves in a cell on paper: a digit, notes, and what was rubbed or crossed out."""

import math

from canvas import Colour, Point, mix
from hand import Hand
from label import Label

CORNERS = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]


def fill_in(hand: Hand, label: Label) -> None:
    rng = hand.canvas.rng
    if rng.random() < 0.25:
        rub_out(hand)
    if rng.random() < 0.08:
        # The tail of a digit in the next cell.
        beyond = rng.uniform(0.26, 0.36)
        at = rng.choice(((0.5, -beyond), (0.5, 1 + beyond), (0.08 - beyond, 0.5)))
        hand.write(rng.randint(1, 9), 0.8, at, hand.ink)
    kind = rng.random()
    if kind < 0.52:
        write_digit(hand, label)
    elif kind < 0.56:
        correct_digit(hand, label)
    elif kind < 0.95:
        write_notes(hand, label)


def rub_out(hand: Hand) -> None:
    rng, canvas = hand.canvas.rng, hand.canvas
    ghost = mix(canvas.paper, hand.ink, rng.uniform(0.04, 0.22))
    if rng.random() < 0.4:
        canvas.smudge((rng.gauss(0.5, 0.15), rng.gauss(0.45, 0.15)), ghost)
    if rng.random() < 0.5:
        hand.write(rng.randint(1, 9), rng.uniform(0.45, 0.8), middle(hand), ghost)
    else:
        leave_notes(hand, rng.uniform(0.18, 0.4), ghost)


def leave_notes(hand: Hand, height: float, ink: Colour) -> None:
    rng = hand.canvas.rng
    for at in in_corners(hand, rng.randint(1, 3), height):
        hand.write(rng.randint(1, 9), height, at, ink, height * 0.7)
        if ink == hand.ink and rng.random() < 0.2:
            hand.cross_out(at, height, is_thorough=rng.random() < 0.3)


def middle(hand: Hand) -> Point:
    rng = hand.canvas.rng
    return rng.gauss(0.5, 0.065), rng.gauss(0.51, 0.055)


def write_digit(hand: Hand, label: Label) -> None:
    rng = hand.canvas.rng
    label.lone, label.is_written = rng.randint(1, 9), True
    label.height = rng.triangular(0.36, 0.92, 0.62)
    if rng.random() < 0.15:
        leave_notes(hand, min(rng.uniform(0.16, 0.3), label.height * 0.42), hand.ink)
    hand.write(label.lone, label.height, middle(hand), hand.ink)


def correct_digit(hand: Hand, label: Label) -> None:
    """A digit is scribbled out, and the right one may be squeezed in beside it."""
    rng = hand.canvas.rng
    label.is_covered = True
    height, aside = rng.uniform(0.4, 0.65), rng.choice((-1, 1))
    is_replaced = rng.random() < 0.65
    at = (0.5 - aside * rng.uniform(0.05, 0.2), rng.gauss(0.52, 0.05))
    hand.write(rng.randint(1, 9), height, at, hand.ink, 0.4)
    hand.cross_out(at, height * 0.9, is_thorough=rng.random() < 0.7)
    if is_replaced:
        label.lone, label.is_written, label.height = rng.randint(1, 9), True, height
        beside = (0.5 + aside * rng.uniform(0.24, 0.33), rng.uniform(0.3, 0.6))
        hand.write(label.lone, rng.uniform(0.36, 0.55), beside, hand.ink, 0.3)


def write_notes(hand: Hand, label: Label) -> None:
    rng = hand.canvas.rng
    count = rng.choice((1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 5, 6))
    tallest = {1: 0.42, 2: 0.5, 3: 0.38, 4: 0.32}.get(count, 0.27)
    label.height = rng.uniform(0.17, tallest)
    width = min(label.height * rng.uniform(0.55, 0.85), 0.42)
    if count <= 4 and rng.random() < 0.25 and label.height < 0.36:
        places = in_corners(hand, count, label.height)
    else:
        places = in_lines(hand, count, width, label.height)
    marks = {}
    for digit, at in zip(rng.sample(range(1, 10), count), places):
        hand.write(digit, label.height * rng.uniform(0.88, 1.1), at, hand.ink, width)
        if count > 1 and rng.random() < 0.05:
            hand.cross_out(at, label.height, is_thorough=rng.random() < 0.4)
            label.is_covered = True
        else:
            marks[digit] = at
    label.marks = marks
    if count == 1 and math.dist(places[0], (0.5, 0.5)) < 0.17:
        [label.lone], label.marks, label.is_written = marks, {}, True


def in_corners(hand: Hand, count: int, height: float) -> list[Point]:
    rng = hand.canvas.rng
    is_along_top = rng.random() < 0.4 and count <= 3
    corners = [(0.0, 0.0), (0.4, 0.0), (0.8, 0.0)] if is_along_top else rng.sample(CORNERS, count)
    across, down = 0.06 + height * 0.36, 0.06 + height / 2
    return [
        (rng.gauss(across + x * (1 - 2 * across), 0.02), rng.gauss(down + y * (1 - 2 * down), 0.02))
        for x, y in corners[:count]
    ]


def in_lines(hand: Hand, count: int, width: float, height: float) -> list[Point]:
    rng = hand.canvas.rng
    step = min(width * rng.uniform(0.95, 1.5), 0.44)
    per_line = min(count, int(0.9 / step))
    lines = math.ceil(count / per_line)
    down = min(height * rng.uniform(1.1, 1.4), 0.9 / lines)
    left = 0.05 + (0.9 - per_line * step) * rng.choice((0, 0.1, 0.5, rng.random(), 1))
    top = 0.05 + (0.9 - lines * down) * rng.choice((0, 0, 0.15, 0.5, rng.random(), 1))
    return [
        (left + (n % per_line + 0.5) * step, rng.gauss(top + (n // per_line + 0.5) * down, 0.018))
        for n in range(count)
    ]
