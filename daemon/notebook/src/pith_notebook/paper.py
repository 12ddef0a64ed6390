"""A paper of the library."""

import html
import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from pith_notebook.command import PithError, run

_COLUMNS = ["type", "name", "value", "unit", "dataset", "metric", "own", "page", "confidence", "quote", "id"]


@dataclass(frozen=True)
class Paper:
    """What pith read. `data` is the whole paper, as `pith show --json` prints it."""

    paper_id: str
    citekey: str
    title: str
    authors: list[str]
    data: dict[str, Any] = field(repr=False)

    @property
    def facts(self) -> pd.DataFrame:
        """Every fact, the most important first."""
        return pd.DataFrame(self.data["important_facts"], columns=_COLUMNS)

    def _repr_html_(self) -> str:
        byline = html.escape(" · ".join([self.citekey, *self.authors]))
        table = self.facts[["type", "name", "value", "page", "quote"]].head(8).to_html(index=False)
        heading = f"<h3>{html.escape(self.title)}</h3><p>{byline}</p>"
        return f'<div class="tex2jax_ignore mathjax_ignore">{heading}{table}</div>'


PaperName = Paper | str | os.PathLike[str]


def name_of(paper: PaperName) -> str:
    """What the command line takes for a paper. No shell is there to expand a tilde."""
    if isinstance(paper, Paper):
        return paper.paper_id
    name = os.fspath(paper)
    return str(Path(name).expanduser()) if name.startswith("~") else name


def extract_paper(source: str | os.PathLike[str], *, tags: Iterable[str] = ()) -> Paper:
    """Add a paper by arXiv id, DOI, URL or PDF, as `pith add` does, and return it."""
    if Path(name_of(source)).is_dir():
        raise PithError(f"{source} is a folder: extract_paper takes one paper")
    options = [f"--tag={tag}" for tag in ([tags] if isinstance(tags, str) else tags)]
    added = json.loads(run("add", ["--json", *options], [name_of(source)]))
    data = json.loads(run("show", ["--json"], [added["paper_id"]]))
    return Paper(added["paper_id"], added["citekey"], added["title"], added["authors"], data)
