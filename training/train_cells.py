"""Trains the model that says what a cell holds, and writes its weights."""

from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import fitting
import photographed
import strokes
from cells import draw_cell
from hand import Recordings
from network import FLAGS, HEIGHT, LONE, MAP, TURNS, CellNetwork, normalised

# The share of the samples that are real cells. They are few, and mostly in one hand.
REAL = 0.05
# Stands for a flag that is not known.
UNKNOWN = -1


def sample(recordings: Recordings, photos: list[Path], rng: Random) -> fitting.Sample:
    if rng.random() < REAL:
        image, label = photographed.load(rng, rng.choice(photos))
    else:
        image, label = draw_cell(rng, recordings)
    places = np.full((9, 2), -9, np.float32)
    for digit, place in (label.marks or {}).items():
        places[digit - 1] = place
    flags = (label.is_written, label.is_covered, label.has_marking, *label.cage)
    return (
        normalised(np.asarray(image)),
        places,
        np.array(label.marks is not None and not label.lone),
        np.array(label.lone),
        np.array(label.turns),
        np.array(label.height, np.float32),
        np.array([UNKNOWN if flag is None else flag for flag in flags], np.float32),
    )


def loss(
    maps: Tensor,
    whole: Tensor,
    places: Tensor,
    knows_marks: Tensor,
    lone: Tensor,
    turns: Tensor,
    height: Tensor,
    flags: Tensor,
) -> Tensor:
    # A mark must show at the place nearest to its centre, and may show at those around.
    offset = (torch.arange(MAP) + 0.5 - places[..., None] * MAP).abs()
    distance = torch.maximum(offset[:, :, 0, None, :], offset[:, :, 1, :, None])
    is_centre = distance <= 0.5
    counts = (is_centre * 2 + (distance > 1.3)) * knows_marks[:, None, None, None]
    marks = functional.binary_cross_entropy_with_logits(
        maps, is_centre.float(), counts.float(), reduction="sum"
    )
    # A digit on its side is only asked to be a digit.
    odds = whole[:, LONE].log_softmax(1)
    digit = -torch.where(turns == 0, odds.gather(1, lone[:, None])[:, 0], odds[:, 1:].logsumexp(1))
    turn = functional.cross_entropy(whole[:, TURNS], turns, reduction="none") * (lone > 0)
    size = (whole[:, HEIGHT] - (height.clamp(min=0.1) * 3).log()).abs() * (height > 0)
    flagged = functional.binary_cross_entropy_with_logits(
        whole[:, FLAGS], flags.clamp(min=0), (flags != UNKNOWN).float(), reduction="sum"
    )
    return (0.5 * marks + flagged + (2.5 * digit + 0.5 * turn + size).sum()) / len(lone)


def main() -> None:
    parser = fitting.arguments(__doc__, samples=560_000, epochs=6)
    parser.add_argument("handwriting", type=Path, help="a folder with `strokes` and `cells` in it")
    options = parser.parse_args()
    recordings = strokes.recorded(options.handwriting / "strokes")
    photos = photographed.find(options.handwriting / "cells")
    fitting.fit(CellNetwork, partial(sample, recordings, photos), loss, options)


if __name__ == "__main__":
    main()
