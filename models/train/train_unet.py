"""Train the layout network on folders of PDFs with a <stem>.truth.json beside each."""

import argparse
import random
import time
from pathlib import Path

import page_labels
import scanning
import torch
from page_labels import KINDS, Page
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from unet import CELL_HEIGHT, CELL_WIDTH, CELLS_ACROSS, CELLS_DOWN, INSIDES, UNet, insides

HEIGHT, WIDTH = 768, 576
BATCH = 4
SHRINK = 2.5  # pixels taken off each side of a region, so that neighbours come apart
RIM_WEIGHT = 4.0
RARE = {"formula": 2.0, "table": 1.5, "figure": 0.5}  # pages with these are drawn more often


def targets(page: Page) -> Tensor:
    """For each cell: how much of it is inside a region, its extra weight, its kind from 1, and its kind's weight."""
    maps = torch.zeros(4, HEIGHT // CELL_HEIGHT, WIDTH // CELL_WIDTH)
    ys, xs = torch.arange(0, HEIGHT, CELL_HEIGHT)[:, None], torch.arange(0, WIDTH, CELL_WIDTH)

    def cover(x0: float, y0: float, x1: float, y1: float) -> Tensor:
        down = ((ys + CELL_HEIGHT).clamp(max=y1) - ys.clamp(min=y0)).clamp(min=0) / CELL_HEIGHT
        return down * ((xs + CELL_WIDTH).clamp(max=x1) - xs.clamp(min=x0)).clamp(min=0) / CELL_WIDTH

    for region in sorted(page.regions, key=lambda region: not region.sure):
        x0, y0, x1, y1 = region.box
        around = cover(x0 - 2, y0 - 2, x1 + 2, y1 + 2) > 0.3
        if not region.sure:
            maps[1:].masked_fill_(around, 0)
            maps[1].masked_fill_(around, -1)
            continue
        dx, dy = min(SHRINK, (x1 - x0) / 4), min(SHRINK, (y1 - y0) / 5)
        maps[0] = torch.maximum(maps[0], cover(x0 + dx, y0 + dy, x1 - dx, y1 - dy))
        maps[1].masked_fill_(around & (cover(x0 - 2, y0 + 7, x1 + 2, y1 - 7) < 0.5), RIM_WEIGHT - 1)
        maps[2].masked_fill_(around, KINDS.index(region.kind) + 1)
        maps[3].masked_fill_(around, min(5, 100 / page_labels.area(region.box) ** 0.5))
    return maps


def example(page: Page, other: Page) -> tuple[Tensor, Tensor]:
    def canvas(page: Page) -> Tensor:
        ink = torch.from_numpy(page.ink)[None] / 255
        return functional.pad(ink, (0, WIDTH - ink.shape[2], 0, HEIGHT - ink.shape[1]))

    where = scanning.placement(HEIGHT, WIDTH, zoom=0.14, degrees=0.7, shift=0.05)
    maps = targets(page)
    maps = torch.cat([scanning.place(maps[:1], where), scanning.place(maps[1:], where, "nearest")])
    return scanning.wear(scanning.place(canvas(page), where), canvas(other)), maps


def loss_of(logits: Tensor, maps: Tensor) -> tuple[Tensor, Tensor]:
    inside = functional.binary_cross_entropy_with_logits(insides(logits), maps[:, 0], maps[:, 1] + 1)
    tiles = maps[:, :, ::CELLS_DOWN, CELLS_ACROSS // 2 :: CELLS_ACROSS]
    kinds = functional.cross_entropy(logits[:, INSIDES:], tiles[:, 2].long() - 1, ignore_index=-1, reduction="none")
    return inside, (kinds * tiles[:, 3]).mean()


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonal steps, which learns faster than Adam. PyTorch's own takes no kernels."""

    def __init__(self, kernels: list[Tensor]) -> None:
        super().__init__(kernels, {"lr": 0.02})

    @torch.no_grad()
    def step(self) -> None:
        for kernel in self.param_groups[0]["params"]:
            momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel)).lerp_(kernel.grad, 0.08)
            x = kernel.grad.lerp(momentum, 0.92).flatten(1)
            x /= x.norm() + 1e-9
            for _ in range(5):
                square = x @ x.T
                x = 3.4445 * x + (-4.775 * square + 2.0315 * square @ square) @ x
            rate = self.param_groups[0]["lr"]
            kernel.mul_(1 - 0.03 * rate).sub_(x.view(kernel.shape), alpha=rate)


def chances(pages: list[Page]) -> list[float]:
    """Real pages are fewer than generated ones but more varied, so they get more than half of the draws."""
    real = sum(not page.generated for page in pages)
    return [
        (1 + sum(RARE.get(kind, 0) for kind in {region.kind for region in page.regions}))
        * (0.45 / (len(pages) - real) if page.generated else 0.55 / real)
        for page in pages
    ]


def train(network: UNet, pages: list[Page], minutes: float, pace: float, checkpoint: Path) -> None:
    *kernels, last = (weights for weights in network.parameters() if weights.ndim == 4)
    rest = [last, *(weights for weights in network.parameters() if weights.ndim < 4)]
    optimisers = {Muon(kernels): 0.02, torch.optim.AdamW(rest, weight_decay=0): 0.01}
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True)
    weights, start, step, recent = chances(pages), time.monotonic(), 0, torch.zeros(2)
    while (done := (time.monotonic() - start) / 60 / minutes) < 1:
        step += 1
        drawn = random.choices(pages, weights, k=BATCH)
        inks, maps = zip(*(example(page, drawn[i - 1]) for i, page in enumerate(drawn)), strict=True)
        losses = loss_of(network(torch.stack(inks).to(memory_format=torch.channels_last)), torch.stack(maps))
        (2 * losses[0] + losses[1]).backward()
        for optimiser, rate in optimisers.items():
            optimiser.param_groups[0]["lr"] = pace * rate * min(step / 20, 1, (1 - done) / 0.8)
            optimiser.step()
            optimiser.zero_grad()
        average.update_parameters(network)
        recent += torch.stack(losses).detach() / 50
        if step % 50 == 0:
            print(f"step {step}, {done:.0%}: insides {recent[0]:.4f}, kinds {recent[1]:.4f}", flush=True)
            torch.save(average.module.state_dict(), checkpoint)
            recent.zero_()
    torch.save(average.module.state_dict(), checkpoint)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("tool", type=Path, help="the pages command, built")
    cli.add_argument("checkpoint", type=Path, help="is trained further if it exists")
    cli.add_argument("folders", nargs="+", type=Path)
    cli.add_argument("--minutes", type=float, default=30, help="by the clock, on one core")
    cli.add_argument("--pace", type=float, default=1, help="scales the learning rates")
    args = cli.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    pages = [page for folder in args.folders for page in page_labels.load(folder, args.tool, args.checkpoint.parent)]
    print(f"{len(pages)} pages, {sum(page.generated for page in pages)} of them generated", flush=True)
    network = UNet().to(memory_format=torch.channels_last)
    if args.checkpoint.exists():
        network.load_state_dict(torch.load(args.checkpoint))
    train(network, pages, args.minutes, args.pace, args.checkpoint)


if __name__ == "__main__":
    main()
