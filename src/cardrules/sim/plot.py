"""A picture of a survey's histograms."""

import io

from cardrules.core.errors import needs_extra
from cardrules.core.text import counted
from cardrules.sim.surveys import Survey

with needs_extra("sim"):
    from matplotlib import rc_context
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_BARS = 100
# An SVG has no background, so these are colours that show on a light page and on a dark one.
_INK, _BARS = "#767c85", "#3d85d8"


def plot(survey: Survey, kind: str) -> bytes:
    """Draw how many deals had each length, as the bytes of an ``svg``, ``png`` or ``pdf`` file."""
    figure = Figure(figsize=(7, 3), layout="constrained")
    cards, tricks = figure.subplots(1, 2)
    _draw(cards, survey.cards_histogram, "card", "cards")
    _draw(tricks, survey.tricks_histogram, "trick", "tricks")
    rules = f"pack={survey.rules.pack}, loses={survey.rules.loses}"
    deals = counted(survey.count, "random deal", "random deals")
    title = f"{deals} ({rules}): {len(survey.endless):,} endless"
    figure.suptitle(title, color=_INK, fontsize="medium")
    file = io.BytesIO()
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(file, format=kind, dpi=150, transparent=kind == "svg")
    return file.getvalue()


def _draw(axes: Axes, histogram: tuple[int, ...], one: str, many: str) -> None:
    # Odd and even lengths are not equally common, so a bar of odd width would make a saw.
    width = 2 * (1 + len(histogram) // (2 * _MOST_BARS))
    edges = range(0, len(histogram) + width, width)
    bars = [sum(histogram[edge : edge + width]) for edge in edges[:-1]]
    axes.set(yscale="log", ylim=(0.5, 2 * max(bars, default=1)), xlim=(0, max(edges[-1], width)))
    axes.stairs(bars, edges, fill=True, color=_BARS)
    axes.set_xlabel(f"length in {many}", color=_INK)
    axes.set_ylabel(f"deals per {counted(width, one, many)}", color=_INK)
    axes.tick_params(which="both", colors=_INK)
    axes.spines[["left", "bottom"]].set_color(_INK)
    axes.spines[["top", "right"]].set_visible(False)
