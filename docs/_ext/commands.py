"""The ``commands`` directive, which makes the command line's reference of its own help."""

import io
import os
from contextlib import redirect_stdout, suppress
from unittest.mock import patch

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from cardrules import cli


class Commands(SphinxDirective):
    """Give each command a section that holds its ``--help``."""

    def run(self):
        return [
            nodes.section(
                "",
                nodes.title("", "", nodes.literal(text=name)),
                nodes.literal_block(text=_help(name), language="text"),
                ids=[name],
            )
            for name in cli.COMMANDS
        ]


def _help(name):
    plain = patch.dict(os.environ, COLUMNS="80", NO_COLOR="1")
    with plain, redirect_stdout(io.StringIO()) as out, suppress(SystemExit):
        cli.main([name, "--help"])
    return out.getvalue()


def setup(app):
    app.add_directive("commands", Commands)
    return {"parallel_read_safe": True}
