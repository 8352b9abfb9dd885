"""Real cells, from folders that are named for what they hold: 1 to 9, blank or candidates."""

from pathlib import Path
from random import Random

from PIL import Image

from degrade import SIDE
from label import Label


def find(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.jpg"))


def load(rng: Random, path: Path) -> tuple[Image.Image, Label]:
    image = Image.open(path).convert("RGB")
    left, top, right, bottom = (rng.uniform(0, 0.07) * image.width for _ in range(4))
    view = (left, top, image.width - right, image.height - bottom)
    kind = path.parent.name
    label = Label(lone=int(kind) if kind.isdigit() else 0)
    if kind == "candidates":
        label.marks = None
    return image.resize((SIDE, SIDE), Image.Resampling.BILINEAR, view), label
