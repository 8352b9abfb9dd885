"""Draws random cells, trains the model on them, and writes its weights."""

import argparse
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from cells import draw_cell
from degrade import SIDE
from network import CAGE, FULL_INK, HEIGHT, LONE, MAP, TURNS, Network, normalised

BATCH = 64


def draw_cells(rng: Random, count: int) -> list[Tensor]:
    """The cells, then their labels as `loss` takes them."""
    cells = np.zeros((count, SIDE, SIDE, 3), np.int8)
    places = np.full((count, 9, 2), -9, np.float32)
    labels = []
    for index in range(count):
        image, label = draw_cell(rng)
        cells[index] = normalised(np.asarray(image))
        for digit, place in label.marks.items():
            places[index, digit - 1] = place
        labels.append(label)
    return [
        torch.from_numpy(cells),
        torch.from_numpy(places),
        torch.tensor([label.lone for label in labels]),
        torch.tensor([label.turns for label in labels]),
        torch.tensor([float(label.height) for label in labels]),
        torch.tensor([float(label.is_caged) for label in labels]),
    ]


def loss(
    maps: Tensor,
    whole: Tensor,
    places: Tensor,
    lone: Tensor,
    turns: Tensor,
    height: Tensor,
    caged: Tensor,
) -> Tensor:
    # A mark must show at the place nearest to its centre, and may show at those around.
    offset = (torch.arange(MAP) + 0.5 - places[..., None] * MAP).abs()
    distance = torch.maximum(offset[:, :, 0, None, :], offset[:, :, 1, :, None])
    is_centre = distance <= 0.5
    counts = (is_centre * 2 + (distance > 1.3)) * (lone == 0)[:, None, None, None]
    marks = functional.binary_cross_entropy_with_logits(
        maps, is_centre.float(), counts.float(), reduction="sum"
    )
    # A digit on its side is only asked to be a digit.
    odds = whole[:, LONE].log_softmax(1)
    digit = -torch.where(turns == 0, odds.gather(1, lone[:, None])[:, 0], odds[:, 1:].logsumexp(1))
    turn = functional.cross_entropy(whole[:, TURNS], turns, reduction="none") * (lone > 0)
    size = (whole[:, HEIGHT] - (height.clamp(min=0.1) * 3).log()).abs() * (height > 0)
    cage = functional.binary_cross_entropy_with_logits(whole[:, CAGE], caged, reduction="none")
    return (0.4 * marks + (1.5 * digit + 0.5 * turn + size + 0.5 * cage).sum()) / len(lone)


def as_input(cells: Tensor) -> Tensor:
    return cells.permute(0, 3, 1, 2).float() / FULL_INK


def train(network: Network, data: list[Tensor], epochs: int) -> None:
    batches = len(data[0]) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, epochs * batches, pct_start=0.08, anneal_strategy="linear"
    )
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(data[0]))[: batches * BATCH].split(BATCH):
            cells, *labels = (column[batch] for column in data)
            # Swapping red and blue makes each cell serve as two.
            cells = cells.flip(3) if epoch % 2 else cells
            with torch.autocast("cpu", torch.bfloat16):
                maps, whole = network(as_input(cells))
            cost = loss(maps, whole, *labels)
            optimiser.zero_grad()
            torch.autograd.backward(cost)
            optimiser.step()
            schedule.step()
            total += cost.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.3f}", flush=True)


def report(network: Network, data: list[Tensor]) -> None:
    cells, places, lone, turns, *_ = data
    with torch.no_grad():
        maps, whole = network.eval()(as_input(cells))
    digits = (whole[:, LONE].argmax(1) == lone)[turns == 0].float().mean()
    marks = ((maps.amax((2, 3)) > 0) == (places[..., 0] > -9)).all(1)[lone == 0].float().mean()
    print(f"of fresh cells, {digits:.2%} have the right digit and {marks:.2%} the right marks")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=170_000)
    parser.add_argument("--epochs", type=int, default=7)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    rng, network = Random(options.seed), Network()
    for weights in network.parameters():
        if weights.dim() == 4:
            weights.data = weights.data.contiguous(memory_format=torch.channels_last)
    data = draw_cells(rng, options.cells)
    print(f"drew {options.cells} cells", flush=True)
    train(network, data, options.epochs)
    network.save(options.output)
    report(network, draw_cells(rng, 3000))


if __name__ == "__main__":
    main()
