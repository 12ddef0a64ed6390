"""Pictures of pages with their regions, from the text channel checked against a paper's truth."""

import base64
import json
import pickle
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from layout_labels import Json, heading_key, squash

KINDS = ["text", "heading", "formula", "table", "figure", "caption", "references"]  # as in vision/decode.go
FAINTEST = 48
CONFIDENT = 0.8
MOST_DOUBT = 0.3  # the share of a page's regions, by area, that may be unsure

Box = tuple[int, int, int, int]


@dataclass
class Region:
    kind: str
    box: Box
    sure: bool  # unsure regions are neither taught nor scored


@dataclass
class Page:
    name: str
    ink: np.ndarray
    regions: list[Region]
    generated: bool


def area(box: Box) -> int:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def shared(a: Box, b: Box) -> int:
    return area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))


def trim(ink: np.ndarray, edges: list[float]) -> Box | None:
    x0, y0, x1, y1 = (max(0, round(edge)) for edge in edges)
    rows, columns = np.nonzero(ink[y0:y1, x0:x1] >= FAINTEST)
    if not len(rows):
        return None
    return x0 + int(columns.min()), y0 + int(rows.min()), x0 + int(columns.max()) + 1, y0 + int(rows.max()) + 1


def ends(block: Json) -> tuple[str, str, str]:
    """What identifies a block in the truth, whatever its citations and formulas were read as."""
    if block["type"] == "heading":
        return "heading", heading_key(block["text"]), ""
    text = squash(block["text"])
    return block["type"], text[:10], text[-6:]


def sureness(blocks: list[Json], truth: Json) -> list[bool]:
    exact = {ends(block) for block in truth.get("blocks", [])}
    checked = ("text", "heading", "list_item") if exact else ()
    return [
        (block["type"] in checked and ends(block) in exact)
        or block["confidence"] >= (0.98 if block["type"] in checked else CONFIDENT)
        for block in blocks
    ]


def pages_of(pdf: Path, read: Json) -> Iterator[Page]:
    truth = json.loads(pdf.with_suffix(".truth.json").read_bytes())
    sure = sureness(read["blocks"], truth)
    for number, (size, picture) in enumerate(zip(read["sizes"], read["pictures"], strict=True), 1):
        ink = 255 - np.frombuffer(base64.b64decode(picture["Pix"]), np.uint8).reshape(-1, picture["Stride"])
        scale = len(ink) / size["height"]
        regions = [
            Region(found["kind"], box, sure[found["block"]])
            for found in read["areas"]
            if found["page"] == number and (box := trim(ink, [edge * scale for edge in found["box"]]))
        ]
        for a in regions:
            a.sure &= not any(
                a is not b and shared(a.box, b.box) > 0.4 * min(area(a.box), area(b.box)) for b in regions
            )
        doubt = sum(area(region.box) for region in regions if not region.sure)
        if size["height"] > size["width"] and doubt < MOST_DOUBT * sum(area(region.box) for region in regions):
            yield Page(f"{pdf.stem} {number}", ink, regions, "blocks" in truth)


def load(folder: Path, tool: Path, work: Path) -> list[Page]:
    """The usable pages of a folder of PDFs with their truth, kept in the work folder for next time."""
    kept = work / ("-".join(folder.resolve().parts[-2:]) + ".pages")
    if not kept.exists():
        pdfs = sorted(folder.glob("*.pdf"))
        with subprocess.Popen([tool, "label", *pdfs], stdout=subprocess.PIPE) as labeller:
            read = zip(pdfs, labeller.stdout or [], strict=True)
            kept.write_bytes(pickle.dumps([page for pdf, line in read for page in pages_of(pdf, json.loads(line))]))
    return pickle.loads(kept.read_bytes())
