"""Reads the public sets of sentence and span labels whose licences allow training."""

import gzip
import json
import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

from examples import KINDS, Example, Span, find_spans

COMPUTING = ("method", "task", "dataset", "metric")
ZONE_KINDS = {
    "Background": ("background",),
    "Motivation": ("aim", "background"),
    "Experiment": ("setup", "method"),
    "Results": ("result",),
    "Conclusion": ("result",),
    "Caption": ("other",),
    "Metadata": ("other",),
    "Acknowledgment": ("other",),
}
MATERIALS_LABELS = {"MAT": "material", "PROPERTY": "metric", "TECHNIQUE": "method", "INSTRUMENT": "instrument"}
STEP = re.compile(r"\b(\w{3,}(?:ed|ing)|kept|held) (?:(?:in|under) (?:\w+ ){1,3})?(?:at|to|for) $")
ABSTRACT_KINDS = {
    "background": ("background",),
    "objective": ("aim",),
    "method": ("method", "setup", "aim"),
    "result": ("result",),
}


def lines(path: Path) -> list[str]:
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode().split("\n")


def records(path: Path) -> Iterator[Any]:
    return (json.loads(line) for line in lines(path) if line)


def from_words(words: list[str], spans: list[Span], labels: tuple[str, ...]) -> Example:
    starts = [0, *accumulate(len(word) + 1 for word in words)]
    return Example(" ".join(words), labels=labels, spans=[(starts[a], starts[b] - 1, label) for a, b, label in spans])


def scier(folder: Path, split: str) -> Iterator[Example]:
    for row in records(folder / f"scier/{split}.jsonl.gz"):
        spans = [span for phrase, label in row["ner"] for span in find_spans(row["sentence"], phrase, label.lower())]
        yield Example(row["sentence"], labels=("method", "task", "dataset", "material"), spans=spans)


def scirex(folder: Path) -> Iterator[Example]:
    """Only its datasets and metrics: its methods and tasks are looser than SciER's."""
    names = {"Material": "dataset", "Metric": "metric"}
    for row in records(folder / "scirex/train.jsonl.gz"):
        mentions = [mention for mention in row["ner"] if mention[2] in names]
        for start, end in row["sentences"]:
            spans = [(a - start, b - start, names[label]) for a, b, label in mentions if start <= a and b <= end]
            if spans:
                yield from_words(row["words"][start:end], spans, ("metric",))


def tdmsci(folder: Path, split: str) -> Iterator[Example]:
    for sentence in "\n".join(lines(folder / f"tdmsci/{split}.conll.gz")).strip().split("\n\n"):
        rows = [row.split("\t") for row in sentence.split("\n") if row]
        spans: list[Span] = []
        for index, (*_, tag) in enumerate(rows):
            if tag.startswith("I-") and spans:
                spans[-1] = (spans[-1][0], index + 1, spans[-1][2])
            elif tag != "O":
                spans.append((index, index + 1, tag[2:].lower()))
        yield from_words([row[0] for row in rows], spans, ("task", "dataset", "metric"))


def mulms(folder: Path, split: str) -> Iterator[Example]:
    """A measured property is a metric and a technique is a method."""
    for row in records(folder / f"mulms/{split}.jsonl.gz"):
        heading = ""
        for start, end in row["sentences"]:
            text = row["text"][start:end]
            zones = [zone for a, b, zone in row["zones"] if a < end and start < b]
            if "Heading" in zones:
                heading = text.lstrip("0123456789. ")
                continue
            spans = [
                (a - start, b - start, MATERIALS_LABELS[label])
                for a, b, label in row["entities"]
                if start <= a and b <= end and label in MATERIALS_LABELS
            ]
            kinds = tuple(kind for zone in zones for kind in ZONE_KINDS.get(zone, ()))
            labels = (*MATERIALS_LABELS.values(), "dataset")
            if kinds == ("result",):
                labels += ("position",)
            yield Example(text, heading, kinds=kinds, labels=labels, spans=spans)


def mulms_settings(folder: Path, split: str) -> Iterator[Example]:
    """The values in sentences on experiments are settings; those in sentences on results are not."""
    for row in records(folder / f"mulms/{split}.jsonl.gz"):
        entities = row["entities"]
        names = {value: entities[name] for name, value, kind in row["relations"] if kind == "propertyValue"}
        for start, end in row["sentences"]:
            text = row["text"][start:end]
            zones = {zone for a, b, zone in row["zones"] if a < end and start < b}
            inside = {
                i: (a - start, b - start, label) for i, (a, b, label) in enumerate(entities) if start <= a < b <= end
            }
            values = {i: span for i, span in inside.items() if span[2] == "VALUE"}
            if values and "Results" in zones and "Experiment" not in zones:
                yield Example(text, kinds=("result",), labels=("value",))
            elif values and "Experiment" in zones and "Results" not in zones:
                spans: list[Span] = []
                for i, (a, b, _) in sorted(values.items(), key=lambda item: item[1]):
                    if spans and text[:a].endswith(" for "):
                        continue  # a duration after a temperature is its scope
                    linked = [(names[i][0] - start, names[i][1] - start)] if i in names else []
                    found = linked or neighbouring_names(text, a, b, list(inside.values()))
                    spans += [(a, b, "value"), *((c, d, "setting") for c, d in found[:1])]
                yield Example(text, kinds=("setup",), labels=("setting", "value"), spans=spans)


def neighbouring_names(text: str, start: int, end: int, entities: list[Span]) -> list[tuple[int, int]]:
    """The material that a value is the amount of, or the step that it is the condition of."""
    amounts = [
        (a, b)
        for a, b, label in entities
        if label == "MAT" and ((a > end and text[end:a].strip() in ("", "of")) or text[b:start].strip() == "(")
    ]
    step = STEP.search(text, 0, start)
    return amounts or ([step.span(1)] if step else [])


def mentions(examples: list[Example], label: str) -> list[str]:
    """The distinct short mentions with a label, fit to fill a pattern."""
    found = {example.text[a:b] for example in examples for a, b, name in example.spans if name == label}
    return sorted(text for text in found if re.fullmatch(r"[\w -]{3,30}", text))


def csabstruct(folder: Path, split: str) -> Iterator[Example]:
    for row in records(folder / f"csabstruct/{split}.jsonl.gz"):
        for text, label, agreement in zip(row["sentences"], row["labels"], row["confs"], strict=True):
            if label in ABSTRACT_KINDS and agreement >= 0.7:
                yield Example(text, kinds=ABSTRACT_KINDS[label])


def scicite(folder: Path) -> Iterator[Example]:
    for row in records(folder / "scicite/train.jsonl.gz"):
        if row["label"] == "background":
            yield Example(row["text"], kinds=("background",))


def limitations(folder: Path, file: str) -> Iterator[Example]:
    others = tuple(kind for kind in KINDS if kind != "limitation")
    for line in filter(None, lines(folder / "limitations" / file)):
        columns = line.split("\t")
        if columns[1] == columns[5]:  # a sentence of a limitations paragraph need not admit one itself
            yield Example(columns[-1], kinds=("limitation",) if columns[1] == "POS" else others)
