"""JSON for every value, and its schemas. The public names are exported by :mod:`cardrules`."""
