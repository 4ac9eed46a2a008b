"""What a game supplies to each feature: a module for each, with its defaults and helpers."""
