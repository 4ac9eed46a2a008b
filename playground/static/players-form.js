// The form that begins a record: the game, the players, and the table if the game is under way.

import { byId, make } from "./dom.js";
import { changeEvening, evening, isUnderWay, LONGEST_NAME, onChangeElsewhere, setSeats } from "./evening.js";
import { GAMES } from "./house-rules.js";
import { ask, Refusal, reportingErrors } from "./python.js";
import { followTableRules } from "./rules-line.js";
import { checkRules, onRulesChange, readRules } from "./rules.js";

const [form, game, players, midway] = ["players-form", "game", "players", "midway"].map(byId);
const COUNTS = { cambio: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], cambiazo: [2, 3, 4, 5] };

const letter = (seat) => String.fromCharCode(65 + seat);
const values = (tag) => [...players.querySelectorAll(tag)].map((field) => field.value);

export const showFormsRules = followTableRules(byId("rules-line"), () => game.value, () => !form.hidden);

export function readTable() {
  checkRules(game.value);
  return { game: game.value, names: values("input"), rules: readRules(game.value) };
}

let sharedNames;
function seatTheTable() {
  if (evening.names.join("\n") === sharedNames) return;
  sharedNames = evening.names.join("\n");
  players.replaceChildren();
  for (const name of evening.names) addSeat(name);
  refresh();
}

// The columns of a sheet under way keep their players, whoever is in this dispute.
function shareNames() {
  const names = values("input");
  if (isUnderWay()) return;
  if (names.length === evening.names.length ? changeEvening({ names }) : setSeats(names)) sharedNames = names.join("\n");
}

function addSeat(value = "") {
  const player = `Player ${letter(players.children.length)}`;
  const name = make("input", { value, placeholder: player, ariaLabel: player, autocomplete: "off", maxLength: LONGEST_NAME });
  const count = make("select", { ariaLabel: `Cards of ${player}` });
  offerCounts(count);
  players.append(make("div", {}, name, count));
}

function offerCounts(select) {
  const option = (count) => new Option(`${count} card${count === 1 ? "" : "s"}`, count);
  select.replaceChildren(...COUNTS[game.value].map(option));
  select.value = readRules(game.value).hand_size ?? COUNTS[game.value][0];
}

function offerSeats(select, nobody) {
  const { value } = select;
  const seats = values("input").map((name, seat) => new Option(name || `Player ${letter(seat)}`, seat));
  select.replaceChildren(new Option(nobody, ""), ...seats);
  select.value = Number(value) < seats.length ? value : "";
}

function refresh() {
  const [fewest, most] = GAMES[game.value].seats;
  byId("more").disabled = players.children.length >= most;
  byId("fewer").disabled = players.children.length <= fewest;
  for (const rules of form.querySelectorAll("[data-rules-of]")) rules.hidden = rules.dataset.rulesOf !== game.value;
  byId("middle").hidden = !midway.checked;
  byId("caller").parentNode.hidden = game.value !== "cambio";
  for (const count of players.querySelectorAll("select")) count.hidden = !midway.checked;
  offerSeats(byId("turn"), "Whoever draws");
  offerSeats(byId("caller"), "Nobody");
}

async function headers() {
  const seat = ({ value, parentNode }) => (value && !parentNode.hidden ? Number(value) : null);
  const middle = { cards: values("select").map(Number), turn: seat(byId("turn")), caller: seat(byId("caller")) };
  const given = { table: readTable(), middle: midway.checked ? middle : null };
  try {
    return await ask("write", { edit: "begin", given });
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message.replace(/\.$/, ""), byId("begin")) : error;
  }
}

export function startPlayersForm(write) {
  const changing = (change) => () => {
    change();
    refresh();
    shareNames();
  };
  players.oninput = changing(() => {});
  byId("more").onclick = changing(addSeat);
  byId("fewer").onclick = changing(() => players.lastChild.remove());
  const recount = () => players.querySelectorAll("select").forEach(offerCounts);
  onRulesChange("cambio", recount);
  game.onchange = () => {
    recount();
    refresh();
    showFormsRules();
  };
  midway.onchange = refresh;
  form.onsubmit = reportingErrors(async () => {
    if (byId("begin").hidden) return;
    await write(await headers());
    byId("builder").scrollIntoView();
  });
  onChangeElsewhere(seatTheTable);
  seatTheTable();
}
