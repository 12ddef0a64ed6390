"""What a scanner does to a page."""

import math
import random

import torch
from torch import Tensor
from torch.nn import functional


def placement(height: int, width: int, zoom: float, degrees: float, shift: float) -> Tensor:
    """A random zoom across and down, skew and shift, each at most as given."""
    angle = math.radians(random.triangular(-degrees, degrees))
    across, down = (1 + random.uniform(-zoom / 2, zoom) for _ in range(2))
    x, y = (random.uniform(-shift, shift) for _ in range(2))
    return torch.tensor([[[across, -angle * height / width, x], [angle * width / height, down, y]]])


def place(layers: Tensor, where: Tensor, mode: str = "bilinear") -> Tensor:
    height, width = layers.shape[-2:]
    across = torch.linspace(1 / width - 1, 1 - 1 / width, width)[None, :, None] * where[0, :, 0]
    down = torch.linspace(1 / height - 1, 1 - 1 / height, height)[:, None, None] * where[0, :, 1] + where[0, :, 2]
    return functional.grid_sample(layers[None], (across + down)[None], mode, align_corners=False)[0]


def wear(ink: Tensor, other_side: Tensor) -> Tensor:
    """Blurs ink from 0 to 1, thickens or fades it, and adds the other side, a shadow at an edge and noise."""
    if random.random() < 0.4:
        ink = torch.lerp(ink, (ink.roll(1, -1) + ink.roll(-1, -1) + ink.roll(1, -2) + ink.roll(-1, -2)) / 4, 0.4)
    ink = ink * random.uniform(0.7, 1.6) - random.uniform(0, 0.06)
    if random.random() < 0.3:
        ink = ink + other_side.flip(-1) * random.uniform(0, 0.2)
    if random.random() < 0.15:
        depth = random.randint(2, 14)
        edge = random.choice([ink[..., :depth], ink[..., -depth:], ink[..., :depth, :], ink[..., -depth:, :]])
        edge += random.uniform(0.3, 1)
    if random.random() < 0.6:
        ink = ink + (torch.rand_like(ink) - 0.5) * random.uniform(0, 0.16)
    return ink.clamp(0, 1)
