"""What training either model takes: drawing samples on every core, and the loop."""

import argparse
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from network import FULL_INK, CellNetwork, SumNetwork, save

BATCH = 64
CHUNK = 2000

# The input, and then its labels as the loss takes them.
Sample = tuple[NDArray[np.generic], ...]


def arguments(description: str | None, samples: int, epochs: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--samples", type=int, default=samples)
    parser.add_argument("--epochs", type=int, default=epochs)
    return parser


def draw_chunk(draw: Callable[[Random], Sample], seed: str) -> Sample:
    rng = Random(seed)
    return tuple(np.stack(column) for column in zip(*(draw(rng) for _ in range(CHUNK))))


def draw_samples(draw: Callable[[Random], Sample], seed: int, count: int) -> list[Tensor]:
    with Pool() as pool:
        seeds = [f"{seed} {chunk}" for chunk in range(count // CHUNK)]
        chunks = pool.map(partial(draw_chunk, draw), seeds)
    return [torch.from_numpy(np.concatenate(column)) for column in zip(*chunks)]


def fit(
    kind: type[CellNetwork] | type[SumNetwork],
    draw: Callable[[Random], Sample],
    loss: Callable[..., Tensor],
    options: argparse.Namespace,
) -> None:
    """`loss` takes the network's outputs, and then the labels. Each epoch writes the weights."""
    data = draw_samples(draw, options.seed, options.samples)
    print(f"drew {len(data[0])} samples", flush=True)
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    network = kind().to(memory_format=torch.channels_last)
    batches = len(data[0]) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, options.epochs * batches, pct_start=0.04, anneal_strategy="linear"
    )
    for epoch in range(options.epochs):
        network.train()
        total = 0.0
        for batch in torch.randperm(len(data[0]))[: batches * BATCH].split(BATCH):
            cells, *labels = (column[batch] for column in data)
            # Swapping red and blue makes each cell serve as two.
            cells = cells.flip(3) if epoch % 2 else cells
            cost = loss(*network(cells.permute(0, 3, 1, 2).float() / FULL_INK), *labels)
            optimiser.zero_grad()
            torch.autograd.backward(cost)
            optimiser.step()
            schedule.step()
            total += cost.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.3f}", flush=True)
        save(network, options.output)
