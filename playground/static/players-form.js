// The form that begins a record: the game, the players, and the table if the game is under way.

import { byId, make } from "./dom.js";
import { ask, Refusal, reportingErrors } from "./python.js";

const [form, game, players, midway] = ["players-form", "game", "players", "midway"].map(byId);
const COUNTS = { cambio: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], cambiazo: [2, 3, 4, 5] };
const FEWEST = 2;

const chosen = () => game.selectedOptions[0].dataset;
const letter = (seat) => String.fromCharCode(65 + seat);
const values = (tag) => [...players.querySelectorAll(tag)].map((field) => field.value);

export const readNames = () => values("input").join("\n");

export function writeNames(names) {
  players.replaceChildren();
  for (const name of names.split("\n")) addSeat(name);
  refresh();
}

function addSeat(value = "") {
  const player = `Player ${letter(players.children.length)}`;
  const name = make("input", { value, placeholder: player, ariaLabel: player, autocomplete: "off" });
  const count = make("select", { ariaLabel: `Cards of ${player}` });
  offerCounts(count);
  players.append(make("div", {}, name, count));
}

function offerCounts(select) {
  const option = (count) => new Option(`${count} card${count === 1 ? "" : "s"}`, count);
  select.replaceChildren(...COUNTS[chosen().game].map(option));
  select.value = chosen().cards;
}

function offerSeats(select, nobody) {
  const { value } = select;
  const seats = values("input").map((name, seat) => new Option(name || `Player ${letter(seat)}`, seat));
  select.replaceChildren(new Option(nobody, ""), ...seats);
  select.value = Number(value) < seats.length ? value : "";
}

function refresh() {
  byId("more").disabled = players.children.length >= chosen().seats;
  byId("fewer").disabled = players.children.length <= FEWEST;
  byId("middle").hidden = !midway.checked;
  byId("caller").parentNode.hidden = chosen().game !== "cambio";
  for (const count of players.querySelectorAll("select")) count.hidden = !midway.checked;
  offerSeats(byId("turn"), "Whoever draws");
  offerSeats(byId("caller"), "Nobody");
}

async function headers() {
  const seat = ({ value, parentNode }) => (value && !parentNode.hidden ? Number(value) : null);
  const middle = { cards: values("select").map(Number), turn: seat(byId("turn")), caller: seat(byId("caller")) };
  const given = { game: game.value, names: values("input"), middle: midway.checked ? middle : null };
  try {
    return await ask("write", { edit: "begin", given });
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message.replace(/\.$/, ""), byId("begin")) : error;
  }
}

export function startPlayersForm({ onNames, write }) {
  const changing = (change) => () => {
    change();
    refresh();
    onNames();
  };
  players.oninput = changing(() => {});
  byId("more").onclick = changing(addSeat);
  byId("fewer").onclick = changing(() => players.lastChild.remove());
  game.onchange = changing(() => players.querySelectorAll("select").forEach(offerCounts));
  midway.onchange = refresh;
  form.onsubmit = reportingErrors(async () => {
    await write(await headers());
    byId("builder").scrollIntoView();
  });
  writeNames("\n");
}
