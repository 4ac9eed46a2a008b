"""Values as text, pictures and narration. None can show more than the value holds."""

from cardrules.render.as_text import text
from cardrules.render.choices import Choice, menu
from cardrules.render.picture import svg
from cardrules.render.sentences import Line, card_name, explain, lines, message, narrate

__all__ = [
    "Choice",
    "Line",
    "card_name",
    "explain",
    "lines",
    "menu",
    "message",
    "narrate",
    "svg",
    "text",
]
