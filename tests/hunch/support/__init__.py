"""All else that only Hunch knows."""
