// A deal of Camicia, settled.

import { byId, clauseLink, goTo, make, showResult, takeToReferee } from "./dom.js";
import { ask, reporting, whenLoaded } from "./python.js";
import { readRules, summariseRules, writeRules } from "./rules.js";

const [form, deal, known, settlement] = ["dealing", "deal", "known", "settlement"].map(byId);
const readForm = () => ({ text: deal.value, rules: readRules("camicia") });

async function settle() {
  const asked = readForm();
  settlement.hidden = true;
  const { heading, hands, lengths, is_endless, record } = await ask("settle", asked);
  if (JSON.stringify(asked) !== JSON.stringify(readForm())) return;
  const review = reporting(() => takeToReferee(record));
  settlement.dataset.outcome = is_endless ? "undetermined" : "finished";
  showResult(
    settlement,
    make("h2", {}, heading),
    table(lengths),
    ...(is_endless ? [make("p", {}, "So ", clauseLink("camicia.endless", "nobody wins"), ".")] : []),
    ...hands.flatMap(hand),
    make("button", { type: "button", onclick: review }, "Step through it"),
  );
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

async function settleAndGo() {
  await settle();
  if (!settlement.hidden) goTo(settlement);
}

form.onsubmit = reporting(settleAndGo);
form.oninput = () => (settlement.hidden = true);
deal.oninput = () => (known.value = "");
known.onchange = reporting(async () => {
  deal.value = known.value;
  if (!known.value) return;
  writeRules("camicia", JSON.parse(known.selectedOptions[0].dataset.rules));
  await settle();
});
byId("shuffle").onclick = reporting(async () => {
  deal.value = await ask("shuffle", { rules: readRules("camicia") });
  known.value = "";
  await settleAndGo();
});

summariseRules("camicia");
await whenLoaded();
