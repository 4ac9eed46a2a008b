// The final hands of a game on a real table, its winner, and the score sheet of the evening.

import { drawSheet } from "./board-sheet.js";
import { byId, clauseLink, goTo, make, showResult } from "./dom.js";
import { blankFinal, freshEvening, fromFields, hasCards, toFields } from "./evening.js";
import { canSeat, namesOf, showHands } from "./final-hands.js";
import { keepTyped, shareLink, typed, visitExample } from "./keeping.js";
import { ask, Refusal, reporting, whenLoaded } from "./python.js";
import { checkRules, readRules, writeRules } from "./rules.js";
import { quotation } from "./verdict.js";

const GAME = "cambio";
const DEFAULTS = readRules(GAME);
const [form, result, match, limit, note] = ["final", "result", "match", "limit", "note"].map(byId);

let evening;
// An answer from Python is shown only if nothing was changed while it was awaited.
let revision = 0;

function restore() {
  const fields = typed();
  try {
    evening = fields ? fromFields(fields) : freshEvening();
    const isOffered = [...limit.options].some((option) => option.value === evening.limit);
    if (!canSeat(evening) || !isOffered) throw new Error("a damaged link");
    byId("damaged").hidden = true;
  } catch {
    evening = freshEvening();
    byId("damaged").hidden = false;
  }
  note.textContent = "";
  limit.value = evening.limit;
  writeRules(GAME, evening.rules);
  showHands(evening, onHandsChange);
}

function keep() {
  keepTyped(toFields(evening));
  note.textContent = "";
  byId("damaged").hidden = true;
}

async function show() {
  const mine = ++revision;
  const { final, isAsked, sheet, rules } = evening;
  const names = namesOf(evening);
  byId("undo").disabled = byId("new-sheet").disabled = !sheet.length;
  if (!isAsked) result.hidden = true;
  let standing;
  try {
    checkRules(GAME);
    standing = await ask("score_sheet", { names, rules, limit: Number(evening.limit), finals: sheet });
    if (mine !== revision) return;
    showMatch(standing);
    if (!isAsked) return;
    if (!hasCards(final)) throw new Refusal("tap in the players' cards first");
    if (final.caller === undefined) throw new Refusal("mark who called, or that nobody did");
    const score = await ask("who_won", { names, rules, final });
    if (mine === revision) showScore(score, names, standing);
  } catch (error) {
    if (error instanceof Refusal && mine !== revision) return;
    result.hidden = true;
    if (!standing) byId("sheet").replaceChildren("The sheet cannot be added up until what is refused above is put right.");
    throw error;
  }
}

function showScore({ heading, points, winners, steps, clause }, names, standing) {
  const rows = names.map((name, seat) =>
    make("tr", { className: winners.includes(seat) ? "won" : "" }, make("th", { scope: "row" }, name), make("td", {}, points[seat])),
  );
  const add = make("button", { type: "button", className: "primary", onclick: reporting(addToSheet) }, "Add to the score sheet");
  showResult(
    result,
    make("h2", {}, heading),
    make("table", { ariaLabel: "Points" }, ...rows),
    make("ul", {}, ...steps.map(([text, id]) => make("li", {}, clauseLink(id, text)))),
    standing.winners.length ? make("p", { className: "help" }, "The match is over. Start a new sheet to count this game.") : add,
    quotation(clause),
  );
}

function showMatch(standing) {
  drawSheet(byId("sheet"), standing);
  const counted = standing.rows.length;
  const isCutShort = counted < evening.sheet.length;
  byId("uncounted").textContent = isCutShort ? `The match ended with game ${counted}. Raise the limit to count what followed.` : "";
  byId("next-game").hidden = !evening.sheet.length || standing.winners.length > 0;
}

function change(parts) {
  Object.assign(evening, parts);
  keep();
  return show();
}

const onHandsChange = reporting(() => change({ isAsked: false }));

function changeGame(parts) {
  const shown = change(parts);
  showHands(evening, onHandsChange);
  return shown;
}

async function addToSheet() {
  const { names, sheet, final } = evening;
  await changeGame({ sheet: [...sheet, final], final: blankFinal(names), isAsked: false });
  goTo(match);
}

// The game's cards come back to be corrected, unless those of the next game are already in.
async function undo() {
  const { sheet, final } = evening;
  const returned = hasCards(final) ? {} : { final: sheet.at(-1), isAsked: false };
  await changeGame({ sheet: sheet.slice(0, -1), ...returned });
  note.textContent = `Game ${sheet.length} is off the sheet.${returned.final ? " Its cards are back with the players." : ""}`;
}

async function newSheet() {
  visitExample();
  await changeGame({ sheet: [] });
  note.textContent = "Your browser's Back brings back the old sheet.";
}

function changedRules() {
  const settings = Object.entries(readRules(GAME));
  return Object.fromEntries(settings.filter(([name, value]) => value !== DEFAULTS[name]));
}

async function showAndGo() {
  await show();
  if (!result.hidden) goTo(result);
  else if (evening.sheet.length && !hasCards(evening.final)) goTo(match);
}

form.onsubmit = reporting(async () => {
  evening.isAsked = true;
  keep();
  await showAndGo();
});
// A number is read once it is whole: its minus sign alone would be refused.
const onRulesChange = reporting(() => change({ rules: changedRules() }));
form.querySelector(".rules").oninput = ({ target }) => target.type !== "number" && onRulesChange();
form.querySelector(".rules").onchange = ({ target }) => target.type === "number" && onRulesChange();
limit.onchange = reporting(() => change({ limit: limit.value }));
byId("undo").onclick = reporting(undo);
byId("new-sheet").onclick = reporting(newSheet);
byId("next-game").onclick = () => {
  form.scrollIntoView();
  form.querySelector(".more").focus({ preventScroll: true });
};
byId("share").onclick = async () => (note.textContent = await shareLink(toFields(evening)));
onpopstate = reporting(() => {
  restore();
  return showAndGo();
});

restore();
await whenLoaded();
await reporting(showAndGo)();
