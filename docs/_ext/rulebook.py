"""The ``rulebook`` directive and the ``clause`` role, which make the rulebooks of the clauses."""

from itertools import groupby

from docutils import nodes
from sphinx.roles import XRefRole
from sphinx.util.docutils import SphinxDirective

import cardrules as cr
from cardrules import cambio
from cardrules.cambio.powers import FIRST_PHASES, POWER_USES

POWER = ".rules.power_"


def titled(title, anchor):
    return nodes.section("", nodes.title(text=title), ids=[nodes.make_id(anchor)])


class Rulebook(SphinxDirective):
    """Set out every clause of one game. A clause's anchor is its id."""

    required_arguments = 1

    def run(self):
        sections = [] if self.arguments[0] == "core" else [self.table_marks()]
        for title, clauses in groupby(cr.clauses(self.arguments[0]), lambda each: each.section):
            section = titled(title, title)
            for topic, alike in groupby(clauses, lambda each: each.topic):
                part = titled(topic, f"house-{topic}") if topic else section
                for is_power, run in groupby(alike, lambda each: POWER in each.id):
                    rules = list(run)
                    part.extend([self.powers(rules)] if is_power else map(self.clause, rules))
                section += [part] if topic else []
            sections.append(section)
        return sections

    def table_marks(self):
        """A script marks the clauses that the reader's table plays otherwise."""
        summary = f'<p class="table-mark" data-rulebook="{self.arguments[0]}" hidden></p>'
        script = '<script type="module" src="../playground/rulebook-marks.js"></script>'
        return nodes.raw("", summary + script, format="html")

    def powers(self, clauses):
        """Nine clauses that differ only in their card are one table."""
        rows = [
            f"| `{name}` | `{getattr(cambio.Rules(), name)}` |"
            for it in clauses
            for name in [it.id.rpartition(".")[2]]
        ]
        choices = [
            f"{{clause}}`{use.power} <{use.clause}>`"
            for use in map(POWER_USES.get, FIRST_PHASES.values())
        ]
        text = [
            f"Each may be `none`, or any of {', '.join(reversed(choices))}. {clauses[0].reason}\n",
            "| Rule | Default |\n| --- | --- |",
            *rows,
        ]
        section = titled("Each card's power", "powers-by-card")
        section.extend(self.parse_text_to_nodes("\n".join(text)))
        section["ids"] += [clause.id for clause in clauses]
        for clause in clauses:
            self.env.domains.standard_domain.note_object("clause", clause.id, clause.id, section)
        return section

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
