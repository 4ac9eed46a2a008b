"""JSON for every value, and the schemas of what clients read and send."""
