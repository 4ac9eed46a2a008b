// A deal of Camicia, settled.

import { byId, clauseLink, focusResult, make, showResult, openInReferee } from "./dom.js";
import { savedDrafts } from "./drafts.js";
import { evening } from "./evening.js";
import { handSizesPlot } from "./hand-sizes-plot.js";
import { shareLink } from "./links.js";
import { ask, reportingErrors, whenLoaded } from "./python.js";
import { readRules, writeRules } from "./rules.js";

const [form, deal, known, resultSection] = ["dealing", "deal", "known", "analysis"].map(byId);
const readForm = () => ({ deal: deal.value, ...readRules("camicia") });
const drafts = savedDrafts("deal", { main: "deal", title: (fields) => fields.deal, most: 20, onOpen: () => onpopstate() });

// Only the rules that the page offers are taken, since a link may hold anything.
function writeForm({ deal: text = "", ...given }) {
  const offers = ([rule, value]) =>
    [...form.querySelectorAll("[data-rule] option")].some(
      (option) => option.parentNode.dataset.rule === rule && option.value === value,
    );
  deal.value = text;
  writeRules("camicia", Object.fromEntries(Object.entries(given).filter(offers)));
}

function noteChange() {
  resultSection.hidden = true;
  known.value = "";
  drafts.save(readForm());
}

async function analyse() {
  const asked = readForm();
  const { deal: text, ...rules } = asked;
  const isStale = () => JSON.stringify(asked) !== JSON.stringify(readForm());
  resultSection.hidden = true;
  const result = await ask("analyse_deal", { text, rules }).catch((error) => {
    if (!isStale()) throw error;
  });
  if (result && !isStale()) show(result, asked);
}

function show(result, asked) {
  const isEndless = result.cycle_from !== null;
  const [way, clause] = result.way_of_losing;
  const shared = make("p", { className: "help", role: "status" });
  resultSection.dataset.outcome = isEndless ? "undetermined" : "finished";
  showResult(
    resultSection,
    make("h2", {}, result.heading),
    ...result.notes.map((note) => make("p", {}, note)),
    table(result.lengths),
    ...(isEndless ? [make("p", {}, "So ", clauseLink("camicia.endless", "nobody wins"), ".")] : []),
    make("p", {}, "Played by the rule that ", clauseLink(clause, way), "."),
    ...(result.other_way ? [otherWay(result.other_way)] : []),
    make("h3", {}, "Cards in each hand"),
    handSizesPlot(result),
    ...result.hands.flatMap(hand),
    make(
      "p",
      { className: "row" },
      button("Step through it", () => openInReferee(result.record)),
      button("Share a link", async () => (shared.textContent = await shareLink(asked))),
    ),
    shared,
  );
}

const button = (label, task) => make("button", { type: "button", onclick: reportingErrors(task) }, label);

function otherWay({ sentence, rules }) {
  const play = async () => {
    writeRules("camicia", rules);
    noteChange();
    await analyseAndFocus();
  };
  return make("p", { className: "row" }, make("strong", {}, sentence), button("Play it that way", play));
}

function table(lengths) {
  const cell = (count) => make("td", {}, count.toLocaleString("en"));
  const rows = lengths.map(([name, ...counts]) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...counts.map(cell)),
  );
  const heads = ["Cards", "Tricks"].map((name) => make("th", { scope: "col" }, name));
  return make("table", {}, make("tr", {}, make("td", {}), ...heads), ...rows);
}

function hand(strengths, seat) {
  const cards = strengths.map((strength) => make("li", { className: strength ? "attack" : "" }, strength));
  const title = `${["A, who leads", "B"][seat]}, top card first`;
  return [make("h3", {}, title), make("ol", { className: "hand" }, ...cards)];
}

async function analyseAndFocus() {
  await analyse();
  if (!resultSection.hidden) focusResult(resultSection);
}

// Fill the form from the address: a published deal, a link, or what was typed here before.
function restore() {
  const example = [...known.options].find(({ value }) => value && `#${value}` === location.hash);
  known.value = example?.value ?? "";
  resultSection.hidden = true;
  const typed = drafts.load() ?? evening.rules.camicia;
  writeForm(example ? { deal: example.dataset.text, ...JSON.parse(example.dataset.rules) } : typed);
}

const analyseIfDealt = reportingErrors(async () => {
  if (!deal.value.trim()) return;
  await analyse();
  // The focus stays where it is, since the arrow keys may be going through the list of deals.
  if (location.hash && resultSection.getBoundingClientRect().top > innerHeight / 2) resultSection.scrollIntoView();
});

form.onsubmit = reportingErrors(analyseAndFocus);
form.oninput = ({ target }) => target === known || noteChange();
onpopstate = () => {
  restore();
  return analyseIfDealt();
};
known.onchange = () => {
  drafts.putAside(known.value);
  return onpopstate();
};
byId("shuffle").onclick = reportingErrors(async () => {
  const text = await ask("shuffle", { rules: readRules("camicia") });
  drafts.putAside();
  deal.value = text;
  noteChange();
  await analyseAndFocus();
});

// What was typed before this script arrived is newer than anything that was kept.
if (deal.value && !history.state && !location.hash) noteChange();
restore();
const restored = deal.value;
await whenLoaded();
if (deal.value === restored) await analyseIfDealt();
