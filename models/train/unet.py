"""The layout network. It shrinks a page across sooner than down, since lines are long and lie close."""

import torch
from page_labels import KINDS
from torch import Tensor, nn

CELL_HEIGHT, CELL_WIDTH = 2, 4  # of the map of insides, in pixels
CELLS_DOWN, CELLS_ACROSS = 2, 4  # in a tile, which has one kind
INSIDES = CELLS_DOWN * CELLS_ACROSS

Pair = tuple[int, int]


def layer(inputs: int, outputs: int, kernel: Pair, stride: Pair = (1, 1), dilation: Pair = (1, 1)) -> nn.Module:
    down, across = ((d * (k - 1) + 1 - s) // 2 for k, s, d in zip(kernel, stride, dilation, strict=True))
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (down, across), dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, channels: int, kernel: Pair = (3, 3), dilation: Pair = (1, 1)) -> None:
        super().__init__()
        self.body = layer(channels, channels, kernel, dilation=dilation)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.body(x)


class UNet(nn.Module):
    """Maps ink from 0 to 1 to logits for each tile: that each of its cells is inside a region, then its kind."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(1, 16, (6, 6), (4, 4)), layer(16, 32, (3, 4), (1, 4)), Residual(32))
        self.middle = nn.Sequential(layer(32, 64, (4, 2), (4, 2)), Residual(64), Residual(64, dilation=(1, 2)))
        self.coarse = nn.Sequential(
            layer(64, 64, (2, 2), (2, 2)), Residual(64), Residual(64, dilation=(2, 2)), Residual(64, dilation=(4, 1))
        )
        self.to_middle = nn.Upsample(scale_factor=(2, 2))
        self.to_fine = nn.Sequential(Residual(64), nn.Conv2d(64, 32, 1), nn.Upsample(scale_factor=(4, 2)))
        self.head = nn.Sequential(
            Residual(32, (1, 7), (1, 2)),
            Residual(32, (1, 5), (1, 7)),
            Residual(32),
            nn.Conv2d(32, INSIDES + len(KINDS), 1),
        )

    def forward(self, ink: Tensor) -> Tensor:
        fine = self.fine(ink)
        middle = self.middle(fine)
        return self.head(fine + self.to_fine(middle + self.to_middle(self.coarse(middle))))


def insides(logits: Tensor) -> Tensor:
    """Lays the tiles' cells out as one map for each page."""
    pages, _, down, across = logits.shape
    cells = logits[:, :INSIDES].reshape(pages, CELLS_DOWN, CELLS_ACROSS, down, across)
    return torch.permute(cells, (0, 3, 1, 4, 2)).reshape(pages, down * CELLS_DOWN, across * CELLS_ACROSS)
