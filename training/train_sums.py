"""Trains the model that reads a cage's sum from the corner of a cell, and writes its weights."""

from random import Random

import numpy as np
from PIL import Image
from torch import Tensor
from torch.nn import functional

import cells
import clues
import degrade
import fitting
import typefaces
from canvas import Canvas
from label import Label
from network import TENS, UNITS, SumNetwork, normalised

# How much of the cell the model sees, each way. The engine's `vision/cages.rs` cuts the same.
CORNER = 0.6


def draw_corner(rng: Random) -> tuple[Image.Image, int]:
    is_photo = rng.random() < 0.4
    side = (
        rng.randint(56, 100) if is_photo else rng.choice((rng.randint(38, 60), rng.randint(48, 90)))
    )
    canvas = Canvas(rng, side, is_dark=not is_photo and rng.random() < 0.2)
    face = typefaces.choose(rng)
    total = clues.choose_sum(rng) if rng.random() < 0.88 else 0
    canvas.frame()
    if rng.random() < 0.05:
        clues.marking(canvas)
    if rng.random() < 0.8:
        clues.cage(canvas, [side < 2 and total > 0 or rng.random() < 0.6 for side in range(4)])
    content = rng.random()
    if content < 0.25:
        cells.draw_digit(canvas, face, Label(), is_photo=True)
    elif content < 0.35:
        cells.draw_marks(canvas, face, Label(cage=[True] * 4))
    height = clues.cage_sum(canvas, face, total) if total else 0.2
    image = degrade.photograph(canvas, height) if is_photo else degrade.screenshot(canvas)
    return degrade.cut_out(canvas, image, 0.025, CORNER)[0], total


def sample(rng: Random) -> fitting.Sample:
    image, total = draw_corner(rng)
    return normalised(np.asarray(image)), np.array(total)


def loss(digits: Tensor, total: Tensor) -> Tensor:
    tens = functional.cross_entropy(digits[:, TENS], total // 10)
    return tens + functional.cross_entropy(digits[:, UNITS], total % 10)


if __name__ == "__main__":
    options = fitting.arguments(__doc__, samples=200_000, epochs=6).parse_args()
    fitting.fit(SumNetwork, sample, loss, options)
