// A record, its verdict, and its game step by step.

import { pauseBuilder, showBuilder, startBuilder } from "./builder.js";
import { byId, focusResult, passedRecord } from "./dom.js";
import { savedDrafts } from "./drafts.js";
import { evening } from "./evening.js";
import { shareLink } from "./links.js";
import { ask, Refusal, reportingErrors, whenLoaded } from "./python.js";
import { readTable, showFormsRules, startPlayersForm } from "./players-form.js";
import { showRulesLine } from "./rules-line.js";
import { showSteps } from "./steps.js";
import { showVerdict } from "./verdict.js";

const LARGEST_FILE = 10 * 2 ** 20;
const [record, casebook, file] = ["record", "casebook", "file"].map(byId);
const drafts = savedDrafts("dispute", { main: "record", title: titleOf, onOpen: () => onpopstate() });

// Only to choose what to show while a person types. Python reads the headers.
const namesItsGame = (text) => /^\s*game\s*:/im.test(text);

// Its last two lines, which are where the argument is.
function titleOf(fields) {
  return fields.record.trim().split(/\s*\n\s*/).slice(-2).join(" / ").slice(-200);
}

// The headers are written into the text, so that a link to it gets the same verdict anywhere.
async function addHeaders() {
  const text = record.value;
  const whole = await ask("write", { edit: "add_headers", given: { text, table: readTable() } });
  if (whole !== text && text === record.value) putRecord(whole);
}

function showRecordsRules({ game, rules }) {
  if (!game) return;
  const useTables = reportingErrors(async () => {
    putRecord(await ask("write", { edit: "write_rules", given: { text: record.value, game, rules: evening.rules[game] } }));
    await adjudicate();
  });
  showRulesLine(byId("rules-line"), game, rules, "This record's rules", { "Use the table's": useTables });
}

async function adjudicate() {
  await addHeaders();
  const text = record.value;
  const summary = await ask("adjudicate", { text });
  if (text !== record.value) return;
  showRecordsRules(summary);
  showVerdict(summary, () => selectLine(summary.line), reportingErrors((line) => mendLine(summary.line, line)));
  showBuilder(summary);
  await showSteps(summary.step_count);
}

async function adjudicateAndFocus() {
  await adjudicate();
  if (!byId("verdict").hidden) focusResult(byId("verdict"));
}

async function mendLine(number, line) {
  putRecord(await ask("write", { edit: "write_line", given: { text: record.value, number, line } }));
  await adjudicateAndFocus();
}

function selectLine(number) {
  const lines = record.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  // A browser scrolls to the caret on focus, but not to a selection.
  record.setSelectionRange(start, start);
  record.focus();
  record.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
}

function showRecord(text, name = "") {
  if (text !== record.value) record.value = text;
  casebook.value = name;
  byId("verdict").hidden = byId("steps").hidden = true;
  byId("shared").textContent = "";
  byId("players-form").hidden = namesItsGame(text);
  byId("begin").hidden = byId("midway").parentNode.hidden = Boolean(text.trim());
  byId("builder").hidden = !namesItsGame(text);
  if (namesItsGame(text)) byId("rules-line").textContent = "The record's own headers give its rules.";
  else showFormsRules();
  pauseBuilder();
}

function putRecord(text) {
  showRecord(text);
  drafts.save({ record: text });
}

// What was there before stays one step back in the history.
function putNewRecord(text) {
  drafts.putAside();
  putRecord(text);
}

// Show what the address stands for: an example, a link's record, or what was typed here.
function followAddress() {
  const [name, fields] = [location.hash.slice(1), drafts.load()];
  const example = [...casebook.options].find((option) => name && option.value === name);
  const text = example?.dataset.text ?? fields?.record ?? passedRecord();
  showRecord(text ?? "", example?.value);
  if (name && text === null) byId("refusal").textContent = `The casebook has no “${name}”.`;
}

// A link leads to its verdict. After a reload, the place to be is where one was.
async function adjudicateFromAddress() {
  if (location.hash && record.value.trim()) await adjudicateAndFocus();
  else if (namesItsGame(record.value)) await adjudicate();
}

async function pickExample() {
  drafts.putAside(casebook.value);
  followAddress();
  if (record.value.trim()) await adjudicate();
}

async function writeTapped(text) {
  putRecord(text);
  record.scrollTop = record.scrollHeight;
  await adjudicate();
}

async function openFile() {
  const [chosen] = file.files;
  file.value = "";
  if (!chosen) return;
  if (chosen.size > LARGEST_FILE) throw new Refusal(`${chosen.name} is too large to be a record`);
  const data = [...new Uint8Array(await chosen.arrayBuffer())];
  putNewRecord(await ask("decode", { data }));
  await adjudicateAndFocus();
}

byId("case").onsubmit = reportingErrors(adjudicateAndFocus);
byId("open").onclick = () => file.click();
file.onchange = reportingErrors(openFile);
record.oninput = () => putRecord(record.value);
casebook.onchange = reportingErrors(pickExample);
byId("new-dispute").onclick = () => putNewRecord("");
byId("why").onclick = () => focusResult(byId("verdict"));
byId("share").onclick = reportingErrors(async () => {
  await addHeaders();
  byId("shared").textContent = await shareLink({ record: record.value });
});
onpopstate = reportingErrors(async () => {
  followAddress();
  await adjudicateFromAddress();
});

startPlayersForm(writeTapped);
startBuilder({ read: () => record.value, write: writeTapped, resume: adjudicate });
followAddress();
const opened = record.value;
await whenLoaded();
if (record.value === opened && opened.trim()) await reportingErrors(adjudicateFromAddress)();
