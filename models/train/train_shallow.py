"""Trains the models around the encoder: the lexical score, the context forest and the last layer.

Each is fitted on scores that the one below gave to papers it had not seen.
"""

import argparse
import hashlib
import json
import re
import shutil
import struct
import subprocess
import unicodedata
from pathlib import Path
from typing import Any

import boosting
import numpy as np
from contributions import LabelledPaper, read_papers
from examples import ABSTRACT, TITLE
from rapidfuzz import fuzz, process
from scipy.sparse import csr_matrix
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

SEED = 5
FOLDS = 6
HASHES = 1 << 17
KEY_THRESHOLD = 0.3  # as in daemon/extract/facts
WEIGHTS = Path(__file__).parent.parent / "weights"
# The labelled text has lost its citations and its pointers to tables and figures.
POINTERS = re.compile(
    r"\[[\d\s,;–-]+\]|[(\[][^()\[\]]*(?:19|20)\d\d[a-f]?\s*[)\]]|\w+ et al\b\.?|\b(?:Table|Figure|Fig\.) ?\d+"
)

Row = dict[str, Any]


def squash(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower())


class Reader:
    """Runs the describe command, and labels the sentences it gives."""

    def __init__(self, program: Path, work: Path, papers: list[LabelledPaper]) -> None:
        self.program, self.work, self.weights = program, work, work / "weights"
        self.weights.mkdir(parents=True, exist_ok=True)
        (self.weights / "lexical.bin").write_bytes(bytes(9))
        (self.weights / "context.trees").write_bytes(bytes(12))
        (self.weights / "last.json").write_text("{}")
        for paper in papers:
            if not self.path(paper).exists():
                structure = self.run("blocks", paper.pdf)[0] if paper.pdf else blocks_of_text(paper)
                self.path(paper).write_text(json.dumps(structure))

    def path(self, paper: LabelledPaper) -> Path:
        return self.work / f"{paper.name}.json"

    def run(self, *args: object) -> list[Any]:
        output = subprocess.run([self.program, *map(str, args)], stdout=subprocess.PIPE, check=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    def rows(self, mode: str, papers: list[LabelledPaper]) -> list[Row]:
        described = self.run(mode, self.work, *map(self.path, papers))
        return [row for paper, rows in zip(papers, described, strict=True) for row in label(paper, rows)]


def blocks_of_text(paper: LabelledPaper) -> Row:
    """Stands in for the structure of a paper that has no PDF."""
    blocks: list[Row] = []
    heading = None
    for sentence in paper.sentences:
        if sentence.heading and sentence.heading != heading:
            heading = sentence.heading
            blocks.append({"type": "heading", "text": heading, "level": 1})
        kind = {TITLE: "title", ABSTRACT: "abstract"}.get(sentence.place or 0, "text")
        blocks.append({"type": kind, "text": sentence.text})
    return {"blocks": blocks}


def label(paper: LabelledPaper, rows: list[Row]) -> list[Row]:
    """Marks the sentence that best matches each of the paper's key sentences."""
    texts = [squash(POINTERS.sub("", row["text"])) for row in rows]
    keys = [squash(POINTERS.sub("", sentence.text)) for sentence in paper.sentences if sentence.key]
    matches = (process.extractOne(key, texts, scorer=fuzz.ratio, score_cutoff=80) for key in keys)
    matched = {match[2] for match in matches if match}
    return [row | {"paper": paper.name, "key": i in matched} for i, row in enumerate(rows)]


def column(rows: list[Row], name: str) -> list[Any]:
    return [row[name] for row in rows]


def fit_lexical(rows: list[Row]) -> bytes:
    lengths = np.array([len(hashes) for hashes in column(rows, "lexical")])
    values, hashes = np.repeat(lengths**-0.5, lengths), np.concatenate(column(rows, "lexical")) % HASHES
    features = csr_matrix((values, hashes, np.cumsum([0, *lengths])), (len(rows), HASHES))
    model = LogisticRegression(C=3, solver="liblinear", dual=True, intercept_scaling=3, random_state=SEED)
    model.fit(features, column(rows, "key"))
    scale = float(np.abs(model.coef_).max() / 127)
    weights = np.round(model.coef_[0] / scale).astype(np.int8).tobytes()
    return struct.pack("<ff", model.intercept_[0], scale) + weights


def fit_shortlist(reader: Reader, papers: list[LabelledPaper], hashed: list[Row]) -> None:
    """The forest learns from PDFs alone, since only they have paragraphs."""

    def write_lexical(known: list[LabelledPaper]) -> None:
        names = {paper.name for paper in known}
        (reader.weights / "lexical.bin").write_bytes(fit_lexical([row for row in hashed if row["paper"] in names]))

    unseen: list[Row] = []
    for fold in range(FOLDS):
        held = [paper for paper in papers if paper.pdf][fold::FOLDS]
        write_lexical([paper for paper in papers if paper not in held])
        unseen += reader.rows("skim", held)
    write_lexical(papers)
    forest = boosting.fit(column(unseen, "context"), column(unseen, "key"), [1] * len(unseen), rounds=80, leaves=8)
    boosting.save(forest, reader.weights / "context.trees")


def fit_last(rows: list[Row], gold: int) -> dict[str, float]:
    read = [row for row in rows if "last" in row]
    vectorizer, keys = DictVectorizer(sparse=False), np.array(column(read, "key"))
    features = vectorizer.fit_transform(column(read, "last"))
    model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=1000)
    scores = cross_val_predict(
        model, features, keys, groups=column(read, "paper"), cv=GroupKFold(FOLDS), method="predict_proba"
    )
    found = scores[:, 1] >= KEY_THRESHOLD
    print(
        f"of {gold} key sentences, {sum(column(rows, 'key'))} are in the PDFs' text and {keys.sum()} in the shortlist"
    )
    print(f"cross-validated F1 {2 * (found & keys).sum() / (found.sum() + gold):.3f}")
    weights = model.fit(features, keys).coef_[0]
    return {name: round(weight, 4) for name, weight in zip(vectorizer.feature_names_, weights, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("facts", type=Path, help="the NLPContributionGraph papers")
    parser.add_argument("describe", type=Path, help="the describe command, built with the new encoder")
    parser.add_argument("work", type=Path, help="a folder for the papers' structure")
    args = parser.parse_args()
    papers = read_papers(args.facts)
    reader = Reader(args.describe, args.work, papers)
    hashed = reader.rows("skim", papers)
    development = [paper for paper in papers if paper.development]
    fit_shortlist(reader, [paper for paper in papers if not paper.development], hashed)
    gold = sum(bool(sentence.key) for paper in development for sentence in paper.sentences)
    importance = fit_last(reader.rows("read", development), gold)
    fit_shortlist(reader, papers, hashed)
    for name in ("lexical.bin", "context.trees"):
        shutil.copy(reader.weights / name, WEIGHTS)
    below = b"".join((WEIGHTS / name).read_bytes() for name in ("lexical.bin", "context.trees", "facts.onnx"))
    last = json.loads((WEIGHTS / "last.json").read_text())
    last |= {"version": hashlib.sha256(below).hexdigest()[:12], "importance": importance}
    (WEIGHTS / "last.json").write_text(json.dumps(last, indent="\t") + "\n")


if __name__ == "__main__":
    main()
