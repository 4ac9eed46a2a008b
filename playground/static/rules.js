// The fields of pages/rules.html. Whether their values will do is for the engine to say.

import { byId } from "./dom.js";

const fieldsOf = (game) => [...document.querySelectorAll(`[data-rules-of="${game}"] [data-rule]`)];

export function readRules(game) {
  return Object.fromEntries(fieldsOf(game).map((field) => [field.dataset.rule, valueOf(field)]));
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
  const changed = Object.entries(readRules(game)).filter(([rule, value]) => value !== defaults[rule]);
  const settings = changed.map(([rule, value]) => `${rule}=${value}`);
  byId("changed").textContent = settings.join(", ") || "the defaults";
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
