"""Reads NLPContributionGraph: papers with their contribution sentences, phrases and triples."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from examples import ABSTRACT, TITLE, Example, Span, body_place, find_spans

UNIT_KINDS = {
    "model": ("aim", "method"),
    "approach": ("aim", "method"),
    "hyperparameters": ("setup",),
    "experimental-setup": ("setup",),
    "baselines": ("baseline",),
    "results": ("result",),
    "ablation-analysis": ("result",),
    "research-problem": ("background", "aim"),
}
NUMBER = re.compile(r"(?<![\w.])(?<![A-Za-z] - )(?!(?:19|20)\d\d\b)\d[\d.,]*")
VALUE = re.compile(r"\d[\d.,]*(?: ?(?:e|%|k|K|M|[-?] ?\d+))*")
COUNT = re.compile(r"(\d[\d.,]*(?: ?[kKM])?) (?:- )?([a-z][a-z ]+)")
POSITION = re.compile(r"\b(before|after|on top of|prior to)\b", re.IGNORECASE)


@dataclass
class LabelledPaper:
    name: str
    pdf: Path | None
    sentences: list[Example]
    development: bool = False  # kept from the encoder, so that the last layer sees honest scores


def read_papers(folder: Path) -> list[LabelledPaper]:
    papers = []
    for path in sorted(folder.glob("*.truth.json")):
        name = path.name.removesuffix(".truth.json")
        pdf = folder / f"{name}.pdf"
        papers.append(LabelledPaper(name, pdf if pdf.exists() else None, sentences(json.loads(path.read_bytes()))))
    for paper in [paper for paper in papers if paper.pdf][1::3]:
        paper.development = True
    return papers


def is_heading(text: str) -> bool:
    """The labelled text does not mark its headings."""
    return len(text.split()) <= 8 and bool(re.match(r"[\d. ]*[A-Z][A-Za-z-]{2}", text)) and text[-1] not in ".:,;?)="


def sentences(truth: dict[str, Any]) -> list[Example]:
    found, heading, in_body = [], "", 0
    for index, text in enumerate(truth["sentences"]):
        key = index in truth["key"]
        if index == 0 or text == "abstract":
            heading = text
            continue
        if index > 1 and is_heading(text) and not key:
            heading = text.lstrip("0123456789. ")
            continue
        place = {"title": TITLE, "abstract": ABSTRACT}.get(heading) or body_place(in_body)
        in_body += place > ABSTRACT
        example = Example(text, heading if place > ABSTRACT else "", place, key)
        if key:
            label_contribution(example, index, truth)
        found.append(example)
    return found


def label_contribution(example: Example, index: int, truth: dict[str, Any]) -> None:
    units = [unit for unit, members in truth["units"].items() if index in members]
    phrases = [phrase["text"] for phrase in truth["phrases"] if phrase["sentence"] == index]
    example.kinds = tuple(kind for unit in units for kind in UNIT_KINDS.get(unit, ()))
    example.labels = ("problem",)
    if "research-problem" in units:
        example.spans = [span for phrase in phrases for span in find_spans(example.text, phrase, "problem")]
    if not POSITION.search(example.text):
        example.labels += ("position",)
    if example.kinds == ("setup",):
        spans = setting_spans(example.text, phrases, truth["triples"])
        values = [(start, end) for start, end, label in spans if label == "value"]
        if all(any(start <= n.start() < end for start, end in values) for n in NUMBER.finditer(example.text)):
            example.labels += ("setting", "value")
            example.spans += spans
    elif example.kinds == ("result",):
        example.labels += ("value",)


def setting_spans(text: str, phrases: list[str], triples: list[list[str]]) -> list[Span]:
    """Names and values, from triples such as (dropout rate, of, 0.5) and phrases such as "50 epochs"."""
    pairs = [(name, value) for name, _, value, _ in triples if name in phrases and value in phrases]
    pairs = [(name, value) for name, value in pairs if VALUE.fullmatch(value) and not NUMBER.match(name)]
    pairs += [(match[2], match[1]) for phrase in phrases if (match := COUNT.fullmatch(phrase))]
    return [
        span for name, value in pairs for span in find_spans(text, name, "setting") + find_spans(text, value, "value")
    ]
