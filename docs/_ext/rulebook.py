"""The ``rulebook`` directive and the ``clause`` role, which make the rulebooks of the clauses."""

from itertools import groupby

from docutils import nodes
from sphinx.roles import XRefRole
from sphinx.util.docutils import SphinxDirective

import cardrules as cr


class Rulebook(SphinxDirective):
    """Set out every clause of one game. A clause's anchor is its id."""

    required_arguments = 1

    def run(self):
        sections = []
        for title, clauses in groupby(cr.clauses(self.arguments[0]), lambda each: each.section):
            section = nodes.section("", nodes.title(text=title), ids=[nodes.make_id(title)])
            section.extend(self.clause(clause) for clause in clauses)
            sections.append(section)
        return sections

    def clause(self, clause):
        section = nodes.section(ids=[clause.id], classes=["clause"])
        section += nodes.title(text=clause.title)
        section += nodes.paragraph("", "", nodes.literal(text=clause.id), classes=["clause-id"])
        ours = "House rule" if ".rules." in clause.id else "Our ruling"
        for kind, label, text in (
            ("published", "Published", clause.published),
            ("ruling", ours, clause.ruling),
            ("reason", "Why", clause.reason),
        ):
            if text:
                parts = nodes.strong(text=label), nodes.Text(" "), nodes.inline(text=text)
                section += nodes.paragraph("", "", *parts, classes=["clause-part", kind])
        self.env.domains.standard_domain.note_object("clause", clause.id, clause.id, section)
        return section


def setup(app):
    app.add_crossref_type("clause", "clause")
    app.add_role_to_domain("std", "clause", XRefRole(warn_dangling=True), override=True)
    app.add_directive("rulebook", Rulebook)
    return {"parallel_read_safe": True}
