"""Answers to the layout models' questions, found by matching a sample's text to a paper's truth."""

import re
import unicodedata
from typing import Any

Json = dict[str, Any]

NUMBER = re.compile(r"^\W*(?:\d+(?:\.\d+)*[.):|\s]|(?:[IVX]+|[A-Z])(?:\.\d+)*[.)]\s|[A-Z](?:\.\d+)+\s)")
# Headings that a publisher's XML often leaves out of the body.
BACK_MATTER = re.compile(
    r"abstract$|references?$|bibliography|literaturecited|acknowledge?ment|funding|authors?(contribution|information)"
    r"|competinginterest|conflicts?ofinterest|disclosure|declarations?$|dataavailability|supplementa|supportinginf"
    r"|additionalinformation|abbreviations$|appendix"
)
PROBE = 24  # letters that make a match no accident


def squash(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def heading_key(text: str) -> str:
    return squash(NUMBER.sub("", text))


class Truth:
    """A paper's paragraphs and headings as one string, each between bars."""

    def __init__(self, truth: Json) -> None:
        self.headings = {heading_key(heading["text"]) for heading in truth["headings"]}
        self.exact = "blocks" in truth
        self.other_headings = {heading_key(text) for text in truth.get("other_headings", [])}
        blocks = [b["text"] for b in truth.get("blocks", []) if b["type"] in ("list_item", "footnote")]
        whole = [*truth["paragraphs"], *blocks, truth["title"]]
        self.units = "|" + "|".join([*map(squash, whole), *self.headings, *self.other_headings]) + "|"
        # Only stretches of these are known to run on; their ends say nothing.
        parts = [truth.get("abstract") or "", *(r.get("title") or "" for r in truth.get("references", []))]
        self.parts = "|".join(map(squash, parts))

    def is_break(self, sample: Json) -> bool | None:
        """Whether a paragraph ends between the two lines, or None where the truth does not say."""
        end, start = squash(sample["text"]), squash(sample["next"])
        if not end or not start:
            return None
        tail, head = (squash(sample["above"]) + end)[-PROBE:], (start + squash(sample["below"]))[:PROBE]
        if {heading_key(sample["text"]), heading_key(sample["next"])} <= self.headings:
            return True
        if len(end + start) >= 24 and end[-20:] + start[:20] in self.units:
            # Generated sentences recur, so one may follow another here and open a paragraph there.
            return None if f"{end[-40:]}|{start[:40]}" in self.units else False
        if heading_key(sample["text"]) and heading_key(sample["text"]) + start in self.headings:
            return False
        is_heading = any(heading_key(sample[side]) in self.headings | self.other_headings for side in ("text", "next"))
        if is_heading or f"{tail}|" in self.units or f"|{head}" in self.units:
            return None if sample["close"] and sample["next"][0].islower() else True
        if end[-10:] + start[:10] in self.parts and not sample["text"].endswith("."):
            return False
        # Captions and references quote the body, so close lines that read on are left unlabelled.
        reads_on = sample["close"] and not sample["text"].endswith(".")
        return True if self.lie_apart(end, start) and not reads_on else None

    def lie_apart(self, end: str, start: str) -> bool:
        """One line is in the body, and reads on to or from other words than the other line's."""
        at, to = self.units.find(end[-PROBE:]), self.units.find(start[:PROBE])
        if len(end) < PROBE or len(start) < PROBE:
            return False
        if at >= 0 and to >= 0:
            return not 0 < to - at < 3 * PROBE
        stranger = start if at >= 0 else end
        pieces = (stranger[:12], stranger[len(stranger) // 2 - 8 :][:16], stranger[-12:])
        return max(at, to) >= 0 and not any(piece in self.units for piece in pieces)

    def is_heading(self, sample: Json) -> bool | None:
        keys = {heading_key(sample["text"]), squash(sample["text"]), squash(sample["text"].split(" ", 1)[-1])}
        keys = keys if NUMBER.match(sample["text"]) or re.match(r"[A-Z] ", sample["text"]) else {squash(sample["text"])}
        if sample["run_in"]:
            if (squash(sample["text"]) + squash(sample["next"]))[:60] in self.units:
                return False
            opens_paragraph = "|" + squash(sample["next"])[:12] in self.units
            if keys & self.other_headings and not keys & self.headings:
                return True if opens_paragraph else None
            if keys & self.headings:
                return True if opens_paragraph else None
        elif keys & (self.headings | self.other_headings):
            return True
        if any(BACK_MATTER.match(key) for key in keys):
            return None if sample["run_in"] or len(sample["text"]) > 40 else True
        near = any(
            len(key) > 8 and (key[:-3] in h or h in key)
            for key in keys
            for h in self.headings
            if len(h) > 0.8 * len(key)
        )
        # Publishers mark some headings as bold paragraphs, which proves nothing against them.
        return None if near or (self.opens_paragraph(sample) and not sample["run_in"] and sample["styled"]) else False

    def opens_paragraph(self, sample: Json) -> bool:
        return not self.exact and sample["page"] > 1 and f"|{squash(sample['text'])}" in self.units
