"""The ``table-picture`` and ``casebook`` directives: what the engine makes of records."""

import tomllib
from pathlib import Path

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

import cardrules as cr
from cardrules import render

DISPUTES = Path(__file__).parents[2] / "examples" / "disputes"
ANSWERS = DISPUTES / "answers.toml"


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
    """Set out each dispute of one game as a question, with its answer and the deciding clause."""

    required_arguments = 1

    def run(self):
        self.env.note_dependency(str(ANSWERS))
        answers = tomllib.loads(ANSWERS.read_text(encoding="utf-8"))
        files = sorted(DISPUTES.glob(f"{self.arguments[0]}-*.txt"))
        return [self.case(file, answers[file.stem]) for file in files]

    def answer(self, entry):
        """The first sentence ends with a link to the clause, which is then quoted."""
        first, _, rest = entry["answer"].partition(". ")
        cited = f"{first.removesuffix('.')} ({{clause}}`{entry['clause']}`). {rest}"
        quoted = nodes.paragraph(text=cr.clause(entry["clause"]).text, classes=["quoted"])
        body = [*self.parse_text_to_nodes(cited), quoted]
        return nodes.admonition("", nodes.title(text="Answer"), *body, classes=["tip"])

    def case(self, file, entry):
        self.env.note_dependency(str(file))
        text = file.read_text(encoding="utf-8")
        verdict = cr.adjudicate(text)
        notes = dict(verdict.record.notes)
        section = nodes.section("", nodes.title(text=notes["title"]), ids=[file.stem])
        section["classes"].append("case")
        section += nodes.paragraph(text=notes["note"])
        section += self.answer(entry)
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
