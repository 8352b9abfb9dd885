"""The two models, their input and their files. The engine's `vision/model.rs` runs them."""

import struct
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

# The marks are found on a map with this many places each way.
MAP = 12
# The outputs for the whole cell.
LONE, TURNS, HEIGHT = slice(0, 10), slice(10, 14), 14
# Each says yes or no: written, covered, with a marking, and a cage's line on each of four sides.
FLAGS = slice(15, 22)
# The outputs for a cage's sum. No sum is 00.
TENS, UNITS = slice(0, 5), slice(5, 15)
# The input is kept as bytes, with this value for full ink.
FULL_INK = 64


def normalised(cell: NDArray[np.uint8]) -> NDArray[np.int8]:
    """Paper becomes 0 and ink positive, whatever the theme and the light."""
    inner = cell[4:-4, 4:-4].reshape(-1, 3)
    paper = np.sort(inner, axis=0, kind="stable")[len(inner) // 2].astype(np.float32)
    light = (inner - paper) @ np.array([2 / 8, 5 / 8, 1 / 8], np.float32)
    sign = 1 if (light * light) @ light > 0 else -1
    scaled = (cell - paper) * (FULL_INK * sign / (np.abs(light).max() + 16))
    result: NDArray[np.int8] = scaled.round().clip(-127, 127).astype(np.int8)
    return result


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int, kernel: int, stride: int, padding: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu_(self.norm(self.conv(x)))

    def fused(self) -> nn.Conv2d:
        return nn.utils.fuse_conv_bn_eval(self.conv, self.norm)


class CellNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(
            Layer(3, 16, 4, 2, 1),
            Layer(16, 48, 4, 2, 1),
            Layer(48, 48, 3, 1, 1),
            Layer(48, 64, 3, 1, 1),
        )
        self.marks = nn.Conv2d(64, 9, 1)
        self.far = nn.Sequential(
            Layer(64, 64, 3, 2, 1),
            Layer(64, 96, 3, 1, 1),
            Layer(96, 96, 3, 2, 1),
            Layer(96, 192, 3, 1, 0),
        )
        self.whole = nn.Conv2d(192, FLAGS.stop, 1)
        # Nearly every place is empty, and learning that first would waste many steps.
        assert self.marks.bias is not None
        nn.init.constant_(self.marks.bias, -5)

    def forward(self, cells: Tensor) -> tuple[Tensor, Tensor]:
        features = self.near(cells)
        return self.marks(features), self.whole(self.far(features)).flatten(1)

    def layers(self) -> list[nn.Module]:
        return [*self.near, self.marks, *self.far, self.whole]


class SumNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Sequential(
            Layer(3, 16, 4, 2, 1),
            Layer(16, 32, 4, 2, 1),
            Layer(32, 48, 3, 2, 1),
            Layer(48, 64, 3, 1, 1),
            Layer(64, 64, 3, 2, 1),
            Layer(64, 128, 3, 1, 0),
        )
        self.digits = nn.Conv2d(128, UNITS.stop, 1)

    def forward(self, corners: Tensor) -> tuple[Tensor]:
        return (self.digits(self.hidden(corners)).flatten(1),)

    def layers(self) -> list[nn.Module]:
        return [*self.hidden, self.digits]


def save(network: CellNetwork | SumNetwork, path: Path) -> None:
    """Per layer, in 16 bits each: five sizes, the weights (outputs innermost), the biases."""
    network.eval()
    with path.open("wb") as file, torch.no_grad():
        for layer in network.layers():
            conv = layer.fused() if isinstance(layer, Layer) else layer
            assert isinstance(conv, nn.Conv2d) and conv.bias is not None
            shape = (conv.kernel_size[0], conv.stride[0], conv.padding[0])
            file.write(struct.pack("<5H", conv.in_channels, conv.out_channels, *shape))
            for numbers in (conv.weight.permute(2, 3, 1, 0), conv.bias):
                file.write(numbers.bfloat16().view(torch.int16).numpy().astype("<i2").tobytes())
