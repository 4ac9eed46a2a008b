"""Sphinx's settings."""

import sys
from pathlib import Path

import cardrules

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "cardrules"
author = "The cardrules authors"
copyright = f"2026, {author}"
release = cardrules.__version__

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx_copybutton",
    "commands",
    "members",
    "reference",
    "presets",
    "rulebook",
    "search_index",
    "tables",
]
exclude_patterns = ["_build"]
myst_enable_extensions = ["colon_fence", "deflist"]
myst_heading_anchors = 3

autodoc_member_order = "bysource"
python_use_unqualified_type_names = True
maximum_signature_line_length = 90
toc_object_entries_show_parents = "hide"
copybutton_exclude = ".linenos, .gp, .go"

html_theme = "furo"
html_title = "cardrules"
html_copy_source = False
add_module_names = False
html_static_path = ["_static"]
html_css_files = ["site.css"]
templates_path = ["_templates"]
html_context = {
    "playground": {
        "index.html": "Play",
        "who-won.html": "Who won?",
        "referee.html": "Referee",
        "camicia.html": "Camicia deals",
    }
}
