"""Writing SVG elements, in which text always stays text."""

from html import escape


class Markup(str):
    """Finished SVG, which is not escaped again."""


def element(name: str, *children: str, **attributes: object) -> Markup:
    """Write one element. ``stroke_width=2`` becomes ``stroke-width="2"``; ``None`` is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(_as_attribute(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    inside = "".join(child if isinstance(child, Markup) else escape(child) for child in children)
    return Markup(f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>")


def _as_attribute(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def moved(x: float, y: float, *children: str, **attributes: object) -> Markup:
    """Group elements, with their origin at a point."""
    return element("g", *children, transform=f"translate({x:g} {y:g})", **attributes)


def label(x: float, y: float, words: str, size: int, fill: str, **attributes: object) -> Markup:
    """Write words, centred on ``x``."""
    return element("text", words, x=x, y=y, font_size=size, fill=fill, **attributes)
