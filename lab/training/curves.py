"""The smoothed reward and loss curves."""

from pathlib import Path
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from trustgym.worlds.actions import Json


def draw_curves(path: Path, steps: list[Json], warm_losses: list[float]) -> None:
    curves = {
        "Warm start: loss": warm_losses,
        "GRPO: reward": [step["reward"] for step in steps if step["reward"] is not None],
        "GRPO: loss": [step["loss"] for step in steps],
    }
    curves = {title: values for title, values in curves.items() if values}
    if not curves:
        return
    figure = Figure(figsize=(4 * len(curves), 3.2), layout="constrained")
    for axes, (title, values) in zip(figure.subplots(1, len(curves), squeeze=False)[0], curves.items(), strict=True):
        _plot(axes, title, values)
    figure.savefig(path, dpi=110)


def _plot(axes: Axes, title: str, values: list[float]) -> None:
    window, steps = max(2, len(values) // 6), range(1, len(values) + 1)
    smoothed = [fmean(values[max(0, step - window) : step]) for step in steps]
    axes.plot(steps, values, color="#b9c7d8", linewidth=0.8, label="each step")
    axes.plot(steps, smoothed, color="#1f4e85", linewidth=2, label=f"mean of the last {window}")
    axes.set(title=title, xlabel="step")
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, fontsize="small")
