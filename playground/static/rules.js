// The fields of pages/rules.html. Whether their values suit each other is for the engine to say.

import { GAMES, nearestPreset, presetRules, withDefaults } from "./house-rules.js";
import { Refusal } from "./python.js";

const LARGEST_SHOWN_LIMIT = 1_000_000;

const titleOf = (field) => field.getAttribute("aria-label") ?? field.labels[0].textContent.trim();
const partOf = (game, selector) => [...document.querySelectorAll(`[data-rules-of="${game}"] ${selector}`)];
const fieldsOf = (game) => partOf(game, "[data-rule]");
const presetsOf = (game) => partOf(game, "[data-preset]");

export const gamesInForm = () => [...document.querySelectorAll("[data-rules-of]")].map((rules) => rules.dataset.rulesOf);

export function readRules(game) {
  return Object.fromEntries(fieldsOf(game).map((field) => [field.dataset.rule, valueOf(field)]));
}

// If the nearest preset's cards are numbered, each number with the card that it stands for.
export const cardNumbers = (game) => GAMES[game].presets[nearestPreset(game, readRules(game))].numbers;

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
  const rules = withDefaults(game, given);
  for (const field of fieldsOf(game)) {
    field[field.type === "checkbox" ? "checked" : "value"] = rules[field.dataset.rule] ?? "";
  }
  markNearestPreset(game);
}

function markNearestPreset(game) {
  const nearest = nearestPreset(game, readRules(game));
  for (const button of presetsOf(game)) button.ariaPressed = button.dataset.preset === nearest;
  partOf(game, ".about")[0].textContent = GAMES[game].presets[nearest].about;
}

// A number is read once it is whole: its minus sign alone would be refused.
export function onRulesChange(game, listener) {
  const rules = document.querySelector(`[data-rules-of="${game}"]`);
  rules.addEventListener("input", ({ target }) => target.type !== "number" && listener());
  rules.addEventListener("change", ({ target }) => target.type === "number" && listener());
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type !== "number") return field.value;
  if (field.value) return field.valueAsNumber;
  return field.required || field.validity.badInput ? "" : null;
}

for (const rules of document.querySelectorAll("[data-rules-of]")) {
  const game = rules.dataset.rulesOf;
  rules.addEventListener("input", () => markNearestPreset(game));
  for (const button of presetsOf(game)) {
    button.addEventListener("click", () => {
      writeRules(game, presetRules(game, button.dataset.preset));
      rules.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}
