"""Fits the layer that gives each fact its confidence, on the model-labelled verdicts of verdicts.tsv."""

import argparse
import json
import subprocess
from itertools import pairwise
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

HERE = Path(__file__).parent
LAST = HERE.parent / "weights/last.json"
# Too few of the judged facts come from a misread block to fit this, so it is set.
LAYOUT_WEIGHT = {"layout_doubt": -1.0}
BANDS = (0, 0.5, 0.65, 0.8, 0.9, 1)


def read_verdicts() -> dict[str, dict[str, bool]]:
    """A line names a paper, then the keys of its right facts, then those of its wrong or trivial ones."""
    rows = (line.split("\t") for line in (HERE / "verdicts.tsv").read_text().splitlines()[1:])
    return {
        paper: dict.fromkeys(right.split(), True) | dict.fromkeys(wrong.split(), False) for paper, right, wrong in rows
    }


def report(confidences: np.ndarray, right: np.ndarray) -> None:
    for low, high in pairwise(BANDS):
        band = (low <= confidences) & (confidences < high)
        print(
            f"confidence {low}-{high}: {band.sum()} facts,",
            f"mean {confidences[band].mean():.2f}, right {right[band].mean():.2f}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("describe", type=Path, help="the describe command, built with the new models")
    parser.add_argument("folders", nargs="+", type=Path, help="where the judged papers' PDFs are")
    args = parser.parse_args()
    verdicts = read_verdicts()
    pdfs = [pdf for folder in args.folders for pdf in sorted(folder.glob("*.pdf")) if pdf.stem in verdicts]
    described = subprocess.check_output([args.describe, "facts", *pdfs]).splitlines()
    judged = [
        (pdf.stem, fact["features"], verdicts[pdf.stem][fact["key"]])
        for pdf, line in zip(pdfs, described, strict=True)
        for fact in json.loads(line) or []
        if fact["key"] in verdicts[pdf.stem]
    ]
    papers, inputs, right = zip(*judged, strict=True)
    vectorizer, model = DictVectorizer(sparse=False), LogisticRegression(C=0.7, fit_intercept=False, max_iter=1000)
    features = vectorizer.fit_transform(row | dict.fromkeys(LAYOUT_WEIGHT, 0) for row in inputs)
    unseen = cross_val_predict(
        model, features, np.array(right), groups=papers, cv=GroupKFold(8), method="predict_proba"
    )
    report(unseen[:, 1], np.array(right))
    weights = dict(zip(vectorizer.feature_names_, model.fit(features, right).coef_[0].round(4), strict=True))
    LAST.write_text(
        json.dumps(json.loads(LAST.read_text()) | {"confidence": weights | LAYOUT_WEIGHT}, indent="\t") + "\n"
    )


if __name__ == "__main__":
    main()
