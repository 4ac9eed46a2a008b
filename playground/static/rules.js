// The fields of pages/rules.html. Whether their values suit each other is for the engine to say.

import { byId } from "./dom.js";
import { Refusal } from "./python.js";

const LARGEST_WORTH_TELLING = 1_000_000;

const titleOf = (field) => field.labels[0].textContent;
const fieldsOf = (game) => [...document.querySelectorAll(`[data-rules-of="${game}"] [data-rule]`)];

export function readRules(game) {
  return Object.fromEntries(fieldsOf(game).map((field) => [field.dataset.rule, valueOf(field)]));
}

// Refuse the first field whose value is outside its own domain, in the words of its label.
export function checkRules(game) {
  const field = fieldsOf(game).find((field) => !field.validity.valid);
  if (!field) return;
  const [min, max] = [field.min, field.max].map((limit) => Number(limit).toLocaleString("en"));
  const isOpenEnded = field.max > LARGEST_WORTH_TELLING && !field.validity.rangeOverflow;
  const range = isOpenEnded ? `of ${min} or more` : `from ${min} to ${max}`;
  const orEmpty = field.required ? "" : ", or leave it empty";
  throw new Refusal(`${titleOf(field)}: give a whole number ${range}${orEmpty}`, field);
}

export function writeRules(game, rules) {
  for (const field of fieldsOf(game)) {
    field[field.type === "checkbox" ? "checked" : "value"] = rules[field.dataset.rule] ?? "";
  }
  summariseRules(game);
}

export function summariseRules(game) {
  const { preset } = document.querySelector(`[data-rules-of="${game}"] [data-preset]`).dataset;
  const defaults = JSON.parse(preset);
  const changed = fieldsOf(game).filter((field) => valueOf(field) !== defaults[field.dataset.rule]);
  const settings = changed.map((field) => `${titleOf(field)}: ${inWords(field)}`);
  byId("changed").textContent = settings.join("; ") || "the defaults";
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
  for (const button of rules.querySelectorAll("[data-preset]")) {
    button.addEventListener("click", () => {
      writeRules(game, JSON.parse(button.dataset.preset));
      rules.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}
