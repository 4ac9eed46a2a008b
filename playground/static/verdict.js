// A verdict, set out as the rulebook is, with each clause linked to it.

import { byId, clauseLink, make, showResult } from "./dom.js";

const CLAUSE_ID = /([a-z]+(?:\.[a-z0-9_-]+)+)/;
const QUOTED_LINE = /^ +\d+ \| /;

export function showVerdict({ outcome, heading, line, advice, parts, clause_ids, is_wrong_stick }, selectLine, mendLine) {
  const body = parts.map((part) => (part.id ? quotedClause(part) : paragraph(part, clause_ids)));
  const finder = make("button", { type: "button", onclick: selectLine }, `Go to line ${line}`);
  const mends = advice.map((text) => make("button", { type: "button", className: "advice", onclick: () => mendLine(text) }, `Write: ${text}`));
  byId("verdict").dataset.outcome = is_wrong_stick ? "wrong-stick" : outcome;
  showResult(byId("verdict"), make("h2", {}, heading), ...body, ...mends, ...(line ? [finder] : []));
}

function paragraph(text, clauseIds) {
  const link = (piece) => (clauseIds.includes(piece) ? clauseLink(piece) : piece);
  const lines = text.split("\n").map((line) =>
    QUOTED_LINE.test(line)
      ? make("code", { className: "line" }, line.trim())
      : make("span", { className: "line" }, ...line.trim().split(CLAUSE_ID).map(link)),
  );
  return make("p", {}, ...lines);
}

export function quotedClause(clause) {
  const ours = clause.id.includes(".rules.") ? "House rule" : "Our ruling";
  const parts = Object.entries({ published: "Published", ruling: ours, reason: "Why" })
    .filter(([kind]) => clause[kind])
    .map(([kind, label]) => make("p", { className: kind }, make("strong", {}, label), clause[kind]));
  const title = make("h3", {}, clauseLink(clause.id, clause.title), " ", make("code", {}, clause.id));
  return make("div", { className: "clause" }, title, ...parts);
}
