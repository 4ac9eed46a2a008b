// A record, its verdict, and its game step by step.

import { pauseBuilder, showBuilder, startBuilder } from "./builder.js";
import { byId, focusResult, passedRecord } from "./dom.js";
import { saveDraft, lastDraft, shareLink, loadDraft, pushHistory } from "./storage.js";
import { ask, Refusal, reportingErrors, whenLoaded } from "./python.js";
import { readNames, startPlayersForm, writeNames } from "./players-form.js";
import { showSteps } from "./steps.js";
import { showVerdict } from "./verdict.js";

const LARGEST_FILE = 10 * 2 ** 20;
const [record, casebook, file] = ["record", "casebook", "file"].map(byId);

async function adjudicate() {
  const text = record.value;
  const summary = await ask("adjudicate", { text });
  if (text !== record.value) return;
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
  byId("players-form").hidden = Boolean(text.trim());
  byId("builder").hidden = !text.trim();
  pauseBuilder();
}

function putRecord(text) {
  showRecord(text);
  saveDraft({ record: text, names: readNames() });
}

// What was there before stays one step back in the history.
function putNewRecord(text) {
  pushHistory();
  putRecord(text);
}

// Show what the address stands for: an example, a link's record, or what was typed here.
function followAddress() {
  const [name, fields] = [location.hash.slice(1), loadDraft()];
  const example = [...casebook.options].find((option) => name && option.value === name);
  const text = example?.dataset.text ?? fields?.record ?? passedRecord();
  if (fields?.names) writeNames(fields.names);
  showRecord(text ?? "", example?.value);
  if (name && text === null) byId("refusal").textContent = `The casebook has no “${name}”.`;
}

// A link leads to its verdict. After a reload, the place to be is where one was.
async function adjudicateFromAddress() {
  if (record.value.trim()) await (location.hash ? adjudicateAndFocus() : adjudicate());
}

async function pickExample() {
  if (casebook.value) {
    pushHistory(casebook.value);
    followAddress();
  } else {
    putNewRecord(lastDraft()?.record ?? "");
  }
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
  byId("shared").textContent = await shareLink({ record: record.value });
});
onpopstate = reportingErrors(async () => {
  followAddress();
  await adjudicateFromAddress();
});

startPlayersForm({ onNames: () => putRecord(record.value), write: writeTapped });
startBuilder({ read: () => record.value, write: writeTapped, resume: adjudicate });
followAddress();
const opened = record.value;
await whenLoaded();
if (record.value === opened && opened.trim()) await reportingErrors(adjudicateFromAddress)();
