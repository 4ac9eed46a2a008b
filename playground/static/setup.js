// The form that sets up a game.

import { byId } from "./dom.js";
import { evening, isSeated } from "./evening.js";
import { clearRefusal } from "./refusals.js";
import { followTableRules } from "./rules-line.js";
import { checkField, checkRules, readRules } from "./rules.js";

const fields = byId("setup").elements;
const showRulesLine = followTableRules(byId("rules-line"), () => fields.game.value);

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

// Start from the table, and where that says nothing from the last game. The address may name a game.
export function fillInSetup(last = {}) {
  const seated = isSeated(evening) ? { players: evening.names.length, name: evening.names[0] || last.name } : {};
  const { game, players, level, name, seed, recall, match } = { ...last, ...seated, match: evening.match ?? last.match ?? {} };
  fields.game.value = game;
  fields.game.value = location.hash.slice(1);
  fields.match.value = Object.keys(match)[0] ?? "";
  fitToGame(players);
  for (const [field, value] of Object.entries({ level, name, seed, ...match })) {
    if (value !== undefined) fields[field].value = value;
  }
  fields.recall.checked = recall;
}

function fitToGame(wanted = fields.players.value) {
  const { value: game, dataset } = [...fields.game].find((radio) => radio.checked);
  const [min, max] = [Number(dataset.min), Number(dataset.max)];
  const players = Math.min(Math.max(wanted, min), max);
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
  showRulesLine();
  byId("learn").href = `../play/${game}.html`;
  fitToMatch();
}

export function preselectGame() {
  fields.game.value = location.hash.slice(1);
  fitToGame();
}

for (const radio of fields.game) radio.addEventListener("change", () => fitToGame());
fields.match.addEventListener("change", fitToMatch);
