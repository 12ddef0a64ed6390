"""The encoder's labels, and one training sentence with whichever of them its source gives."""

from dataclasses import dataclass, field

# The order of these is the order of the model's outputs; models/tagger.go repeats it.
KINDS = ("background", "aim", "method", "setup", "baseline", "result", "limitation", "other")
LABELS = (
    "method", "task", "dataset", "metric", "material", "instrument",
    "problem", "setting", "value", "position", "scope",
)  # fmt: skip

# Where a sentence stands, given as its token type: unknown, title, abstract, then the body in
# stretches that start at these sentence numbers.
TITLE, ABSTRACT, BODY = 1, 2, 3
BODY_STRETCHES = (3, 8, 14, 22, 32, 50, 80, 120, 180)
PLACES = BODY + len(BODY_STRETCHES) + 1

Span = tuple[int, int, str]


@dataclass
class Example:
    """A sentence. No source labels everything, and what it leaves out gives no loss."""

    text: str
    heading: str | None = None
    place: int | None = None
    key: bool | None = None
    kinds: tuple[str, ...] = ()  # the sentence is one of these
    labels: tuple[str, ...] = ()  # the labels whose spans are all listed
    spans: list[Span] = field(default_factory=list)


def body_place(number: int) -> int:
    return BODY + sum(number >= start for start in BODY_STRETCHES)


def find_spans(text: str, phrase: str, label: str) -> list[Span]:
    """Every place where the phrase stands as whole words, in text with spaces between its tokens."""
    padded, spans = f" {text} ", []
    start = padded.find(f" {phrase} ")
    while start >= 0:
        spans.append((start, start + len(phrase), label))
        start = padded.find(f" {phrase} ", start + 1)
    return spans
