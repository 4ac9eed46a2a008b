// The form that sets up a game.

import { byId } from "./dom.js";
import { clearRefusal } from "./refusals.js";
import { checkField, checkRules, readRules, summariseRules, writeRules } from "./rules.js";

const fields = byId("setup").elements;

export function readSetup() {
  const game = fields.game.value;
  checkRules(game);
  return {
    game,
    players: Number(fields.players.value),
    rules: readRules(game),
    level: fields.level.value,
    name: fields.name.value,
    seed: fields.seed.value.trim(),
    recall: fields.recall.checked,
    match: readMatch(),
  };
}

// Each kind of match has the name of the field that says how long it is.
function readMatch() {
  const end = fields.match.value;
  if (!end) return {};
  checkField(fields[end]);
  return { [end]: fields[end].valueAsNumber };
}

function fitToMatch() {
  for (const end of ["limit", "games"]) fields[end].closest("label").hidden = fields.match.value !== end;
  clearRefusal();
}

export function writeSetup({ game, players, rules, level, name, seed, recall, match = {} }) {
  fields.game.value = game;
  fields.match.value = Object.keys(match)[0] ?? "";
  fitToGame();
  writeRules(game, rules);
  for (const [field, value] of Object.entries({ players, level, name, seed, ...match })) {
    fields[field].value = value;
  }
  fields.recall.checked = recall;
}

function fitToGame() {
  const { value: game, dataset } = [...fields.game].find((radio) => radio.checked);
  const [min, max] = [Number(dataset.min), Number(dataset.max)];
  const players = Math.min(Math.max(fields.players.value, min), max);
  const counts = Array.from({ length: max - min + 1 }, (_, n) => min + n);
  fields.players.replaceChildren(...counts.map((count) => new Option(count)));
  fields.players.value = players;
  for (const node of document.querySelectorAll("[data-not-for]")) {
    node.hidden = node.dataset.notFor === game;
  }
  for (const node of document.querySelectorAll("[data-rules-of]")) {
    node.hidden = node.dataset.rulesOf !== game;
  }
  const toPoints = fields.match.querySelector("[value=limit]");
  toPoints.hidden = toPoints.disabled = game !== "cambio";
  if (toPoints.disabled && toPoints.selected) fields.match.value = "";
  summariseRules(game);
  byId("learn").href = `../play/${game}.html`;
  fitToMatch();
}

export function preselectGame() {
  fields.game.value = location.hash.slice(1);
  fitToGame();
}

for (const radio of fields.game) radio.addEventListener("change", fitToGame);
fields.match.addEventListener("change", fitToMatch);
