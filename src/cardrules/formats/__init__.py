"""JSON, schemas, game records and verdicts. The public names are exported by :mod:`cardrules`."""
