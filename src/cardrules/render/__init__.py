"""Values as text, pictures and narration. None can show more than the value holds."""

from cardrules.render.as_text import text
from cardrules.render.picture import svg
from cardrules.render.sentences import explain, message, narrate

__all__ = ["explain", "message", "narrate", "svg", "text"]
