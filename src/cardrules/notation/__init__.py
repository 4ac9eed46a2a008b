"""Reading typed text as cards, places and moves."""
