"""The paths that a pen takes for each digit: forms of our own, and recordings of real hands."""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# The points of one stroke. A digit is 1 high and centred on the origin, with y growing downwards.
Stroke = NDArray[np.float64]
Form = list[Stroke]

# The ways in which each digit is taught or drifts, as points on a grid of 0 to 9: x and then y.
# A curve passes through the points, and a slash starts another, as a corner does.
FORMS = {
    1: (
        "40 45 49",
        "22 50/50 55 59",
        "05 33 50/50 55 49",
        "22 40/40 45 49/19 49 79",
        "13 31 40/40 45 49/29 48 79",
        "50 44 49",
    ),
    2: (
        "12 30 50 62 45 19/19 49 79",
        "12 30 61 64 38 19 07 26 58 79",
        "11 30 51 44 18 19 39 78",
        "10 40 60/60 35 19/19 49 79",
        "23 11 30 61 54 19/19 38 59 78",
    ),
    3: (
        "11 30 61 53 34/34 65 67 49 18",
        "10 40 60/60 34/34 64 77 49 18",
        "11 40 51 33/33 54 66 48 19",
        "12 21 40 61 53 34/34 55 67 58 39 17",
    ),
    4: (
        "30 23 06/06 46 76/53 56 59",
        "50 33 06/06 46 76/50 55 59",
        "10 13 15/15 45 65/60 65 69",
        "20 13 15 45 64/61 65 59",
        "40 23 16 36 76/54 57 49",
        "10 14/14 44 74/50 55 59",
    ),
    5: (
        "60 40 20/20 14/14 33 65 67 39 18",
        "20 14/14 44 66 58 39 18/20 50 80",
        "70 30 12 24 55 67 49 18",
        "21 24/24 54 67 39 19/31 50 70",
    ),
    6: (
        "50 22 16 29 59 67 55 25 17",
        "61 40 12 06 29 58 66 44 16",
        "40 23 17 39 68 66 46 38",
        "50 33 16 28 49 67 55 35 16",
    ),
    7: (
        "00 30 70/70 54 39",
        "00 30 70/70 54 39/25 45 75",
        "12 10/10 40 70/70 54 49",
        "01 20 41 70/70 55 49/25 55 84",
        "11 40 60/60 64 59",
    ),
    8: (
        "61 40 11 23 56 58 39 18 26 53 61",
        "40 21 23 44 63 61 40/44 16 18 49 78 76 44",
        "50 20 12 45 57 39 17 35 70",
        "62 50 30 22 44 67 49 28 26 44 62",
    ),
    9: (
        "61 40 11 13 34 62/60 65 69",
        "61 40 11 13 34 62/61 65 58 39 18",
        "61 30 12 24 53 61/61 55 39",
        "63 44 13 11 40 62 65 48 29",
        "50 20 02 14 43 60/60 56 59",
    ),
}


def centred(form: Form) -> Form:
    points = np.concatenate(form)
    low, high = points.min(0), points.max(0)
    return [(stroke - (low + high) / 2) / max(high[1] - low[1], 1e-6) for stroke in form]


def curved(points: Stroke) -> Stroke:
    """Each round puts a point between every two, on the cubic through their neighbours."""
    for _ in range(2):
        ends = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
        between = (9 * (ends[1:-2] + ends[2:-1]) - ends[:-3] - ends[3:]) / 16
        points = np.insert(points, range(1, len(points)), between, axis=0)
    return points


def invented(rng: np.random.Generator, digit: int) -> Form:
    # A point strays by one amount wherever it occurs, so that strokes which meet still do.
    stray: dict[str, Stroke] = defaultdict(lambda: rng.normal(0, 0.33, 2))
    strokes = [stroke.split() for stroke in str(rng.choice(FORMS[digit])).split("/")]
    places = [[np.array([int(p[0]), int(p[1])]) + stray[p] for p in stroke] for stroke in strokes]
    return centred([curved(np.array(points)) for points in places])


def recorded(folder: Path) -> dict[int, list[Form]]:
    """The digits of every UNIPEN file in a folder."""
    forms = defaultdict(list)
    for path in sorted(folder.iterdir()):
        for digit, text in re.findall(r'(?s)\.SEGMENT[^"]*"(\d)"(.*?)\n\n', path.read_text()):
            strokes = re.findall(r"\.PEN_DOWN([\s\d]+)\.PEN_UP", text)
            points = [np.array(stroke.split(), float).reshape(-1, 2) for stroke in strokes]
            forms[int(digit)].append(centred([stroke * (1, -1) for stroke in points]))
    return forms
