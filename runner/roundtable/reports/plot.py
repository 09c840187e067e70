"""The chart of `judge compare --plot`."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from roundtable.model.problem import Problem
from roundtable.model.verdict import Verdict
from roundtable.practice.race import Runner
from roundtable.support.errors import JudgeError

MARK = b"judge compare"
_FORMATS = {".svg": "Creator", ".png": "Software"}


def check_plottable(path: Path) -> None:
    import importlib.util

    if path.suffix.lower() not in _FORMATS:
        raise JudgeError(f"{path}: a plot is .svg or .png")
    if importlib.util.find_spec("matplotlib") is None:
        raise JudgeError('--plot needs matplotlib; in the checkout: pip install ".[plot]"')


def draw(problem: Problem, runners: Sequence[Runner], suffix: str) -> bytes:
    import matplotlib
    from matplotlib.figure import Figure

    limit_ms = problem.limits.time * 1000
    settings: Any = {"svg.fonttype": "none", "svg.hashsalt": "roundtable"}
    with matplotlib.rc_context(settings):
        figure = Figure(figsize=(8, 4.2), layout="constrained")
        axes = figure.add_subplot(
            xscale="log", yscale="log", xlabel="input size", ylabel="CPU time (ms)"
        )
        for runner in runners:
            sizes, times = (
                [float(p.size) for p in runner.points],
                [max(p.cpu_ms, 0.1) for p in runner.points],
            )
            [line] = axes.plot(sizes, times, marker=".", label=runner.name.replace("$", r"\$"))
            if runner.verdict == Verdict.TLE and runner.stopped_at:
                ends = [*sizes[-1:], float(runner.stopped_at)], [*times[-1:], limit_ms]
                axes.plot(*ends, ":x", color=line.get_color(), markevery=[-1])
        axes.axhline(limit_ms, color="grey", linestyle="--", linewidth=1, label="time limit")
        axes.set_title((problem.about.title or problem.name).replace("$", r"\$"))
        axes.grid(alpha=0.25)
        figure.legend(loc="outside right upper", fontsize="small", frameon=False)
        picture = io.BytesIO()
        metadata = {
            _FORMATS[suffix]: MARK.decode(),
            **({"Date": None} if suffix == ".svg" else {}),
        }
        figure.savefig(picture, format=suffix[1:], metadata=metadata)
    return picture.getvalue()
