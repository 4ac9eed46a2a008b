// The players of "Who won?": each one's name, and their cards and call or else their points.

import { pickCard } from "./card-picker.js";
import { byId, make } from "./dom.js";
import { FEWEST, LONGEST_NAME, MOST, MOST_POINTS } from "./evening.js";
import { cardNumbers } from "./rules.js";

const players = byId("players");

const unnamed = (seat) => `Player ${seat + 1}`;
export const namesOf = ({ names }) => names.map((name, seat) => name.trim() || unnamed(seat));
export const pointsFields = () => [...players.querySelectorAll(".points input")];

const numbers = () => cardNumbers("cambio");
const nameOf = (card) => `${numbers()?.find(([, it]) => it === card)?.[0] ?? card}`;

function showName(button) {
  const name = nameOf(button.value);
  Object.assign(button, { textContent: name, ariaLabel: `Take away ${name}` });
  button.classList.toggle("red", name.startsWith("red"));
}

// A card goes by its number or by its rank, as the house rules in the form have it.
export const renameCards = () => players.querySelectorAll(".face").forEach(showName);

// The controls change a copy of what is given, and pass it to onChange. Seats can be added and
// removed unless they are fixed.
export function showHands(given, { areSeatsFixed, onChange }) {
  const draft = structuredClone(given);
  const { names, entry } = draft;
  const report = () => onChange(structuredClone(draft));
  const button = (text, properties) => make("button", { type: "button", ...properties }, text);

  function changePlayers(change) {
    change();
    showHands(draft, { areSeatsFixed, onChange });
    byId("add-player").focus({ preventScroll: true });
    report();
  }

  function markCaller(seat) {
    entry.caller = seat;
    report();
  }

  function chooseWay(isByPoints) {
    entry.isByPoints = isByPoints;
    byId("final").dataset.way = isByPoints ? "points" : "cards";
  }

  function leave(seat) {
    for (const values of [names, entry.hands, entry.points]) values.splice(seat, 1);
    if (entry.caller === seat) delete entry.caller;
    else if (entry.caller > seat) entry.caller -= 1;
  }

  function join() {
    names.push("");
    entry.hands.push([]);
    entry.points.push("");
  }

  function player(hand, seat) {
    const who = () => namesOf(draft)[seat];
    const name = make("input", { value: names[seat], placeholder: unnamed(seat), ariaLabel: `Name of player ${seat + 1}` });
    Object.assign(name, { maxLength: LONGEST_NAME, autocomplete: "off", enterKeyHint: "done" });
    const called = make("input", { type: "radio", name: "caller", checked: entry.caller === seat });
    const points = make("input", { type: "number", min: -MOST_POINTS, max: MOST_POINTS, required: true, value: entry.points[seat] });
    const remove = button("✕", { ariaLabel: "Remove this player", onclick: () => changePlayers(() => leave(seat)) });
    remove.hidden = names.length <= FEWEST || areSeatsFixed;
    const more = button("Add cards", { className: "more", onclick: addCards });
    const held = make("div", { className: "held for-cards" }, ...hand.map(face), more);
    const group = make("fieldset", { className: "player", ariaLabel: who() });

    function face(card) {
      const shown = button("", { className: "face", value: card });
      showName(shown);
      shown.onclick = () => {
        hand.splice([...held.children].indexOf(shown), 1);
        shown.remove();
        more.focus({ preventScroll: true });
        report();
      };
      return shown;
    }

    async function addCards() {
      const detail = (rank) => (rank === "K" ? "colour" : "rank");
      const title = () => `${who()}: ${hand.map(nameOf).join(", ") || "tap each card"}`;
      const pick = () => pickCard({ title: title(), detail, numbers: numbers(), leave: "Done", repeats: true });
      // If another tab has changed the game meanwhile, this hand is no longer the one on the page.
      for (let card; (card = await pick()) && group.isConnected; ) {
        hand.push(card);
        more.before(face(card));
        report();
      }
    }

    name.oninput = () => {
      names[seat] = name.value;
      group.ariaLabel = who();
      report();
    };
    points.oninput = () => {
      entry.points[seat] = points.value;
      report();
    };
    // A phone's Enter key goes on to the next thing to fill in. It does not ask who won.
    onEnter(name, () => (entry.isByPoints ? points : more));
    onEnter(points, () => pointsFields()[seat + 1] ?? byId("enter"));
    called.onchange = () => markCaller(seat);
    group.append(
      name,
      make("label", { className: "tick for-cards" }, called, "Called"),
      make("label", { className: "tick points for-points" }, "Points", points),
      remove,
      held,
    );
    return group;
  }

  players.replaceChildren(...entry.hands.map(player));
  chooseWay(entry.isByPoints);
  for (const [id, isByPoints] of [["by-cards", false], ["by-points", true]]) {
    Object.assign(byId(id), { checked: entry.isByPoints === isByPoints, onchange: () => (chooseWay(isByPoints), report()) });
  }
  Object.assign(byId("nobody"), { checked: entry.caller === null, onchange: () => markCaller(null) });
  Object.assign(byId("add-player"), { disabled: names.length >= MOST || areSeatsFixed, onclick: () => changePlayers(join) });
}

function onEnter(field, next) {
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    next().focus();
  };
}
