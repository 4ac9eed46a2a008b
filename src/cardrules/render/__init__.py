"""A view as text, as a picture and as narration."""

from cardrules.render.narration import narrate

__all__ = ["narrate"]
