// In a rulebook of the manual: mark each clause that the table plays otherwise.

import { make } from "./dom.js";
import { evening, onChangeElsewhere } from "./evening.js";
import { GAMES, rulesInWords, settingInWords } from "./house-rules.js";

const summary = document.querySelector("[data-rulebook]");
const game = summary.dataset.rulebook;

// Each marked section, with the settings that change it.
function changedSections() {
  const sections = new Map();
  for (const [name, value] of Object.entries(evening.rules[game])) {
    const { clauses, choices } = GAMES[game].rules[name];
    for (const id of new Set([`${game}.rules.${name}`, ...clauses, ...(choices[value]?.clauses ?? [])])) {
      const section = document.getElementById(id).closest("section");
      sections.set(section, [...(sections.get(section) ?? []), [name, value]]);
    }
  }
  return sections;
}

function mark() {
  for (const old of document.querySelectorAll("section > .table-mark:not([data-rulebook])")) old.remove();
  const sections = changedSections();
  for (const [section, settings] of sections) {
    const links = settings.map(([name, value]) => make("a", { href: `#${game}.rules.${name}` }, settingInWords(game, name, value)));
    const note = make("p", { className: "table-mark" }, make("strong", {}, "Your table plays otherwise"), ...links);
    (section.querySelector(".clause-id") ?? section.querySelector("h3, h4")).after(note);
  }
  summary.hidden = !sections.size;
  summary.replaceChildren(make("strong", {}, "Your table's rules"), `${rulesInWords(game, evening.rules[game])}. The clauses that this changes are marked.`);
}

onChangeElsewhere(mark);
mark();
// The marks have moved the clause that a link led to.
if (!summary.hidden && performance.getEntriesByType("navigation")[0]?.type === "navigate") {
  document.querySelector(":target")?.scrollIntoView({ behavior: "instant" });
}
