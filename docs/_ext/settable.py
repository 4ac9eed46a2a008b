"""The ``settable-rules`` directive: on its page, one tap sets any rule that a table cell names."""

import json
from dataclasses import asdict
from html import escape

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import cardrules as cr

CAMBIO = cr.games()[0]


class SettableRules(SphinxDirective):
    """Load the script that makes the buttons. The page must be one folder deep."""

    def run(self):
        script = '<script type="module" src="../playground/rule-buttons.js"></script>'
        return [nodes.raw("", script, format="html", sets_rules=True)]


def attribute(text):
    """Say what the text sets, if it is a preset or settings such as ``packs=2``."""
    if text in CAMBIO.presets:
        return f'data-preset="{text}"'
    if "=" not in text:
        return None
    rules = asdict(CAMBIO.parse_rules(text))
    names = [setting.partition("=")[0] for setting in text.split()]
    return f'data-settings="{escape(json.dumps({name: rules[name] for name in names}))}"'


def mark_rules(app, doctree):
    if not any(node.get("sets_rules") for node in doctree.findall(nodes.raw)):
        return
    for cell in doctree.findall(nodes.entry):
        for code in list(cell.findall(nodes.literal)):
            if sets := attribute(code.astext()):
                opening = nodes.raw("", f'<span class="settable" {sets}>', format="html")
                code.replace_self(
                    [opening, code.deepcopy(), nodes.raw("", "</span>", format="html")]
                )


def setup(app):
    app.add_directive("settable-rules", SettableRules)
    app.connect("doctree-read", mark_rules)
    return {"parallel_read_safe": True}
