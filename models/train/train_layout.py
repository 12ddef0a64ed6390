"""Train the models of paragraph breaks and of headings.

Each folder holds PDFs with a <stem>.truth.json beside them: a publisher's XML or a LaTeX source,
reduced to title, headings and paragraphs, as daemon/cmd/papergen writes it.
"""

import argparse
import json
import subprocess
from collections.abc import Callable
from pathlib import Path

import boosting
import lightgbm
import numpy as np
from layout_labels import Json, Truth

ROOT = Path(__file__).resolve().parents[2]
WEIGHTS = ROOT / "daemon/extract/layout/weights"
GENERATED_WEIGHT = 0.3  # generated papers are many and alike
FOLDS = 4


def samples_of(pdfs: list[Path]) -> list[list[Json]]:
    command = ["go", "run", "./daemon/cmd/layoutsamples", *map(str, pdfs)]
    return [json.loads(line) for line in subprocess.check_output(command, cwd=ROOT).splitlines()]


def train(model: str, pdfs: list[Path], answer: Callable[[Truth, Json], bool | None], validate: bool) -> None:
    (WEIGHTS / f"{model}.trees").write_bytes(bytes(12))  # The old one may expect other features.
    labelled: list[tuple[int, Json, bool, float]] = []
    for number, (pdf, samples) in enumerate(zip(pdfs, samples_of(pdfs), strict=True)):
        truth = Truth(json.loads(pdf.with_suffix(".truth.json").read_bytes()))
        weight = GENERATED_WEIGHT if truth.exact else 1.0
        for sample in samples:
            if sample["model"] == model and (label := answer(truth, sample)) is not None:
                # Steps across a column's end or a float are few, and each decides a whole paragraph.
                rarity = 3 if model == "breaks" and not sample["close"] and not label else 1
                labelled.append((number, sample, label, weight * rarity))

    def fit(rows: list[tuple[int, Json, bool, float]]) -> lightgbm.Booster:
        return boosting.fit([r[1]["features"] for r in rows], [r[2] for r in rows], [r[3] for r in rows], 110, 20)

    for fold in range(FOLDS if validate else 0):
        unseen = [row for row in labelled if row[0] % FOLDS == fold]
        chances = fit([row for row in labelled if row[0] % FOLDS != fold]).predict(
            np.array([r[1]["features"] for r in unseen])
        )
        for (number, sample, label, weight), chance in zip(unseen, chances, strict=True):
            if (chance > 0.5) != label and weight >= 1:
                print(model, pdfs[number].stem, label, f"{chance:.2f}", [sample["text"], sample["next"]])
    print(f"{model}: {len(labelled)} samples, {sum(row[2] for row in labelled)} of them yes")
    boosting.save(fit(labelled), WEIGHTS / f"{model}.trees")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("folders", nargs="+", type=Path)
    cli.add_argument("--validate", action="store_true", help="list the mistakes made on papers left out in turn")
    args = cli.parse_args()
    pdfs = [pdf.resolve() for folder in args.folders for pdf in sorted(folder.glob("*.pdf"))]
    (WEIGHTS / "headings.trees").write_bytes(bytes(12))
    train("breaks", pdfs, Truth.is_break, args.validate)
    train("headings", pdfs, Truth.is_heading, args.validate)


if __name__ == "__main__":
    main()
