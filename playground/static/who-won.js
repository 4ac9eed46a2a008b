// The end of a game on a real table, its winner, and the score sheet of the evening.

import { byId, clauseLink, focusResult, make, showResult } from "./dom.js";
import { listEarlier } from "./earlier.js";
import { fromFields, toFields } from "./evening-link.js";
import {
  beginEvening, blankEntry, changeEvening, evening, evenings, hasCards, isBegun, newEvening,
  onChangeElsewhere, redo, reopenEvening, setRules, setSeats, undo, USUAL_MATCH,
} from "./evening.js";
import { namesOf, pointsFields, renameCards, showHands } from "./final-hands.js";
import { rulesInWords } from "./house-rules.js";
import { bareAddress, linkedFields, shareLink } from "./links.js";
import { ask, Refusal, reportingErrors, whenLoaded } from "./python.js";
import { showRulesLine } from "./rules-line.js";
import { checkRules, onRulesChange, readRules, writeRules } from "./rules.js";
import { readLength, showSheet, writeLength } from "./score-sheet.js";
import { quotedClause } from "./verdict.js";

const GAME = "cambio";
const MATCH_IS_OVER = "The match is over. Start a new sheet to count this game";
const [form, result, match, note] = ["final", "result", "match", "note"].map(byId);
const showEarlier = listEarlier(evenings, titleOf, reportingErrors(reopen));

// A link's evening, which can be read but not changed until the reader makes it their own.
let linked = null;
const shown = () => linked ?? evening;
const entry = () => shown().correction?.entry ?? shown().entry;
// An answer from Python is shown only if nothing was changed while it was awaited.
let revision = 0;

function titleOf(it) {
  const games = `${it.sheet.length} game${it.sheet.length === 1 ? "" : "s"}`;
  return `${namesOf(it).join(", ")}: ${games} of ${rulesInWords(GAME, it.rules[GAME])}`;
}

// Fill in every field, and then show what follows from them.
function showAll() {
  const { names, rules, sheet } = shown();
  form.inert = byId("sheet-controls").inert = Boolean(linked);
  byId("offer").hidden = !linked;
  byId("offered").textContent = titleOf(shown());
  note.textContent = "";
  writeRules(GAME, rules[GAME]);
  writeLength(shown().match);
  showHands({ names, entry: entry() }, { areSeatsFixed: sheet.length > 0, onChange: reportingErrors(saveEntry) });
  showEarlier();
  return show();
}

function showControls() {
  const { rules, sheet, correction, undo, redo } = shown();
  const number = (correction?.index ?? sheet.length) + 1;
  showRulesLine(byId("rules-line"), GAME, rules[GAME], "The link's rules");
  byId("entering").textContent = `${correction ? "Correct game" : "Game"} ${number}`;
  byId("enter").textContent = correction ? `Save game ${number}` : entry().isByPoints ? "Add to the score sheet" : "Who won?";
  byId("correcting").hidden = !correction;
  byId("undo").disabled = !undo.length;
  byId("redo").disabled = !redo.length;
  byId("new-sheet").disabled = !sheet.length;
  if (!entry().isAsked) result.hidden = true;
}

async function show() {
  const requested = ++revision;
  showControls();
  let standing;
  try {
    standing = await count(shown().sheet);
    if (requested !== revision) return;
    showSheet(shown(), standing, reportingErrors(correct));
    if (!entry().isAsked) return;
    const score = await scoreHands();
    if (requested === revision) showScore(score, standing);
  } catch (error) {
    if (error instanceof Refusal && requested !== revision) return;
    result.hidden = true;
    if (!standing) showSheet(shown(), null, reportingErrors(correct));
    throw error;
  }
}

const table = () => ({ names: namesOf(shown()), rules: shown().rules[GAME] });

function count(games) {
  checkRules(GAME);
  return ask("score_sheet", { ...table(), match: shown().match ?? USUAL_MATCH, games });
}

function scoreHands() {
  const { hands, caller } = entry();
  if (!hasCards(entry())) throw new Refusal("tap in the players' cards first");
  if (caller === undefined) throw new Refusal("mark who called, or that nobody did");
  return ask("who_won", { ...table(), game: { hands, caller } });
}

function readPoints() {
  return pointsFields().map((field, seat) => {
    if (field.validity.valid) return field.valueAsNumber;
    throw new Refusal(`give ${namesOf(evening)[seat]}'s points as a whole number`, field);
  });
}

function showScore({ heading, points, winners, steps, clause }, standing) {
  const rows = namesOf(shown()).map((name, seat) =>
    make("tr", { className: winners.includes(seat) ? "won" : "" }, make("th", { scope: "row" }, name), make("td", {}, points[seat])),
  );
  const add = make("button", { type: "button", className: "primary", onclick: reportingErrors(putOnSheet) }, "Add to the score sheet");
  add.hidden = Boolean(linked);
  showResult(
    result,
    make("h2", {}, heading),
    make("table", { ariaLabel: "Points" }, ...rows),
    make("ul", {}, ...steps.map(([text, id]) => make("li", {}, clauseLink(id, text)))),
    standing.winners.length ? make("p", { className: "help" }, `${MATCH_IS_OVER}.`) : add,
    quotedClause(clause),
  );
}

function saveEntry({ names, entry: changed }) {
  const { correction } = evening;
  const entered = { ...changed, isAsked: false };
  byId("damaged").hidden = true;
  if (names.length !== evening.names.length) setSeats(names, entered);
  else changeEvening(correction ? { names, correction: { ...correction, entry: entered } } : { names, entry: entered });
  return show();
}

async function showSheetAfter(isDone, words) {
  await showAll();
  note.textContent = isDone ? words : "Another tab had changed the sheet, so that was not done. This is how it stands.";
  focusResult(match);
}

// Add the game that is entered, or put it in the place of the one that it corrects.
async function putOnSheet() {
  const before = evening;
  const { names, sheet, correction } = before;
  const { hands, caller, isByPoints } = entry();
  const game = isByPoints ? { points: readPoints() } : { hands, caller };
  if (!isByPoints) await scoreHands();
  if (!correction && (await count(sheet)).winners.length) throw new Refusal(MATCH_IS_OVER);
  // A second tap, or another tab, was quicker.
  if (evening !== before) return;
  if (correction) return changeGames(sheet.with(correction.index, game), "correction", "corrected");
  const isDone =
    changeEvening({ sheet: [...sheet, game] }, `the adding of game ${sheet.length + 1}`) &&
    changeEvening({ entry: blankEntry(names, isByPoints), match: evening.match ?? USUAL_MATCH });
  await showSheetAfter(isDone, `Game ${sheet.length + 1} is added.`);
}

function changeGames(sheet, noun, verb) {
  const number = evening.correction.index + 1;
  const isDone = changeEvening({ correction: null }) && changeEvening({ sheet }, `the ${noun} of game ${number}`);
  return showSheetAfter(isDone, `Game ${number} is ${verb}.`);
}

// The game that was being entered waits meanwhile.
async function correct(index) {
  if (linked) return;
  const { hands, caller, points } = evening.sheet[index];
  const given = points ? { points: points.map(String), isByPoints: true } : { hands, caller };
  changeEvening({ correction: { index, entry: { ...blankEntry(evening.names), ...given } } });
  const showing = showAll();
  goToForm();
  await showing;
}

function goToForm() {
  form.scrollIntoView();
  byId("entering").focus({ preventScroll: true });
}

async function newSheet() {
  beginEvening({ ...newEvening(evening), entry: evening.entry });
  await showSheetAfter(true, "The old sheet is under Earlier sheets.");
}

async function reopen(id) {
  reopenEvening(id);
  await showSheetAfter(true, "The sheet that was here is under Earlier sheets.");
}

function focusWhatMatters() {
  if (linked) return;
  if (!result.hidden) focusResult(result);
  else if (evening.sheet.length && !isBegun(entry())) focusResult(match);
}

// A link is taken up at once only where that replaces nothing.
async function followAddress() {
  const fields = linkedFields();
  const isSame = (one, other) => JSON.stringify(toFields(one)) === JSON.stringify(toFields(other));
  linked = fields && fromFields(fields);
  byId("damaged").hidden = !fields || Boolean(linked);
  if (linked && isSame(evening, linked)) leaveLink();
  else if (linked && isSame(evening, newEvening()) && !isBegun(evening.entry)) acceptLink();
  await showAll();
  if (byId("damaged").hidden) focusWhatMatters();
}

function leaveLink() {
  linked = null;
  history.replaceState(null, "", bareAddress());
}

function acceptLink() {
  beginEvening(linked);
  leaveLink();
}

form.onsubmit = reportingErrors(async () => {
  if (evening.correction || entry().isByPoints) return putOnSheet();
  changeEvening({ entry: { ...entry(), isAsked: true } });
  await show();
  focusWhatMatters();
});
onRulesChange(GAME, reportingErrors(() => {
  renameCards();
  checkRules(GAME);
  setRules(GAME, readRules(GAME));
  return show();
}));
byId("length").onchange = reportingErrors(() => (changeEvening({ match: readLength() }, "the change of length"), show()));
byId("cancel").onclick = reportingErrors(() => showSheetAfter(changeEvening({ correction: null }), ""));
byId("remove").onclick = reportingErrors(() => changeGames(evening.sheet.toSpliced(evening.correction.index, 1), "removal", "removed"));
for (const [id, step, verb] of [["undo", undo, "Undone"], ["redo", redo, "Redone"]]) {
  byId(id).onclick = reportingErrors(async () => {
    const label = step();
    await showAll();
    if (label) note.textContent = `${verb}: ${label}.`;
  });
}
byId("new-sheet").onclick = reportingErrors(newSheet);
byId("next-game").onclick = goToForm;
byId("share").onclick = async () => (note.textContent = await shareLink(toFields(evening)));
byId("accept").onclick = reportingErrors(() => (acceptLink(), showAll()));
byId("decline").onclick = reportingErrors(() => (leaveLink(), showAll()));
onpopstate = reportingErrors(followAddress);
onChangeElsewhere(reportingErrors(showAll));

// The fields are filled in at once, since they can be typed in while Python loads.
const opening = reportingErrors(followAddress)();
await whenLoaded();
await opening;
