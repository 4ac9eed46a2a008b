"""The ``table-picture`` and ``casebook`` directives: what the engine makes of records."""

from pathlib import Path

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

import cardrules as cr
from cardrules import render

DISPUTES = Path(__file__).parents[2] / "examples" / "disputes"


class TablePicture(SphinxDirective):
    """Draw the table at the end of a record, as one seat sees it. The argument is the caption."""

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True
    option_spec = {"seat": directives.nonnegative_int, "recall": directives.flag}  # noqa: RUF012

    def run(self):
        verdict = cr.adjudicate("\n".join(self.content))
        if verdict.verdict not in (cr.Outcome.FINISHED, cr.Outcome.UNFINISHED):
            raise self.error(str(verdict))
        view = cr.observe(
            verdict.state, self.options.get("seat", 0), recall="recall" in self.options
        )
        picture = render.svg(view, names=verdict.record.names, glimpse=True)
        drawing = nodes.raw("", picture, format="html")
        return [nodes.figure("", drawing, nodes.caption(text=self.arguments[0]), classes=["table"])]


class Casebook(SphinxDirective):
    """Set out each dispute of one game as a question, with the referee's answer."""

    required_arguments = 1

    def run(self):
        return [self.case(file) for file in sorted(DISPUTES.glob(f"{self.arguments[0]}-*.txt"))]

    def case(self, file):
        self.env.note_dependency(str(file))
        text = file.read_text(encoding="utf-8")
        verdict = cr.adjudicate(text)
        notes = dict(verdict.record.notes)
        section = nodes.section("", nodes.title(text=notes["title"]), ids=[file.stem])
        section["classes"].append("case")
        section += nodes.paragraph(text=notes["note"])
        answer = [nodes.paragraph(text=line) for line in verdict.message.splitlines()]
        if verdict.clause:
            rule = f"Line {verdict.line} breaks {{clause}}`{verdict.clause}`."
            answer += self.parse_text_to_nodes(rule)
            answer.append(nodes.paragraph(text=cr.clause(verdict.clause).text, classes=["quoted"]))
        section += nodes.admonition("", nodes.title(text="Answer"), *answer, classes=["tip"])
        section += nodes.raw(
            "", "<details><summary>The record and the verdict</summary>", format="html"
        )
        section += nodes.literal_block(text=text, language="text", linenos=True)
        section += nodes.literal_block(text=str(verdict), language="text", classes=["verdict"])
        link = f'<a href="../playground/referee.html#{file.stem}">Step through it, or change it</a>'
        section += nodes.raw("", f"<p>{link}</p></details>", format="html")
        return section


def setup(app):
    app.add_directive("table-picture", TablePicture)
    app.add_directive("casebook", Casebook)
    return {"parallel_read_safe": True}
