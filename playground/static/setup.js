// The form that sets up a game.

import { byId } from "./dom.js";
import { clearRefusal } from "./refusals.js";
import { checkRules, readRules, summariseRules, writeRules } from "./rules.js";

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
  };
}

export function writeSetup({ game, players, rules, level, name, seed, recall }) {
  fields.game.value = game;
  fitToGame();
  writeRules(game, rules);
  for (const [field, value] of Object.entries({ players, level, name, seed })) {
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
  summariseRules(game);
  byId("learn").href = `../play/${game}.html`;
  clearRefusal();
}

export function preselectGame() {
  fields.game.value = location.hash.slice(1);
  fitToGame();
}

for (const radio of fields.game) radio.addEventListener("change", fitToGame);
