// The players of "Who won?": each one's name, cards, and whether they called.

import { pickCard } from "./card-picker.js";
import { byId, make } from "./dom.js";
import { cardNumbers } from "./rules.js";
import { LONGEST_NAME } from "./score-entries.js";

const players = byId("players");
const [FEWEST, MOST] = [players.dataset.fewest, players.dataset.most].map(Number);

const unnamed = (seat) => `Player ${seat + 1}`;
export const namesOf = ({ names }) => names.map((name, seat) => name.trim() || unnamed(seat));
export const hasValidPlayerCount = ({ names }) => names.length >= FEWEST && names.length <= MOST;

const numbers = () => cardNumbers("cambio");
const nameOf = (card) => `${numbers()?.find(([, it]) => it === card)?.[0] ?? card}`;

function showName(button) {
  const name = nameOf(button.value);
  Object.assign(button, { textContent: name, ariaLabel: `Take away ${name}` });
  button.classList.toggle("red", name.startsWith("red"));
}

// A card goes by its number or by its rank, as the house rules in the form have it.
export const renameCards = () => players.querySelectorAll(".face").forEach(showName);

// The controls change the entries in place, and then call onChange.
export function showHands(entries, onChange) {
  const { names, final, sheet } = entries;
  const button = (text, properties) => make("button", { type: "button", ...properties }, text);

  function changePlayers(change) {
    change();
    showHands(entries, onChange);
    byId("add-player").focus({ preventScroll: true });
    onChange();
  }

  function markCaller(seat) {
    final.caller = seat;
    onChange();
  }

  function leave(seat) {
    names.splice(seat, 1);
    final.hands.splice(seat, 1);
    if (final.caller === seat) final.caller = undefined;
    else if (final.caller > seat) final.caller -= 1;
  }

  function join() {
    names.push("");
    final.hands.push([]);
  }

  function player(hand, seat) {
    const who = () => namesOf(entries)[seat];
    const name = make("input", { value: names[seat], placeholder: unnamed(seat), ariaLabel: `Name of player ${seat + 1}` });
    Object.assign(name, { maxLength: LONGEST_NAME, autocomplete: "off", enterKeyHint: "done" });
    const called = make("input", { type: "radio", name: "caller", checked: final.caller === seat });
    const remove = button("✕", { ariaLabel: "Remove this player", onclick: () => changePlayers(() => leave(seat)) });
    remove.hidden = names.length <= FEWEST || sheet.length > 0;
    const more = button("Add cards", { className: "more", onclick: addCards });
    const held = make("div", { className: "held" }, ...hand.map(face), more);
    const group = make("fieldset", { className: "player", ariaLabel: who() });

    function face(card) {
      const shown = button("", { className: "face", value: card });
      showName(shown);
      shown.onclick = () => {
        hand.splice([...held.children].indexOf(shown), 1);
        shown.remove();
        more.focus({ preventScroll: true });
        onChange();
      };
      return shown;
    }

    async function addCards() {
      const detail = (rank) => (rank === "K" ? "colour" : "rank");
      const title = () => `${who()}: ${hand.map(nameOf).join(", ") || "tap each card"}`;
      for (let card; (card = await pickCard({ title: title(), detail, numbers: numbers(), leave: "Done" })); ) {
        hand.push(card);
        more.before(face(card));
        onChange();
      }
    }

    name.oninput = () => {
      names[seat] = name.value;
      group.ariaLabel = who();
      onChange();
    };
    // A phone's Enter key puts the keyboard away. It does not ask who won.
    name.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      more.focus();
    };
    called.onchange = () => markCaller(seat);
    group.append(name, make("label", { className: "tick" }, called, "Called"), remove, held);
    return group;
  }

  players.replaceChildren(...final.hands.map(player));
  Object.assign(byId("nobody"), { checked: final.caller === null, onchange: () => markCaller(null) });
  Object.assign(byId("add-player"), { disabled: names.length >= MOST || sheet.length > 0, onclick: () => changePlayers(join) });
}
