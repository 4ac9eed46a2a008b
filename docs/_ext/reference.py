"""Make the API reference read as the API is used."""

import builtins
import re
import sys
from importlib import import_module

from docutils import nodes
from sphinx.pycode import ModuleAnalyzer
from sphinx.util import logging

# The private protocols and type variables exist for type checkers. A reader wants the bases.
_PLAIN_TYPES = {
    r"[\w.~]*\b_(Accepts|Offers|Shows)\[[^\]]*\]": "~cardrules.State",
    r"[\w.~]*\b_S(_co)?\b": "~cardrules.State",
    r"[\w.~]*\b_A(_co)?\b": "~cardrules.Action",
    r"[\w.~]*\b_ViewWith\[[^\]]*\]": "~cardrules.View",
    r"[\w.~]*\b_V\b": "~cardrules.View",
    r"Rules\([^()]*\)": "Rules()",
}
_PUBLIC = ".cambio .cambiazo .camicia .bots .render .sim .testing"
_PUBLIC += " .adapters.openspiel .adapters.pettingzoo"
_OVERLOADED = ("api", "series", "bots.levels", "json.values")
_OTHER_LIBRARIES = {"hypothesis", "numpy", "pettingzoo", "gymnasium", "matplotlib", "pyspiel"}


def plain_signature(app, what, name, value, options, signature, returns):
    if isinstance(value, type) and hasattr(value, "__members__"):
        return "", None
    return _plain(signature), _plain(returns)


def _plain(text):
    for pattern, plain in _PLAIN_TYPES.items():
        text = text and re.sub(pattern, plain, text)
    return text


def foreign_name(app, env, node, text):
    """Leave another library's name unlinked, so that the build needs no network."""
    package = node["reftarget"].split(".")[0]
    foreign = package in sys.stdlib_module_names | _OTHER_LIBRARIES or hasattr(builtins, package)
    return text if node["refdomain"] == "py" and foreign else None


def state_variable(app, env, node, text):
    """Autodoc offers no hook for the type of a property."""
    plain = {"_S_co": "State", "_A_co": "Action"}.get(node["reftarget"].rpartition(".")[2])
    return nodes.Text(plain) if plain else None


def hide_overloads(app):
    """Overloads give type checkers each game's types. A reader wants the one signature."""
    for module in _OVERLOADED:
        analyzer = ModuleAnalyzer.for_module(f"cardrules.{module}")
        analyzer.analyze()
        analyzer.overloads.clear()


def require_every_name(app, env):
    """Fail the build if a public name has no entry."""
    documented = env.domains.python_domain.objects
    for module in (f"cardrules{suffix}" for suffix in ("", *_PUBLIC.split())):
        for name in import_module(module).__all__:
            if f"{module}.{name}" not in documented:
                logging.getLogger(__name__).warning(f"{module}.{name} is not in the reference")


def setup(app):
    app.connect("env-check-consistency", require_every_name)
    app.connect("builder-inited", hide_overloads)
    app.connect("autodoc-process-signature", plain_signature)
    app.connect("missing-reference", foreign_name)
    app.connect("missing-reference", state_variable)
    return {"parallel_read_safe": True}
