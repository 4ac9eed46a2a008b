"""A view as text, as a picture and as narration. None can show more than the view holds."""

from cardrules.render.narration import narrate
from cardrules.render.picture import svg
from cardrules.render.plain import text

__all__ = ["narrate", "svg", "text"]
