"""Papers side by side, and leaderboards."""

import io
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from pith_notebook.command import PithError, run
from pith_notebook.paper import Paper, PaperName, name_of

_TEXT_COLUMNS = ["paper", "name", "dataset", "split", "metric", "method", "printed", "unit", "fact", "quote"]


@dataclass(frozen=True)
class Plot:
    """A picture that a notebook shows by itself."""

    svg: str = field(repr=False)

    def save(self, file: str | os.PathLike[str]) -> None:
        Path(file).write_text(self.svg, encoding="utf-8")

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True)
class Comparison:
    """`frame` has one row for each value, with the page and the words it came from."""

    frame: pd.DataFrame = field(repr=False)
    plot: Plot
    markdown: str = field(repr=False)
    latex: str = field(repr=False)
    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        return self.html


def compare_performance(
    papers: PaperName | Iterable[PaperName] = (),
    *,
    dataset: str = "",
    metric: str = "",
    split: str = "",
    tag: str = "",
    everything: bool = False,
) -> Comparison:
    """Set papers side by side or, with a dataset or a metric, rank the results, as `pith compare` does."""
    names = [name_of(paper) for paper in ([papers] if isinstance(papers, Paper | str | os.PathLike) else papers)]
    if not (names or dataset or metric or tag):
        raise PithError("name papers, a tag, a dataset or a metric to compare")
    options = [f"--dataset={dataset}", f"--metric={metric}", f"--split={split}", f"--tag={tag}", f"--all={everything}"]

    def written(form: str) -> str:
        return run("compare", [*options, f"--format={form}"], names)

    frame = pd.read_csv(
        io.StringIO(written("csv")),
        dtype={"year": "Int64", **dict.fromkeys(_TEXT_COLUMNS, "str")},
        keep_default_na=False,
        na_values={"year": [""], "number": [""]},
    )
    return Comparison(frame, Plot(written("svg")), written("markdown"), written("latex"), written("html"))
