// A record, its verdict, and its game step by step.

import { byId, goTo, handedOver } from "./dom.js";
import { ask, Refusal, reporting, whenLoaded } from "./python.js";
import { showSteps } from "./steps.js";
import { showVerdict } from "./verdict.js";

const LARGEST_FILE = 10 * 2 ** 20;
const [record, casebook, file] = ["record", "casebook", "file"].map(byId);

async function rule() {
  const text = record.value;
  const ruling = await ask("rule", { text });
  if (text !== record.value) return;
  showVerdict(ruling, () => selectLine(ruling.line));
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

function putRecord(text, name = "") {
  if (text !== record.value) record.value = text;
  casebook.value = name;
  byId("verdict").hidden = byId("steps").hidden = true;
  const address = name ? `#${name}` : location.pathname;
  if (location.hash.slice(1) !== name) history.replaceState(null, "", address);
}

function putCase(name) {
  const option = [...casebook.options].find((option) => name && option.value === name);
  if (option) putRecord(option.dataset.text, name);
  return Boolean(option);
}

function putLinkedRecord() {
  const [name, text] = [location.hash.slice(1), handedOver()];
  if (text) record.value = text;
  else if (name && !putCase(name)) byId("refusal").textContent = `The casebook has no “${name}”.`;
  return Boolean(text) || (name && casebook.value === name);
}

// Notepad and Word also save UTF-16 and Windows-1252, which the command line reads too.
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

async function openFile() {
  const [chosen] = file.files;
  file.value = "";
  if (!chosen) return;
  if (chosen.size > LARGEST_FILE) throw new Refusal(`${chosen.name} is too large to be a record`);
  putRecord(decode(new Uint8Array(await chosen.arrayBuffer())));
  await ruleAndGo();
}

byId("case").onsubmit = reporting(ruleAndGo);
byId("open").onclick = () => file.click();
file.onchange = reporting(openFile);
record.oninput = () => putRecord(record.value);
casebook.onchange = reporting(() => (putCase(casebook.value) ? rule() : putRecord("")));
onhashchange = reporting(() => putLinkedRecord() && ruleAndGo());

const isLinked = putLinkedRecord();
await whenLoaded();
if (isLinked) await reporting(ruleAndGo)();
