"""Game records: reading, writing and judging them. :mod:`cardrules` exports the public names."""
