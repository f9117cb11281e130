"""The one style of chart, and a finding: a question, its chart, its table and its answer.

A table of estimates is tidy: its own columns, and then `value`, `low`, `high` and `n`.
"""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from io import BytesIO
from typing import Any, Final, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from pandas import DataFrame

from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.naming import named
from sawa_lab.errors import InputError

# Okabe and Ito's colours, and a shape for each, so that neither has to be told apart alone.
COLOURS: Final = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#333333")
GREY: Final = "#8a8a8a"
MARKERS: Final = "osD^vPX"
_MOST_TICKS: Final = 12
_OF_THE_CHART: Final = ("measure", "source")  # Columns that say nothing of which games.


class Point(NamedTuple):
    axes: Axes
    x: float
    y: float
    row: dict[str, Any]  # Of the table.
    label: str

    @property
    def place(self) -> tuple[float, float]:
        """As shares of the picture from its top left, once it has been drawn."""
        pixels = self.axes.transData.transform((self.x, self.y))
        across, up = self.axes.figure.transSubfigure.inverted().transform(pixels)
        return float(across), float(1 - up)


class Chart(Figure):
    """It knows which row of a table each of its marks stands for."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.points: list[Point] = []


@dataclass
class Finding:
    """A chart, its `table` and its `conclusion`.

        finding = studies.first_seat("pig")

    `behind` takes a row of the table, and gives the games that `replay` picks from, if any.
    """

    figure: Figure = field(repr=False)
    table: DataFrame = field(repr=False)
    conclusion: str
    behind: Callable[[Mapping[str, Any]], Any] | None = field(
        default=None, repr=False, kw_only=True
    )

    def replay(self, row: int = 0, which: str = "typical") -> Any:
        """The typical, best or worst game behind that row of `table`, for `watch`.

        watch(finding.replay(0, "best"))
        """
        rows = self.table.to_dict("records")
        if row not in range(-len(rows), len(rows)):
            raise InputError(f"replay: There is no row {row!r}. Use 0 to {len(rows) - 1}.")
        if not (games := self.behind and self.behind(rows[row])):
            raise InputError("replay: No recorded game is behind that figure. Pick another.")
        return games.replay(which)

    def png(self) -> bytes:
        """The chart, as a PNG file's contents.

        Path("chart.png").write_bytes(finding.png())
        """
        self.figure.savefig(image := BytesIO(), format="png", dpi=100)
        return image.getvalue()

    def _repr_html_(self) -> str:
        image, words = b64encode(self.png()).decode(), escape(self.conclusion)
        picture = f'<img src="data:image/png;base64,{image}" alt="{words}" style="max-width:100%">'
        return f'{picture}<p style="white-space:pre-line;max-width:60em">{words}</p>'


def tidy(estimates: Mapping[Any, Estimate], *names: str) -> DataFrame:
    """The keys, or their parts, become the columns called `names`."""
    rows = ((*(key if len(names) > 1 else (key,)), *each) for key, each in estimates.items())
    return DataFrame(rows, columns=[*names, *Estimate._fields])


def plain(text: object) -> str:
    """An id becomes a name. Matplotlib would read what is between dollar signs as mathematics."""
    return named(text).replace("$", r"\$")


def chart(
    question: str, panels: int = 1, height: float = 4, **options: Any
) -> tuple[Figure, list[Axes]]:
    figure = Chart(figsize=(10, height), layout="constrained")
    figure.suptitle(plain(question), fontweight="bold", x=0.01, ha="left")
    axes = list(figure.subplots(options.pop("rows", 1), panels, squeeze=False, **options).flat)
    for each in axes:
        each.spines[["top", "right"]].set_visible(False)
        each.grid(color="#e8e8e8")
        each.set_axisbelow(True)
    return figure, axes


def nothing(question: str, why: str) -> Finding:
    """For a question that the data cannot answer."""
    figure, (axes,) = chart(question, 1, 0.5)
    axes.remove()
    return Finding(figure, tidy({}, "nothing"), why)


def height_for(labels: int) -> float:
    return max(2.4, 1.4 + 0.26 * labels)


def mark(axes: Axes, xs: Sequence[float], ys: Sequence[float], rows: DataFrame) -> None:
    """Say where those rows are drawn, so that they can be picked."""
    for x, y, row in zip(xs, ys, rows.to_dict("records"), strict=True):
        own = [key for key in list(row)[: list(row).index("value")] if key not in _OF_THE_CHART]
        words = (
            f"{key} {row[key]}" if isinstance(row[key], int | float) else named(row[key])
            for key in own
        )
        if isinstance(axes.figure, Chart) and row["n"]:
            axes.figure.points.append(Point(axes, x, y, row, ", ".join(words)))


def _groups(table: DataFrame, by: str | None) -> list[tuple[str, DataFrame]]:
    return (
        [(plain(name), rows) for name, rows in table.groupby(by, sort=False)]
        if by
        else [("", table)]
    )


def dots(
    axes: Axes, table: DataFrame, label: str, unit: str, by: str | None = None, zero: bool = False
) -> None:
    """A dot and its interval for each label. With `zero`, one that is not resolved is hollow."""
    labels, groups = list(dict.fromkeys(table[label])), _groups(table, by)
    for number, (name, rows) in enumerate(groups):
        colour, marker = COLOURS[number % len(COLOURS)], MARKERS[number % len(MARKERS)]
        shift = (number - (len(groups) - 1) / 2) * 0.7 / len(groups)
        places = [labels.index(each) + shift for each in rows[label]]
        hollow = (rows.low <= 0) & (rows.high >= 0) & zero
        axes.hlines(places, rows.low, rows.high, color=colour)
        fills = ["white" if each else colour for each in hollow]
        axes.scatter(rows.value, places, s=26, c=fills, marker=marker, edgecolors=colour, zorder=3)
        mark(axes, rows.value.tolist(), places, rows)
        axes.plot([], [], marker=marker, color=colour, label=name)
    axes.set_yticks(range(len(labels)), [plain(each) for each in labels])
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.set_xlabel(plain(unit) + ("\nhollow: not resolved" if zero else ""))
    if zero:
        axes.axvline(0, color=GREY, linewidth=1)
    if by and axes is axes.figure.axes[0]:
        legend(axes)


def bands(
    axes: Axes, table: DataFrame, x: str, unit: str, by: str | None = None, bars: bool = False
) -> None:
    """Lines, each in the band of its interval. `bars` suit a few wide ones, which would blur."""
    groups, levels = _groups(table, by), list(dict.fromkeys(table[x].tolist()))
    numeric = all(isinstance(each, int | float) and not isinstance(each, bool) for each in levels)
    for number, (name, rows) in enumerate(groups):
        colour, marker = COLOURS[number % len(COLOURS)], MARKERS[number % len(MARKERS)]
        across = [each if numeric else levels.index(each) for each in rows[x].tolist()]
        if bars:
            shift = (number - (len(groups) - 1) / 2) * (max(across) - min(across) or 1) / 80
            across = [each + shift for each in across]
            axes.vlines(across, rows.low, rows.high, color=colour, linewidth=1)
        else:
            axes.fill_between(across, rows.low, rows.high, color=colour, alpha=0.18, linewidth=0)
        every = 1 if bars else max(1, len(rows) // 6)
        axes.plot(across, rows.value, f"-{marker}", color=colour, markevery=every, ms=4, label=name)
        mark(axes, across, rows.value.tolist(), rows)
    if not numeric or (bars and len(levels) <= _MOST_TICKS):
        axes.set_xticks(levels if numeric else range(len(levels)), [plain(each) for each in levels])
    axes.set_xlabel(plain(x))
    axes.set_ylabel(plain(unit))
    if by:
        axes.legend(frameon=False, fontsize=8, title=plain(by), title_fontsize=8)


def legend(axes: Axes) -> None:
    axes.legend(frameon=False, fontsize=9, ncols=4, loc="lower left", bbox_to_anchor=(0, 1))


def percent(axis: Any) -> None:
    axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 2) + 0:g}%")


def listed(names: Sequence[object], most: int = 8) -> str:
    words = list(map(named, names[:most]))
    shown = ("; " if any(", " in each for each in words) else ", ").join(words) or "none"
    return shown if len(names) <= most else f"{shown} and {len(names) - most} more"
