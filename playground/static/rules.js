// The fields of pages/rules.html. Whether their values suit each other is for the engine to say.

import { Refusal } from "./python.js";

const LARGEST_SHOWN_LIMIT = 1_000_000;

const titleOf = (field) => field.getAttribute("aria-label") ?? field.labels[0].textContent.trim();
const partOf = (game, selector) => [...document.querySelectorAll(`[data-rules-of="${game}"] ${selector}`)];
const fieldsOf = (game) => partOf(game, "[data-rule]");
const presetsOf = (game) => partOf(game, "[data-preset]");
const rulesOf = (button) => JSON.parse(button.dataset.preset);

export function readRules(game) {
  return Object.fromEntries(fieldsOf(game).map((field) => [field.dataset.rule, valueOf(field)]));
}

// If the nearest preset's cards are numbered, each number with the card that it stands for.
export const cardNumbers = (game) => JSON.parse(partOf(game, "[data-preset][aria-pressed=true]")[0].dataset.numbers);

export const checkRules = (game) => fieldsOf(game).forEach(checkField);

// Refuse a value that is outside its field's own domain, in the words of its label.
export function checkField(field) {
  if (field.validity.valid) return;
  const [min, max] = [field.min, field.max].map((limit) => Number(limit).toLocaleString("en"));
  const isOpenEnded = field.max > LARGEST_SHOWN_LIMIT && !field.validity.rangeOverflow;
  const range = isOpenEnded ? `of ${min} or more` : `from ${min} to ${max}`;
  const orEmpty = field.required ? "" : ", or leave it empty";
  throw new Refusal(`${titleOf(field)}: give a whole number ${range}${orEmpty}`, field);
}

// A rule that is not given takes its default.
export function writeRules(game, given) {
  const rules = { ...rulesOf(presetsOf(game)[0]), ...given };
  for (const field of fieldsOf(game)) {
    field[field.type === "checkbox" ? "checked" : "value"] = rules[field.dataset.rule] ?? "";
  }
  summariseRules(game);
}

// Name the preset that is nearest to the fields, and how they differ from it.
export function summariseRules(game) {
  const changesTo = (button) => {
    const rules = rulesOf(button);
    return fieldsOf(game).filter((field) => valueOf(field) !== rules[field.dataset.rule]);
  };
  const presets = presetsOf(game);
  const nearest = presets.reduce((one, other) => (changesTo(other).length < changesTo(one).length ? other : one));
  for (const button of presets) button.setAttribute("aria-pressed", button === nearest);
  const changes = changesTo(nearest).map((field) => `${titleOf(field)}: ${inWords(field)}`);
  const [about, changed] = [".about", ".changed"].map((part) => partOf(game, part)[0]);
  about.textContent = nearest.dataset.about;
  changed.textContent = changes.length ? `Changed from that: ${changes.join("; ")}.` : "";
}

function inWords(field) {
  if (field.type === "checkbox") return field.checked ? "yes" : "no";
  return field.selectedOptions?.[0]?.text.toLowerCase() ?? (field.value || "not set");
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type !== "number") return field.value;
  if (field.value) return field.valueAsNumber;
  return field.required || field.validity.badInput ? "" : null;
}

for (const rules of document.querySelectorAll("[data-rules-of]")) {
  const game = rules.dataset.rulesOf;
  rules.addEventListener("input", () => summariseRules(game));
  for (const button of presetsOf(game)) {
    button.addEventListener("click", () => {
      writeRules(game, rulesOf(button));
      rules.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}
