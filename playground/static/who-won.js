// The final hands of a game on a real table, its winner, and the score sheet of the evening.

import { drawSheet } from "./board-sheet.js";
import { byId, clauseLink, focusResult, make, showResult } from "./dom.js";
import { blankFinal, emptyEntries, fromFields, hasCards, toFields } from "./score-entries.js";
import { hasValidPlayerCount, namesOf, renameCards, showHands } from "./final-hands.js";
import { saveDraft, shareLink, loadDraft, pushHistory } from "./storage.js";
import { ask, Refusal, reportingErrors, whenLoaded } from "./python.js";
import { checkRules, readRules, writeRules } from "./rules.js";
import { quotedClause } from "./verdict.js";

const GAME = "cambio";
const DEFAULTS = readRules(GAME);
const [form, result, match, limit, note] = ["final", "result", "match", "limit", "note"].map(byId);

let entries;
// An answer from Python is shown only if nothing was changed while it was awaited.
let revision = 0;

function restore() {
  const fields = loadDraft();
  try {
    entries = fields ? fromFields(fields) : emptyEntries();
    const isOffered = [...limit.options].some((option) => option.value === entries.limit);
    if (!hasValidPlayerCount(entries) || !isOffered) throw new Error("a damaged link");
    byId("damaged").hidden = true;
  } catch {
    entries = emptyEntries();
    byId("damaged").hidden = false;
  }
  note.textContent = "";
  limit.value = entries.limit;
  writeRules(GAME, entries.rules);
  showHands(entries, onHandsChange);
}

function save() {
  saveDraft(toFields(entries));
  note.textContent = "";
  byId("damaged").hidden = true;
}

async function show() {
  const requested = ++revision;
  const { final, isAsked, sheet, rules } = entries;
  const names = namesOf(entries);
  byId("undo").disabled = byId("new-sheet").disabled = !sheet.length;
  if (!isAsked) result.hidden = true;
  let standing;
  try {
    checkRules(GAME);
    standing = await ask("score_sheet", { names, rules, limit: Number(entries.limit), finals: sheet });
    if (requested !== revision) return;
    showMatch(standing);
    if (!isAsked) return;
    if (!hasCards(final)) throw new Refusal("tap in the players' cards first");
    if (final.caller === undefined) throw new Refusal("mark who called, or that nobody did");
    const score = await ask("who_won", { names, rules, final });
    if (requested === revision) showScore(score, names, standing);
  } catch (error) {
    if (error instanceof Refusal && requested !== revision) return;
    result.hidden = true;
    if (!standing) byId("sheet").replaceChildren("The sheet cannot be added up until what is refused above is put right.");
    throw error;
  }
}

function showScore({ heading, points, winners, steps, clause }, names, standing) {
  const rows = names.map((name, seat) =>
    make("tr", { className: winners.includes(seat) ? "won" : "" }, make("th", { scope: "row" }, name), make("td", {}, points[seat])),
  );
  const add = make("button", { type: "button", className: "primary", onclick: reportingErrors(addToSheet) }, "Add to the score sheet");
  showResult(
    result,
    make("h2", {}, heading),
    make("table", { ariaLabel: "Points" }, ...rows),
    make("ul", {}, ...steps.map(([text, id]) => make("li", {}, clauseLink(id, text)))),
    standing.winners.length ? make("p", { className: "help" }, "The match is over. Start a new sheet to count this game.") : add,
    quotedClause(clause),
  );
}

function showMatch(standing) {
  drawSheet(byId("sheet"), standing);
  const counted = standing.rows.length;
  const isCutShort = counted < entries.sheet.length;
  byId("uncounted").textContent = isCutShort ? `The match ended with game ${counted}. Raise the limit to count what followed.` : "";
  byId("next-game").hidden = !entries.sheet.length || standing.winners.length > 0;
}

function change(parts) {
  Object.assign(entries, parts);
  save();
  return show();
}

const onHandsChange = reportingErrors(() => change({ isAsked: false }));

function changeGame(parts) {
  const shown = change(parts);
  showHands(entries, onHandsChange);
  return shown;
}

async function addToSheet() {
  const { names, sheet, final } = entries;
  await changeGame({ sheet: [...sheet, final], final: blankFinal(names), isAsked: false });
  focusResult(match);
}

// The game's cards come back to be corrected, unless those of the next game are already in.
async function undo() {
  const { sheet, final } = entries;
  const returned = hasCards(final) ? {} : { final: sheet.at(-1), isAsked: false };
  await changeGame({ sheet: sheet.slice(0, -1), ...returned });
  note.textContent = `Game ${sheet.length} is off the sheet.${returned.final ? " Its cards are back with the players." : ""}`;
}

async function newSheet() {
  pushHistory();
  await changeGame({ sheet: [] });
  note.textContent = "Your browser's Back brings back the old sheet.";
}

function changedRules() {
  const settings = Object.entries(readRules(GAME));
  return Object.fromEntries(settings.filter(([name, value]) => value !== DEFAULTS[name]));
}

async function showAndFocus() {
  await show();
  if (!result.hidden) focusResult(result);
  else if (entries.sheet.length && !hasCards(entries.final)) focusResult(match);
}

form.onsubmit = reportingErrors(async () => {
  entries.isAsked = true;
  save();
  await showAndFocus();
});
// A number is read once it is whole: its minus sign alone would be refused.
const onRulesChange = reportingErrors(() => {
  renameCards();
  return change({ rules: changedRules() });
});
form.querySelector(".rules").oninput = ({ target }) => target.type !== "number" && onRulesChange();
form.querySelector(".rules").onchange = ({ target }) => target.type === "number" && onRulesChange();
limit.onchange = reportingErrors(() => change({ limit: limit.value }));
byId("undo").onclick = reportingErrors(undo);
byId("new-sheet").onclick = reportingErrors(newSheet);
byId("next-game").onclick = () => {
  form.scrollIntoView();
  form.querySelector(".more").focus({ preventScroll: true });
};
byId("share").onclick = async () => (note.textContent = await shareLink(toFields(entries)));
onpopstate = reportingErrors(() => {
  restore();
  return showAndFocus();
});

restore();
await whenLoaded();
await reportingErrors(showAndFocus)();
