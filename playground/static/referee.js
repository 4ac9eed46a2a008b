// A record, its verdict, and its game step by step.

import { pauseBuilder, showBuilder, startBuilder } from "./builder.js";
import { byId, goTo, handedOver } from "./dom.js";
import { keepTyped, lastTyped, shareLink, typed, visitExample } from "./keeping.js";
import { ask, Refusal, reporting, whenLoaded } from "./python.js";
import { readNames, startSeating, writeNames } from "./seating.js";
import { showSteps } from "./steps.js";
import { showVerdict } from "./verdict.js";

const LARGEST_FILE = 10 * 2 ** 20;
const [record, casebook, file] = ["record", "casebook", "file"].map(byId);

async function rule() {
  const text = record.value;
  const ruling = await ask("rule", { text });
  if (text !== record.value) return;
  showVerdict(ruling, () => selectLine(ruling.line));
  showBuilder(ruling);
  await showSteps(ruling.moments);
}

async function ruleAndGo() {
  await rule();
  if (!byId("verdict").hidden) goTo(byId("verdict"));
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
  byId("seating").hidden = Boolean(text.trim());
  byId("builder").hidden = !text.trim();
  pauseBuilder();
}

function putRecord(text) {
  showRecord(text);
  keepTyped({ record: text, names: readNames() });
}

// What was there before stays one step back in the history.
function putNewRecord(text) {
  visitExample();
  putRecord(text);
}

// Show what the address stands for: an example, a link's record, or what was typed here.
function followAddress() {
  const [name, fields] = [location.hash.slice(1), typed()];
  const example = [...casebook.options].find((option) => name && option.value === name);
  const text = example?.dataset.text ?? fields?.record ?? handedOver();
  if (fields?.names) writeNames(fields.names);
  showRecord(text ?? "", example?.value);
  if (name && text === null) byId("refusal").textContent = `The casebook has no “${name}”.`;
}

// A link leads to its verdict. After a reload, the place to be is where one was.
async function ruleOnAddress() {
  if (record.value.trim()) await (location.hash ? ruleAndGo() : rule());
}

async function pickExample() {
  if (casebook.value) {
    visitExample(casebook.value);
    followAddress();
  } else {
    putNewRecord(lastTyped()?.record ?? "");
  }
  if (record.value.trim()) await rule();
}

async function writeTapped(text) {
  putRecord(text);
  record.scrollTop = record.scrollHeight;
  await rule();
}

async function openFile() {
  const [chosen] = file.files;
  file.value = "";
  if (!chosen) return;
  if (chosen.size > LARGEST_FILE) throw new Refusal(`${chosen.name} is too large to be a record`);
  const data = [...new Uint8Array(await chosen.arrayBuffer())];
  putNewRecord(await ask("decode", { data }));
  await ruleAndGo();
}

byId("case").onsubmit = reporting(ruleAndGo);
byId("open").onclick = () => file.click();
file.onchange = reporting(openFile);
record.oninput = () => putRecord(record.value);
casebook.onchange = reporting(pickExample);
byId("afresh").onclick = () => putNewRecord("");
byId("why").onclick = () => goTo(byId("verdict"));
byId("share").onclick = reporting(async () => {
  byId("shared").textContent = await shareLink({ record: record.value });
});
onpopstate = reporting(async () => {
  followAddress();
  await ruleOnAddress();
});

startSeating({ onNames: () => putRecord(record.value), write: writeTapped });
startBuilder({ read: () => record.value, write: writeTapped, resume: rule });
followAddress();
const opened = record.value;
await whenLoaded();
if (record.value === opened && opened.trim()) await reporting(ruleOnAddress)();
