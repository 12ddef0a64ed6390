"""Draws labelled sentences from the pattern files."""

import random
import re
from pathlib import Path

from examples import Example, Span

LABELLED = ("setting", "value", "position", "scope", "instrument", "dataset")
CHOICE = re.compile(r"\(~((?:(?!\(~).)*?)~\)")
FILLER = re.compile(r"\{(\w+)(?::(\w+))?\}")
MARKUP = re.compile(r"<([a-z]+):|(>)")


class Patterns:
    def __init__(self, rng: random.Random, files: list[str], mentions: dict[str, list[str]]) -> None:
        self.rng = rng
        self.fillers = dict(mentions)
        self.patterns: list[tuple[str, str]] = []
        for file in files:
            self.read(file)

    def read(self, file: str) -> None:
        kind = ""
        for line in Path(__file__).with_name(file).read_text("utf-8").splitlines():
            if line.startswith("$"):
                name, choices = line[1:].split(" =", 1)
                self.fillers[name] = [choice.strip() for choice in choices.split("|")]
            elif line.startswith("== "):
                kind = line[3:]
            elif line and not line.startswith("#"):
                self.patterns.append((kind, line))

    def draw(self) -> Example:
        kind, text = self.rng.choice(self.patterns)
        while CHOICE.search(text):
            text = CHOICE.sub(lambda match: self.rng.choice(match[1].split("|")), text)
        while FILLER.search(text):
            text = FILLER.sub(self.fill, text)
        text = re.sub("#", lambda _: str(self.rng.randint(1, 9)), text)
        plain, spans = strip_markup(text)
        kinds = ("method", "setup") if kind == "method" else (kind,)
        named = {label for _, _, label in spans} & {"method", "material"}
        return Example(plain, kinds=kinds, labels=(*LABELLED, *sorted(named)), spans=spans)

    def fill(self, match: re.Match[str]) -> str:
        """A filler "name@value" is a named quantity, joined by "of" or by a verb."""
        choice = self.rng.choice(self.fillers[match[1]])
        if not match[2]:
            return choice
        name, value = choice.split("@")
        return f"{name} {'of' if match[2] == 'of' else '{is}'} <value:{value}>"


def strip_markup(marked: str) -> tuple[str, list[Span]]:
    text, position = "", 0
    opened: list[tuple[int, str]] = []
    spans: list[Span] = []
    for match in MARKUP.finditer(marked):
        text += marked[position : match.start()]
        position = match.end()
        if match[1]:
            opened.append((len(text), match[1]))
        else:
            start, label = opened.pop()
            article = re.match(r"(an?|the) ", text[start:])
            spans.append((start + (article.end() if article else 0), len(text), label))
    return text + marked[position:], spans
