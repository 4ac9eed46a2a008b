"""What the games share. Its public names are exported by :mod:`cardrules`."""
