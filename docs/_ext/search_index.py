"""The search page and its index: an entry for each clause, case, name of the API and section.

Sphinx's own index knows only whole pages, and its search wants every word of a question.
"""

import json
import re
import textwrap
import tomllib
from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.search import IndexBuilder
from sphinx.util import logging

import cardrules as cr

WORDS = Path(__file__).parents[1] / "search-words.toml"
GAMES = ("cambio", "cambiazo", "camicia")
CLAUSE_IDS = {clause.id for game in (*GAMES, "core") for clause in cr.clauses(game)}
SUMMARY_LENGTH = 140
#: What lies in these has an entry of its own, or is not text.
APART = (nodes.section, addnodes.desc, nodes.raw, nodes.comment, nodes.system_message)


def own_text(node):
    if isinstance(node, nodes.Text):
        return node.astext()
    gap = "" if isinstance(node, nodes.TextElement) else " "
    return gap.join(own_text(child) for child in node.children if not isinstance(child, APART))


def described(node):
    """Of a long text, keep the opening to show and each word once, so that the index is small."""
    prose = " ".join(own_text(child) for child in node if isinstance(child, nodes.paragraph))
    summary = textwrap.shorten(prose, SUMMARY_LENGTH, placeholder=" …")
    words = dict.fromkeys(re.findall(r"\w+", f"{summary} {own_text(node)}".lower()))
    shown = set(re.findall(r"\w+", summary.lower()))
    return {"summary": summary, "more": " ".join(word for word in words if word not in shown)}


def clause_entries(app, phrases):
    anchors = app.env.domains.standard_domain.objects
    for game in (*GAMES, "core"):
        for clause in cr.clauses(game):
            page, anchor = anchors["clause", clause.id]
            yield {
                "kind": "house rule" if ".rules." in clause.id else "clause",
                "game": game if game in GAMES else None,
                "name": clause.id,
                "title": clause.title,
                "url": url(app, page, anchor),
                "summary": " ".join(filter(None, (clause.published, clause.ruling))),
                "phrases": phrases.get(clause.id, []),
            }


def case_entry(section):
    name = section["ids"][0]
    story, answer, *_ = section.findall(nodes.paragraph)
    return {
        "kind": "case",
        "game": name.partition("-")[0],
        "name": name,
        "summary": f"{answer.astext()} {story.astext()}",
    }


def section_entries(app, page, tree):
    heading = app.env.titles[page].astext()
    game = next((game for game in GAMES if page.endswith(f"/{game}")), None)
    for section in tree.findall(nodes.section):
        entry = {"title": section[0].astext(), "url": url(app, page, section["ids"][0])}
        if "case" in section["classes"]:
            yield entry | case_entry(section)
        elif section.parent is tree:
            phrases = [game] if page == f"play/{game}" else []
            yield entry | {"kind": "page", "game": game, "phrases": phrases} | described(section)
        elif CLAUSE_IDS.isdisjoint(section["ids"]):
            yield entry | {"kind": "section", "game": game, "page": heading} | described(section)


def api_entries(app, page, tree):
    signatures = {
        anchor: signature
        for signature in tree.findall(addnodes.desc_signature)
        for anchor in signature["ids"]
    }
    for name, target in app.env.domains.python_domain.objects.items():
        if target.docname == page and not target.aliased:
            entry = {"kind": "api", "type": target.objtype, "name": name}
            signature = signatures.get(target.node_id)
            text = described(signature.parent[-1]) if signature else {}
            yield entry | {"url": url(app, page, target.node_id)} | text


def url(app, page, anchor):
    return f"{app.builder.get_target_uri(page)}#{anchor}"


def check_words(words):
    """Fail the build if a clause has no players' words, or if the words name no clause."""
    logger = logging.getLogger(__name__)
    for name in sorted(words["clauses"].keys() - CLAUSE_IDS):
        logger.warning(f"{WORDS.name} names {name}, which is no clause")
    for name in sorted(CLAUSE_IDS - words["clauses"].keys()):
        logger.warning(f"{WORDS.name} has no words for {name}")


def replace_sphinx_search(app):
    if app.builder.format == "html":
        app.builder.search = False
        app.config.html_additional_pages["search"] = "search.html"
        # With this, language_data.js still holds the Snowball stemmer that Sphinx ships.
        app.config.html_context |= IndexBuilder(app.env, "en", {}, "").context_for_searchtool()


def write_index(app, error):
    if error or app.builder.format != "html":
        return
    words = tomllib.loads(WORDS.read_text(encoding="utf-8"))
    check_words(words)
    entries = list(clause_entries(app, words.pop("clauses")))
    for page in sorted(app.env.found_docs):
        tree = app.env.get_doctree(page)
        entries += [*section_entries(app, page, tree), *api_entries(app, page, tree)]
    entries = [{key: value for key, value in entry.items() if value} for entry in entries]
    index = json.dumps(words | {"entries": entries}, separators=(",", ":"))
    # A script, because a manual that is opened from disk may not fetch.
    Path(app.outdir, "searchindex.js").write_text(f"const SEARCH_INDEX = {index};\n", "utf-8")


def setup(app):
    app.connect("builder-inited", replace_sphinx_search)
    app.connect("build-finished", write_index)
    return {"parallel_read_safe": True}
