"""Writes charts.pdf, with one figure a page, and charts.json, the data behind each. Needs matplotlib and pdflatex."""

import argparse
import json
import math
import random
import shutil
import subprocess
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from matplotlib import patches, pyplot

NAMES = ["Baseline", "Gated (ours)", "Wide net", "Control", "Dose 5 mg", "Annealed", "k = 3", "No warm-up"]
CATEGORIES = ["Oak", "Elm", "Red fir", "Ash", "Yew", "Pine"]
LABELS = ["Accuracy (%)", "Loss", "Training steps", "Temperature (K)", "Yield", "Time (s)"]
WORDS = ["we", "measured", "each", "sample", "three", "times", "and", "report", "the", "mean", "of", "readings"]


@dataclass
class Series:
    name: str
    x: list[float]
    y: list[float]


@dataclass
class Chart:
    kind: str
    x_label: str
    y_label: str
    x_scale: str
    y_scale: str
    series: list[Series]


def spread(scale: str, shares: list[float], low: float, size: float) -> list[float]:
    return [float(f"{size * (10 ** (3 * share) if scale == 'log' else low + share):.5g}") for share in shares]


def invent(kind: str) -> Chart:
    x_scale = "category" if kind == "bar" else random.choice(["linear", "linear", "log"])
    y_scale = random.choice(["linear", "linear", "linear", "log"])
    count = {"bar": random.randint(3, 6), "line": random.choice([5, 8, 12, 60]), "scatter": random.randint(8, 30)}[kind]
    x_size, y_size = (random.choice([0.001, 0.1, 1, 20, 100, 5e4, 3e6]) for _ in range(2))
    low = 0.1 if kind == "bar" else random.choice([0, 0, -0.5, 4])
    series = []
    for name in random.sample(NAMES, random.randint(1, 4)):
        along = sorted(random.random() if kind == "scatter" else i / (count - 1) for i in range(count))
        level, pace, phase = random.uniform(0.3, 0.7), random.uniform(1, 5), random.uniform(0, 6)
        across = [level + 0.25 * math.sin(pace * x + phase) + random.uniform(-0.04, 0.04) for x in along]
        x = list(map(float, range(count))) if kind == "bar" else spread(x_scale, along, 0, x_size)
        series.append(Series(name, x, spread(y_scale, across, low, y_size)))
    x_label, y_label = random.sample(LABELS, 2)
    return Chart(kind, x_label, y_label, x_scale, y_scale, series)


def draw_bars(axes: pyplot.Axes, chart: Chart) -> None:
    sideways, stacked = random.random() < 0.25, chart.y_scale == "linear" and random.random() < 0.25
    width, feet = 0.8 / (1 if stacked else len(chart.series)), np.zeros(len(chart.series[0].x))
    for i, series in enumerate(chart.series):
        at = np.array(series.x) + (0 if stacked else (i + 0.5) * width - 0.4)
        (axes.barh if sideways else axes.bar)(at, series.y, width, feet, label=series.name)
        feet = feet + np.array(series.y) * stacked
    along, across = "yx" if sideways else "xy"
    getattr(axes, f"set_{along}ticks")(
        range(len(feet)), CATEGORIES[: len(feet)], rotation=random.choice([0, 0, 30]) * (not sideways)
    )
    axes.set(**{f"{along}label": chart.x_label, f"{across}label": chart.y_label, f"{across}scale": chart.y_scale})


def draw(axes: pyplot.Axes, chart: Chart) -> None:
    if chart.kind == "bar":
        draw_bars(axes, chart)
    else:
        look = random.choice(["plain", "marked", "black", "band", "errors"])
        for series, marker, dash in zip(
            chart.series, random.sample("os^vDx+*", 4), ["-", "--", ":", "-."], strict=False
        ):
            x, y, error = series.x, np.array(series.y), 0.1 * np.abs(series.y).min() + 0.02 * np.ptp(series.y)
            if chart.kind == "scatter":
                axes.scatter(x, y, marker=marker, label=series.name, color="black" if look == "black" else None)
            elif look == "errors":
                axes.errorbar(x, y, error, marker=marker, capsize=2, label=series.name)
            else:
                style = {"marked": {"marker": marker}, "black": {"color": "black", "linestyle": dash}}.get(look, {})
                axes.plot(x, y, label=series.name, **style)
                if look == "band":
                    axes.fill_between(x, y - error, y + error, alpha=0.2)
        axes.set(xlabel=chart.x_label, ylabel=chart.y_label, xscale=chart.x_scale, yscale=chart.y_scale)
    axes.legend(
        **random.choice(
            [{}, {}, {"frameon": False}, {"loc": "lower center", "bbox_to_anchor": (0.5, 1.08), "ncols": 2}]
        )
    )


def with_matplotlib(charts: list[Chart], file: Path) -> str:
    style = random.choice(
        ["default", "default", "ggplot", "seaborn-v0_8-whitegrid", "seaborn-v0_8-darkgrid", "bmh", "classic"]
    )
    with pyplot.style.context([style, {"pdf.fonttype": random.choice([3, 42])}]):
        figure, panels = pyplot.subplots(1, len(charts), figsize=(5 * len(charts), 3.8), squeeze=False, layout="tight")
        for axes, chart in zip(panels[0], charts, strict=True):
            draw(axes, chart)
        figure.savefig(file)
    pyplot.close(figure)
    return rf"\includegraphics[width={0.48 * len(charts)}\linewidth]{{{file.name}}}"


def with_pgfplots(chart: Chart) -> str:
    options = [
        f"xlabel={{{chart.x_label}}}, ylabel={{{chart.y_label}}}, ymode={chart.y_scale}".replace("%", r"\%"),
        random.choice(["", "grid=major", "axis lines=left", "tick align=outside"]),
        "legend pos=" + random.choice(["north west", "south east", "outer north east"]),
    ]
    if chart.kind == "bar":
        options += ["ybar, bar width=4pt, xtick=data, log origin=infty, enlarge x limits=0.2"]
        options += ["xticklabels={" + ",".join(CATEGORIES) + "}"]
    else:
        options += [
            f"xmode={chart.x_scale}",
            "only marks" if chart.kind == "scatter" else random.choice(["", "no markers"]),
        ]
    plots = "".join(
        rf"\addplot coordinates {{{' '.join(map(str, zip(s.x, s.y, strict=True)))}}}; \addlegendentry{{{s.name}}}"
        for s in chart.series
    )
    return rf"\begin{{tikzpicture}}\begin{{axis}}[{','.join(options)}]{plots}\end{{axis}}\end{{tikzpicture}}"


def no_chart(number: int, file: Path) -> str:
    """Figures that are no line, bar or scatter chart, or whose scale is not to be told."""
    figure, axes = pyplot.subplots(figsize=(5, 3.8))
    field = np.random.default_rng(random.getrandbits(32)).normal(size=(8, 8))
    match number % 8:
        case 0:
            axes.imshow(field)
        case 1:
            axes.pcolormesh(field)
        case 2:
            axes.contour(field)
        case 3:
            axes.boxplot(field**3)
        case 4:
            axes.pie(np.abs(field[0]), labels=NAMES, autopct="%d")
        case 5:
            axes.plot(field[0])
            axes.twinx().plot(100 * field[1], color="red")
        case 6:
            axes.table(np.round(field, 1), loc="center")
            axes.axis("off")
        case _:
            for i in range(4):
                axes.add_patch(patches.Rectangle((0.3, i / 4), 0.4, 0.18, fill=False))
                axes.annotate(
                    str(64 * (i + 1)), (0.3, i / 4 + 0.09), (0.2, i / 4 + 0.08), arrowprops={"arrowstyle": "->"}
                )
            axes.axis("off")
    figure.savefig(file)
    pyplot.close(figure)
    return rf"\includegraphics[width=0.6\linewidth]{{{file.name}}}"


def prose() -> str:
    return " ".join(random.choices(WORDS, k=150)).capitalize() + "."


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("out", type=Path)
    cli.add_argument("--seed", type=int, default=1)
    cli.add_argument("--count", type=int, default=24, help="of figures from each of matplotlib and pgfplots")
    args = cli.parse_args()
    random.seed(args.seed)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        figures: list[tuple[str, list[Chart], str]] = []
        for i in range(args.count):
            kind = ["line", "bar", "scatter"][i % 3]
            panels, chart = [invent(kind) for _ in range(random.choice([1, 1, 2]))], invent(kind)
            figures.append(("matplotlib", panels, with_matplotlib(panels, work / f"chart{i}.pdf")))
            figures.append(("pgfplots", [chart], with_pgfplots(chart)))
        figures += [("none", [], no_chart(i, work / f"other{i}.pdf")) for i in range(args.count // 2)]
        pages = (
            rf"{prose()} \begin{{figure}}[h]\centering {tex}\caption{{The readings.}}\end{{figure}}\clearpage"
            for *_, tex in figures
        )
        preamble = r"\documentclass{article}\usepackage{pgfplots}\pgfplotsset{compat=1.16}\begin{document}"
        (work / "charts.tex").write_text("\n".join([preamble, *pages, r"\end{document}"]))
        subprocess.run(["pdflatex", "-interaction=batchmode", "charts.tex"], cwd=work, check=True)
        shutil.copy(work / "charts.pdf", args.out)
    truth = [{"tool": tool, "charts": [asdict(chart) for chart in charts]} for tool, charts, _ in figures]
    (args.out / "charts.json").write_text("[\n" + ",\n".join(map(json.dumps, truth)) + "\n]\n")


if __name__ == "__main__":
    main()
