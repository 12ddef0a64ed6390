"""Score the regions that pith finds on pages damaged like scans: F1 at an overlap (IoU) of 0.5."""

import argparse
import base64
import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import page_labels
import scanning
import torch
from page_labels import KINDS, Box, Page, area, shared

Found = list[tuple[str, Box]]


def damaged(page: Page) -> str:
    """The page as the JSON of Go's image.Gray. The skew is what straightening may leave."""
    ink = torch.from_numpy(page.ink)[None] / 255
    height, width = page.ink.shape
    ink = scanning.wear(scanning.place(ink, scanning.placement(height, width, 0, 0.2, 0)), ink.flip(-2))
    pixels = base64.b64encode((255 - ink * 255).byte().numpy().tobytes()).decode()
    return json.dumps({"Pix": pixels, "Stride": width, "Rect": {"Max": {"X": width, "Y": height}}})


def find(tool: Path, pages: list[Page]) -> list[Found]:
    random.seed(0)
    torch.manual_seed(0)
    lines = subprocess.check_output([tool, "find"], input="\n".join(map(damaged, pages)), text=True).splitlines()
    return [
        [
            (region["Kind"], (low["X"], low["Y"], high["X"], high["Y"]))
            for region in json.loads(line) or []
            for low, high in [(region["Box"]["Min"], region["Box"]["Max"])]
        ]
        for line in lines
    ]


def overlap(a: Box, b: Box) -> float:
    return shared(a, b) / (area(a) + area(b) - shared(a, b))


def tally(page: Page, found: Found, counts: Counter[tuple[str, str]]) -> None:
    missing = [region for region in page.regions if region.sure]
    counts.update((region.kind, "true") for region in missing)
    for kind, box in found:
        if hits := [region for region in missing if region.kind == kind and overlap(region.box, box) >= 0.5]:
            missing.remove(hits[0])
            counts.update([(kind, "right"), (kind, "found")])
        elif sum(shared(region.box, box) for region in page.regions if not region.sure) < area(box) / 2:
            counts[kind, "found"] += 1


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("tool", type=Path, help="the pages command, built with the weights to score")
    cli.add_argument("folders", nargs="+", type=Path)
    args = cli.parse_args()
    for folder in args.folders:
        pages = page_labels.load(folder, args.tool, args.tool.parent)
        counts: Counter[tuple[str, str]] = Counter()
        for page, found in zip(pages, find(args.tool, pages), strict=True):
            tally(page, found, counts)
        print(f"{folder}: {len(pages)} pages")
        for kind in KINDS:
            f1 = 2 * counts[kind, "right"] / max(1, counts[kind, "true"] + counts[kind, "found"])
            print(f"  {kind:10} F1 {f1:.3f} on {counts[kind, 'true']} regions")


if __name__ == "__main__":
    main()
