"""The live table. Its public names are exported by :mod:`cardrules`."""
