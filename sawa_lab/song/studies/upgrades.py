"""What upgrades are rolled, and what each is worth on each instrument."""

from matplotlib.patches import Rectangle
from pandas import DataFrame

from sawa_core.song import Song
from sawa_core.song.run.odds import upgrade_chances
from sawa_core.song.run.state import Equipped, Upgrade
from sawa_core.song.run.upgrades import fits, slot_of
from sawa_lab.balance import charts
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import play_cases
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.song.studies.common import POINTS, check_choice, drill, in_genre

__all__ = ["rolls", "values"]


def _name(upgrade: Upgrade) -> str:
    return f"{upgrade.id}+, pays {upgrade.drawback}" if upgrade.powerful else upgrade.id


def rolls(design: Design[Song]) -> charts.Finding:
    song, chances = design.content, upgrade_chances(design.content)
    table = DataFrame(
        [
            (
                _name(each),
                chance,
                float(chance),
                sum(fits(song, each, name) for name in song.instruments),
            )
            for each, chance in chances.items()
        ],
        columns=["roll", "exact", "chance", "fits"],
    )
    question = "What can an upgrade roll be, and where does it fit?"
    figure, (left, right) = charts.chart(question, 2, 1.2 + 0.2 * len(table), sharey=True)
    colours = [charts.COLOURS[each.powerful] for each in chances]
    left.barh(table.roll, table.chance, color=colours)
    right.barh(table.roll, table.fits, color=colours)
    left.set_ylim(len(table) - 0.5, -0.5)
    left.tick_params(axis="y", labelsize=8)
    left.set_xlabel("exact chance, before those that do not fit are left out")
    right.set_xlabel(f"instruments that it fits, of {len(song.instruments)}")
    charts.percent(left.xaxis)
    narrowest = charts.listed(list(table.roll[table.fits == table.fits.min()]), 4)
    said = (
        f"The {len(table)} chances add up to {sum(chances.values())}. A + marks a powerful roll. "
        f"Fitting the fewest instruments, {table.fits.min()}: {narrowest}."
    )
    return charts.Finding(figure, table, said)


def values(
    design: Design[Song], bot: object = "casual", genre: str = "all", height: int = 1, size: int = 5
) -> charts.Finding:
    song, player, every = (
        design.content,
        find_bot(bot, design),
        list(upgrade_chances(design.content)),
    )
    check_choice("genre", genre, ["all", *(each for each in song.genres if in_genre(song, each))])
    names = in_genre(song, genre)
    cases = {
        (name, roll): Arm(
            design,
            player,
            drill(song, [name], height=height, boost=slot_of(song, Equipped(name, roll)).boost),
        )
        for name in names
        for roll in (None, *every)
        if roll is None or fits(song, roll, name)
    }
    results = play_cases(cases, size)
    gains = {
        (name, roll): each.minus(results[name, None], "lead")
        for (name, roll), each in results.items()
        if roll
    }
    table = charts.tidy(
        {(name, _name(roll)): each for (name, roll), each in gains.items()}, "instrument", "roll"
    )
    figure, (axes,) = charts.chart(
        "What is each roll worth on each instrument?", 1, 2.2 + 0.21 * len(every)
    )
    grid = [
        [gains[name, roll].value if (name, roll) in gains else float("nan") for name in names]
        for roll in every
    ]
    reach = max(0.1, float(table.value.abs().quantile(0.95)))
    axes.grid(False)
    axes.set_facecolor("#d0d0d0")
    image = axes.imshow(grid, cmap="RdBu", vmin=-reach, vmax=reach, aspect="auto")
    figure.colorbar(image, label=f"change in {POINTS}", extend="both", shrink=0.6)
    for (name, roll), each in gains.items():
        x, y = names.index(name), every.index(roll)
        if each.high < 0:
            axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, fill=False, linewidth=1.5))
        elif not each.resolved:
            axes.plot(x, y, ".", color="#333333", markersize=3)
    axes.set_xticks(range(len(names)), names, rotation=60, ha="right", fontsize=8)
    axes.set_yticks(range(len(every)), list(map(_name, every)), fontsize=8)
    axes.set_xlabel(
        "grey: does not fit · boxed: a trap · dot: not resolved · intervals: explore(...).table"
    )
    traps = {
        f"{_name(roll)} on {name}": each for (name, roll), each in gains.items() if each.high < 0
    }
    lines = [
        f"{len(names) * len(every) - len(table)} pairs do not fit. Of the {len(table)} that do, "
        f"{len(traps)} look like traps, which lower the score on a still target."
    ]
    if traps:
        lines.append(f"The worst: {extreme(traps, '+.2f', lowest=True)}.")
        lines.append("Of the pairs that change nothing, about one in forty is boxed by chance.")
    return charts.Finding(figure, table, "\n".join(lines))
