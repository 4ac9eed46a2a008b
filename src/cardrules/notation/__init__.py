"""Typed text to cards, places and moves: one grammar, which is given a game's words as data."""
